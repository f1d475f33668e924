"""What the lab plays: series of numbered games, where a game's number decides all its luck."""

import dataclasses
import hashlib
import json
from collections.abc import Sequence
from typing import Any, Final, Protocol

from ludoteca.bots import bot
from ludoteca.bots.own import check_name
from ludoteca.bots.own.loading import is_own
from ludoteca.core.errors import BadSetting
from ludoteca.core.protocols import Bot, Game
from ludoteca.core.seeds import derived_seed
from ludoteca.lab.guests import current_guests

# What one game came to: numbers, text, and lists of them, as JSON gives them back.
Row = list[Any]

# The time of a searching seat for each of its playouts a decision, in games between `normal` bots.
EFFORT_A_PLAYOUT: Final = 3
# The least that a seat costs whose bot is asked in another process.
EFFORT_OF_A_GUEST: Final = 25


class Experiment(Protocol):
    """A dataclass whose fields are games or plain data, and decide everything that `play` gives."""

    @property
    def effort(self) -> int:
        """The time that a game takes, roughly, in games between `normal` bots."""

    def play(self, number: int) -> Row: ...


def digest_of(experiment: Experiment) -> str:
    """Equal for experiments that play the same games."""

    def plain(value: Any) -> object:
        if dataclasses.is_dataclass(value):
            fields = {field.name: getattr(value, field.name) for field in dataclasses.fields(value)}
            return [type(value).__qualname__, fields]
        return [value.name, value.setup()]

    return hashlib.blake2b(json.dumps(experiment, default=plain).encode(), digest_size=16).hexdigest()


def require_repeatable(bot_name: str, game: Game) -> None:
    if bot_name == "hard":
        raise BadSetting(
            "hard thinks by the clock, so its games do not repeat. Give its playouts, as in hard:100."
        )
    check_name(bot_name, game)


def effort_of(bots: Sequence[str]) -> int:
    playouts = (int(name.removeprefix("hard:")) for name in bots if name.startswith("hard:"))
    return max(1, EFFORT_A_PLAYOUT * sum(playouts) + EFFORT_OF_A_GUEST * sum(map(is_own, bots)))


def deal_seed(seed: int, number: int) -> int:
    return derived_seed(seed, "game", number)


def bot_seed(seed: int, number: int, seat: int) -> int:
    return derived_seed(seed, "bot", number, seat)


def seated(game: Game, bots: Sequence[str], seed: int, number: int) -> list[Bot]:
    seeds = [(seat, name, bot_seed(seed, number, seat)) for seat, name in enumerate(bots)]
    if (guests := current_guests.get()) is None:
        return [bot(name, game, own_seed) for _seat, name, own_seed in seeds]
    return [guests.player(name, seat, game, own_seed) for seat, name, own_seed in seeds]
