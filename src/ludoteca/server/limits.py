"""How often one browser or one address may do a thing. Each server process counts by itself."""

import ipaddress
import math
import threading
import time
from dataclasses import dataclass
from typing import Annotated, Final

from fastapi import Depends
from starlette.requests import HTTPConnection

from ludoteca.core.errors import LudotecaError
from ludoteca.core.text import Text
from ludoteca.server.visitor import ThisVisitor

MOST_REMEMBERED: Final = 50_000


@dataclass(frozen=True)
class Rate:
    """So many at once, and as many again over so many seconds."""

    times: int
    seconds: float


@dataclass(frozen=True)
class Limit:
    """An address may be a whole school, so its rate leaves room for 40 children and one who keeps trying."""

    name: str
    browser: Rate
    address: Rate | None = None


ACTIONS: Final = Limit("actions", Rate(100, 2))
NEW_TABLES: Final = Limit("new tables", Rate(60, 600), Rate(3_000, 3_600))
HINTS: Final = Limit("hints", Rate(30, 60), Rate(600, 60))
REVIEWS: Final = Limit("reviews", Rate(30, 600), Rate(600, 600))
WRONG_CODES: Final = Limit("wrong codes", Rate(10, 60), Rate(400, 600))


class TooOften(LudotecaError):
    def __init__(self, seconds: float) -> None:
        self.seconds = math.ceil(seconds)
        super().__init__(Text("That was too many tries. Wait {n} s, and try again.", n=self.seconds))


class Limits:
    def __init__(self) -> None:
        # By limit and asker, the moment at which the whole allowance is back. The longest unused first.
        self._rested_at: dict[tuple[str, str], float] = {}
        self._lock = threading.Lock()

    def spend(self, limit: Limit, browser: str, address: str, times: int = 1) -> float:
        """0 if it is allowed, and else the seconds to wait. A refused try costs nothing."""
        now, rested = time.monotonic(), {}
        with self._lock:
            for asker, rate in ((browser, limit.browser), (address, limit.address)):
                if rate is not None:
                    key = limit.name, asker
                    rested[key] = max(self._rested_at.get(key, now), now) + times * rate.seconds / rate.times
                    if (wait := rested[key] - now - rate.seconds) > 1e-6:
                        return wait
            for key, moment in rested.items():
                self._rested_at.pop(key, None)
                self._rested_at[key] = moment
            while len(self._rested_at) > MOST_REMEMBERED:
                del self._rested_at[next(iter(self._rested_at))]
        return 0


class Allowance:
    """One visitor's share of the limits."""

    def __init__(self, connection: HTTPConnection, visitor: ThisVisitor) -> None:
        self._limits: Limits = connection.app.state.limits
        self._askers = visitor.token, _network_of(connection.client.host if connection.client else "")

    def seconds_until(self, limit: Limit) -> float:
        """Spends one if the answer is 0."""
        return self._limits.spend(limit, *self._askers)

    def spend(self, limit: Limit) -> None:
        if wait := self.seconds_until(limit):
            raise TooOften(wait)

    def refund(self, limit: Limit) -> None:
        """For a guess that was right. It is paid for first, so that many at once cannot slip through."""
        self._limits.spend(limit, *self._askers, times=-1)


def _network_of(host: str) -> str:
    """One IPv6 customer has a whole /64 to ask from."""
    try:
        address = ipaddress.IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))


ThisAllowance = Annotated[Allowance, Depends(Allowance)]
