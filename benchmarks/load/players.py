"""The clients: one socket for each seat. They read no more of a message than they need to go on."""

import asyncio
import json
import random
import re
import time
from contextlib import AsyncExitStack, asynccontextmanager

from websockets.asyncio.client import connect

from tests.server.helpers import bearer

PATHS = {"pages": "/tables/{}/updates?parts=true", "programs": "/api/tables/{}/socket"}
OPENED_AT_ONCE = 20

_MOVES_PLAYED = re.compile(rb'"moves_played":(\d+)')


def message_of(move):
    return json.dumps({"action": "move", "steps": move.steps, "answers": move.answers, "id": move.answers})


def open_socket(port, path, token=""):
    headers = bearer(token)
    return connect(
        f"ws://127.0.0.1:{port}{path}", additional_headers=headers, proxy=None, open_timeout=60, max_size=None
    )


class Party:
    """The people at one table."""

    def __init__(self, table, sockets):
        self.bytes_received = 0
        self._moves = iter(table.moves)
        self._sockets = sockets
        self._seen = [-1] * len(sockets)

    async def everyone_sees(self, moves_played):
        for seat, socket in enumerate(self._sockets):
            while self._seen[seat] < moves_played:
                message = await socket.recv(decode=False)
                self.bytes_received += len(message)
                if not (found := _MOVES_PLAYED.search(message)):
                    raise RuntimeError(f"The server said: {message.decode()}")
                self._seen[seat] = int(found[1])

    async def move(self):
        """Returns when the mover has the answer and every other seat has the new position."""
        move = next(self._moves)
        await self.everyone_sees(move.answers)
        await self._sockets[move.seat].send(message_of(move))
        await self.everyone_sees(move.answers + len(move.steps))


@asynccontextmanager
async def seated(port, tables, kind):
    async with AsyncExitStack() as stack:
        gate = asyncio.Semaphore(OPENED_AT_ONCE)

        async def sit_down(table):
            path = PATHS[kind].format(table.id)
            async with gate:
                sockets = [await open_socket(port, path, token) for token in table.tokens]
                for socket in sockets:
                    stack.callback(socket.transport.abort)
                await (party := Party(table, sockets)).everyone_sees(0)
            return party

        yield await asyncio.gather(*map(sit_down, tables))


async def at_a_pace(parties, moves, seconds_apart):
    """Each move's delay, counted from when it was due, so that a stall delays the moves behind it too."""
    rng, delays, start = random.Random(0), [], time.perf_counter()

    async def play(party, offset):
        for number in range(moves):
            due = start + offset + number * seconds_apart
            await asyncio.sleep(due - time.perf_counter())
            # A timer may ring a little early.
            due = min(due, time.perf_counter())
            await party.move()
            delays.append(time.perf_counter() - due)

    await asyncio.gather(*(play(party, rng.uniform(0, seconds_apart)) for party in parties))
    return delays


async def flat_out(senders, times):
    """How many a second get through when each sends again as soon as it is answered."""

    async def keep_on(send):
        for _ in range(times):
            await send()

    start = time.perf_counter()
    await asyncio.gather(*map(keep_on, senders))
    return len(senders) * times / (time.perf_counter() - start)


async def echoes_a_second(port, tables, times):
    async def sender(table):
        socket, moves = await open_socket(port, "/"), iter(table.moves)

        async def send():
            await socket.send(message_of(next(moves)))
            await socket.recv(decode=False)

        return socket, send

    sockets, senders = zip(*[await sender(table) for table in tables], strict=True)
    rate = await flat_out(senders, times)
    for socket in sockets:
        socket.transport.abort()
    return rate
