"""Typed codes. Wrong ones are rationed, so that nobody finds a table by trying."""

from collections.abc import Iterator
from contextlib import contextmanager

from ludoteca.server.limits import WRONG_CODES, Allowance
from ludoteca.storage.errors import NoSuchCode


@contextmanager
def guess(allowance: Allowance) -> Iterator[None]:
    allowance.spend(WRONG_CODES)
    wrong = False
    try:
        yield
    except NoSuchCode:
        wrong = True
        raise
    finally:
        if not wrong:
            allowance.refund(WRONG_CODES)
