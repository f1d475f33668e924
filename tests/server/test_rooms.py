"""A room over HTTP: who may do what, and what no page may tell."""

import csv
import html
import io
import itertools
import json
import random
import re
from urllib.parse import quote

import pytest

import ludoteca
from ludoteca.core.registry import spec_of
from ludoteca.play.seats import hashed
from ludoteca.rooms import host_controls
from ludoteca.server.routes.room_host import RoomCommand
from ludoteca.storage.room_store import RoomStore
from tests.play.helpers import TOKENS, legal
from tests.rooms.helpers import token_of
from tests.server.helpers import bearer, move, some_move, text_of
from tests.server.test_secrecy import imagined

HOST, STRANGER = TOKENS[:2]
ACTIONS = RoomCommand.model_json_schema()["properties"]["action"]["enum"]
MARKUP = "<i x='\"{{7*7}}"


class Classroom:
    """Everyone asks from one address. A child is their number, and other people are their token."""

    def __init__(self, client, open_tables, format, people, **form):
        self.client, self.open_tables = client, open_tables
        game = "barndomen" if format.endswith(("deal", "deals")) else "oratorio"
        opened = self.post(HOST, "/rooms", game=game, format=format, **form)
        self.address = opened.headers["location"].removesuffix("/host")
        for number in range(1, people + 1):
            assert self.join(number).status_code == 303

    @property
    def store(self):
        return RoomStore(self.open_tables.store.engine)

    @property
    def stored(self):
        return self.store.load(self.address.rpartition("/")[2])

    def headers(self, who):
        return bearer(token_of(who) if isinstance(who, int) else who)

    def ask(self, method, who, path, **request):
        address = path if path.startswith("/") else f"{self.address}/{path}".rstrip("/")
        return self.client.request(
            method, address, headers=self.headers(who), follow_redirects=False, **request
        )

    def get(self, who, path=""):
        return self.ask("GET", who, path)

    def post(self, who, path, **form):
        return self.ask("POST", who, path, data=form)

    def join(self, number, name=None):
        return self.post(number, "join", name=name or f"Player {number}")

    def command(self, action, **form):
        answer = self.post(HOST, "host", action=action, **form)
        assert answer.status_code == 303, answer.text

    def table_of(self, number):
        return self.client.portal.call(self.open_tables.table, self.get(number, "seat").json()["table"])

    def act(self, number, action):
        answer = self.ask("POST", number, f"/api/tables/{self.table_of(number).id}/actions", json=action)
        # As their page does, which is how the room hears of a result.
        self.get(number, "seat")
        return answer

    def pages(self, *children):
        """All that the room tells its host, these children and a stranger."""
        for_anyone = ["", "view", "seat", "results"]
        asked = [(HOST, path) for path in ("host", "host/view?person=1", "results", "results.csv")]
        asked += [(who, path) for who in (*children, STRANGER) for path in for_anyone]
        answers = {(who, path): self.get(who, path) for who, path in asked}
        assert {key for key, each in answers.items() if each.status_code != 200} == {(STRANGER, "results")}
        return {key: answer.text for key, answer in answers.items()}


@pytest.fixture
def classroom(client, open_tables, monkeypatch):
    # Whether a child counts as connected would otherwise turn on how long a test takes.
    monkeypatch.setattr("ludoteca.rooms.room.CONNECTED_SECONDS", 1e6)
    monkeypatch.setattr("ludoteca.rooms.rounds.secret_seed", itertools.count(7**45).__next__)
    return lambda format, people=0, **form: Classroom(client, open_tables, format, people, **form)


def test_only_the_host_commands_and_sees_the_projector(classroom):
    room = classroom("swiss", 2)
    before = room.stored.revision
    for who in (1, STRANGER):
        answers = [room.get(who, path) for path in ("host", "host/view", "results.csv")]
        answers += [room.post(who, "host", action=each, member=2, name="X", minutes=5) for each in ACTIONS]
        assert {(answer.status_code, answer.json()["reason"]) for answer in answers} == {
            (404, "Only the browser that opened this room can do that.")
        }
    assert room.stored.revision == before


