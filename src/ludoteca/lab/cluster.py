"""Playing batches on a Ray cluster, whose nodes each have this version of Ludoteca installed."""

import contextlib
import logging
import pickle
import re
import socket
import sys
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from typing import Any, Final, Self

from ludoteca.core.errors import BadSetting, LudotecaError
from ludoteca.lab.code_digest import code_digest
from ludoteca.lab.interrupts import ctrl_c_deferred
from ludoteca.lab.runner import HEARTBEAT_SECONDS, WAITING_PER_JOB, Batch, Result, unpickled

# A batch whose worker or node dies is played again elsewhere. It gives the same games, and is counted once.
RETRIES: Final = 10
CONNECT_SECONDS: Final = 5
SAME_VERSION: Final = "Install this version of Ludoteca, with its ray extra, on every node."


class Cluster:
    """Use it in a `with`, on one of the nodes. `address` is the head's HOST:PORT, or "auto"."""

    def __init__(self, address: str) -> None:
        self._address = address
        self._leaving = contextlib.ExitStack()

    def __enter__(self) -> Self:
        if self._address != "auto":
            _knock(self._address)
        try:
            import ray
        except ImportError:
            raise BadSetting('--ray needs Ray. In the project\'s folder: pip install ".[ray]"') from None
        self._ray: Any = ray
        try:
            self._ray.init(address=self._address, log_to_driver=False, logging_level=logging.ERROR)
        except (OSError, RuntimeError, ValueError, self._ray.exceptions.RayError) as cause:
            raise BadSetting(f"Ray cannot be reached at {self._address}: {_first_line(cause)}") from None
        # Ray prints its notices, as of a worker's death, where a report's JSON is expected.
        self._leaving.enter_context(contextlib.redirect_stdout(sys.stderr))
        self._leaving.callback(self._ray.shutdown)
        return self

    def __exit__(self, *_: object) -> None:
        with ctrl_c_deferred():
            self._leaving.close()

    def map(
        self,
        work: Callable[[Batch], Result],
        batches: Iterable[Batch],
        while_waiting: Callable[[], object] = lambda: None,
    ) -> Generator[Result, None, None]:
        """As `Runner.map`."""
        task = self._ray.remote(max_retries=RETRIES)(_work_on)
        pickled_work, waiting = pickle.dumps(work), deque[Any]()
        try:
            with self._explained():
                most = self._most_waiting()
                for batch in batches:
                    with ctrl_c_deferred():
                        waiting.append(task.remote(code_digest(), pickled_work, pickle.dumps(batch)))
                    if len(waiting) > most:
                        yield self._oldest_result(waiting, while_waiting)
                        # Nodes may have joined.
                        most = self._most_waiting()
                while waiting:
                    yield self._oldest_result(waiting, while_waiting)
        finally:
            with ctrl_c_deferred():
                for dropped in waiting:
                    self._ray.cancel(dropped)

    def _most_waiting(self) -> int:
        return WAITING_PER_JOB * max(1, int(self._ray.cluster_resources().get("CPU", 0)))

    def _oldest_result(self, waiting: deque[Any], while_waiting: Callable[[], object]) -> Any:
        while True:
            with ctrl_c_deferred():
                if self._ray.wait([waiting[0]], timeout=HEARTBEAT_SECONDS)[0]:
                    return self._ray.get(waiting.popleft())
            while_waiting()

    @contextlib.contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except self._ray.exceptions.RayTaskError as error:
            if isinstance(error.cause, LudotecaError):
                raise error.cause from None
            if "No module named" in str(error):
                raise LudotecaError(f"A node of the cluster lacks Ludoteca. {SAME_VERSION}") from None
            raise
        except self._ray.exceptions.RayError as error:
            raise LudotecaError(f"The Ray cluster gave up: {_first_line(error)}") from None


def _knock(address: str) -> None:
    """Ray itself would go on trying a wrong address for minutes."""
    found = re.fullmatch(r"\[?([\w.:-]+?)\]?:([0-9]{1,5})", address, re.ASCII)
    if found is None or int(found[2]) > 65_535:
        raise BadSetting(f'"{address[:100]}" is not a Ray address. Give the head\'s HOST:PORT, or auto.')
    try:
        socket.create_connection((found[1], int(found[2])), CONNECT_SECONDS).close()
    except (OSError, UnicodeError) as cause:
        advice = "`ray start --head` starts a cluster, and prints its address."
        raise BadSetting(f"Nothing answers at {address}: {cause}. {advice}") from None


def _first_line(error: BaseException) -> str:
    return str(error).strip().partition("\n")[0]


def _work_on(code: str, pickled_work: bytes, pickled_batch: bytes) -> Any:
    """They come pickled so that the version is checked before another version's classes are loaded."""
    if code != code_digest():
        raise LudotecaError(
            f"The node {socket.gethostname()} has another version of Ludoteca. {SAME_VERSION}"
        )
    return unpickled(pickled_work)(pickle.loads(pickled_batch))
