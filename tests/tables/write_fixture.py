"""Prints a database with games, card sets and decks, as SQL: the fixture for today's format.

python -m tests.tables.write_fixture > tests/tables/data/format_N.sql
"""

import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from ludoteca.games import GAMES
from ludoteca.sheets.bundles import bundle_of
from ludoteca.tables.deck_shelf import DeckShelf, SavedDeck
from ludoteca.tables.seats import hashed
from ludoteca.tables.set_shelf import SetShelf
from ludoteca.workshop.check import check_bundle
from tests.sheets.saving import as_csv, picture
from tests.tables.helpers import TOKENS, hall_in, match_where, put

OWN_SETS = {
    "barndomen": [
        [
            "Namn",
            "Korttyp",
            "Antal",
            "Typ",
            "Hälsa",
            "Klimat",
            "Kategori",
            "Värde",
            "Bonuskategori",
            "Bonusvärde",
        ],
        *([name, "Barn", "", "", "", "1", "", "", "Hälsa", "1"] for name in ("Åsa", "Bo", "Cia")),
        ["Torka", "Hot", "5", "Klimat", "2"],
        ["Tvål", "Resurs", "12", "", "", "", "Hälsa", "2,0"],
    ],
    "oratorio": [
        [
            "Nome",
            "Genere",
            "Tipo",
            "Carica",
            "Ruolo",
            "BS",
            "Costo",
            "Danno",
            "Attacco",
            "Immagine",
            "Testo libero",
        ],
        ["Gigi", "Animatore", "", "Responsabile", "Tornei", "50", "1 Colla", "dado x 10", "Salto", "a.png"],
        ["Colla", "Materiale", "Colla"],
        ["Canto", "Gioco", *[""] * 8, "Cantate tutti."],
    ],
}

if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        store = hall_in(folder).store
        for name in GAMES:
            match = match_where(name, lambda match: match.state.turn == 3 and match.state.to_move == 0)
            put(store, match, table_id=name)
        sets, decks = SetShelf(store.engine, hashed(TOKENS[0])), DeckShelf(store.engine, hashed(TOKENS[0]))
        for name, lines in OWN_SETS.items():
            checked = check_bundle(name, bundle_of({"mine.csv": as_csv(lines), "a.png": picture()}))
            set_id = sets.add_draft(name, checked.sheet, checked.pictures)
            sets.keep(set_id, f"My {name}")
        decks.add(
            [SavedDeck("Half", None, {"giorgio": 3}), SavedDeck("Whole", set_id, {"gigi": 3, "colla": 47})]
        )
        store.close()
        with closing(sqlite3.connect(Path(folder) / "games.sqlite")) as database:
            print(*database.iterdump(), sep="\n")
