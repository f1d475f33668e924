import gc
import sys
import weakref

import pytest

from ludoteca.server.garbage import BLOCKS_A_TABLE, Collector


class Cycle:
    def __init__(self):
        self.itself = self


@pytest.mark.parametrize(
    ("grown_by", "opened", "collected"), [(0, 0, False), (100, 0, True), (100, 100, False), (300, 100, True)]
)
def test_cycles_are_collected_once_the_heap_outgrows_its_tables(monkeypatch, grown_by, opened, collected):
    tables, blocks = 0, 100 * BLOCKS_A_TABLE
    monkeypatch.setattr(sys, "getallocatedblocks", lambda: blocks)
    collector = Collector(lambda: tables)
    tables, blocks = opened, blocks + grown_by * BLOCKS_A_TABLE
    gc.disable()
    try:
        garbage = weakref.ref(Cycle())
        collector.collect_if_grown()
        assert (garbage() is None) == collected
    finally:
        gc.enable()
