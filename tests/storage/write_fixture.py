"""Prints a database with something of all that is stored, as SQL: the fixture for today's format.

python -m tests.storage.write_fixture > tests/storage/data/format_N.sql
"""

import asyncio
import random
import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from ludoteca.card_sets.check import check_bundle
from ludoteca.card_sets.ready_decks import with_deck
from ludoteca.card_sets.user_cards import SavedDeck
from ludoteca.core.match import Match
from ludoteca.core.record import record_text
from ludoteca.core.registry import GAMES, restore
from ludoteca.games.oratorio.vocabulary import VOCABULARY
from ludoteca.learning import FIRST_GAME, exercise_of
from ludoteca.play import tempo
from ludoteca.play.seats import Seat, hashed
from ludoteca.play.table_config import TableConfig
from ludoteca.rooms import roster, rounds
from ludoteca.rooms.room import Settings
from ludoteca.server.rooms.room_service import Rooms
from ludoteca.services import practice, seating
from ludoteca.sheets.bundles import bundle_of
from ludoteca.sheets.deck_columns import DeckColumn
from ludoteca.storage.deck_store import DeckStore
from ludoteca.storage.recovery import RecoveryCodes
from ludoteca.storage.review_store import ReviewStore
from ludoteca.storage.set_store import SetStore
from ludoteca.storage.sharing_store import SharingStore
from tests.play.helpers import (
    NEVER,
    TOKENS,
    match_where,
    open_tables_in,
    people_and_bots,
    put,
    small_game,
    with_room_for,
)
from tests.sheets.saving import as_csv, picture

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


async def practise(open_tables):
    """The third token's: a first game that is begun, a puzzle solved after an undo, and a deal of the day."""
    token = TOKENS[2]
    lesson = await open_tables.table(
        await practice.begin_exercise(open_tables, exercise_of("oratorio", FIRST_GAME), token)
    )
    await lesson.play(0, ["call pari"], 0)
    await tempo.set_speed(lesson, "fast")
    gate = exercise_of("oratorio", "open-gate")
    puzzle = await open_tables.table(await practice.begin_exercise(open_tables, gate, token))
    await puzzle.play(0, ["next"], 0)
    await puzzle.undo(0)
    for move in ("stock sportivo", "next", "attack 1 gate", "attack 2 gate"):
        await puzzle.play(0, [move], puzzle.match.moves_played)
    await practice.begin_daily(open_tables, "barndomen", token)


async def play_own_cards(open_tables, sheets):
    """The first token's sets: a table of each, with a guest at Oratorio's, and a room."""
    deck = {"gigi": 3, "colla": 47}
    for name, sheet in sheets.items():
        game = restore(name, {"rules": {}, "cards": sheet.to_dict(), "decks": [deck, deck]})
        put(
            open_tables.store,
            Match(game, 1),
            people=1 + (name == "oratorio"),
            table_id=f"own-{name}",
            kind="online",
        )
    (shares,) = SetStore(open_tables.store.engine, hashed(TOKENS[0])).names("oratorio")
    await Rooms(open_tables).open(hashed(TOKENS[0]), game, Settings("oratorio", 2, "swiss"), shares)


def share(engine, set_id):
    """The first token's set gets a ready deck and is published. The third reads it, and has a deck in it."""
    sets, sharing = SetStore(engine, hashed(TOKENS[0])), SharingStore(engine, hashed(TOKENS[0]))
    deck, column = {"gigi": 3, "colla": 47}, DeckColumn("Salti", "Tutti su!")
    sets.change_ready_decks(set_id, lambda sheet: with_deck(sheet, column, deck, VOCABULARY))
    sharing.publish(set_id, sets.find(set_id)[1], {})
    SharingStore(engine, hashed(TOKENS[2])).join(published := sharing.of(set_id))
    DeckStore(engine, hashed(TOKENS[2])).add([SavedDeck("Read", published.id, deck)])


async def play_together(open_tables, sheets):
    """The second token's: a table with the third, and a room of each game in which one game has ended."""
    host, guest = TOKENS[1:]
    game = small_game("oratorio")
    wanted = with_room_for(game, 1, turn_seconds=30, window_seconds=5, stand_ins=True, hints=True)
    table = await seating.set_table(
        open_tables, game, wanted.handed_over(hashed(TOKENS[0]), hashed(host)), host, "two"
    )
    await seating.join(table, guest, "Bo")
    await table.play(table.match.state.to_move, ["call pari"], 0)
    rooms = Rooms(open_tables)
    for settings in (
        Settings("barndomen", 3, "same_deal"),
        Settings("oratorio", 2, "swiss", swiss_rounds=2, hints=True),
    ):

        def begin(room):
            for name in ("Ada", "Bo", "Cia", "Dan"):
                roster.join(room, hashed(name), name)
            rounds.start_round(room, 1, random.Random(0))

        room = await rooms.open(hashed(host), small_game(settings.game), settings)
        room = await rooms.command(room.id, hashed(host), begin)
        await (await open_tables.table(room.current.tables[0].table_id)).declare(0, "resign")
        await rooms.overview(room.id, hashed(host))
    await practise(open_tables)
    await play_own_cards(open_tables, sheets)
    await open_tables.close()


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        open_tables = open_tables_in(folder, NEVER)
        store = open_tables.store
        for name in GAMES:
            match = match_where(name, lambda match: match.state.turn == 3 and match.state.to_move == 0)
            put(store, match, table_id=name)
        sets, decks = SetStore(store.engine, hashed(TOKENS[0])), DeckStore(store.engine, hashed(TOKENS[0]))
        sheets = {}
        for name, lines in OWN_SETS.items():
            checked = check_bundle(name, bundle_of({"mine.csv": as_csv(lines), "a.png": picture()}))
            set_id = sets.add_draft(name, checked.sheet, checked.pictures)
            sets.keep(set_id, f"My {name}")
            sheets[name] = checked.sheet
        decks.add(
            [SavedDeck("Half", None, {"giorgio": 3}), SavedDeck("Whole", set_id, {"gigi": 3, "colla": 47})]
        )
        share(store.engine, set_id)
        match.act(0, "resign")
        store.create("over", match, TableConfig((Seat(bot="hard"), Seat(hashed(TOKENS[1])))))
        for name in GAMES:
            played_out = match_where(name, lambda match: match.state.ending is not None)
            seats = Seat(hashed(TOKENS[1])), *people_and_bots(played_out, 0)[1:]
            store.create(f"finished-{name}", played_out, TableConfig(seats))
        reviews = ReviewStore(store.engine, hashed(TOKENS[1]))
        reviews.share("over", match.game.name, 1)
        reviews.upload(record_text(match), match.game.name, 0)
        print("-- The first token's recovery code:", RecoveryCodes(store.engine).issue(TOKENS[0]))
        asyncio.run(play_together(open_tables, sheets))
        with closing(sqlite3.connect(Path(folder) / "games.sqlite")) as database:
            print(*database.iterdump(), sep="\n")
