"""What a run of games came to. Its size does not grow with their number."""

from collections import Counter
from dataclasses import dataclass, field

from ludoteca.core.protocols import State


@dataclass
class Tally:
    games: int = 0
    draws: int = 0
    first_player_wins: int = 0
    decisions: int = 0
    wins: Counter[int] = field(default_factory=Counter)
    endings: Counter[str] = field(default_factory=Counter)
    lengths: Counter[int] = field(default_factory=Counter)

    def count(self, finished: State, decisions: int) -> None:
        scores = finished.scores()
        self.games += 1
        self.draws += 0.5 in scores
        self.first_player_wins += scores[finished.first_player] == 1
        self.decisions += decisions
        self.wins.update(seat for seat, score in enumerate(scores) if score == 1)
        self.endings[str(finished.ending)] += 1
        self.lengths[finished.turn] += 1

    def add(self, other: "Tally") -> None:
        self.games += other.games
        self.draws += other.draws
        self.first_player_wins += other.first_player_wins
        self.decisions += other.decisions
        self.wins += other.wins
        self.endings += other.endings
        self.lengths += other.lengths

    def median_turns(self) -> float:
        return (self._length_at((self.games - 1) // 2) + self._length_at(self.games // 2)) / 2

    def _length_at(self, rank: int) -> int:
        """The length of the game at this place, from 0, were the games sorted by length."""
        for length in sorted(self.lengths):
            rank -= self.lengths[length]
            if rank < 0:
                return length
        raise ValueError("No game has been counted.")
