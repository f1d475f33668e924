"""A clock that moves only when a test moves it, so that no test waits."""

import asyncio
import math

from ludoteca.core.clock import Clock


class FakeClock(Clock):
    def __init__(self, now=1_900_000_000):
        self.time = now
        # By event, the moment that is waited for.
        self._waiting = {}
        self._waited_for = asyncio.Event()

    def now(self):
        return self.time

    async def wait(self, event, until):
        if until <= self.time or event.is_set():
            return
        self._waiting[event] = until
        self._waited_for.set()
        try:
            await event.wait()
        finally:
            del self._waiting[event]

    async def idle(self):
        """Until the table has done all that it can do at this moment. Gives the moment that it waits for."""
        await asyncio.sleep(0)
        while not self._waiting or any(event.is_set() for event in self._waiting):
            self._waited_for.clear()
            await self._waited_for.wait()
        return min(self._waiting.values())

    async def skip(self, seconds):
        """Lets that time pass, and stops at each moment that is waited for."""
        end = self.time + seconds
        while (due := await self.idle()) <= end:
            self._go_to(due)
        self.time = end

    async def skip_to_next(self):
        """Goes to the next moment that is waited for, and gives the seconds that passed."""
        before, due = self.time, await self.idle()
        assert due < math.inf
        self._go_to(due)
        return due - before

    def _go_to(self, moment):
        self.time = moment
        for event, until in self._waiting.items():
            if until <= moment:
                event.set()
