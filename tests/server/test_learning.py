"""First games, puzzles, short games and the deal of the day, as a browser meets them."""

import re
import time
from datetime import datetime

import pytest

from ludoteca.core.clock import Clock
from ludoteca.core.registry import GAMES
from ludoteca.learning.daily_deal import deal_of
from ludoteca.play.seats import hashed
from ludoteca.storage.daily_secret import daily_secret
from ludoteca.storage.database import open_database
from ludoteca.storage.listings import tables_of
from tests.learning.test_puzzles import SOLUTIONS
from tests.play.helpers import TOKENS
from tests.server.helpers import bearer, move, paths_in, text_of

each_game = pytest.mark.parametrize("game", GAMES)


def begin(client, path, token=TOKENS[0], **fields):
    answer = client.post(path, data=fields, headers=bearer(token), follow_redirects=False)
    assert answer.status_code == 303, answer.text
    return answer.headers["location"]


def state_of(client, table, token=TOKENS[0]):
    return client.get(f"/api{table}", headers=bearer(token)).json()


def act(client, table, action):
    return client.post(f"/api{table}/actions", json=action)


def make(client, table, moves):
    for step in moves.split(", "):
        assert act(client, table, move([step], state_of(client, table)["moves_played"])).status_code == 200


@pytest.fixture(autouse=True)
def known_by_header(client):
    """An answer to another token would replace the cookie."""
    client.headers.update(bearer(TOKENS[0]))


@pytest.fixture
def set_day(monkeypatch):
    def turn_to(day):
        ahead = datetime.fromisoformat(f"{day}T12:00Z").timestamp() - time.time()
        monkeypatch.setattr(Clock, "now", lambda _clock: time.time() + ahead)

    turn_to("2030-01-01")
    return turn_to


def test_a_first_game_takes_only_the_taught_move_and_is_returned_to(client):
    table = begin(client, "/learn/barndomen")
    assert [path["steps"] for path in paths_in(client.get(table).text)] == [["show aterforening"]]
    assert act(client, table, move(["show notkram"], 0)).status_code == 409
    assert client.post(f"/api{table}/hint").json()["steps"] == ["show aterforening"]
    make(client, table, "show aterforening")
    assert begin(client, "/learn/barndomen") == table
    assert "Carry on" not in text_of(client.get("/").text)
    act(client, table, {"action": "resign"})
    assert "Start again" in text_of(client.get(table).text)
    assert begin(client, "/learn/barndomen") != table


def test_a_first_games_rival_is_easy_and_its_teammates_are_not(client, open_tables):
    tables = [open_tables.store.load(begin(client, f"/learn/{game}").rpartition("/")[2]) for game in GAMES]
    assert {table.game: table.seats[1].bot for table in tables} == {"oratorio": "easy", "barndomen": "normal"}


def test_a_solved_puzzle_keeps_its_mark_and_other_tries_are_cleared_away(client, open_tables, database_url):
    table = begin(client, "/puzzles/make-way")
    assert "0 of 14 solved" in text_of(client.get("/puzzles").text)
    make(client, table, SOLUTIONS["make-way"])
    assert 'action="/puzzles/the-boss"' in client.get(table).text
    again = [begin(client, "/puzzles/make-way") for _ in range(3)]
    assert state_of(client, again[-1])["moves_played"] == 0
    assert len(tables_of(open_tables.store.engine, hashed(TOKENS[0]))) == 2
    assert "1 of 14 solved" in text_of(client.get("/puzzles").text)
    assert "0 of 14 solved" in text_of(client.get("/puzzles", headers=bearer(TOKENS[1])).text)


def test_following_a_solution_earns_no_mark(client):
    table = begin(client, "/puzzles/make-way-solution")
    while state_of(client, table)["view"]["ending"] is None:
        hint = client.post(f"/api{table}/hint").json()
        assert act(client, table, move(hint["steps"], hint["answers"])).status_code == 200
    assert 'action="/puzzles/make-way"' in client.get(table).text
    assert "0 of 14 solved" in text_of(client.get("/puzzles").text)