def test_a_form_on_another_site_cannot_command_for_the_host(classroom, client):
    room = classroom("swiss")
    answer = client.post(f"{room.address}/host", data={"action": "end"}, headers={"Origin": "http://x.test"})
    assert (answer.status_code, room.stored.over) == (403, False)


@pytest.mark.slow
def test_forty_children_at_one_address_mistype_the_code_get_in_and_are_seated(classroom):
    room = classroom("same_deal")
    code = re.search(r'class="room-code">(.*?)<', room.get(HOST, "host").text)[1]
    for number in range(1, 41):
        assert [room.get(number, "/join?code=AAA").status_code for _ in range(2)] == [404, 404]
        assert room.get(number, f"/join?code={code.lower()}").headers["location"] == room.address
        assert room.join(number).status_code == 303
    refused = room.join(41)
    assert (refused.status_code, refused.json()) == (
        409,
        {"reason": "This room is full: it holds 40 players."},
    )
    assert "This room is full" in room.get(41).text
    room.command("start")
    tables = {number: room.get(number, "seat").json()["table"] for number in range(1, 41)}
    assert len(set(tables.values())) == 14
    seats = {(table, room.get(who, f"/api/tables/{table}").json()["seat"]) for who, table in tables.items()}
    assert len(seats) == 40


def test_opening_the_link_takes_no_place_and_tells_no_name(classroom):
    room = classroom("swiss", 1)
    for path in ("", "view", "seat"):
        answer = room.get(STRANGER, path)
        assert answer.status_code == 200
        assert "Player 1" not in answer.text
    assert room.stored.joined == 1


def test_the_code_of_a_room_that_has_ended_leads_nowhere(classroom):
    room = classroom("swiss")
    room.command("end")
    assert room.get(1, f"/join?code={room.stored.code}").status_code == 404
    assert room.join(1).json() == {"reason": "This room has ended."}


@pytest.mark.parametrize(
    "form",
    [
        {"game": "chess"},
        {"game": "barndomen", "format": "swiss"},
        {"game": "oratorio", "rounds": "9"},
        {"game": "oratorio", "format": "knockout", "knockout_draws": "half"},
    ],
)
def test_a_room_that_cannot_be_is_refused(client, form):
    assert client.post("/rooms", data=form).status_code == 400


def test_a_page_that_is_up_to_date_is_sent_no_markup(classroom):
    room = classroom("swiss", 1)
    known = f"view?known={room.get(1, 'view').json()['version']}"
    assert room.get(1, known).json()["html"] is None
    room.command("rename", member=1, name="Volpe")
    assert "Volpe" in room.get(1, known).json()["html"]


def test_a_player_gets_the_deck_that_they_chose(classroom):
    room = classroom("swiss", 2)
    assert room.post(1, "deck", deck="musica").status_code == 303
    assert room.post(2, "deck", deck="nonsense").status_code == 400
    assert room.post(STRANGER, "deck", deck="musica").status_code == 404
    room.command("start")
    seat = room.stored.current.tables[0].players.index(1)
    musica = ludoteca.load("oratorio", decks=["musica", "musica"]).setup()["decks"][0]
    assert room.table_of(1).match.game.setup()["decks"][seat] == musica


def test_a_player_has_the_same_animal_at_the_table_as_in_the_room(classroom):
    room = classroom("swiss", 2)
    assert quote("🐼") in room.get(1).text
    room.command("start", round="1")
    table = room.get(1, f"/tables/{room.table_of(1).id}").text
    assert quote("🐼") in table and quote("🦊") not in table


def test_a_removed_player_loses_the_seat_the_results_and_their_name_on_the_pages(classroom):
    room = classroom("swiss", 2)
    room.command("start")
    table = room.table_of(1)
    room.command("remove", member=1)
    resigning = room.ask("POST", 1, f"/api/tables/{table.id}/actions", json={"action": "resign"})
    assert (resigning.status_code, room.get(1, "results").status_code) == (403, 404)
    assert "taken you out" in room.get(1).text
    assert "Player 1" not in room.get(2).text + room.get(2, f"/tables/{table.id}").text


