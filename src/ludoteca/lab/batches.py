"""How many games a process is handed at a time. No result depends on it."""

from collections.abc import Iterator
from typing import Final

# Long enough that handing over costs next to nothing, short enough that all cores finish together.
BATCH_SECONDS: Final = 0.1


class Batches:
    """Ranges of game numbers, sized by how long the games so far have taken."""

    def __init__(self, games: int, first_size: int, largest: int) -> None:
        self._games = games
        self._size = first_size
        self._largest = largest
        self._timed_games = 0
        self._timed_seconds = 0.0

    def __iter__(self) -> Iterator[range]:
        start = 0
        while start < self._games:
            batch = range(start, min(self._games, start + self._size))
            start = batch.stop
            yield batch

    def took(self, games: int, seconds: float) -> None:
        self._timed_games += games
        self._timed_seconds += seconds
        fitting = BATCH_SECONDS * self._timed_games / max(self._timed_seconds, 1e-6)
        self._size = max(1, min(self._largest, int(fitting)))
