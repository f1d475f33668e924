"""What the adapters need alike."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Final

from ludoteca.core.errors import BadSetting
from ludoteca.core.protocols import Game, State
from ludoteca.core.text import suggestion
from ludoteca.locale import translator
from ludoteca.narration import narrator

RENDER_MODES: Final = ("ansi", "human")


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
    """1 for a win and -1 for a loss, as the libraries' games have it. 0 for a draw, and until the end."""
    scores = state.scores()
    return [2.0 * score - 1 for score in scores] if state.to_move is None else [0.0] * len(scores)


def check_render_mode(mode: str | None) -> str | None:
    if mode is not None and mode not in RENDER_MODES:
        raise BadSetting(f'"{mode}" is not a render mode. {suggestion(mode, RENDER_MODES)}')
    return mode


def rendered(
    game: Game, state: State, names: Sequence[str], seat: int | None, mode: str | None
) -> str | None:
    """The state's new events as that seat saw them. `ansi` gives them, and `human` prints them."""
    if mode is None:
        return None
    tell = narrator(game, names, translator("en")).tell
    news = "\n".join(filter(None, (tell(event.seen_by(seat)) for event in state.take_events())))
    if mode == "ansi":
        return news
    if news:
        print(news)
    return None
