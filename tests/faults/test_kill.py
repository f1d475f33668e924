"""`kill -9` under play: 50 times on each database, or LUDOTECA_KILLS times."""

import os
import random
import threading
import time
from concurrent.futures import ThreadPoolExecutor

from tests.faults.play import Game, check_stored

KILLS = int(os.environ.get("LUDOTECA_KILLS", "50"))


def test_killing_the_server_loses_no_acknowledged_move_and_plays_none_twice(start_server, database_url):
    server, games = start_server(database_url), []
    moved, enough, luck = threading.Event(), threading.Event(), random.Random(0)

    def keep_playing(name):
        while not enough.is_set():
            games.append(game := Game(name, [server], seed=len(games)))
            # A table that is to move by itself may be waiting out a dead server's lease.
            while not enough.is_set() and (state := game.state())["moves"]:
                game.play(state)
                moved.set()

    with ThreadPoolExecutor() as threads:
        tables = [threads.submit(keep_playing, name) for name in ("barndomen", "oratorio", "oratorio")]
        try:
            for _ in range(KILLS):
                moved.clear()
                assert moved.wait(120)
                time.sleep(luck.uniform(0, 0.04))
                server.kill()
                server.start()
        finally:
            enough.set()
            for table in tables:
                table.result()
    assert sum(len(game.acknowledged) for game in games) >= KILLS
    check_stored(database_url, games)