def test_a_puzzles_hint_is_a_clue_and_no_move(client):
    hint = client.post(f"/api{begin(client, '/puzzles/baton')}/hint").json()
    assert (hint["steps"], hint["move"]) == ([], "Pass the baton")


@pytest.mark.parametrize("path", ["/learn/chess", "/daily/chess", "/puzzles/first-game", "/puzzles/none"])
def test_an_unknown_name_is_refused(client, path):
    assert client.post(path).status_code == 400


def test_a_short_game_is_asked_for_by_form_or_by_program(client):
    view = state_of(client, begin(client, "/tables", game="barndomen", short="on"))["view"]
    assert view["threats_left"] == 12
    view = client.post("/api/tables", json={"game": "oratorio", "short": True}).json()["view"]
    assert [seat["bambini"] for seat in view["seats"]] == [100, 100]


@each_game
def test_everyone_gets_the_days_deal_once(client, game, set_day, database_url):
    mine, theirs = (begin(client, f"/daily/{game}", token) for token in TOKENS[:2])
    view = state_of(client, mine)["view"]
    assert mine != theirs
    assert state_of(client, theirs, TOKENS[1])["view"] == view
    assert client.get(theirs).status_code == 404
    act(client, mine, {"action": "resign"})
    assert begin(client, f"/daily/{game}") == mine
    assert "Today’s deal Finished" in text_of(client.get("/").text)
    set_day("2030-01-02")
    assert "Today’s deal Finished" not in text_of(client.get("/").text)
    tomorrows = begin(client, f"/daily/{game}")
    assert len({seed_of(client, each) for each in (mine, theirs, tomorrows)}) == 2


def seed_of(client, table):
    return client.app.state.open_tables.store.load(table.rpartition("/")[2]).seed


def test_another_server_has_another_deal(open_tables, tmp_path):
    (other := tmp_path / "other").mkdir()
    engines = open_tables.store.engine, open_database(f"sqlite:///{other}/games.sqlite")
    secrets = [daily_secret(engine) for engine in engines]
    assert len({deal_of("barndomen", "2030-01-01", secret).seed for secret in secrets}) == 2


@each_game
def test_the_days_deal_stays_secret_until_the_day_is_over(client, game, set_day):
    table = begin(client, f"/daily/{game}")
    review, seed = table.replace("/tables/", "/reviews/"), seed_of(client, table)
    act(client, table, {"action": "resign"})
    ways_in = [
        (method.upper(), path.replace("/reviews/{review_id}", review))
        for path, methods in client.app.openapi()["paths"].items()
        for method in methods
        if path.startswith("/reviews/{review_id}") and not path.endswith("/delete")
    ]
    ways_in = [(method, re.sub(r"\{\w+\}", "0", path)) for method, path in ways_in]
    assert len(ways_in) >= 5
    for method, path in [("GET", f"{table}/record"), *ways_in]:
        assert client.request(method, path).status_code == 409, path
    page = client.get(table).text
    assert f"{table}/record" not in page and review not in page
    assert str(seed) not in page + client.get(f"/api{table}").text
    assert seed_of(client, begin(client, f"{table}/rematch")) != seed

    set_day("2030-01-02")
    assert client.get(f"{table}/record").json()["seed"] == str(seed)
    assert client.get(review).status_code == 200


def test_going_back_to_a_spent_puzzle_leads_to_the_list(client):
    spent = begin(client, "/puzzles/baton")
    assert "Offer a draw" not in client.get(spent).text
    begin(client, "/puzzles/baton")
    assert client.get(spent, headers={"Accept": "text/html"}).url.path == "/puzzles"
    assert client.get(f"/api{spent}").status_code == 404


def test_nobody_plays_on_in_a_deal_whose_record_has_been_given_out(client, set_day):
    mine, theirs = (begin(client, "/daily/barndomen", token) for token in TOKENS[:2])
    act(client, mine, {"action": "resign"})
    late = {"action": "move", "steps": state_of(client, theirs, TOKENS[1])["moves"][:1], "answers": 0}
    set_day("2030-01-02")
    assert client.get(f"{mine}/record").status_code == 200
    assert client.post(f"/api{theirs}/actions", json=late, headers=bearer(TOKENS[1])).status_code == 409
