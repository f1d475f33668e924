"""What both adapters need alike."""

from collections.abc import Iterator
from contextlib import contextmanager

from ludoteca.core.protocols import State


@contextmanager
def needing_extra(extra: str) -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as missing:
        raise ModuleNotFoundError(
            f"This adapter needs the `{extra}` extra, and {missing.name} is not installed. "
            f"In Ludoteca's folder, run: pip install '.[{extra}]'",
            name=missing.name,
        ) from None


def payoffs(state: State) -> list[float]:
    """1 for a win and -1 for a loss, as both libraries' games have it. 0 for a draw, and until the end."""
    scores = state.scores()
    return [2.0 * score - 1 for score in scores] if state.to_move is None else [0.0] * len(scores)
