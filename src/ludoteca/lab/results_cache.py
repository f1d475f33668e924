"""The games that a run has finished, kept in a file so that it can be stopped and go on."""

import contextlib
import json
import sqlite3
from collections.abc import Iterator
from pathlib import Path
from typing import Final

from ludoteca.core.errors import BadSetting
from ludoteca.lab.code_digest import code_digest
from ludoteca.lab.experiment import Row

APPLICATION_ID: Final = int.from_bytes(b"Ludo", "big")


class ResultsCache:
    """An experiment's games are noted in order. Those that other code played are not given back."""

    def __init__(self, path: Path, own_code: str = "") -> None:
        """`own_code` is a digest of the people's own bots that play."""
        self._own_code = own_code
        self._path = path
        with self._explained():
            self._database = sqlite3.connect(path, isolation_level=None)
            self._prepare()

    def rows(self, experiment: str) -> list[Row]:
        query = "SELECT first, rows FROM batches WHERE experiment = ? AND code = ? ORDER BY first"
        rows: list[Row] = []
        with self._explained():
            for first, batch in self._database.execute(query, (experiment, code_digest() + self._own_code)):
                if first <= len(rows):
                    rows += json.loads(batch)[len(rows) - first :]
        return rows

    def note(self, experiment: str, first: int, rows: list[Row]) -> None:
        batch = (experiment, code_digest() + self._own_code, first, json.dumps(rows, separators=(",", ":")))
        with self._explained():
            self._database.execute("INSERT OR REPLACE INTO batches VALUES (?, ?, ?, ?)", batch)

    def is_empty(self) -> bool:
        with self._explained():
            return self._database.execute("SELECT 1 FROM batches LIMIT 1").fetchone() is None

    def close(self) -> None:
        self._database.close()

    def _prepare(self) -> None:
        run = self._database.execute
        if run("PRAGMA page_count").fetchone()[0] == 0:
            run(f"PRAGMA application_id = {APPLICATION_ID}")
        if run("PRAGMA application_id").fetchone()[0] != APPLICATION_ID:
            raise sqlite3.DatabaseError("the file is something else")
        # A killed run still leaves the file whole, and a power cut costs only games.
        run("PRAGMA synchronous = OFF")
        run(
            "CREATE TABLE IF NOT EXISTS batches (experiment, code, first, rows, "
            "PRIMARY KEY (experiment, code, first))"
        )

    @contextlib.contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.Error as cause:
            raise BadSetting(
                f"The finished games cannot be kept in {self._path}: {cause}. "
                "Move that file away, or choose another output file."
            ) from None
