"""Many games between bots. Seeds go by game number, so the number of processes never changes the result."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Final

from ludoteca.bots import bot
from ludoteca.core.errors import BadSetting
from ludoteca.core.protocols import Bot, Game, State
from ludoteca.lab.runner import Runner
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
            tally.count(state, play_out(state, players))
        return tally

    def run(self, games: int, jobs: int = 1, on_progress: Callable[[int], object] | None = None) -> Tally:
        """`on_progress` gets the number of games finished so far."""
        batches = (range(first, min(games, first + BATCH)) for first in range(0, games, BATCH))
        total = Tally()
        with Runner(min(jobs, -(-games // BATCH))) as runner:
            for tally in runner.map(self.play, batches):
                total.add(tally)
                if on_progress is not None:
                    on_progress(total.games)
        return total


def play_out(state: State, players: Sequence[Bot]) -> int:
    """Plays to the end, and gives the number of decisions."""
    decisions = 0
    while (seat := state.to_move) is not None:
        state.play(players[seat].choose(state.view(seat)))
        decisions += 1
    return decisions
