"""The My data file, in the app and on a server, and what the app has stored."""

import json
import re

import pytest
from starlette.testclient import TestClient

from ludoteca.play.errors import NoSuchTable
from ludoteca.server.app import create_app
from ludoteca.services import my_data_file
from ludoteca.sheets.archives import packed, unpacked
from ludoteca.site.local_tables import TOKEN, LocalTables
from ludoteca.site.storage import MemoryStorage
from tests.play.helpers import TOKENS, open_tables_in
from tests.server.helpers import bearer
from tests.site.helpers import DATA, MY_DATA, Tab, text_of

pytestmark = pytest.mark.anyio

ALL = "Added from the file: 5 games, 2 decks, and 1 lesson."


def changed(change):
    files = unpacked(MY_DATA.read_bytes(), "")
    contents = json.loads(files["contents.json"])
    change(contents)
    return packed(files | {"contents.json": json.dumps(contents).encode()})


async def opens_whole(tab):
    heads = await tab.app.tables.store.heads()
    assert sorted(head.entries > 0 for head in heads) == [False, True, True, True, True]
    for head in heads:
        assert 'id="table"' in await tab.page(f"/tables/{head.id}")
    assert [seat.name for head in heads for seat in head.config.seats if seat.name] == ["Åsa"]
    decks = text_of(await tab.ask("GET", "/decks"))
    assert "Sportivi 50 cards · Ready to play" in decks and "Più belli 50 cards · Ready to play" in decks
    (lesson,) = (head.config.lesson for head in heads if head.config.lesson)
    assert "of 1 table" in await tab.page(f"/lessons/{lesson}/results")
    again = await tab.play(await tab.post(f"/deal/{lesson}"))
    assert (
        again.match.entries == (await tab.table(next(h.id for h in heads if h.config.lesson))).match.entries
    )


async def test_what_version_1_stored_opens_whole():
    storage = MemoryStorage()
    storage.items = json.loads((DATA / "storage-1.json").read_text())
    await opens_whole(Tab(storage))


async def test_a_file_of_version_1_loads_whole_and_only_once(tab):
    assert ALL in await tab.load(MY_DATA.read_bytes())
    before, friend = dict(tab.storage.items), Tab()
    for file in (MY_DATA.read_bytes(), await tab.saved()):
        assert "0 games and 0 decks. Here already, and left as they were: 8." in await tab.load(file)
    assert tab.storage.items == before
    assert ALL in await friend.load(await tab.saved())
    await opens_whole(friend)


async def test_a_game_that_is_finished_in_two_browsers_counts_once(tab):
    address, friend = await tab.post("/tables", game="oratorio"), Tab()
    await friend.load(await tab.saved())
    for each in (tab, friend):
        await (await each.table(address)).declare(0, "resign")
    await tab.load(await friend.saved())
    await tab.app.tables.remove(address.rpartition("/")[2])
    assert "<b>1 game</b>" in await tab.page("/me/record")
    await tab.post("/me/delete", sure="yes")
    assert tab.storage.items == {}


async def test_a_game_that_went_two_ways_is_kept_twice_and_an_older_copy_not_at_all(tab):
    await tab.play(address := await tab.post("/tables", game="oratorio"), 5)
    early, friend = await tab.saved(), Tab()
    await friend.load(early)
    await friend.play(address, 30, seed=1)
    mine = list((await tab.play(address, 30, seed=2)).match.entries)
    assert "0 games" in (await tab.load(early)).partition("Added")[2][:30]
    for added in ("file: 1 game", "file: 0 games"):
        assert added in await tab.load(await friend.saved())
    assert await tab.app.tables.count(TOKEN) == 2
    assert (await Tab(tab.storage).table(address)).match.entries == mine


@pytest.mark.parametrize("moves_in_the_file", [3, 14])
async def test_a_tab_forgets_a_deleted_game_when_another_copy_of_it_is_loaded(tab, moves_in_the_file):
    address, friend = await tab.post("/tables", game="barndomen"), Tab()
    await friend.load(await tab.saved())
    in_file = (await friend.play(address, moves_in_the_file, seed=1)).match.entries
    stale, other = await tab.play(address, 14, seed=2), Tab(tab.storage)
    await other.post("/me/delete", sure="yes")
    await other.load(await friend.saved())
    with pytest.raises(NoSuchTable):
        await stale.declare(0, "resign")
    assert (await tab.table(address)).match.entries == in_file


