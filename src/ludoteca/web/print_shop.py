"""A server's PDFs: made one at a time, in a process that gives way to the tables."""

import asyncio
import functools
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated, Final

from fastapi import Depends
from starlette.requests import HTTPConnection

from ludoteca.coach.worker import Busy, Worker, humble_process
from ludoteca.printing.manuscript import Manuscript, Printed
from ludoteca.printing.press import make_pdf
from ludoteca.web.limits import Limit, Rate, TooOften

PRINTS: Final = Limit("prints", Rate(20, 600), Rate(100, 600))
NICENESS: Final = 10
# Each holds its set's pictures in memory while it waits.
MOST_ORDERS: Final = 40
USUAL_SECONDS: Final = 5


class PrintShop:
    def __init__(self) -> None:
        self._turn = asyncio.Lock()
        self._customers: set[str] = set()

    @contextmanager
    def serving(self, browser: str) -> Iterator[None]:
        """A browser has one place in the queue, so no one waits long behind another's many orders."""
        if browser in self._customers:
            raise TooOften(USUAL_SECONDS)
        if len(self._customers) >= MOST_ORDERS:
            raise Busy
        self._customers.add(browser)
        try:
            yield
        finally:
            self._customers.remove(browser)

    async def print(self, manuscript: Manuscript) -> Printed:
        """Each gets a new process, since Typst holds on to hundreds of megabytes once it has run."""
        async with self._turn:
            worker = Worker(functools.partial(humble_process, NICENESS))
            try:
                return await worker.run(make_pdf, manuscript)
            finally:
                await asyncio.to_thread(worker.close)


def _print_shop_of(connection: HTTPConnection) -> PrintShop:
    shop: PrintShop = connection.app.state.print_shop
    return shop


ThisPrintShop = Annotated[PrintShop, Depends(_print_shop_of)]
