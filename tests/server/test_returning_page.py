"""A page that connects again is told only what its log lacks, if that log still holds."""

import pytest
from starlette.websockets import WebSocketDisconnect

from ludoteca import Match
from tests.play.helpers import TOKENS, legal, play, put, small_game
from tests.server.helpers import bearer


@pytest.fixture
def first_message(client, open_tables):
    """Of one deal: "early" is two moves in, "late" is four, and "other" went another way."""
    for table_id, picks in {"early": [0, 0], "late": [0, 0, 0, 0], "other": [0, -1, 0, 0]}.items():
        match = Match(small_game("barndomen"), 1)
        for pick in picks:
            play(match, legal(match)[pick])
        put(open_tables.store, match, 3, kind="online", table_id=table_id)

    def connect(table_id, kept=None, seat=0, language="en"):
        query = "&since={entries}&told={told}".format_map(kept) if kept else ""
        address = f"/tables/{table_id}/updates?parts=true&lang={language}{query}"
        with client.websocket_connect(address, headers=bearer(TOKENS[seat])) as socket:
            return socket.receive_json()

    return connect


def test_it_gets_the_lines_that_it_missed(first_message):
    kept = first_message("early")
    back = first_message("late", kept)
    assert "log" not in back["parts"]
    assert kept["parts"]["log"] + back["more"]["log"] == first_message("late")["parts"]["log"]


@pytest.mark.parametrize(
    ("was_at", "comes_to", "changed"),
    [
        ("early", "late", {"seat": 1}),
        ("early", "late", {"language": "sv"}),
        ("early", "other", {}),
        ("late", "early", {}),
    ],
)
def test_a_log_that_no_longer_holds_is_told_anew(first_message, was_at, comes_to, changed):
    back = first_message(comes_to, first_message(was_at), **changed)
    assert back["parts"]["log"] == first_message(comes_to, **changed)["parts"]["log"]


@pytest.mark.parametrize("address", ["/tables/t/updates?parts=perhaps", "/api/tables/t/socket?since=-1"])
def test_a_socket_with_a_bad_query_is_refused(client, address):
    with pytest.raises(WebSocketDisconnect) as refusal, client.websocket_connect(address):
        pass
    assert refusal.value.code == 1008
