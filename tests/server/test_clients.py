"""Programs on real sockets to a real server."""

import json
import random
import socket
import subprocess
import sys
from pathlib import Path

import httpx
import pytest
from websockets.exceptions import ConnectionClosedError
from websockets.sync.client import connect

import ludoteca
from ludoteca.server.guards import MAX_REQUEST_BYTES
from ludoteca.storage.database import open_database
from ludoteca.storage.table_store import TableStore
from tests.play.helpers import TOKENS, put
from tests.server.helpers import bearer, move, some_move

EXAMPLE = Path(__file__).parents[2] / "examples" / "bot.py"


@pytest.fixture(scope="module")
def server(fork_server, tmp_path_factory):
    folder = tmp_path_factory.mktemp("data")
    with fork_server.serving(folder) as server:
        server.store = TableStore(open_database(f"sqlite:///{folder}/ludoteca.sqlite"))
        yield server
        server.store.close()


def socket_at(server, table_id, token, **options):
    address = f"ws://127.0.0.1:{server.port}/api/tables/{table_id}/socket"
    return connect(address, additional_headers=bearer(token), proxy=None, **options)


def states_until_the_end(line):
    while (state := json.loads(line.recv(60)))["status"] != "over":
        yield state
    yield state


@pytest.mark.parametrize(
    "wish",
    [
        {"game": "barndomen", "players": ["open", "me", "bot"]},
        {"game": "oratorio", "players": ["open", "me"], "rules": {"bambini": 100}, "window_seconds": 0},
    ],
)
def test_the_example_bot_joins_by_code_and_plays_to_the_end(server, wish):
    table = httpx.post(f"{server.address}/api/tables", json=wish, headers=bearer(TOKENS[0])).json()
    command = [sys.executable, EXAMPLE, server.address, table["code"]]
    with socket_at(server, table["id"], TOKENS[0]) as line:
        bot = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)
        try:
            for state in states_until_the_end(line):
                if state["status"] == "playing" and not state["players"][1]["stand_in"]:
                    line.send(json.dumps({"action": "step_away"}))
            assert bot.communicate(timeout=60) == (f"Score: {float(state['scores'][0])}\n", "")
        finally:
            bot.kill()
    assert sum(entry.seat == 0 for entry in server.store.load(table["id"]).entries) > 5


def test_a_client_that_stops_reading_holds_up_no_one_and_loses_no_event(server):
    put(server.store, ludoteca.Match(ludoteca.load("oratorio"), 5), 2, "slow", kind="online")
    narrow, luck = socket.socket(), random.Random(0)
    narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    narrow.connect(("127.0.0.1", int(server.port)))
    with (
        socket_at(server, "slow", TOKENS[0], sock=narrow, max_queue=1) as asleep,
        socket_at(server, "slow", TOKENS[0]) as first,
        socket_at(server, "slow", TOKENS[1]) as second,
    ):
        states = [json.loads(line.recv(60)) for line in (first, second)]
        while (seat := states[0]["to_move"]) is not None:
            played = states[seat]["moves_played"]
            (first, second)[seat].send(json.dumps(move(some_move(states[seat]["moves"], luck), played)))
            for number, line in enumerate((first, second)):
                while states[number]["moves_played"] == played:
                    states[number] = json.loads(line.recv(60))
        late = list(states_until_the_end(asleep))
    # The buffers on the way were full, so the server did not queue every position for it.
    assert len(late) < states[0]["moves_played"]
    heard = [event for state in late for event in state["events"]]
    assert heard == server.store.load("slow").events_seen_by(0)


def test_a_message_past_the_limit_closes_the_socket(server):
    put(server.store, ludoteca.Match(ludoteca.load("barndomen"), 5), 3, "large")
    with socket_at(server, "large", TOKENS[0]) as line:
        line.recv(60)
        line.send('{"action": "look", "id": 1}'.ljust(MAX_REQUEST_BYTES))
        assert json.loads(line.recv(60))["ack"] == 1
        line.send(" " * (MAX_REQUEST_BYTES + 1))
        with pytest.raises(ConnectionClosedError, match="1009"):
            line.recv(60)
