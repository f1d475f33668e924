"""The effect language's phrases. The verbs have theirs in `verbs/`."""

from typing import Final

from ludoteca.games.oratorio.effects.verbs import VERBS
from ludoteca.games.oratorio.engine import effect as fx
from ludoteca.games.oratorio.engine.verb import NO_TEXT

TRIGGERS: Final = {
    "on entry": fx.ON_ENTRY,
    "on attack": fx.ON_ATTACK,
    "on attacked": fx.ON_ATTACKED,
    "on ko": fx.ON_KO,
    "on turn start": fx.ON_TURN_START,
    "while in play": fx.WHILE_IN_PLAY,
}

MODIFIER_SUBJECTS: Final = {
    **{name: fx.ONE_VERB for name, verb in VERBS.items() if verb.modifier_text is not NO_TEXT},
    "everything": fx.EVERYTHING,
    "attack": fx.ATTACK,
    "shield": fx.SHIELD,
    "cost": fx.COST,
}

# Plurals and other forms that read better, and the word that the grammar knows them by.
SPELLINGS: Final = {
    "an": "a",
    "×": "x",
    "−": "-",
    "–": "-",
    "*": "x",
    "dado": "die",
    "tärning": "die",
    "cards": "card",
    "materiali": "materiale",
}
