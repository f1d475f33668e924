"""Who may wait for a PDF, and making one within a worker's memory."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated, Final

from fastapi import Depends
from starlette.requests import HTTPConnection

from ludoteca.jobs.errors import Busy
from ludoteca.jobs.queue import Worker
from ludoteca.printing.batches import batches, joined_pdf
from ludoteca.printing.print_data import PrintData, Printed
from ludoteca.printing.typst_renderer import make_pdf
from ludoteca.server.limits import Limit, Rate, TooOften

PRINTS: Final = Limit("prints", Rate(20, 600), Rate(100, 600))
MOST_ORDERS: Final = 40
USUAL_SECONDS: Final = 5
SECONDS_A_BATCH: Final = 60


class PrintQueue:
    def __init__(self) -> None:
        self._customers: set[str] = set()

    @contextmanager
    def serving(self, browser: str) -> Iterator[None]:
        """A browser has one place in the queue, so no one waits long behind another's many requests."""
        if browser in self._customers:
            raise TooOften(USUAL_SECONDS)
        if len(self._customers) >= MOST_ORDERS:
            raise Busy
        self._customers.add(browser)
        try:
            yield
        finally:
            self._customers.remove(browser)


async def print_in(worker: Worker, print_data: PrintData) -> Printed:
    """Each batch is a job of its own, since Typst holds on to its memory once it has run."""
    printed = [await worker.run(make_pdf, batch, seconds=SECONDS_A_BATCH) for batch in batches(print_data)]
    return printed[0] if len(printed) == 1 else await worker.run(joined_pdf, printed, seconds=SECONDS_A_BATCH)


def _print_queue_of(connection: HTTPConnection) -> PrintQueue:
    queue: PrintQueue = connection.app.state.print_queue
    return queue


ThePrintQueue = Annotated[PrintQueue, Depends(_print_queue_of)]
