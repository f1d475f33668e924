"""My record on a server: a game counts once, and the record follows the rest of My data."""

import asyncio
from datetime import UTC, datetime, timedelta

import pytest

from ludoteca.play.seats import hashed
from ludoteca.server.open_tables import OpenTables
from ludoteca.storage.user_data import UserData
from tests.play.helpers import TOKENS, open_tables_in
from tests.server.helpers import text_of
from tests.server.identity_helpers import SURE, become, everything_in, new_code, recover
from tests.site.helpers import Tab

pytestmark = pytest.mark.usefixtures("database_url")


def give_up(client, **form):
    table = client.post("/tables", data={"game": "oratorio", **form}, follow_redirects=False).headers[
        "location"
    ]
    assert client.post(f"{table}/actions", json={"action": "resign"}).status_code == 200
    return table


def record(client):
    return text_of(client.get("/me/record").text)


def test_results_are_shown_by_level_deck_and_rival(client):
    deck = client.post("/decks", data={"start": "automatic", "name": "<Mine>"}).url.path.rpartition("/")[2]
    give_up(client, deck=deck, other_deck="musica", level="easy")
    give_up(client, deck="tornei", other_deck="musica", level="easy")
    give_up(client, game="barndomen", cards="gentle")
    give_up(client, kind="device")
    for row in (
        "2 games · 0 wins",
        "Easy 0 2",
        "<Mine> 0 1",
        "Kick-off 0 1",
        "Summer Band 0 2",
        "Gentle 0 1",
    ):
        assert row in record(client)


def test_a_game_counts_once_and_outlasts_its_table_and_the_server(
    client, open_tables, tmp_path, database_url
):
    table = give_up(client)
    assert client.post(f"{table}/actions", json={"action": "resign"}).status_code == 409
    again = client.post(table.replace("tables", "reviews") + "/play", data={"step": 0, "seat": 0}).url.path
    assert client.post(f"{again}/actions", json={"action": "resign"}).status_code == 200
    later = datetime.now(UTC) + timedelta(days=1)
    assert client.portal.call(OpenTables.sweep, open_tables, later, later) == 2
    restarted = open_tables_in(tmp_path, database=database_url)
    (result,) = client.portal.call(restarted.progress(TOKENS[0]).results)
    restarted.store.close()
    assert (result.table, result.score) == (table.rpartition("/")[2], 0)


def test_the_record_is_recovered_merged_and_deleted(client, open_tables):
    give_up(client)
    code = new_code(client)
    become(client, TOKENS[1])
    assert "1 game" not in record(client)
    give_up(client)
    recover(client, code)
    assert "1 game ·" in record(client)
    client.post("/me/merge", data=SURE)
    assert "2 games ·" in record(client)
    client.post("/me/delete", data=SURE)
    assert "result:" not in everything_in(open_tables)


def test_the_file_takes_the_record_to_the_app_and_back_and_no_game_counts_twice(client):
    give_up(client)
    client.post("/tables", data={"game": "barndomen"})

    async def through_the_app(content):
        tab = Tab()
        assert "1 game and 0 decks. Your record" in await tab.load(content)
        await (await tab.table(await tab.post("/tables", game="oratorio"))).declare(0, "resign")
        assert "2 games ·" in text_of(await tab.page("/me/record"))
        return await tab.saved()

    own = client.get("/me/file").content
    assert "0 games and 0 decks. Here already" in text_of(
        client.post("/me/load", files={"files": ("a", own)}).text
    )
    content = asyncio.run(through_the_app(own))
    for _time in range(2):
        client.post("/me/load", files={"files": ("mine.ludoteca", content)})
        assert "2 games ·" in record(client)


def test_a_change_is_made_again_if_another_came_first(client, open_tables):
    async def counted():
        progress = open_tables.progress(TOKENS[0])
        await asyncio.gather(
            *(progress.change("a:b", lambda old: {"n": old.get("n", 0) + 1}) for _ in range(5))
        )
        return await progress.read("a:")

    assert client.portal.call(counted) == {"a:b": {"n": 5}}
    assert UserData(open_tables.store.engine).count(hashed(TOKENS[0])).progress == 1
