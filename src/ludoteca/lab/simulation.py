"""Many games between bots. Seeds go by game number, so the number of processes never changes the result."""

import os
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, Future
from dataclasses import dataclass
from typing import Final

from ludoteca.bots import bot
from ludoteca.core.errors import BadSetting, LudotecaError
from ludoteca.core.protocols import Game
from ludoteca.core.workers import worker_pool
from ludoteca.lab.seeds import derived_seed
from ludoteca.lab.tally import Tally

BATCH: Final = 50


@dataclass(frozen=True)
class Simulation:
    game: Game
    bots: Sequence[str]
    seed: int

    def __post_init__(self) -> None:
        if len(self.bots) != self.game.seats:
            raise BadSetting(
                f"{self.game.name} has {self.game.seats} seats, so it takes {self.game.seats} bots, not "
                f"{len(self.bots)}. Name one for each seat, as in {','.join(['normal'] * self.game.seats)}."
            )
        for name in self.bots:
            bot(name, self.game)

    def play(self, numbers: range) -> Tally:
        tally = Tally()
        for number in numbers:
            players = [
                bot(name, self.game, derived_seed(self.seed, "bot", number, seat))
                for seat, name in enumerate(self.bots)
            ]
            state = self.game.new(derived_seed(self.seed, "game", number))
            decisions = 0
            while (seat := state.to_move) is not None:
                state.play(players[seat].choose(state.view(seat)))
                decisions += 1
            tally.count(state, decisions)
        return tally

    def run(self, games: int, jobs: int = 1, on_progress: Callable[[int], object] | None = None) -> Tally:
        """`on_progress` gets the number of games finished so far."""
        batches = (range(first, min(games, first + BATCH)) for first in range(0, games, BATCH))
        jobs = min(jobs, -(-games // BATCH))
        total = Tally()
        for tally in map(self.play, batches) if jobs <= 1 else self._in_processes(batches, jobs):
            total.add(tally)
            if on_progress is not None:
                on_progress(total.games)
        return total

    def _in_processes(self, batches: Iterator[range], jobs: int) -> Iterator[Tally]:
        pool = worker_pool(jobs)
        waiting: deque[Future[Tally]] = deque()
        try:
            for batch in batches:
                waiting.append(pool.submit(self.play, batch))
                if len(waiting) > 4 * jobs:
                    yield waiting.popleft().result()
            yield from (future.result() for future in waiting)
        except BrokenExecutor:
            raise LudotecaError(
                "A worker process died, perhaps for lack of memory. Try fewer jobs."
            ) from None
        finally:
            pool.shutdown(cancel_futures=True)


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
