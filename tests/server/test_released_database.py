"""A database that a release wrote opens whole in the pages, on both kinds of database, and plays on."""

import re
import sqlite3
from contextlib import closing

import pytest
from alembic import command
from alembic.config import Config
from sqlalchemy import MetaData, create_engine, insert, select
from starlette.testclient import TestClient

from ludoteca.server.app import create_app
from ludoteca.server.visitor import TOKEN_COOKIE
from tests.play.helpers import DATA, TOKENS, open_tables_in, play_to_the_end
from tests.server.deck_helpers import decks_on_shelf
from tests.server.helpers import text_of

# Written by `tests.storage.write_fixture` with the code of commit a69a922.
RELEASED = (DATA / "format_5.sql").read_text("utf-8")


def load_as_format_5(url, folder):
    with closing(sqlite3.connect(folder / "released.sqlite")) as released:
        released.executescript(RELEASED)
    source, target, old = create_engine(f"sqlite:///{folder}/released.sqlite"), create_engine(url), MetaData()
    with source.connect() as reading, target.begin() as writing:
        config = Config(attributes={"connection": writing})
        config.set_main_option("script_location", "ludoteca.storage:migrations")
        command.upgrade(config, "5")
        old.reflect(reading)
        for table in old.sorted_tables:
            if table.name != "alembic_version" and (rows := reading.execute(select(table)).mappings().all()):
                writing.execute(insert(table), [dict(row) for row in rows])
    source.dispose()
    target.dispose()


def links(client, page, pattern):
    return sorted(set(re.findall(f'href="({pattern})"', client.get(page).text)))


@pytest.mark.slow
def test_all_that_the_release_stored_opens_and_plays_on(tmp_path, database_url, unmigrated):
    load_as_format_5(database_url, tmp_path)
    open_tables = open_tables_in(tmp_path, 0, database_url)
    with TestClient(create_app(open_tables)) as client:
        client.post("/me/recover", data={"code": RELEASED.partition("\n")[0].split()[-1]})
        assert sorted(deck["name"] for deck in decks_on_shelf(client)) == ["Half", "Whole"]
        own_sets = links(client, "/cards", r"/cards/\w+/[0-9a-f]{16}")
        assert "Torka" in text_of(client.get(own_sets[0]).text)
        photo = re.search(r"/picture\?of=\w+\.png", client.get(own_sets[1]).text)[0]
        assert client.get(photo).content.startswith(b"\x89PNG")
        assert len(links(client, "/", r"/rooms/[0-9a-f]{24}")) == 1
        for table_id in ("barndomen", "oratorio", "own-barndomen"):
            client.portal.call(play_to_the_end, client.portal.call(open_tables.table, table_id))
            assert client.get(f"/tables/{table_id}/record").json()["game"] in table_id

        client.cookies = {TOKEN_COOKIE: TOKENS[1]}
        assert (
            client.get("/api/tables/own-oratorio", headers={"authorization": f"Bearer {TOKENS[1]}"}).json()[
                "seat"
            ]
            == 1
        )
        assert client.get(photo).content.startswith(b"\x89PNG")
        for game in ("barndomen", "oratorio"):
            assert client.get(f"/tables/finished-{game}/record").json()["game"] == game
        rooms = links(client, "/", r"/rooms/[0-9a-f]{24}")
        assert ["Cia" in client.get(room).text for room in rooms] == [True, True]
        reviews = links(client, "/reviews", r"/reviews/[0-9a-f]{32}")
        assert [client.get(review).status_code for review in reviews] == [200, 200]

        client.cookies = {}
        assert sorted(client.get(review).status_code for review in reviews) == [200, 404]
