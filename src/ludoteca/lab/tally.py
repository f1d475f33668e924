"""What a run of games came to. Its size does not grow with their number."""

from collections import Counter
from dataclasses import dataclass, field, replace
from typing import Final

from ludoteca.core.protocols import State

FORFEIT: Final = "forfeit"


@dataclass(frozen=True)
class Faults:
    """The games that one seat forfeited in one way. Only the first one's cause is kept."""

    games: int
    first_game: int
    cause: str


@dataclass
class Tally:
    games: int = 0
    draws: int = 0
    first_player_wins: int = 0
    decisions: int = 0
    wins: Counter[int] = field(default_factory=Counter)
    endings: Counter[str] = field(default_factory=Counter)
    lengths: Counter[int] = field(default_factory=Counter)
    # By seat and kind.
    faults: dict[tuple[int, str], Faults] = field(default_factory=dict)

    def count(self, finished: State, decisions: int, ending: str | None = None, shift: int = 0) -> None:
        """With `shift`, each bot sat so many seats before its place, and is counted by its place."""
        scores = finished.scores()
        self.games += 1
        self.draws += 0.5 in scores
        self.first_player_wins += finished.turn > 0 and scores[finished.first_player] == 1
        self.decisions += decisions
        self.wins.update((seat + shift) % len(scores) for seat, score in enumerate(scores) if score == 1)
        self.endings[ending or str(finished.ending)] += 1
        self.lengths[finished.turn] += 1

    def blame(self, seat: int, kind: str, game: int, cause: str) -> None:
        self._add_faults((seat, kind), Faults(1, game, cause))

    def add(self, other: "Tally") -> None:
        self.games += other.games
        self.draws += other.draws
        self.first_player_wins += other.first_player_wins
        self.decisions += other.decisions
        self.wins += other.wins
        self.endings += other.endings
        self.lengths += other.lengths
        for key, faults in other.faults.items():
            self._add_faults(key, faults)

    def median_turns(self) -> float:
        return (self._length_at((self.games - 1) // 2) + self._length_at(self.games // 2)) / 2

    def _add_faults(self, key: tuple[int, str], more: Faults) -> None:
        if (known := self.faults.get(key)) is not None:
            first = min(known, more, key=lambda faults: faults.first_game)
            more = replace(first, games=known.games + more.games)
        self.faults[key] = more

    def _length_at(self, rank: int) -> int:
        """The length of the game at this place, from 0, were the games sorted by length."""
        for length in sorted(self.lengths):
            rank -= self.lengths[length]
            if rank < 0:
                return length
        raise ValueError("No game has been counted.")
