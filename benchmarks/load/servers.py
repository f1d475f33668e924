"""The servers that are compared. Each gets the same tables, on a new copy of them."""

import os
import re
import shutil
import sqlite3
import subprocess
from contextlib import closing, contextmanager
from pathlib import Path

BOARDGAME = Path(__file__).parent / "boardgame"
# Format 5 keeps the cards in each table's setup, and lacks two settings.
COPY_TO_FORMAT_5 = """
    INSERT INTO tables ({columns}, setup, arrangement)
    SELECT {columns}, json_set(setup, '$.cards', json(sheet)),
           json_remove(arrangement, '$.rematch_of', '$.mascots_from')
    FROM stock.tables JOIN stock.card_sheets ON digest = sheet_digest;
    INSERT INTO seats SELECT * FROM stock.seats;
    INSERT INTO entries SELECT * FROM stock.entries;
"""


def ludoteca(python, database, folder):
    flags = "--no-browser", "--port", "0", "--database", database
    return _running([python, "-m", "ludoteca", "serve", *flags], folder)


def boardgame(folder):
    return _running(["node", BOARDGAME / "server.cjs", folder / "matches"], folder)


def install_boardgame():
    subprocess.run(["npm", "install", "--silent", "--no-package-lock"], cwd=BOARDGAME, check=True)


def copy_for_release(python, stocked, file):
    """The release makes an empty database of its own format, and the stocked tables are copied there."""
    with ludoteca(python, f"sqlite:///{file}", file.parent), closing(sqlite3.connect(file)) as database:
        columns = {row[1] for row in database.execute("PRAGMA table_info(tables)")}
    if "sheet_digest" in columns:
        shutil.copy(stocked, file)
        return
    with closing(sqlite3.connect(file)) as database:
        database.execute("ATTACH ? AS stock", [str(stocked)])
        database.executescript(COPY_TO_FORMAT_5.format(columns=", ".join(columns - {"setup", "arrangement"})))


@contextmanager
def _running(command, folder):
    """The process, with its `port`."""
    settings = os.environ | {"LUDOTECA_DATA": str(folder), "LUDOTECA_PACE": "0", "NODE_ENV": "production"}
    with (
        (folder / "errors.txt").open("w+") as errors,
        subprocess.Popen(command, env=settings, stdout=subprocess.PIPE, stderr=errors, text=True) as server,
    ):
        try:
            server.port = next(
                found[1] for line in server.stdout if (found := re.search(r"http://127\.0\.0\.1:(\d+)", line))
            )
            yield server
        finally:
            server.terminate()
            server.wait()
            if logged := (folder / "errors.txt").read_text():
                print(f"The server logged:\n{logged}")
