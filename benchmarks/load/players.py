"""The clients: one socket for each seat. They read no more of a message than they need to go on."""

import asyncio
import itertools
import json
import random
import re
import time
from contextlib import AsyncExitStack, asynccontextmanager

from websockets.asyncio.client import connect

PATHS = {"pages": "/tables/{}/updates?parts=true", "programs": "/api/tables/{}/socket"}
OPENED_AT_ONCE = 20


class Party:
    """The people at one table. `moves` gives each move's seat, message, and the position after it."""

    POSITION = re.compile(rb'"moves_played":(\d+)')
    LOG = re.compile(rb'{"entries":(\d+),.*"told":"(.+?)"}')

    def __init__(self, sockets, moves):
        self.sockets = sockets
        self.bytes_received = 0
        self.last_messages = {}
        self._moves = moves
        self._seen = {}

    async def everyone_sees(self, position):
        for seat, socket in enumerate(self.sockets):
            while self._seen.get(seat, -1) < position:
                message = await socket.recv(decode=False)
                self.bytes_received += len(message)
                if found := self.POSITION.search(message):
                    self._seen[seat], self.last_messages[seat] = int(found[1]), message
                else:
                    await self._heed(socket, message)

    async def move(self):
        """Returns when the mover has the answer and every other seat has the new position."""
        seat, message, before, after = next(self._moves)
        await self.everyone_sees(before)
        await self.sockets[seat].send(message)
        await self.everyone_sees(after)

    def kept_log(self, seat):
        """What a page adds to the address when it connects again, as connection.js does."""
        found = self.LOG.fullmatch(self.last_messages[seat])
        return f"&since={int(found[1])}&told={found[2].decode()}" if found else ""

    async def _heed(self, socket, message):
        raise RuntimeError(f"The server said: {message.decode()}")


class BoardgameParty(Party):
    """It speaks socket.io, in which "2" is a ping."""

    POSITION = re.compile(rb'"_stateID":(\d+)')

    async def _heed(self, socket, message):
        if message == b"2":
            await socket.send("3")


def at_ludoteca(kind):
    def sent(move):
        message = {"action": "move", "steps": move.steps, "answers": move.answers, "id": move.answers}
        return move.seat, json.dumps(message), move.answers, move.answers + len(move.steps)

    async def sit_down(port, table, before):
        sockets = []
        for seat, token in enumerate(table.tokens):
            path = PATHS[kind].format(table.id) + (before.kept_log(seat) if before else "")
            sockets.append(await _open(port, path, {"Authorization": f"Bearer {token}"}))
        return Party(sockets, map(sent, table.moves))

    return sit_down


async def at_boardgame(port, table, _before):
    """A match for as many players, who take turns."""
    seats = len(table.tokens)

    def sent(number):
        player = str(number % seats)
        move = {"type": "MAKE_MOVE", "payload": {"type": "play", "args": [], "playerID": player}}
        return (
            int(player),
            f"42/idle,{json.dumps(['update', move, number, table.id, player])}",
            number,
            number + 1,
        )

    party = BoardgameParty([], map(sent, itertools.count()))
    for seat in range(seats):
        party.sockets.append(socket := await _open(port, "/socket.io/?EIO=4&transport=websocket"))
        for message in ("40/idle,", f"42/idle,{json.dumps(['sync', table.id, str(seat), None, seats])}"):
            await socket.recv()
            await socket.send(message)
        # The first to come makes the match, and two at once would both make it.
        await party.everyone_sees(0)
    return party


def _open(port, path, headers=None):
    address = f"ws://127.0.0.1:{port}{path}"
    return connect(
        address, additional_headers=headers, proxy=None, open_timeout=120, max_size=None, ping_interval=None
    )


@asynccontextmanager
async def seated(port, tables, sit_down, earlier=None):
    """`earlier` are the parties that sat at these tables before a restart."""
    async with AsyncExitStack() as stack:
        gate = asyncio.Semaphore(OPENED_AT_ONCE)

        async def come(table, before):
            async with gate:
                party = await sit_down(port, table, before)
                for socket in party.sockets:
                    stack.callback(socket.transport.abort)
                await party.everyone_sees(0)
            return party

        yield await asyncio.gather(*map(come, tables, earlier or itertools.repeat(None)))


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


async def flat_out(parties, times):
    """How many moves a second get through when each table moves again as soon as it is answered."""

    async def keep_on(party):
        for _ in range(times):
            await party.move()

    start = time.perf_counter()
    await asyncio.gather(*map(keep_on, parties))
    return len(parties) * times / (time.perf_counter() - start)