async def test_a_file_that_was_unpacked_and_packed_again_loads(tab):
    files = {
        f"my data\\{name}": b"\xef\xbb\xbf" + raw for name, raw in unpacked(MY_DATA.read_bytes(), "").items()
    }
    assert ALL in await tab.load(packed(files | {"__MACOSX/._contents.json": b"x"}))


async def test_a_damaged_game_is_left_out_and_the_rest_is_loaded(tab):
    files = unpacked(MY_DATA.read_bytes(), "")
    game = next(name for name in files if name.startswith("games/"))
    said = await tab.load(packed(files | {game: files[game][:-900]}))
    assert "4 games, 2 decks" in said and "damaged or have other rules: 1" in said


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "is no My data file"),
        (packed({"a.txt": b"a"}), "is no My data file"),
        (lambda: MY_DATA.read_bytes()[:-500], "cut off"),
        (lambda: changed(lambda each: each.update(progress={"result::a": {"score": 1}})), "is damaged"),
        (lambda: changed(lambda each: each.update(version=3)), "format version 3"),
        (lambda: changed(lambda each: each["games"][0].update(bots=["my_module:Bot", None])), "is damaged"),
        (lambda: changed(lambda each: each["games"][0].update(host=7)), "is damaged"),
        (lambda: changed(lambda each: each["games"][0].update(day="soon")), "is damaged"),
        (lambda: changed(lambda each: each["games"][0].update(room="x")), "is damaged"),
        (lambda: changed(lambda each: each["games"][0].update(id="a:")), "is damaged"),
        (lambda: changed(lambda each: each["decks"][0].update(cards={"giorgio": 10**9})), "is damaged"),
        (lambda: changed(lambda each: each["decks"][0].update(name="\ud800")), "is damaged"),
        (lambda: changed(lambda each: each.update(sets=[])), "is damaged"),
        (lambda: changed(lambda each: each.update(games=each["games"] * 500)), "more than 2000 games"),
    ],
)
async def test_a_bad_file_is_refused_with_its_cause_and_changes_nothing(tab, content, cause):
    assert cause in await tab.load(content() if callable(content) else content)
    assert tab.storage.items == {}


async def test_a_file_past_its_limits_is_refused_before_it_is_unpacked(tab, monkeypatch):
    monkeypatch.setattr(my_data_file, "MAX_UNPACKED_BYTES", 1000)
    assert "too large once unpacked" in await tab.load(MY_DATA.read_bytes())
    monkeypatch.setattr(my_data_file, "MAX_FILE_BYTES", 1000)
    assert "is too large. The limit" in await tab.load(MY_DATA.read_bytes())


async def test_loading_stops_at_the_most_games_and_says_so(tab, monkeypatch):
    monkeypatch.setattr(LocalTables, "most_stored", 2)
    said = await tab.load(MY_DATA.read_bytes())
    assert "file: 2 games" in said and "which is the limit" in said


async def test_a_game_of_older_rules_is_saved_loaded_and_read(tab, monkeypatch):
    await tab.play(address := await tab.post("/tables", game="barndomen", short="on"))
    monkeypatch.setattr("ludoteca.games.barndomen.game.RULES_VERSION", 2)
    monkeypatch.setattr("ludoteca.games.barndomen.game.Barndomen.rules_version", 2)
    friend = Tab()
    assert "file: 1 game" in await friend.load(await tab.saved())
    assert "saved under other rules" in await friend.page(address)
    assert unpacked(await friend.saved(), "") == unpacked(await tab.saved(), "")


@pytest.mark.slow
def test_a_server_loads_it_for_each_browser_and_overwrites_nothing(tmp_path):
    def load(token, content=None):
        sent = {"files": ("mine.ludoteca", content or MY_DATA.read_bytes())}
        return client.post("/me/load", files=sent, headers=bearer(token))

    with TestClient(create_app(open_tables_in(tmp_path))) as client:
        client.headers.update(bearer(TOKENS[0]))
        client.post("/decks", data={"name": "Sportivi"})
        for token in TOKENS[:2]:
            answer = load(token).text
            assert "5 games and 2 decks." in answer and "lessons stay in the file" in answer
        assert "0 games and 0 decks." in load(TOKENS[0]).text
        me = client.get("/me").text
        assert "3 decks" in me and "1 card set" in me and "5 games" in me
        tables = re.findall(r'href="(/tables/\w+)"', client.get("/").text)
        assert len(tables) == 4 and all('id="table"' in client.get(each).text for each in tables)
        assert client.get(tables[0], headers=bearer(TOKENS[1])).status_code == 404
        assert load(TOKENS[2], b"nonsense").status_code == 400
