"""A progress bar on standard error, if that is a terminal."""

import functools
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Final

REDRAW_SECONDS: Final = 0.1


@contextmanager
def progress_bar() -> Iterator[Callable[[int, int], None]]:
    """Gives a function to call with the games or puzzles done, and those planned."""
    with stages_bar(counts_games=True) as show:
        yield functools.partial(show, "")


@contextmanager
def stages_bar(counts_games: bool = False) -> Iterator[Callable[[str, int, int], None]]:
    """Gives a function to call with a stage's name, its work done and its work planned."""
    from rich import progress as rich
    from rich.console import Console

    console = Console(stderr=True)
    parts = (
        rich.TextColumn("{task.description}", markup=False),
        rich.BarColumn(),
        rich.MofNCompleteColumn() if counts_games else rich.TaskProgressColumn(),
        rich.TimeRemainingColumn(),
    )
    # Drawn by the caller and not by a thread, beside which workers could not be forked.
    with rich.Progress(
        *parts, console=console, transient=True, auto_refresh=False, disable=not console.is_terminal
    ) as progress:
        task, drawn_at = progress.add_task("", total=None), 0.0
        shown: str | None = None

        def show(stage: str, done: int, planned: int) -> None:
            nonlocal task, drawn_at, shown
            if stage != shown:
                # Work that an earlier run did must not count towards the speed.
                progress.remove_task(task)
                task, shown = progress.add_task(stage, completed=done, total=planned), stage
            elif (now := time.monotonic()) - drawn_at >= REDRAW_SECONDS:
                progress.update(task, completed=done, total=planned, refresh=True)
                drawn_at = now

        yield show
