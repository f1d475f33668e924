"""Amounts, and what they can count. A meaning is a measure, and for a club's its side."""

from typing import Final

from ludoteca.core.text import Text
from ludoteca.games.oratorio.effects.forms.cards import COUNTED_ANIMATORI
from ludoteca.games.oratorio.effects.syntax import Form
from ludoteca.games.oratorio.engine import effect as fx
from ludoteca.games.oratorio.engine.groups import MINE, THEIRS
from ludoteca.games.oratorio.engine.verb import Unit


def amounts(unit: Unit) -> list[Form]:
    number = f"n=1..{unit.most}"
    return [
        Form("", number, Text("a number")),
        Form("die", f"die <x {number}>", Text("the roll of a die")),
        Form("dice", f"dice=2..3 dice <x {number}>", Text("the roll of several dice")),
        Form("as_much_as", "QUANTITY", Text("equal to {quantity}")),
        Form("half", "half QUANTITY", Text("half of {quantity}")),
    ]


QUANTITY: Final = [
    Form("damage", "the damage", Text("the attack’s damage"), meaning=(fx.ATTACK_DAMAGE, MINE)),
    Form("excess", "the excess damage", Text("the damage beyond the K.O."), meaning=(fx.EXCESS_DAMAGE, MINE)),
    Form("that_many", "that many", Text("that same amount"), meaning=(fx.JUST_DONE, MINE)),
    Form("bs", "BS of REF", Text("the BS that {ref} has"), meaning=(fx.BS_LEFT, MINE)),
    Form("bs_lost", "BS lost by REF", Text("the BS that {ref} has lost"), meaning=(fx.BS_LOST, MINE)),
    Form(
        "attack",
        "attack of REF",
        Text("the damage that {ref} has printed"),
        meaning=(fx.PRINTED_DAMAGE, MINE),
    ),
    Form("your_bambini", "your Bambini", Text("your Bambini"), meaning=(fx.BAMBINI, MINE)),
    Form("their_bambini", "opponent's Bambini", Text("the opponent’s Bambini"), meaning=(fx.BAMBINI, THEIRS)),
    Form("gap", "the gap", Text("the Bambini that you are behind by"), meaning=(fx.BAMBINI_BEHIND, MINE)),
]

COUNTED: Final = [
    *COUNTED_ANIMATORI,
    Form("cards", "per=2..50? WHAT STATE? WHERE", Text("cards in a zone")),
    Form("of_them", "per=2..990? of them", Text("one of those"), meaning=(fx.JUST_DONE, MINE)),
    Form(
        "played",
        "WHAT you played this turn",
        Text("{noun} that you have played this turn"),
        meaning=(fx.PLAYED_THIS_TURN, MINE),
    ),
    Form(
        "bs_lost",
        "per=1..990 BS lost by REF",
        Text("{per} BS that {ref} has lost"),
        meaning=(fx.BS_LOST, MINE),
    ),
    Form("bs", "per=1..990 BS of REF", Text("{per} BS that {ref} has"), meaning=(fx.BS_LEFT, MINE)),
    Form(
        "your_bambini",
        "per=1..990 Bambini you have",
        Text("{per} Bambini that you have"),
        meaning=(fx.BAMBINI, MINE),
    ),
    Form(
        "their_bambini",
        "per=1..990 Bambini opponent has",
        Text("{per} Bambini that the opponent has"),
        meaning=(fx.BAMBINI, THEIRS),
    ),
    Form(
        "gap",
        "per=1..990 Bambini behind",
        Text("{per} Bambini that you are behind by"),
        meaning=(fx.BAMBINI_BEHIND, MINE),
    ),
]
