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


def everything_in(open_tables):
    found = MetaData()
    with open_tables.store.engine.connect() as connection:
        found.reflect(connection)
        return repr([connection.execute(select(table)).all() for table in found.tables.values()])


def open_room(client, open_tables, host, **connections):
    async def opened():
        settings = Settings("barndomen", 3, "same_deal")
        room = await Rooms(open_tables).open(hashed(host), ludoteca.load("barndomen"), settings)
        for name, token in connections.items():
            await Rooms(open_tables).change(
                room.id, partial(roster.join, token_hash=hashed(token), typed=name)
            )
        return room.id

    return client.portal.call(opened)


def rooms_of(client, open_tables, token):
    return {room.id for room in client.portal.call(Rooms(open_tables).of, hashed(token))}
