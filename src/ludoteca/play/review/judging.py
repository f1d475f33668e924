"""Weighing a decision by what its player could know: these jobs get views, and never the game's state."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final, Literal

from ludoteca.bots import weigh
from ludoteca.core.options import Option
from ludoteca.core.protocols import Game, View
from ludoteca.core.text import LANGUAGES, Words
from ludoteca.locale import translator
from ludoteca.narration import adviser
from ludoteca.play.hints import explained

# Chances that are closer than this are within the search's noise.
CLEAR_GAP: Final = 0.03
# Shown in place of more, so that 100% is kept for a sure win.
NEARLY_SURE: Final = 0.99
# Most good moves are plain to see, so a slip of the same size teaches more.
WEIGHT_OF_A_GOOD_MOVE: Final = 0.3

Verdict = Literal["slip", "best", "close"]


@dataclass(frozen=True)
class Decision:
    # The step at which it was faced.
    step: int
    view: View
    played: tuple[int, ...]


@dataclass(frozen=True)
class Judgement:
    decision: Decision
    played: Option
    # The best of the other moves.
    other: Option
    verdict: Verdict

    @property
    def importance(self) -> float:
        gap = self.other.chance - self.played.chance
        if self.verdict == "slip":
            return max(gap, CLEAR_GAP)
        return max(0, -gap) * WEIGHT_OF_A_GOOD_MOVE


@dataclass(frozen=True)
class Way:
    steps: tuple[str, ...]
    label: Words
    chance: float


@dataclass(frozen=True)
class Moment:
    step: int
    verdict: Verdict
    played: Way
    other: Way
    # For the other move after a slip, and else for the one that was played.
    reason: Words


def judge(game: Game, decisions: Sequence[Decision], playouts: int, seed: int) -> list[Judgement]:
    """Leaves out a decision at which the search sees no other move worth trying."""
    judged = []
    for decision in decisions:
        options = weigh(game, decision.view, playouts=playouts, seed=seed, also=decision.played)
        played = next(each for each in options if sorted(each.steps) == sorted(decision.played))
        if others := [each for each in options if each is not played]:
            own_choice = options[0]
            prefers_another = own_choice is not played and own_choice.chance > played.chance
            other = own_choice if prefers_another else max(others, key=lambda each: each.chance)
            missed_win = other.certain and _lets_the_turn_go(game, decision)
            verdict = "slip" if missed_win else _verdict(played, other, own_choice)
            judged.append(Judgement(decision, played, other, verdict))
    return judged


def put_in_words(game: Game, judgements: Sequence[Judgement]) -> list[Moment]:
    return [_moment(game, judgement) for judgement in judgements]


def _lets_the_turn_go(game: Game, decision: Decision) -> bool:
    """After any other move a sure win may still be there, since the search names only one way to it."""
    state = game.sample(decision.view, 0)
    turn = state.turn
    for step in decision.played:
        state.play(step)
    return state.turn != turn and state.ending is None


def _verdict(played: Option, other: Option, own_choice: Option) -> Verdict:
    """The search's own choice is no slip, since a hint would have given it."""
    if played.certain or played.chance - other.chance >= CLEAR_GAP:
        return "best"
    return "slip" if other.chance - played.chance >= CLEAR_GAP and played is not own_choice else "close"


def _moment(game: Game, judgement: Judgement) -> Moment:
    view, translators = judgement.decision.view, {language: translator(language) for language in LANGUAGES}

    def way(option: Option) -> Way:
        labels = {code: adviser(game, view, _).label(option.steps) for code, _ in translators.items()}
        return Way(
            tuple(map(view.notation, option.steps)),
            Words(labels),
            min(option.chance, 1 if option.certain else NEARLY_SURE),
        )

    praised = judgement.other if judgement.verdict == "slip" else judgement.played
    reason = Words({code: explained(game, view, praised, _).reason for code, _ in translators.items()})
    return Moment(
        judgement.decision.step, judgement.verdict, way(judgement.played), way(judgement.other), reason
    )
