"""A hint says what its move costs."""

import pytest

from ludoteca.locale import translator
from ludoteca.narration import adviser
from tests.games.oratorio.cards import animatore, imprevisto
from tests.games.oratorio.positions import position

CARDS = {
    "rash": animatore(hit="damage self 10"),
    "gamble": imprevisto("draw 2; if die 1-3 then lose 30 Bambini"),
    "tidy": imprevisto("discard 1; gain 10 Bambini"),
}


def reason(duel, move):
    speaker = adviser(duel.game, duel.state.view(duel.state.to_move), translator("en"))
    return speaker.reason([duel.state.parse(move)])


@pytest.mark.parametrize(
    ("mine", "phase", "move", "cost"),
    [
        ("", "animatori", "deploy leader", "If this Animatore is knocked out, 20 Bambini leave."),
        ("helper helper helper", "animatori", "deploy leader", "It takes your last free place."),
        ("", "animatori", "next", "Your gate stays open, so attacks take your Bambini."),
        ("", "bambini", "stock sportivo", "It costs you nothing."),
        ("bar", "pomeriggio", "build teatro", "The cost: Bar goes to the Scarti."),
        ("quiz", "pomeriggio", "theme space 1", "The Gioco must wait until after this turn."),
        ("runner sportivo", "pomeriggio", "attack 1 1", "You turn 1 Sports Gear until your next turn."),
        ("runner runner sportivo", "pomeriggio", "attack 1 1", "Then Runner cannot attack."),
        ("rash", "pomeriggio", "attack 1 1", "The cost: Your team loses 10 BS."),
        ("", "pomeriggio", "event gamble", "You lose 30 Bambini. That depends on luck."),
        ("", "pomeriggio", "event tidy", "You give up a card from your hand."),
    ],
)
def test_a_reason_ends_with_the_cost(mine, phase, move, cost):
    duel = position(mine, "boss", phase=phase, hand="leader sportivo teatro space gamble tidy", **CARDS)
    assert reason(duel, move).endswith(cost)


def test_letting_an_attack_pass_costs_its_damage():
    duel = position("boss", "helper", their_hand="rain").play("attack 1 1")
    assert reason(duel, "pass").endswith("The cost: You lose Helper. You lose 10 Bambini.")
