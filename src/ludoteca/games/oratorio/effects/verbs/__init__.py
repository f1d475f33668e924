"""The effect verbs. Each is one class in a module listed here, and `engine/verb.py` explains its parts."""

from typing import Final

from ludoteca.games.oratorio.effects.verbs import (
    animatori,
    attacks,
    bambini,
    cards,
    control,
    dice,
    lasting,
    materiali,
    piles,
    things,
)
from ludoteca.games.oratorio.engine.verb import Verb

RECORDS: Final = [
    record
    for module in (animatori, attacks, bambini, cards, control, dice, lasting, materiali, piles, things)
    for record in vars(module).values()
    if isinstance(record, type)
    and issubclass(record, Verb)
    and record.__module__ == module.__name__
    # A class that others derive from is named SomethingVerb.
    and not record.__name__.endswith("Verb")
]
# By name. Where two patterns fit the same words, the first counts.
VERBS: Final = {verb.name: verb for verb in sorted((one() for one in RECORDS), key=lambda one: one.number)}