def test_a_seat_that_moves_to_another_device_takes_the_place_in_the_room_along(classroom):
    room = classroom("same_deal", 3)
    room.command("start")
    table = room.table_of(1)
    room.post(STRANGER, "/join", code=room.post(1, f"/tables/{table.id}/carry").json()["code"])
    room.get(HOST, "host/view")
    assert [room.get(who, "seat").json()["table"] for who in (1, STRANGER)] == [None, table.id]
    assert hashed(STRANGER) in [seat.token_hash for seat in table.seats]


@pytest.mark.parametrize("format", ["own_deals", "swiss", "knockout"])
@pytest.mark.slow
def test_markup_in_a_nickname_stays_text(classroom, format):
    room = classroom(format, 2)
    room.command("rename", member=1, name=MARKUP)
    room.join(3, f"={MARKUP}")
    seen = [room.pages(1)]
    room.command("start")
    seen += [room.pages(1), {(1, "table"): room.get(1, f"/tables/{room.table_of(1).id}").text}]
    room.command("remove", member=3)
    room.command("end")
    seen.append(room.pages(1))
    for pages in seen:
        markup = "".join(
            json.loads(text)["html"] if "view" in path else text
            for (_who, path), text in pages.items()
            if path != "results.csv"
        )
        assert "<i x" not in markup
        assert MARKUP in html.unescape(markup)


def test_the_spreadsheet_has_the_standings_and_no_formula(classroom):
    room = classroom("swiss", 1, rounds=1)
    room.join(2, "=1+1")
    room.command("start")
    room.act(1, {"action": "resign"})
    text = room.get(HOST, "results.csv").content.decode("utf-8-sig")
    assert [(*line[:3], line[-1]) for line in csv.reader(io.StringIO(text))] == [
        ("Place", "Nickname", "Points", "Tournament round 1"),
        ("1", "'=1+1", "1", "Won: Player 1 (Given up)"),
        ("2", "Player 1", "0", "Lost: =1+1 (Given up)"),
    ]


def play_on(room, table, luck, moves):
    """In the table's own name, which spares the wait for a Reazione."""
    draft = table.match.copy()
    for _ in range(moves):
        if draft.state.to_move is not None:
            draft.act(draft.state.to_move, "move", some_move(legal(draft), luck)[0])
    room.client.portal.call(table.advance, table.match, table.revision, draft)


@pytest.mark.parametrize(
    ("format", "people", "form"),
    [("same_deal", 3, {}), ("own_deals", 3, {}), ("swiss", 2, {"rule-bambini": 250})],
)
@pytest.mark.slow
def test_through_a_whole_game_no_secret_changes_what_the_room_tells(classroom, format, people, form):
    room, luck = classroom(format, people, decks="same", **form), random.Random(1)
    room.command("start")
    table, stored = room.table_of(1), room.stored
    secrets = [str(table.match.seed), stored.host_hash, *(member.token_hash for member in stored.people)]

    def told():
        pages = room.pages(1)
        if format != "same_deal":
            address = f"/api/tables/{table.id}/socket"
            with room.client.websocket_connect(address, headers=room.headers(HOST)) as socket:
                pages["socket"] = json.dumps(socket.receive_json() | {"clock": None})
        return pages

    looks = 0
    while table.match.state.ending is None:
        real, pages = table.match, told()
        table.match = imagined(real, None, looks)
        assert told() == pages
        table.match = real
        assert not [secret for secret in secrets if secret in "".join(pages.values())]
        play_on(room, table, luck, 47)
        looks += 1
    assert looks >= 3
    assert not [secret for secret in secrets if secret in "".join(told().values())]


