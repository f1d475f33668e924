"""The ways to name cards, and the zones that they are in. `text/nouns.py` words those with no text."""

from typing import Final, NamedTuple

from ludoteca.core.text import Plural, Text
from ludoteca.games.oratorio.effects.syntax import Form
from ludoteca.games.oratorio.engine import groups
from ludoteca.games.oratorio.engine.groups import BOTH, MINE, THEIRS


class Naming(NamedTuple):
    aim: int
    side: int = BOTH
    other: bool = False


SELF: Final = Form("self", "self", Text("this Animatore"), meaning=Naming(groups.SELF))
IT: Final = Form("it", "it", Text("that Animatore"), meaning=Naming(groups.IT))
IN_THE_ATTACK: Final = [
    Form("attacker", "attacker", Text("the attacker"), meaning=Naming(groups.ATTACKER)),
    Form("target", "target", Text("the target"), meaning=Naming(groups.TARGET)),
]
THAT_CARD: Final = Form("that_card", "that card", Text("that card"), meaning=Naming(groups.IT))
ITS_GIOCO: Final = Form("its_gioco", "its Gioco", Text("that Gioco"), meaning=Naming(groups.ITS_GIOCO))
THIS_CARD: Final = Form("this_card", "this card", Text("this card"), meaning=Naming(groups.SELF))

_SIDES: Final = {THEIRS: ("enemy", "enemies"), MINE: ("friend", "friends"), BOTH: ("Animatore", "Animatori")}


def _animatori(name: str, pattern: str, aim: int, other: bool = False, many: bool = False) -> list[Form]:
    return [
        Form(
            f"{name}_{words[many].lower()}".lstrip("_"),
            pattern.format(f"TRAITS? {words[many]} STATE?"),
            meaning=Naming(aim, side, other),
        )
        for side, words in _SIDES.items()
    ]


def _things(name: str, pattern: str, aim: int) -> list[Form]:
    return [
        Form(f"{name}_{owner or 'any'}", pattern.format(f"{owner} what=KINDS"), meaning=Naming(aim, side))
        for side, owner in ((THEIRS, "enemy"), (MINE, "friendly"), (BOTH, ""))
    ]


ONE: Final = [
    *_animatori("one", "a {}", groups.PICKED),
    *_animatori("another", "another {}", groups.PICKED, True),
]
ALL: Final = [
    *_animatori("all", "all {}", groups.ALL, many=True),
    *_animatori("all_other", "all other {}", groups.ALL, True, many=True),
    Form("everyone", "everyone", meaning=Naming(groups.ALL), listed=False),
]
WHO: Final = [
    SELF,
    *IN_THE_ATTACK,
    IT,
    *ONE,
    *ALL,
    *_animatori("several", "size=2..4 {}", groups.PICKED, many=True),
    *_animatori("random", "a random {}", groups.AT_RANDOM),
    *_animatori("their_pick_of", "a {} of the opponent's choice", groups.PICKED_BY_OPPONENT),
]
COUNTED_ANIMATORI: Final = [
    *_animatori("", "per=2..8? {}", groups.ALL),
    *_animatori("other", "per=2..8? other {}", groups.ALL, True),
]
SCOPE: Final = [SELF, *ALL, Form("friends_with", "TRAITS", meaning=Naming(groups.ALL, MINE), listed=False)]
ONE_THING: Final = _things("one", "a {}", groups.PICKED)
THING: Final = [
    *ONE_THING,
    *_things("several", "size=1..12 {}", groups.PICKED),
    *_things("all", "all {}", groups.ALL),
]

_NAMED: Final = Form("named", "ids=NAMES", Text("a card by its name"))
_NOUNS: Final = "[Animatore] [Materiale] [Luogo] [card]"
TRAITS: Final = [
    Form("any_of", "terms=RANKS_OR_ROLES", Text("a Carica or a Ruolo")),
    Form("none_of", "non - terms=RANKS_OR_ROLES", Text("all but a Carica or a Ruolo")),
    _NAMED,
]
WHAT: Final = [
    Form("any", "card", Text("any card")),
    Form("any_of", f"terms=CARD_TERMS {_NOUNS}", Text("a sort of card")),
    Form("none_of", f"non - terms=CARD_TERMS {_NOUNS}", Text("all but a sort of card")),
    _NAMED,
]
KINDS: Final = [Form("any_of", f"terms=THING_TERMS {_NOUNS}", Text("a sort of card")), _NAMED]
STATE: Final = [
    Form("damaged", "with damage", Text("{noun} with damage"), meaning=groups.DAMAGED),
    Form("unhurt", "with full BS", Text("{noun} with full BS"), meaning=groups.UNHURT),
    Form("blocked", "with a block", Text("{noun} under a block"), meaning=groups.BLOCKED),
    Form(
        "bs_at_most",
        "with at most n=1..990 BS",
        Text("{noun} with {n} BS or less"),
        meaning=groups.BS_AT_MOST,
    ),
    Form(
        "bs_at_least",
        "with at least n=1..990 BS",
        Text("{noun} with {n} BS or more"),
        meaning=groups.BS_AT_LEAST,
    ),
    Form("least_bs", "with the least BS", Text("{noun} with the least BS"), meaning=groups.LEAST_BS),
    Form("most_bs", "with the most BS", Text("{noun} with the most BS"), meaning=groups.MOST_BS),
    Form(
        "attack_type", "with a TYPES attack", Text("{noun} with a {types} attack"), meaning=groups.ANY_STATE
    ),
    Form(
        "new",
        "that entered this turn",
        Plural("{noun} that entered this turn", "{noun} that entered this turn"),
        meaning=groups.NEW,
    ),
    Form(
        "has_attacked",
        "that has attacked",
        Plural("{noun} that has attacked this turn", "{noun} that have attacked this turn"),
        meaning=groups.HAS_ATTACKED,
    ),
    Form("ready", "that is ready", Plural("ready {noun}", "ready {noun}"), meaning=groups.READY),
    Form("turned", "that is turned", Plural("turned {noun}", "turned {noun}"), meaning=groups.TURNED),
]

