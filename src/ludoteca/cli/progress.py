"""A progress bar on standard error, if that is a terminal."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Final

REDRAW_SECONDS: Final = 0.1


@contextmanager
def progress_bar() -> Iterator[Callable[[int, int], None]]:
    """Gives a function to call with the games done and the games planned."""
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

    console = Console(stderr=True)
    parts = (BarColumn(), MofNCompleteColumn(), TimeRemainingColumn())
    # Drawn by the caller and not by a thread, beside which workers could not be forked.
    with Progress(
        *parts, console=console, transient=True, auto_refresh=False, disable=not console.is_terminal
    ) as progress:
        task, drawn_at = progress.add_task("", total=None), 0.0

        def show(done: int, planned: int) -> None:
            nonlocal drawn_at
            if (now := time.monotonic()) - drawn_at >= REDRAW_SECONDS:
                progress.update(task, completed=done, total=planned, refresh=True)
                drawn_at = now

        yield show
