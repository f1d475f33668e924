"""Being one browser or another, and seeing what each has."""

import re
from functools import partial

from sqlalchemy import MetaData, select

import ludoteca
from ludoteca.play.seats import hashed
from ludoteca.rooms import roster
from ludoteca.rooms.room import Settings
from ludoteca.server.rooms.room_service import Rooms
from ludoteca.server.visitor import TOKEN_COOKIE
from tests.server.helpers import text_of

SURE = {"sure": "yes"}


def become(client, token):
    client.cookies.clear()
    client.cookies.set(TOKEN_COOKIE, token, "testserver.local")


def shown_code(response):
    return re.search(r'recovery-code"[^>]*>([^<]+)', response.text)[1]


def new_code(client):
    return shown_code(client.post("/me/code"))


def recover(client, code, **fields):
    return client.post("/me/recover", data={"code": code, **fields})


def holdings(client):
    return text_of(re.search(r'(?s)class="counts">(.*?)</p>', client.get("/me").text)[1])


def everything_in(hall):
    found = MetaData()
    with hall.store.engine.connect() as connection:
        found.reflect(connection)
        return repr([connection.execute(select(table)).all() for table in found.tables.values()])


def open_room(client, hall, host, **guests):
    async def opened():
        settings = Settings("barndomen", 3, "same_deal")
        room = await Rooms(hall).open(hashed(host), ludoteca.load("barndomen"), settings)
        for name, token in guests.items():
            await Rooms(hall).change(room.id, partial(roster.join, token_hash=hashed(token), typed=name))
        return room.id

    return client.portal.call(opened)


def rooms_of(client, hall, token):
    return {room.id for room in client.portal.call(Rooms(hall).of, hashed(token))}
