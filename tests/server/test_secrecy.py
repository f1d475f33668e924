"""A page and a socket hold what their seat may know, and nothing else."""

import json

import pytest

import ludoteca
from ludoteca.core.match import Match
from tests.play.helpers import (
    DATA,
    DECK,
    legal,
    match_where,
    offers,
    play,
    put,
    random_positions,
    small_game,
)
from tests.server.helpers import board, imagined, move, text_of


@pytest.mark.parametrize(
    ("game", "seat"),
    [
        (lambda: small_game("barndomen"), 1),
        (lambda: small_game("oratorio"), 0),
        (lambda: ludoteca.load("oratorio", decks=["tornei", "laboratori"]), 0),
        (lambda: ludoteca.load("oratorio", decks=["musica", "merenda"], rules={"bambini": 100}), 1),
    ],
)
@pytest.mark.slow
def test_what_a_seat_cannot_know_never_changes_its_page(game, seat):
    for number, match in enumerate(random_positions(game(), seed=5)):
        assert board(imagined(match, seat, number), seat) == board(match, seat)


def test_what_a_seat_does_know_changes_its_page():
    match = Match(small_game("oratorio"), 1)
    assert board(imagined(match, 0, seed=2), seat=1) != board(match, seat=1)


def first_sight(client, open_tables, match, table_id, people=1):
    put(open_tables.store, match, people, table_id, hints=True)
    page = client.get(f"/tables/{table_id}")
    with client.websocket_connect(f"/tables/{table_id}/updates") as socket:
        return page.text.replace(table_id, "t"), socket.receive_text()


def test_the_first_page_and_socket_message_do_not_tell_the_other_deck(client, open_tables):
    other = {"anna": 3, "quiz": 3, "bun": 44}
    sights = [
        first_sight(client, open_tables, Match(game, 1), f"table-{number}")
        for number, deck in enumerate([DECK, other])
        for game in [ludoteca.load("oratorio", cards=DATA / "oratorio.csv", decks=[DECK, deck])]
    ]
    assert sights[0] == sights[1]


@pytest.mark.parametrize("name", ["barndomen", "oratorio"])
def test_the_first_page_and_socket_message_are_as_secret_as_later_ones(client, open_tables, name):
    match = Match(small_game(name))
    page, message = first_sight(client, open_tables, match, "table-0", match.game.seats)
    unknowing = board(imagined(match, 0, seed=2))
    assert unknowing in page
    assert json.loads(message) == {"entries": 0, "moves_played": 0, "html": unknowing}
    assert str(match.seed) not in page


def test_two_different_face_down_giochi_look_the_same_to_the_opponent():
    by_hand = match_where("oratorio", offers(1, "lay quiz", "lay ambush"))
    self_firing = by_hand.copy()
    play(by_hand, "lay quiz")
    play(self_firing, "lay ambush")
    assert board(by_hand, seat=0) == board(self_firing, seat=0)
    assert board(by_hand, seat=1) != board(self_firing, seat=1)


def test_hidden_cards_of_one_category_look_the_same_until_they_are_turned_up():
    def alike(match):
        hand = match.state.view(0).to_dict("en")["hand"]
        pairs = [
            (a, b) for a in hand for b in hand if a["category"] == b["category"] and a["value"] < b["value"]
        ]
        return pairs[0] if pairs and offers(0, "hide")(match) else None

    match = match_where("barndomen", alike)
    twins = [match.copy(), match.copy()]
    for twin, card in zip(twins, alike(match), strict=True):
        play(twin, f"hide {card['id']}")
        play(twin, "done")
    assert board(twins[0], seat=1) == board(twins[1], seat=1)
    for twin, card in zip(twins, alike(match), strict=True):
        play(twin, "done")
        play(twin, "done")
        assert f"turns up {card['name']}" in text_of(board(twin, seat=1))


def test_after_reconnecting_i_still_know_a_card_that_was_revealed_to_me(client, open_tables):
    def just_robbed(match):
        return any(event.kind == "stole_card" and event.seat == 1 for event in match.events())

    match = match_where("oratorio", just_robbed)
    (stolen,) = match.state.view(0).to_dict("en")["seats"][1]["seen_in_hand"]
    page, message = first_sight(client, open_tables, match, "table-0")
    for markup in (page, json.loads(message)["html"]):
        assert f"Owl steals {stolen['name']} from the other hand." in text_of(markup)
        assert f'data-key="{stolen["id"]}"' in markup.partition('id="seen-1"')[2].partition("</dialog>")[0]


def test_the_record_is_closed_until_the_game_is_over(client, open_tables, tmp_path):
    match = Match(small_game("oratorio"))
    put(open_tables.store, match)
    answers = [
        client.post("/tables/t/actions", json=move(legal(match)[:1], 0)),
        client.get("/tables/t/record"),
    ]
    assert [answer.status_code for answer in answers] == [200, 409]
    assert not any(str(match.seed) in answer.text for answer in answers)

    client.post("/tables/t/actions", json={"action": "resign"})
    (tmp_path / "game.json").write_bytes(client.get("/tables/t/record").content)
    record = ludoteca.open_record(tmp_path / "game.json")
    assert (record.match.seed, record.result["ending"]) == (match.seed, "resigned")