def test_a_table_that_is_ahead_in_a_shared_deal_gives_nothing_away(classroom):
    room = classroom("same_deal", 6)
    room.command("start")
    quick, slow = (room_table.players[0] for room_table in room.stored.current.tables)
    ahead, luck = room.table_of(quick), random.Random(0)
    cards = ahead.match.game.card_list("en")

    def threats_told():
        met = {event["card"] for event in ahead.match.events_seen_by(None) if event["kind"] == "threat"}
        told = "".join(room.pages(slow).values())
        assert ahead.id not in told
        return {threat for threat in met if cards[threat]["name"] in html.unescape(told)}, met

    def closed_to(who):
        paths = [f"/tables/{ahead.id}", f"/api/tables/{ahead.id}", f"/tables/{ahead.id}/record"]
        with room.client.websocket_connect(f"{paths[0]}/updates", headers=room.headers(who)) as socket:
            shut = socket.receive().get("code") == 4404
        return shut and all(room.get(who, path).status_code == 404 for path in paths)

    while ahead.match.state.ending is None:
        play_on(room, ahead, luck, 90)
        assert threats_told()[0] == set()
        assert all(map(closed_to, (slow, HOST, STRANGER)))
    room.command("stop")
    told, met = threats_told()
    assert told == met != set()
    kinds = [event["kind"] for event in ahead.match.events_seen_by(None)]
    tally = f"Table 1 {kinds.count('eliminated')} of {kinds.count('threat')} threats eliminated"
    assert tally in text_of(room.get(HOST, "host").text)


def test_the_record_of_a_shared_deal_is_closed_until_the_room_ends(classroom):
    room = classroom("same_deal", 3)
    room.command("start")
    table = room.table_of(1)
    seed, record = str(table.match.seed), f"/tables/{table.id}/record"
    room.act(1, {"action": "resign"})
    room.command("start", round=2)
    assert room.get(1, record).status_code == 409
    assert seed not in room.get(1, f"/tables/{table.id}").text + room.get(1, f"/api/tables/{table.id}").text
    room.command("end")
    assert seed in room.get(1, record).text


def test_a_move_is_refused_in_a_pause_and_taken_after_it(classroom):
    room = classroom("swiss", 2)
    room.command("start")
    first = room.stored.current.tables[0].players[0]
    room.command("pause")
    assert room.act(first, move(["call pari"], 0)).json() == {"reason": "The host has paused the games."}
    room.command("resume")
    assert room.act(first, move(["call pari"], 0)).status_code == 200


def test_friendly_games_can_be_paused_after_the_round_is_decided(classroom):
    room = classroom("swiss", 3)
    room.command("start")
    room.act(room.stored.current.tables[0].players[0], {"action": "resign"})
    assert {"start", "pause"} <= set(re.findall(r'name="action" value="(\w+)"', room.get(HOST, "host").text))


def test_a_player_is_told_their_place_only_once_the_round_is_complete(classroom):
    room = classroom("swiss", 4)
    room.command("start")
    early, late = (room_table.players[0] for room_table in room.stored.current.tables)
    room.act(early, {"action": "resign"})
    assert "Not this time Points: 0" in text_of(room.get(early).text)
    room.act(late, {"action": "resign"})
    assert "Not this time Place 3 · Points: 0" in text_of(room.get(early).text)


def test_someone_who_came_too_late_for_a_knockout_sees_its_end(classroom):
    room = classroom("knockout", 2)
    room.command("start")
    room.join(3)
    room.command("seat-all")
    room.act(3, {"action": "resign"})
    assert "Not this time" in room.get(3).text
    room.act(1, {"action": "resign"})
    assert "Thank you for playing!" in room.get(3).text
    assert "You have won the tournament!" in room.get(2).text


def test_the_projector_marks_who_is_not_connected_until_the_tournament_is_over(classroom, monkeypatch):
    room = classroom("knockout", 2)
    room.command("start")
    assert "Not connected" not in room.get(HOST, "host").text
    monkeypatch.setattr("ludoteca.rooms.room.CONNECTED_SECONDS", -1)
    assert "Not connected" in room.get(HOST, "host").text
    room.command("stop")
    assert "Not connected" not in room.get(HOST, "host").text


def test_a_first_round_is_not_named_for_more_players_than_there_are(classroom):
    room = classroom("knockout", 9)
    room.command("start")
    page = text_of(room.get(HOST, "host").text)
    assert "First round" in page
    assert "Round of 16" not in page


@pytest.mark.parametrize("short", ["on", "off"])
@pytest.mark.parametrize("format", ["same_deal", "swiss"])
def test_a_room_plays_short_games_if_asked(classroom, format, short):
    room = classroom(format, 2, short=short)
    room.command("start", round=1)
    game = room.table_of(1).match.game
    assert (spec_of(game.name).shortened(game).setup() == game.setup()) == (short == "on")
    room.command("stop", round=1)
    assert "Player 1" in room.pages(1)[HOST, "results"]


