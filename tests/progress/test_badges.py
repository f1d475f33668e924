"""Which badges a game earns."""

import pytest

import ludoteca
from ludoteca.core.events import Event
from ludoteca.games.oratorio.lessons.positions import staged
from ludoteca.play.table_config import TableConfig
from ludoteca.progress.badges import badges_earned, record_rules
from tests.play.games import finished
from tests.play.helpers import people_and_bots, play


def earned(match, seat=0, **settings):
    return {
        each.id for each in badges_earned(match, TableConfig(people_and_bots(match, 1), **settings), seat)
    }


def last_attack(my_bambini, their_field=""):
    clubs = {"bambini": my_bambini, "field": "giorgio sportivo"}, {"bambini": 10, "field": their_field}
    match = ludoteca.Match(staged(*clubs, turn=5, phase="pomeriggio"), 1)
    while match.state.to_move is not None:
        moves = [match.state.notation(move) for move in match.state.legal_moves()]
        play(match, next((move for move in moves if move.startswith("attack")), moves[0]))
    return match


def test_the_winner_of_an_oratorio_game_gets_its_badges_and_the_loser_none():
    match = last_attack(200, "don-paolo:10")
    assert (earned(match), earned(match, 1)) == ({"win", "untouched", "giant"}, set())
    assert earned(last_attack(200)) == {"win", "untouched"}


@pytest.mark.parametrize(
    "settings", [{"is_practice": True}, {"tried_card": "/x"}, {"exercise": "first-game"}]
)
def test_practice_earns_nothing(settings):
    assert earned(last_attack(200), **settings) == set()


@pytest.mark.parametrize(("loss", "badges"), [(70, set()), (80, {"comeback"}), (90, {"comeback", "close"})])
def test_a_comeback_needs_a_gap_of_80(loss, badges):
    match = last_attack(200)
    events = [
        Event("bambini", 0, {"change": -loss}),
        Event("bambini", 1, {"change": -120}),
        Event("ended", None, {"ending": "closed", "scores": [1, 0], "bambini": [120 - loss, 0]}),
    ]
    config = TableConfig(people_and_bots(match, 1))
    assert record_rules("oratorio").earned(match.game, events, 0, config) == {"win", *badges}


@pytest.mark.parametrize(
    ("givers", "surplus", "badges"),
    [((0, 1, 2), 0, {"exact", "exact-by-all"}), ((0,), 0, {"exact"}), ((1, 2), 0, set()), ((0,), 1, set())],
)
def test_a_threat_is_paid_exactly_by_those_who_gave_a_card(givers, surplus, badges):
    match = finished("barndomen")
    health, safety, knowledge = (threat := match.game.cards.threats[0]).needs
    totals = {"halsa": health + surplus, "trygghet": safety, "kunskap": knowledge}
    events = [
        *(Event("committed", n, {"open": "tval" if n in givers else None, "hidden": []}) for n in range(3)),
        Event("eliminated", None, {"card": threat.face.id, "totals": totals}),
        Event("ended", None, {"scores": [0, 0, 0]}),
    ]
    config = TableConfig(people_and_bots(match, 1))
    assert record_rules("barndomen").earned(match.game, events, 0, config) == badges
