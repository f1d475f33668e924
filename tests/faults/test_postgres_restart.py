"""Two players on two servers, while the database under them restarts and crashes."""

import json
import threading
from concurrent.futures import ThreadPoolExecutor

from websockets.sync.client import connect

from tests.faults.play import Game, check_stored
from tests.server.watching import eventually

MOVES_A_LIFE = 8


def test_a_game_across_two_servers_outlives_restarts_of_postgresql(start_server, postgres):
    database = postgres.new_database()
    game = Game("oratorio", [start_server(database), start_server(database)], rules={"bambini": 150})
    # Rationed, so that the game cannot end before the last restart.
    allowed = threading.Semaphore(0)

    def play(seat, socket):
        """Learns of the other's moves only from the socket, so the servers must hear of each other again."""
        while (state := json.loads(socket.recv(timeout=120)))["status"] != "over":
            if state["moves"] and state["moves_played"] not in game.sent:
                allowed.acquire()
                game.play(state)
        return state["scores"]

    def socket_of(seat):
        address = f"ws://127.0.0.1:{game.servers[seat].port}{game.path}/socket"
        return connect(address, additional_headers=game.headers[seat], proxy=None)

    with ThreadPoolExecutor() as threads, socket_of(0) as first, socket_of(1) as second:
        players = [threads.submit(play, seat, socket) for seat, socket in enumerate((first, second))]
        try:
            for life, mode in enumerate(("fast", "immediate", "fast")):
                allowed.release(MOVES_A_LIFE)
                eventually(lambda life=life: len(game.acknowledged) > life * MOVES_A_LIFE)
                postgres.restart(mode)
        finally:
            allowed.release(100_000)
        mine, theirs = (player.result() for player in players)
    assert mine == theirs
    assert sum(mine) == 1
    check_stored(database, [game])
