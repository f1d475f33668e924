"""What the lab's commands share: workers, a progress bar, and finished games that outlast Ctrl-C."""

import contextlib
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Final

import typer

from ludoteca.bots.own.loading import is_own
from ludoteca.cli.outputs import require_a_place_for
from ludoteca.cli.printable import printable
from ludoteca.cli.progress import stages_bar
from ludoteca.core.protocols import Game

if TYPE_CHECKING:
    from ludoteca.lab.experiment_runner import ExperimentRunner

INTERRUPTED: Final = 130


@contextlib.contextmanager
def experiment_runner_for(
    output: Path, jobs: int | None, ray: str | None, game: Game, bots: Iterable[str], bot_seconds: float
) -> Iterator["ExperimentRunner"]:
    """Write `output` inside the `with`. Until that ends well, the games are kept in a file beside it."""
    from ludoteca.lab.cluster import Cluster
    from ludoteca.lab.experiment_runner import ExperimentRunner
    from ludoteca.lab.guests import WorkersWithGuests, files_digest
    from ludoteca.lab.results_cache import ResultsCache
    from ludoteca.lab.runner import Runner, usable_cores

    require_a_place_for(output)
    kept = output.with_name(f"{output.name}.unfinished")
    own_bots = sorted(set(filter(is_own, bots)))
    own_code = "".join(files_digest(name, game, bot_seconds) for name in own_bots)
    results_cache, is_needed = ResultsCache(kept, own_code), True
    try:
        pool = Runner(jobs or usable_cores(), may_fork=True, own_bots=bool(own_bots))
        with pool if ray is None else Cluster(ray) as workers, stages_bar() as show:
            yield ExperimentRunner(
                WorkersWithGuests(workers, bot_seconds) if own_bots else workers, results_cache, show
            )
        is_needed = False
    except KeyboardInterrupt:
        advice = f"Stopped. The finished games are kept in {kept}. Run the same command to go on."
        print(printable(advice), file=sys.stderr)
        raise typer.Exit(INTERRUPTED) from None
    finally:
        is_needed = is_needed and not results_cache.is_empty()
        results_cache.close()
        if not is_needed:
            kept.unlink(missing_ok=True)