def podium_in(page):
    return re.findall(r"<b>([^<]*)</b>", "".join(re.findall(r'<ol class="podium">.*?</ol>', page, re.S)))


def test_removing_the_winner_of_a_final_leaves_the_podium_the_names_and_their_game(classroom):
    room = classroom("knockout", 2)
    room.command("start")
    table = room.table_of(1)
    room.act(2, {"action": "resign"})
    room.command("remove", member=1)
    page = room.get(HOST, "results").text
    assert podium_in(page) == ["Player 1", "Player 2"] and "Has left" not in page
    assert "Won: Player 2 (Given up)" in room.get(HOST, "results.csv").text
    assert {seat.name for seat in table.seats} == {"Player 1", "Player 2"}
    room.command("rename", member=1, name="Kind")
    assert podium_in(room.get(HOST, "host/view?person=1").json()["html"]) == ["Kind", "Player 2"]


@pytest.mark.parametrize("rounds", [1, 3])
def test_a_swiss_that_is_ended_before_anyone_wins_crowns_nobody(classroom, rounds):
    room = classroom("swiss", 3, rounds=rounds)
    room.command("start")
    room.command("end")
    assert podium_in(room.get(HOST, "results").text) == []
    last = room.get(HOST, "results.csv").text.splitlines()[-1]
    assert last.startswith("3,") and last.endswith("Bye")


@pytest.mark.parametrize("format", ["swiss", "knockout", "own_deals"])
def test_a_deleted_game_shows_as_no_result(classroom, client, open_tables, format):
    room = classroom(format, 2)
    room.command("start")
    table = room.table_of(1).id
    RoomStore(open_tables.store.engine).change(room.stored.id, host_controls.end)
    client.portal.call(open_tables.remove, table)
    pages = room.pages(1)
    for key in ((HOST, "host"), (HOST, "results.csv"), (1, "")):
        assert "No result" in pages[key]
        assert not re.search(r"Drawn|A draw\b|By lot|Won|🏆|0–0", pages[key]) and not podium_in(pages[key])


def test_the_projector_and_the_spreadsheet_name_a_given_up_deal_alike_and_drop_the_pause(classroom):
    room = classroom("own_deals", 4)
    room.command("start")
    assert "for everyone at the table" in room.get(1, f"/tables/{room.table_of(1).id}").text
    room.act(1, {"action": "resign"})
    room.command("pause")
    assert "The games are paused" in room.get(HOST, "host").text
    room.command("stop")
    projector = room.get(HOST, "host").text
    assert "Given up" in projector and "Given up" in room.get(HOST, "results.csv").text
    assert "The games are paused" not in projector


@pytest.mark.parametrize("format", ["same_deal", "swiss"])
def test_a_removed_pupils_table_leads_to_the_room_which_says_why(classroom, client, format):
    room = classroom(format, 2)
    room.command("start")
    table = room.table_of(1)
    room.command("remove", member=1)
    page = client.get(f"/tables/{table.id}", headers=room.headers(1) | {"Accept": "text/html"})
    assert "The host has taken you out of this room" in page.text
    assert [seat.stand_in for seat in table.seats].count("removed") == (format == "swiss")


def test_a_friendly_game_hears_that_the_tournament_is_over(classroom):
    room = classroom("swiss", 3, rounds=1)
    room.command("start")
    (bye,) = room.stored.current.byes
    assert "tournament_over" not in room.get(bye, "seat").json()
    room.act(bye % 3 + 1, {"action": "resign"})
    assert room.get(bye, "seat").json()["tournament_over"]
    assert "You finished in place 2" in room.get(bye).text


def test_a_short_room_plays_the_chosen_set(classroom):
    room = classroom("same_deal", 1, cards="gentle", short="on")
    room.command("start")
    box = room.table_of(1).match.game.cards
    assert (box.children[0].face.id, len(box.threat_deck)) == ("lina", 12)
