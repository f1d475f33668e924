"""Many games between bots. Seeds go by game number, so the number of processes never changes the result."""

import contextlib
from collections.abc import Callable, Generator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Final

from ludoteca.bots.own import DEFAULT_SECONDS, STRIKES, check_name
from ludoteca.bots.own.client import BotFault
from ludoteca.bots.own.loading import is_own
from ludoteca.core.errors import BadSetting
from ludoteca.core.protocols import Game
from ludoteca.lab.batches import Batches
from ludoteca.lab.cluster import Cluster
from ludoteca.lab.export import Lines, new_file
from ludoteca.lab.lineup import Lineup, Played
from ludoteca.lab.runner import Runner
from ludoteca.lab.saved_games import SavedGames
from ludoteca.lab.tally import Tally

# Of quick games, until some have been timed.
BATCH: Final = 50
LARGEST_BATCH: Final = 5000


@dataclass(frozen=True)
class Simulation:
    """A bot named `module:Class` is imported when the games begin, and has `bot_seconds` for a decision.

    With a `rotation`, the bots move one seat with each game, and take its games in turn. The tally then
    counts them by their place in `bots`.
    """

    game: Game
    bots: Sequence[str]
    seed: int
    bot_seconds: float = DEFAULT_SECONDS
    rotation: Sequence[Game] = ()

    def __post_init__(self) -> None:
        if len(self.bots) != self.game.seats:
            raise BadSetting(
                f"{self.game.name} has {self.game.seats} seats, so it takes {self.game.seats} bots, not "
                f"{len(self.bots)}. Name one for each seat, as in {','.join(['normal'] * self.game.seats)}."
            )
        for name in self.bots:
            check_name(name, self.game)

    def play(self, numbers: range) -> Tally:
        with contextlib.closing(Lineup(self, None, saves=False)) as lineup:
            return lineup.play(numbers).tally

    def run(
        self,
        games: int,
        jobs: int = 1,
        on_progress: Callable[[int], object] | None = None,
        export: Path | None = None,
        ray: str | None = None,
        save: Path | None = None,
    ) -> Tally:
        """`on_progress` gets the number of games finished so far. `export` is a new file for the games.

        `save` is a folder for them as saved games.
        With `ray`, a cluster's address, the games are played there and `jobs` does not count.
        """
        total, saved = Tally(), None if save is None else SavedGames(save, games)

        def report() -> None:
            if on_progress is not None:
                on_progress(total.games)

        with contextlib.ExitStack() as stack:
            lines = None
            if export is not None:
                lines, append = Lines(self.game, export), stack.enter_context(new_file(export))
                append(lines.header(self.bots, self.seed, games))
            results = self._results(games, jobs, ray, lines, save is not None, report)
            for played in stack.enter_context(contextlib.closing(results)):
                total.add(played.tally)
                for line in played.lines:
                    append(line)
                for number, text in played.records.items():
                    assert saved is not None
                    saved.add(number, text)
                report()
        return total

    def _results(
        self,
        games: int,
        jobs: int,
        ray: str | None,
        lines: Lines | None,
        saves: bool,
        while_waiting: Callable[[], None],
    ) -> Generator[Played, None, None]:
        """In the order of the games."""
        has_guests = any(map(is_own, self.bots))
        is_slow = (
            has_guests or saves or lines is not None or any(name.startswith("hard") for name in self.bots)
        )
        first_size = 1 if is_slow else BATCH
        # Strikes are counted here, game by game, so that a bot is withdrawn at one game whatever the jobs.
        batches = Batches(games, first_size, 1 if has_guests else LARGEST_BATCH)
        lineup, strikes, finished = Lineup(self, lines, saves), _Strikes(), 0
        runner = Runner(min(jobs, -(-games // first_size)), may_fork=True, own_bots=has_guests)
        with (
            contextlib.closing(lineup),
            runner if ray is None else Cluster(ray) as workers,
            contextlib.closing(workers.map(lineup.play, batches, while_waiting)) as results,
        ):
            for played in results:
                batches.took(played.tally.games, played.seconds)
                finished += played.tally.games
                yield played
                if withdrawal := strikes.withdrawal_after(played.fault):
                    break
            else:
                return
        for number in range(finished, games):
            yield lineup.forfeit(number, *withdrawal)


class _Strikes:
    def __init__(self) -> None:
        self._seats: list[int] = []

    def withdrawal_after(self, fault: tuple[int, BotFault] | None) -> tuple[int, BotFault] | None:
        """Given each game's fault in turn. Gives the seat that is not worth waiting for again, and why."""
        if fault is None or not fault[1].strike:
            self._seats.clear()
            return None
        seat = fault[0]
        if fault[1].final:
            return seat, BotFault("withdrawn", "it could not be imported")
        self._seats.append(seat)
        if self._seats.count(seat) == STRIKES:
            return seat, BotFault("withdrawn", f"it hung or died in {STRIKES} games in a row")
        return None
