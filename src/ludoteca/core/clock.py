"""The time, as something that can be handed over, so that tests can hand over their own."""

import asyncio
import math
import time
from contextlib import suppress
from datetime import UTC, datetime


class Clock:
    def now(self) -> float:
        """In seconds since 1970, so that every server reads a stored moment alike."""
        return time.time()

    async def wait(self, event: asyncio.Event, until: float) -> None:
        """Until the event is set or that moment has come."""
        with suppress(TimeoutError):
            async with asyncio.timeout(None if until == math.inf else until - self.now()):
                await event.wait()

    def today(self) -> str:
        """In UTC, so that every server turns the day at once."""
        return datetime.fromtimestamp(self.now(), UTC).date().isoformat()
