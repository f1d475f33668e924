"""Who is connected to a table."""

from collections import Counter
from dataclasses import dataclass
from typing import Final

from ludoteca.core.clock import Clock
from ludoteca.play.seats import Seat

# A program without a socket counts as connected for this long after each request.
CALL_SECONDS: Final = 15.0


@dataclass(frozen=True)
class Presence:
    seats: frozenset[int] = frozenset()
    spectators: int = 0

    def __add__(self, other: "Presence") -> "Presence":
        return Presence(self.seats | other.seats, self.spectators + other.spectators)


class Connections:
    """Those on this server. They are kept by token hash, since a seat may change hands under a socket."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self.sockets: Counter[str] = Counter()
        self._called_at: dict[str, float] = {}

    def arrive(self, token_hash: str) -> None:
        self.sockets[token_hash] += 1

    def leave(self, token_hash: str) -> None:
        self.sockets -= Counter([token_hash])

    def call(self, token_hash: str) -> None:
        self._called_at[token_hash] = self._clock.now()

    def presence(self, seats: tuple[Seat, ...]) -> Presence:
        lately = self._clock.now() - CALL_SECONDS
        self._called_at = {caller: moment for caller, moment in self._called_at.items() if moment > lately}
        here = self.sockets.keys() | self._called_at.keys()
        return Presence(
            frozenset(number for number, seat in enumerate(seats) if seat.token_hash in here),
            len(self.sockets.keys() - {seat.token_hash for seat in seats}),
        )
