"""The log names what changed a number, and is silent about an ability that did nothing."""

import json
import math

import pytest

from ludoteca import Match
from ludoteca.core import registry
from ludoteca.core.record import parse_record, record_text
from ludoteca.games.oratorio.game import Oratorio
from tests.games.oratorio.cards import animatore, gioco, luogo, small_set, tema
from tests.games.oratorio.positions import position
from tests.games.oratorio.random_games import positions, random_game
from tests.narration.test_oratorio_narrator import story

CARDS = {
    "coach": animatore("while in play: attack +10"),
    "pitch": luogo("while in play: attack +20 for Accoglienza", "esterno"),
    "tent": luogo("while in play, if behind: shield +10"),
    "gym": luogo("while in play: BS +20"),
    "twice": tema("while in play: everything x 2"),
    "eager": animatore("on attack: boost 10"),
    "singer": animatore(cost="2 Musicale"),
    "nurse": animatore("on entry: heal a friend 10"),
    "wall": animatore("on attacked: cancel"),
    "mascot": animatore("while in play: ko -10"),
    "alarm": gioco("next turn: heal all friends 10"),
    "fighter": animatore(hit="if behind then boost 20"),
    "gambler": animatore(hit="if die 4-6 then boost 20"),
}


@pytest.mark.parametrize(
    ("mine", "theirs", "moves", "line"),
    [
        ("helper coach pitch", "boss", "attack 1 1", "Damage 20 becomes 50: Coach +10, Pitch +20."),
        ("runner sportivo coach pitch", "", "attack 1 gate", "Damage 20 becomes 30: Coach +10."),
        ("eager coach", "boss tent", "attack 1 1", "20 becomes 30: other effects +10, Coach +10, Tent −10."),
        ("match+twice", "boss", "activate 1, choose enemy 1", "has 60 left. 30 becomes 60: Twice ×2."),
        ("quiz+space", "", "activate 1", "2 becomes 3: Space +1."),
        ("singer teatro musicale", "boss", "attack 1 1", "attacks Boss. The cost 2 becomes 1: Teatro −1."),
        ("helper", "", "build gym", "so 70. BS: Gym +20."),
        ("helper", "mascot:10", "attack 1 1", "The loss of 10 Bambini becomes 0: Mascot −10."),
    ],
)
def test_each_bonus_that_changes_a_number_is_named_to_all(mine, theirs, moves, line):
    duel = position(mine, theirs, hand="gym", bambini=(250, 200), **CARDS).play(*moves.split(", "))
    for seat in (0, 1, None):
        assert sum(each.endswith(line) for each in story(duel, seat)) == 1, story(duel, seat)


def test_a_bonus_that_changes_nothing_is_not_named():
    duel = position("runner sportivo pitch teatro", "boss tent", **CARDS).play("attack 1 1")
    assert "becomes" not in " ".join(story(duel))


@pytest.mark.parametrize(
    ("friend", "lines"),
    [
        ("helper", []),
        ("helper:20", ["The ability of Nurse (Red) fires. Helper (Red) regains 10 BS and has 30."]),
    ],
)
def test_an_ability_is_told_only_once_it_has_done_something(friend, lines):
    duel = position(friend, hand="nurse", phase="animatori", **CARDS).play("deploy nurse")
    duel.play(*[move for move in duel.legal if move == "choose friend 1"])
    assert list(filter(None, story(duel))) == ["Red brings in Nurse.", *lines]


@pytest.mark.parametrize(("card", "source"), [("bar", "Bar"), ("alarm", "Alarm")])
def test_healing_the_healthy_at_a_turns_start_is_not_told(card, source):
    for friend, times in (("helper", 0), ("helper:20", 1)):
        duel = position(f"{friend} {card}", **CARDS).play(*["activate 1"] * (card == "alarm")).end_turns(2)
        assert " ".join(story(duel)).count(f"The ability of {source} (Red) fires.") == times


@pytest.mark.parametrize("effect", ["you may draw 1", "search 1 Gioco"])
def test_an_offer_that_is_declined_and_a_search_that_finds_nothing_are_not_told(effect):
    duel = position(hand="scout", phase="animatori", scout=animatore(f"on entry: {effect}"))
    assert list(filter(None, story(duel.play("deploy scout", "choose none")))) == ["Red brings in Scout."]


def test_an_ability_that_only_cancels_is_told():
    assert "The ability of Wall (Blue) fires." in story(
        position("helper", "wall", **CARDS).play("attack 1 1")
    )


@pytest.mark.parametrize("seed", range(2, 45, 3))
def test_the_named_changes_add_up_with_any_cards(seed):
    for state in positions(random_game(seed), seed):
        for event in state.take_events():
            if (note := event.notes.get("bonuses")) and note["of"] in ("damage", "amount", "loss"):
                total = note["base"]
                for change in note["changes"]:
                    total = math.floor((total + change.get("plus", 0)) * change.get("times", 1))
                assert max(0, total) == note["total"], event


def test_a_game_that_was_saved_without_notes_opens_and_gains_them():
    clubs = [{"bambini": 90, "field": "helper coach"}, {"bambini": 90}]
    deck = {"helper": 1, "coach": 1, "musicale": 48}
    start = {"turn": 3, "phase": "pomeriggio", "clubs": clubs}
    match = Match(Oratorio(small_set(**CARDS), [deck, deck], None, start), 1)
    match.act(0, "move", "attack 1 gate")
    saved = json.loads(record_text(match))
    notes = saved["entries"][0]["events"][-1].pop("notes")
    assert parse_record(json.dumps(saved), registry.restore).entries[0].events[-1].notes == notes


@pytest.mark.parametrize(("bambini", "unmet"), [((250, 250), [2, "interno"]), ((100, 250), [])])
def test_the_view_says_which_bonuses_do_not_count_yet(bambini, unmet):
    duel = position("coach fighter gambler tent pitch", bambini=bambini, **CARDS)
    assert duel.state.view(None).to_dict()["seats"][0]["unmet_bonuses"] == unmet
