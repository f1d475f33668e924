"""Whole games over sockets. Every message could have been made without the secrets of the game."""

import json
import random
import re
from contextlib import ExitStack

import orjson
import pytest

import ludoteca
from ludoteca.pages.table_renderer import TableRenderer
from ludoteca.play.seats import hashed
from ludoteca.play.store import Store
from ludoteca.play.table import Table
from ludoteca.play.viewer import Viewer
from ludoteca.server.live.table_json import JsonFeed
from tests.play.helpers import TOKENS, legal, put
from tests.server.helpers import bearer, imagined, move, some_move

pytestmark = pytest.mark.slow

SPECTATOR = "s" * 43
KINDS = {
    "/api/tables/t/socket": lambda viewer: JsonFeed(viewer, "en"),
    "/tables/t/updates?parts=true": lambda viewer: TableRenderer(viewer, "en", None, in_parts=True),
}


class Line:
    """A socket, and beside it a table at which all that its owner may not know is dealt afresh each time."""

    def __init__(self, socket, table, seat, token, feed_for):
        self.socket, self.seat, self._table = socket, seat, table
        self._twin = Table("t", table.match, table.config, Store(), table.clock)
        self._viewer = Viewer(self._twin, hashed(token))
        self._feed = feed_for(self._viewer)
        self._parts = {}

    def check_next(self, seed):
        text = self.socket.receive_text()
        match, sent = self._table.match, json.loads(text)
        self._twin.match, self._twin.presence = imagined(match, self.seat, seed), self._table.presence
        sent.pop("ack", None)
        assert sent == json.loads(orjson.dumps(self._feed()))
        assert not any(secret in text for secret in (str(match.seed), *TOKENS, *map(hashed, TOKENS)))
        if "parts" in sent:
            self._parts |= sent["parts"]
            self._parts |= {name: self._parts[name] + more for name, more in sent.get("more", {}).items()}
            assert (
                self._whole(sent["html"]).split() == TableRenderer(self._viewer, "en", None)()["html"].split()
            )

    def _whole(self, html):
        return re.sub(r"<!--([\w-]+)-->", lambda marker: self._whole(self._parts.get(marker[1], "")), html)


@pytest.mark.parametrize("address", KINDS)
@pytest.mark.parametrize(
    ("name", "options"),
    [("barndomen", {}), ("oratorio", {"decks": ["tornei", "musica"], "rules": {"bambini": 100}})],
)
def test_nothing_sent_to_a_seat_or_a_spectator_rests_on_a_secret(client, open_tables, name, options, address):
    game, luck = ludoteca.load(name, **options), random.Random(1)
    put(open_tables.store, ludoteca.Match(game, 2**100 + 3), game.seats, kind="online")
    table = client.portal.call(open_tables.table, "t")
    people = [*enumerate(TOKENS[: game.seats]), (None, SPECTATOR)]
    # As if all were here already, so that nobody is sent a message about another's arrival.
    for _seat, token in people:
        table.connections.arrive(hashed(token))
    with ExitStack() as stack:
        lines = []
        for seat, token in people:
            socket = stack.enter_context(client.websocket_connect(address, headers=bearer(token)))
            lines.append(Line(socket, table, seat, token, KINDS[address]))
            lines[-1].check_next(seed=0)
        while (seat := table.match.state.to_move) is not None:
            lines[seat].socket.send_json(move(some_move(legal(table.match), luck), table.match.moves_played))
            for line in lines:
                line.check_next(luck.getrandbits(32))
    assert table.match.moves_played > 60
