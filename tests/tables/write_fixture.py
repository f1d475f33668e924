"""Prints a database with one running game of each kind, as SQL: the fixture for today's format.

python -m tests.tables.write_fixture > tests/tables/data/format_N.sql
"""

import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from ludoteca.games import GAMES
from tests.tables.helpers import hall_in, match_where, put

if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        store = hall_in(folder).store
        for name in GAMES:
            match = match_where(name, lambda match: match.state.turn == 3 and match.state.to_move == 0)
            put(store, match, table_id=name)
        store.close()
        with closing(sqlite3.connect(Path(folder) / "games.sqlite")) as database:
            print(*database.iterdump(), sep="\n")
