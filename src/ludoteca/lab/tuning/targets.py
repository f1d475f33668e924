"""What a designer asks of a set, such as "matchups=42-58"."""

import itertools
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Final, NamedTuple

from ludoteca.core.errors import BadSetting
from ludoteca.core.text import suggestion
from ludoteca.lab.tuning.series import FIRST_PLAYER, SCORE, Pairing

PERCENT: Final = r"\s*([0-9]{1,3}(?:[.,][0-9]{1,3})?)\s*%?\s*"


class Part(NamedTuple):
    """A column of a pairing's games. `is_reversed` takes the other deck's side."""

    pairing: Pairing
    column: int = SCORE
    is_reversed: bool = False


@dataclass(frozen=True)
class Target:
    """The mean of its parts is to lie from `low` to `high`."""

    label: str
    parts: tuple[Part, ...]
    low: float
    high: float


def team_targets(wishes: Sequence[str], bot: str, seats: int) -> list[Target]:
    targets = []
    for wish in wishes:
        name, low, high = _read(wish)
        figure, _, other_bot = name.partition(":")
        if figure != "wins":
            raise _no_such_figure(name, ["wins", "wins:easy", "wins:hard:100"])
        pairing = Pairing((other_bot or bot,) * seats)
        targets.append(Target(f"{other_bot or bot} bots win", (Part(pairing),), low, high))
    return _at_one(targets)


def duel_targets(wishes: Sequence[str], bot: str, decks: Mapping[str, Mapping[str, int]]) -> list[Target]:
    if len(decks) < 2:
        raise BadSetting("Tuning needs two different decks or more. Name them with --decks.")
    pairings = {
        names: Pairing((bot, bot), tuple(tuple(decks[name].items()) for name in names))
        for names in itertools.combinations(decks, 2)
    }
    overall = {
        name: tuple(
            Part(pairing, SCORE, names[1] == name) for names, pairing in pairings.items() if name in names
        )
        for name in decks
    }
    figures: dict[str, dict[str, tuple[Part, ...]]] = {
        "decks": {f"{name} wins": parts for name, parts in overall.items()},
        "matchups": {" beats ".join(names): (Part(pairing),) for names, pairing in pairings.items()},
        "first-player": {
            "the first player wins": tuple(Part(one, FIRST_PLAYER) for one in pairings.values())
        },
    }
    figures |= {f"wins:{name}": {f"{name} wins": parts} for name, parts in overall.items()}
    targets = []
    for wish in wishes:
        name, low, high = _read(wish)
        if name not in figures:
            raise _no_such_figure(name, list(figures))
        if name in ("decks", "matchups") and not low < 0.5 < high:
            raise BadSetting(f"--target {wish}: one deck's win is another's loss, so include 50%.")
        targets += [Target(label, parts, low, high) for label, parts in figures[name].items()]
    return _at_one(targets)


def _read(wish: str) -> tuple[str, float, float]:
    found = re.fullmatch(rf"([^=]+)={PERCENT}[-–]{PERCENT}", wish)
    if found is None:
        raise BadSetting(f'"{wish[:100]}" is not a target. Write NAME=LOW-HIGH in percent, as in wins=45-60.')
    low, high = (float(text.replace(",", ".")) / 100 for text in found.groups()[1:])
    if not low < high <= 1:
        raise BadSetting(f"--target {wish}: give the lower end first, and stay within 0 to 100.")
    return found[1].strip(), low, high


def _no_such_figure(name: str, known: Sequence[str]) -> BadSetting:
    return BadSetting(f'--target: "{name[:100]}" is not a figure of this game. {suggestion(name, known)}')


def _at_one(targets: list[Target]) -> list[Target]:
    for first, second in itertools.combinations(targets, 2):
        if first.parts == second.parts and max(first.low, second.low) >= min(first.high, second.high):
            raise BadSetting(f"Two targets for how often {first.label} have no rate in common. Drop one.")
    return targets
