"""A game with a fixed deal and something to learn: a first game follows a script, and a puzzle has none."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Final, NamedTuple

from ludoteca.core.errors import IllegalMove
from ludoteca.core.match import Match
from ludoteca.core.protocols import Game
from ludoteca.core.text import Text, Words

FIRST_GAME: Final = "first-game"
SOLUTION_SUFFIX: Final = "-solution"
# The person's. Bots take the other seats.
LEARNER: Final = 0


class Failure(NamedTuple):
    """The kind of event after which a puzzle cannot be solved, and what the player is then told."""

    event: str
    why: Text


WIN_NOW: Final = Text("Win in this turn!")
TURN_IS_OVER: Final = Failure("turn", Text("The turn is over, and your rival’s club is still open."))


@dataclass(frozen=True)
class Legend:
    """A sheet that opens before a task. It names symbols, or the parts of a card, or both."""

    title: Text
    # Each symbol's emoji, and what it means.
    symbols: tuple[tuple[str, Text | Words | str], ...] = ()
    # A CSS selector for a card on the table, which is shown large. Then one for each part, and what it means.
    card: str = ""
    parts: tuple[tuple[str, Text], ...] = ()


@dataclass(frozen=True)
class Cue:
    """One whole move of a script. The table makes it, unless it has a `task` for the learner."""

    # In notation, with commas between the steps.
    move: str
    task: Text | Words | None = None
    # The one idea that goes with it, and a CSS selector for what on the table that idea speaks of.
    idea: Text | None = None
    about: str = ""
    legend: Legend | None = None
    # The learner must ask for a hint first, which gives this move and the reason for it.
    by_hint: bool = False

    @property
    def steps(self) -> list[str]:
        return self.move.split(", ")

    def is_met_by(self, steps: Sequence[str]) -> bool:
        """In any order, since the order of a move's cards makes no difference."""
        return sorted(self.steps) == sorted(" ".join(step.casefold().split()) for step in steps)


@dataclass(frozen=True, eq=False)
class Exercise:
    id: str
    title: Text
    goal: Text
    make_game: Callable[[], Game]
    seed: int
    script: tuple[Cue, ...] = ()
    # A puzzle's nudge, for whoever asks.
    clue: Text | None = None
    # What the guide says once the script has run out, while the learner plays on against the bots.
    free_play: Text | None = None
    # What a first game ends on.
    farewell: Text | None = None
    picture: str = "🎓"
    # The puzzle whose solution this script is.
    solves: "Exercise | None" = None
    # What a puzzle asks for.
    task: Text = WIN_NOW
    failure: Failure = TURN_IS_OVER
    # A mined puzzle has these: its difficulty, the other seats' move in a state, and the learner's moves.
    level: int = 0
    reply: Callable[[Any], str] | None = None
    solution: tuple[str, ...] = ()

    @property
    def is_puzzle(self) -> bool:
        return not self.script

    def deal(self) -> Match:
        return Match(self.make_game(), self.seed)

    def cue(self, match: Match) -> Cue | None:
        """It follows from the entries alone. A game that was begun under another script is played freely."""
        if self.reply and self.is_puzzle:
            return None if match.state.to_move in (None, LEARNER) else Cue(self.reply(match.state))
        played = [entry.move for entry in match.entries if entry.action == "move"] if self.script else []
        for cue in self.script:
            if not played:
                return cue if _can_be_played(cue, match) else None
            if not cue.is_met_by(played[: len(cue.steps)]):
                break
            del played[: len(cue.steps)]
        return None

    def has_slipped_away(self, match: Match) -> bool:
        """Whether a puzzle is lost, though its game is not."""
        kinds = (event.kind for entry in match.entries for event in entry.events)
        return self.is_puzzle and self.failure.event in kinds


def unasked(*moves: str, idea: Text | None = None) -> list[Cue]:
    return [Cue(move, idea=idea) for move in moves]


def _can_be_played(cue: Cue, match: Match) -> bool:
    state = match.state.copy()
    try:
        for step in cue.steps:
            state.play(state.parse(step))
    except IllegalMove:
        return False
    return True
