"""Counting the playouts that `hard` really makes, which a deadline or a sure win can cut short."""

import contextlib
import importlib
from types import SimpleNamespace
from unittest import mock

from ludoteca.core.search import compare


@contextlib.contextmanager
def counted_playouts(game_name):
    count = SimpleNamespace(playouts=0)

    def counting(options, deal, play_out, *rest):
        def counted(dealt, steps):
            count.playouts += 1
            return play_out(dealt, steps)

        return compare(options, deal, counted, *rest)

    hard_bot = importlib.import_module(f"ludoteca.games.{game_name}.hard_bot")
    with mock.patch.object(hard_bot, "compare", counting):
        yield count
