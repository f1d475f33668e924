"""A move and the reason for it, from one seat's view alone."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final

from ludoteca.bots import weigh
from ludoteca.core.match import Match
from ludoteca.core.options import Option
from ludoteca.core.protocols import Game, View
from ludoteca.core.registry import spec_of
from ludoteca.locale import Translator, translator
from ludoteca.narration import adviser

# Both are fixed, so that one view gets one hint on every server, whatever the game's own seed.
PLAYOUTS: Final = 1000
SEED: Final = 2


@dataclass(frozen=True)
class Hint:
    # One whole move in notation, as a table takes it.
    steps: tuple[str, ...]
    move: str
    reason: str


def hint_for(game: Game, view: View, language: str) -> Hint:
    return explained(game, view, weigh(game, view, playouts=PLAYOUTS, seed=SEED)[0], translator(language))


def hint_of(match: Match, steps: Sequence[str], language: str) -> Hint:
    """For a move that is already chosen, given in notation."""
    state, moves = match.state.copy(), []
    assert state.to_move is not None
    view = state.view(state.to_move)
    for step in steps:
        moves.append(state.parse(step))
        state.play(moves[-1])
    speaker = adviser(match.game, view, translator(language))
    return Hint(tuple(steps), speaker.label(tuple(moves)), speaker.reason(tuple(moves)))


def explained(game: Game, view: View, option: Option, translate: Translator) -> Hint:
    _, speaker, steps = translate, adviser(game, view, translate), _with_payment(game, view, option.steps)
    if option.certain:
        reason = _("This leads to a sure win in this turn, whatever the hidden cards are.")
    else:
        reason = speaker.reason(steps)
    return Hint(tuple(map(view.notation, steps)), speaker.label(steps), reason)


def _with_payment(game: Game, view: View, steps: tuple[int, ...]) -> tuple[int, ...]:
    """A player picks a move and what pays for it in one go."""
    is_payment = spec_of(game.name).turn_policy.is_payment
    state, guide = game.sample(view, SEED), game.rule_of_thumb("normal", SEED)
    for step in steps:
        state.play(step)
    while any(is_payment(state.notation(move)) for move in state.legal_moves()):
        steps += (guide.choose(state.view(state.to_move)),)
        state.play(steps[-1])
    return steps
