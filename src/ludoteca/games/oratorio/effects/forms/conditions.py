"""The tests of a condition. One with a BOUND or a die needs no text for "not", as its numbers say that."""

from dataclasses import replace
from typing import Final, NamedTuple

from ludoteca.core.text import Plural, Text
from ludoteca.games.oratorio.effects.syntax import Form
from ludoteca.games.oratorio.engine import effect as fx
from ludoteca.games.oratorio.engine import groups
from ludoteca.games.oratorio.engine.groups import BOTH, MINE, THEIRS


class Test(NamedTuple):
    """Unless its parts say more, it holds if the measure is at least 1."""

    measure: int
    side: int = MINE
    state: int = groups.ANY_STATE


# The least and the most, where None is the form's number.
BOUND: Final = [
    Form("at_least", "at least n=0..9990", Text("at least {n}"), Text("less than {n}"), (None, fx.UNBOUNDED)),
    Form("at_most", "at most n=0..9990", Text("at most {n}"), Text("more than {n}"), (0, None)),
    Form("exactly", "exactly n=0..9990", Text("exactly {n}"), Text("any number but {n}"), (None, None)),
]
HOW_MANY: Final = [
    *BOUND,
    Form("no", "no", Text("none"), meaning=(0, 0)),
    Form("at_least", "n=1..60", BOUND[0].text, BOUND[0].negated_text, BOUND[0].meaning, listed=False),
]

