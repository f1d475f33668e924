"""A draft as a player's progress holds it, and its score. It has no seed, so My data gives away no card."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Final, NamedTuple

from ludoteca.core.events import Json
from ludoteca.progress.results import Result

WINS: Final = 5
LOSSES: Final = 3


@dataclass(frozen=True)
class StoredDraft:
    began_at: float
    # Its set's id, and its name, by which it is found where it has another id.
    cards: str
    cards_name: str
    picks: list[str] = field(default_factory=list)
    # Of a friend at the same device.
    friends_picks: list[str] = field(default_factory=list)
    # The latest against a bot.
    table: str = ""

    @classmethod
    def checked(cls, value: Json) -> "StoredDraft | None":
        """`None` if there is none, or it is damaged."""
        try:
            draft = cls(**value)
            words = draft.cards, draft.cards_name, draft.table, *draft.picks, *draft.friends_picks
            are_lists = type(draft.picks) is type(draft.friends_picks) is list
            is_text = are_lists and all(type(each) is str for each in words)
            return draft if is_text and 0 <= draft.began_at < 2**35 else None
        except TypeError:
            return None


class Score(NamedTuple):
    """A draw counts as neither a win nor a loss."""

    games: tuple[Result, ...]

    @classmethod
    def of(cls, draft: StoredDraft, address: str, results: Sequence[Result]) -> "Score":
        score = cls(())
        for result in results:
            if result.started_from == address and result.ended_at >= draft.began_at and not score.is_final:
                score = cls((*score.games, result))
        return score

    @property
    def wins(self) -> int:
        return sum(game.score == 1 for game in self.games)

    @property
    def losses(self) -> int:
        return sum(game.score == 0 for game in self.games)

    @property
    def is_final(self) -> bool:
        return self.wins == WINS or self.losses == LOSSES