# A side, and a zone.
ZONE: Final = [
    Form("in_play", "in play", Text("in play"), meaning=(MINE, groups.IN_PLAY)),
    Form(
        "in_magazzino", "in Magazzino", Text("in the Magazzino"), meaning=(MINE, groups.IN_PLAY), listed=False
    ),
    Form("in_hand", "in hand", Text("in hand"), meaning=(MINE, groups.IN_HAND)),
    Form("in_deck", "in deck", Text("in the deck"), meaning=(MINE, groups.IN_DECK)),
    Form("in_scarti", "in Scarti", Text("in the Scarti"), meaning=(MINE, groups.IN_SCARTI)),
]
WHERE: Final = [
    Form("you_have", "you have", Text("that you have in play"), meaning=(MINE, groups.IN_PLAY)),
    Form(
        "opponent_has",
        "opponent has",
        Text("that the opponent has in play"),
        meaning=(THEIRS, groups.IN_PLAY),
    ),
    Form("in_play", "in play", Text("in play"), meaning=(BOTH, groups.IN_PLAY)),
    Form("your_magazzino", "in your Magazzino", Text("in your Magazzino"), meaning=(MINE, groups.IN_PLAY)),
    Form(
        "their_magazzino",
        "in opponent's Magazzino",
        Text("in the opponent’s Magazzino"),
        meaning=(THEIRS, groups.IN_PLAY),
    ),
    Form("your_hand", "in your hand", Text("in your hand"), meaning=(MINE, groups.IN_HAND)),
    Form(
        "their_hand", "in opponent's hand", Text("in the opponent’s hand"), meaning=(THEIRS, groups.IN_HAND)
    ),
    Form("your_deck", "in your deck", Text("in your deck"), meaning=(MINE, groups.IN_DECK)),
    Form(
        "their_deck", "in opponent's deck", Text("in the opponent’s deck"), meaning=(THEIRS, groups.IN_DECK)
    ),
    Form("your_scarti", "in your Scarti", Text("in your Scarti"), meaning=(MINE, groups.IN_SCARTI)),
    Form(
        "their_scarti",
        "in opponent's Scarti",
        Text("in the opponent’s Scarti"),
        meaning=(THEIRS, groups.IN_SCARTI),
    ),
    Form("all_scarti", "in all Scarti", Text("in both players’ Scarti"), meaning=(BOTH, groups.IN_SCARTI)),
]
PILE: Final = [
    Form("them", "them", Text("from among them"), meaning=(MINE, groups.LOOKED_AT)),
    Form("scarti", "[your] Scarti", Text("from your Scarti"), meaning=(MINE, groups.IN_SCARTI)),
    Form("deck", "[your] deck", Text("from your deck"), meaning=(MINE, groups.IN_DECK)),
    Form("hand", "[your] hand", Text("from your hand"), meaning=(MINE, groups.IN_HAND)),
    Form(
        "their_scarti",
        "opponent's Scarti",
        Text("from the opponent’s Scarti"),
        meaning=(THEIRS, groups.IN_SCARTI),
    ),
]
PLACE: Final = [
    Form("hand", "[your] hand", Text("into your hand"), meaning=groups.IN_HAND),
    Form("play", "play", Text("into play"), meaning=groups.IN_PLAY),
    Form("magazzino", "[your] Magazzino", Text("into your Magazzino"), meaning=groups.IN_PLAY),
    Form(
        "magazzino_turned",
        "[your] Magazzino turned",
        Text("into your Magazzino, turned"),
        meaning=groups.IN_PLAY,
    ),
    Form("scarti", "[your] Scarti", Text("into the Scarti"), meaning=groups.IN_SCARTI),
    Form("deck_top", "deck top", Text("on top of the deck"), meaning=groups.DECK_TOP),
    Form("deck_bottom", "deck bottom", Text("at the bottom of the deck"), meaning=groups.DECK_BOTTOM),
    Form("deck", "[your] deck", Text("into the deck, and shuffle it"), meaning=groups.IN_DECK),
]
SOME: Final = [
    Form("", "n=1..12", Text("a number")),
    Form("up_to", "up to n=1..12", Text("up to {n}")),
    Form("all", "all", Text("all of them")),
]
