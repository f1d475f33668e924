"""Tables, stored as they stand for a server to find."""

import os

from ludoteca.play.seats import Seat, hashed
from ludoteca.play.table_config import TableConfig
from ludoteca.storage.database import open_database
from ludoteca.storage.table_store import TableStore
from tests.play.helpers import TOKENS, after, legal, people_and_bots


def against_bots(folder, match, people=1):
    """The path of a table with people in its first seats."""
    return stored(folder, match, TableConfig(people_and_bots(match, people)))


def online(folder, match, names=("", "", ""), **settings):
    """The path of a table with one of `TOKENS` in each seat."""
    seats = tuple(Seat(hashed(TOKENS[n]), name=names[n]) for n in range(match.game.seats))
    return stored(folder, match, TableConfig(seats, "online", **settings))


def on_one_device(folder, match, **settings):
    return stored(
        folder, match, TableConfig((Seat(hashed(TOKENS[0])),) * match.game.seats, "device", **settings)
    )


def answerable_attacks(match):
    """The first seat's attacks after which the defender is at once asked for a Reazione."""
    moves = legal(match) if match.state.to_move == 0 else []
    return [move for move in moves if move.startswith("attack") and "pass" in legal(after(match, move))]


def hand_of(match, seat):
    return [card["name"] for card in match.state.view(seat).to_dict("en")["hand"]]


def stored(folder, match, config):
    table_id = os.urandom(8).hex()
    store = TableStore(open_database(f"sqlite:///{folder}/ludoteca.sqlite"))
    store.create(table_id, match, config)
    store.close()
    return f"/tables/{table_id}"
