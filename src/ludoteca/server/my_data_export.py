"""A visitor's things on a server, as a My data file."""

import asyncio
from contextlib import suppress
from dataclasses import replace
from typing import Final

from ludoteca.card_sets.check import check_sheet
from ludoteca.core.record import record_text
from ludoteca.play.errors import CannotResume, NoSuchTable
from ludoteca.play.seats import Seat
from ludoteca.server.open_tables import OpenTables
from ludoteca.server.user_cards import StoredCards
from ludoteca.services.errors import NoSuchSet
from ludoteca.services.my_data_file import Contents, GameInFile, Writer
from ludoteca.services.named_sets import sets_named_in

# Each is played again, which takes the tables' time.
MOST_EXPORTED: Final = 200


async def export_my_data(open_tables: OpenTables, user_cards: StoredCards, token: str) -> bytes:
    """Only games that could be downloaded one by one, since a saved game holds every secret."""
    finished = await open_tables.games(token, over=True, most=MOST_EXPORTED)
    progress = await open_tables.progress(token).read()

    def packed() -> bytes:
        writer, games, sets = Writer(), [], {}
        for each in finished:
            with suppress(NoSuchTable, CannotResume):
                saved = open_tables.store.load(each.id)
                if not saved.config.keeps_its_record(open_tables.clock.now()):
                    writer.add_game(each.id, record_text(saved.resume()))
                    # Other people's nicknames are theirs to delete.
                    seats = tuple(
                        s if s.bot or s.token_hash == user_cards.owner else Seat() for s in saved.seats
                    )
                    config = replace(saved.config, seats=seats)
                    games.append(GameInFile.of(each.id, config, each.played_at.timestamp(), opened=False))
        decks = user_cards.decks.all()
        named = sets_named_in(progress, user_cards.sets)
        for set_id in {deck.set_id for deck in decks if deck.set_id} | named:
            with suppress(NoSuchSet):
                its_set, sheet = user_cards.sets.find(set_id)
                # A set with problems would get the whole file refused.
                if not check_sheet(its_set.game, sheet, {}).problems:
                    sets[set_id] = its_set, sheet
        decks = [deck for deck in decks if deck.set_id in (None, *sets)]
        return writer.finish(Contents(games, decks, list(sets.values()), {}, progress))

    return await asyncio.to_thread(packed)
