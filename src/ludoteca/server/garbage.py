"""When Python looks through the whole heap for cycles, which stalls every table while it lasts.

Left to itself it does so whenever enough objects have grown old, though nearly all of those are positions
that the next move frees. Here it waits until the heap has grown by more than new tables account for.
"""

import asyncio
import gc
import sys
from collections.abc import Callable
from typing import Final

GROWTH: Final = 1.5
# Of Python's small allocations, for a table with its sockets.
BLOCKS_A_TABLE: Final = 2_500
LOOK_SECONDS: Final = 2.0
NEVER: Final = 2**31 - 1


class Collector:
    def __init__(self, open_tables: Callable[[], int]) -> None:
        self._open_tables = open_tables
        self._blocks_kept, self._tables_kept = sys.getallocatedblocks(), open_tables()

    def collect_if_grown(self) -> None:
        opened = max(0, self._open_tables() - self._tables_kept)
        if sys.getallocatedblocks() > GROWTH * (self._blocks_kept + BLOCKS_A_TABLE * opened):
            gc.collect()
            self._blocks_kept, self._tables_kept = sys.getallocatedblocks(), self._open_tables()

    async def run(self) -> None:
        young, middle, old = gc.get_threshold()
        gc.set_threshold(young, NEVER, NEVER)
        try:
            while True:
                await asyncio.sleep(LOOK_SECONDS)
                self.collect_if_grown()
        finally:
            gc.set_threshold(young, middle, old)