_HAS: Final = "HOW_MANY? [a] OTHER? WHAT STATE? <zone=ZONE>"
_TESTS: Final = [
    Form(
        "you_have",
        f"you have {_HAS}",
        Text("you have {cards} {zone}"),
        Text("you have no {cards} {zone}"),
        Test(fx.CARDS),
    ),
    Form(
        "opponent_has",
        f"opponent has {_HAS}",
        Text("the opponent has {cards} {zone}"),
        Text("the opponent has no {cards} {zone}"),
        Test(fx.CARDS, THEIRS),
    ),
    Form(
        "both_have",
        f"both clubs have {_HAS}",
        Text("the two clubs together have {cards} {zone}"),
        Text("neither club has {cards} {zone}"),
        Test(fx.CARDS, BOTH),
    ),
    Form(
        "more",
        "you have more WHAT ZONE? than opponent",
        Text("you have more {plural} {zone} than the opponent"),
        Text("you have no more {plural} {zone} than the opponent"),
        Test(fx.CARDS),
    ),
    Form(
        "fewer",
        "you have fewer WHAT ZONE? than opponent",
        Text("you have fewer {plural} {zone} than the opponent"),
        Text("you have no fewer {plural} {zone} than the opponent"),
        Test(fx.CARDS, THEIRS),
    ),
    Form(
        "behind",
        "behind",
        Text("you have fewer Bambini than the opponent"),
        Text("you are not behind on Bambini"),
        Test(fx.BAMBINI_BEHIND),
    ),
    Form(
        "behind_by",
        "behind by n=1..990",
        Text("you are {n} or more Bambini behind"),
        Text("you are not {n} or more Bambini behind"),
        Test(fx.BAMBINI_BEHIND),
    ),
    Form(
        "ahead",
        "ahead",
        Text("you have more Bambini than the opponent"),
        Text("you are not ahead on Bambini"),
        Test(fx.BAMBINI_BEHIND, THEIRS),
    ),
    Form(
        "ahead_by",
        "ahead by n=1..990",
        Text("you are {n} or more Bambini ahead"),
        Text("you are not {n} or more Bambini ahead"),
        Test(fx.BAMBINI_BEHIND, THEIRS),
    ),
    Form(
        "your_bambini", "you have BOUND Bambini", Text("you have {bound} Bambini"), meaning=Test(fx.BAMBINI)
    ),
    Form(
        "their_bambini",
        "opponent has BOUND Bambini",
        Text("the opponent has {bound} Bambini"),
        meaning=Test(fx.BAMBINI, THEIRS),
    ),
    Form("gate_open", "gate open", Text("your gate is open"), Text("your gate is shut"), Test(fx.CARDS)),
    Form(
        "their_gate_open",
        "opponent's gate open",
        Text("the opponent’s gate is open"),
        Text("the opponent’s gate is shut"),
        Test(fx.CARDS, THEIRS),
    ),
    Form(
        "hand_at_most",
        "hand at most n=0..12",
        Plural("you hold at most {n} card", "you hold at most {n} cards"),
        Plural("you hold more than {n} card", "you hold more than {n} cards"),
        Test(fx.CARDS),
        listed=False,
    ),
    Form("die_at_least", "die n=2..6 +", Text("the die shows {n} or more")),
    Form("die_between", "die n=1..6 <- to=2..6>", Text("the die shows {faces}")),
    Form("die_even", "die even", Text("the die shows an even number")),
    Form("die_odd", "die odd", Text("the die shows an odd number")),
    Form(
        "dice_at_least",
        "2 dice n=3..12 +",
        Text("they add up to {n} or more"),
        Text("they add up to less than {n}"),
    ),
    Form("dice_equal", "2 dice are equal", Text("they show the same"), Text("they differ")),
    Form("roll_higher", "you roll higher", Text("yours is higher"), Text("yours is not higher")),
    Form(
        "roll_lower",
        "opponent rolls higher",
        Text("the opponent’s is higher"),
        Text("the opponent’s is not higher"),
    ),
    Form(
        "has_more_bs",
        "REF has more BS than than=REF",
        Text("{ref} has more BS than {than} has"),
        Text("{ref} has no more BS than {than} has"),
        Test(fx.BS_LEFT),
    ),
    Form(
        "would_ko",
        "attack would ko",
        Text("the attack would knock its target out"),
        Text("the attack would knock nobody out"),
        Test(fx.ATTACK_DAMAGE),
    ),
    Form(
        "is", "ref=ANY_REF is [a] WHAT", Text("{ref} is {what}"), Text("{ref} is not {what}"), Test(fx.FITS)
    ),
    Form(
        "is_damaged",
        "REF is damaged",
        Text("{ref} has lost BS"),
        Text("{ref} has not lost any BS"),
        Test(fx.FITS, state=groups.DAMAGED),
    ),
    Form(
        "is_blocked",
        "REF is blocked",
        Text("{ref} is blocked"),
        Text("{ref} is not blocked"),
        Test(fx.FITS, state=groups.BLOCKED),
    ),
    Form(
        "is_new",
        "REF entered this turn",
        Text("{ref} entered play this turn"),
        Text("{ref} did not enter play this turn"),
        Test(fx.FITS, state=groups.NEW),
    ),
    Form(
        "has_attacked",
        "REF has attacked",
        Text("{ref} has attacked this turn"),
        Text("{ref} has not attacked this turn"),
        Test(fx.FITS, state=groups.HAS_ATTACKED),
    ),
    Form(
        "is_ko",
        "REF is ko",
        Text("{ref} has been knocked out"),
        Text("{ref} is still in play"),
        Test(fx.HAS_LEFT),
    ),
    Form("has_bs", "REF has BOUND BS", Text("{ref} has {bound} BS"), meaning=Test(fx.BS_LEFT)),
    Form(
        "attack_type",
        "attack costs TYPES",
        Text("the attack’s cost has {types}"),
        Text("the attack’s cost has no {types}"),
        Test(fx.FITS),
    ),
    Form(
        "attack_cost", "attack costs BOUND", Text("the attack costs {bound}"), meaning=Test(fx.PRINTED_COST)
    ),
    Form(
        "attack_damage",
        "attack does BOUND [damage]",
        Text("the attack does {bound} damage"),
        meaning=Test(fx.ATTACK_DAMAGE),
    ),
    Form(
        "attack_on_gate",
        "attack is on the gate",
        Text("the attack is on the gate"),
        Text("the attack is on an Animatore"),
        Test(fx.FITS),
    ),
    Form(
        "played",
        "you played [a] WHAT this turn",
        Text("you have played {what} this turn"),
        Text("you have not played {what} this turn"),
        Test(fx.PLAYED_THIS_TURN),
    ),
    Form(
        "had_a_ko",
        "you had a ko",
        Text("you have had a K.O. in this turn or the last"),
        Text("you have had no K.O. in this turn or the last"),
        Test(fx.HAD_A_KO),
    ),
    Form(
        "they_had_a_ko",
        "opponent had a ko",
        Text("the opponent has had a K.O. in this turn or the last"),
        Text("the opponent has had no K.O. in this turn or the last"),
        Test(fx.HAD_A_KO, THEIRS),
    ),
    Form(
        "your_turn",
        "your turn",
        Text("it is your turn"),
        Text("it is the opponent’s turn"),
        Test(fx.IS_ACTIVE),
    ),
    Form(
        "attacked",
        "you attacked",
        Text("you have attacked this turn"),
        Text("you have not attacked this turn"),
        Test(fx.HAS_ATTACKED),
    ),
    Form(
        "they_attacked",
        "opponent attacked",
        Text("the opponent has attacked in this turn or the last"),
        Text("the opponent has not attacked in this turn or the last"),
        Test(fx.HAS_ATTACKED, THEIRS),
    ),
    Form("turn", "turn BOUND", Text("the number of the turn is {bound}"), meaning=Test(fx.TURN)),
    Form("did", "you did", Text("that happened"), Text("that did not happen"), Test(fx.JUST_DONE)),
]

# "and" binds before "or".
CONDITION: Final = [
    replace(test, pattern=f"negated=NOT? {test.pattern} <and and=CONDITION> <or or=CONDITION>")
    for test in _TESTS
]
NOT: Final = [Form("not", "not", Text("the opposite"))]
OTHER: Final = [Form("other", "other", Text("not counting itself"))]
