"""People leaving and handing over seats at a server's tables."""

import asyncio
from contextlib import suppress
from dataclasses import replace

from ludoteca.core.errors import BadSetting, IllegalMove
from ludoteca.core.registry import spec_of
from ludoteca.core.text import Text
from ludoteca.play.errors import CannotResume, NoSuchTable, NotAllowed
from ludoteca.play.seats import Seat, hashed, nickname, seats_of
from ludoteca.play.table import Table
from ludoteca.play.table_config import TableConfig
from ludoteca.server.open_tables import OpenTables
from ludoteca.server.user_cards import StoredCards
from ludoteca.services.seating import join
from ludoteca.storage.codes import Codes
from ludoteca.storage.errors import NoSuchCode


async def leave(open_tables: OpenTables, table: Table, token: str) -> None:
    """Before the game has begun. The last to leave takes the table along, and its offer as a rematch."""
    await table.reconfigure(lambda config: _before_the_game(config).without(hashed(token)))
    if not any(seat.token_hash for seat in table.seats):
        await open_tables.remove(table.id)
        if table.config.rematch_of:
            with suppress(NoSuchTable, CannotResume):
                earlier = await open_tables.table(table.config.rematch_of)
                await earlier.reconfigure(lambda old: replace(old, rematch=""))


async def reseat(table: Table, token: str, number: int, *, bot: bool) -> None:
    """Before the game has begun, the host puts a bot in an open seat, or opens a seat that is taken."""

    def changed(config: TableConfig) -> TableConfig:
        if config.seats[config.host].token_hash != hashed(token):
            raise NotAllowed(Text("Only the one who made the table can do that."))
        if number == config.host or number not in range(len(config.seats)):
            raise BadSetting(Text("That is not one of the other seats."))
        if bot and config.seats[number].token_hash:
            raise IllegalMove(Text("Someone has just taken that seat."))
        return _before_the_game(config).with_seat(number, Seat(bot=config.level if bot else None))

    await table.reconfigure(changed)


async def carrying_code(open_tables: OpenTables, table: Table, token: str) -> str:
    """A code with which another browser takes over this one's seat."""
    return await asyncio.to_thread(
        Codes(open_tables.store.engine).issue, "seat", f"{table.id} {hashed(token)}"
    )


async def carry(open_tables: OpenTables, code: str, token: str) -> tuple[Table, str]:
    """Gives the table, and the hash of the browser that had the seat."""
    codes, me = Codes(open_tables.store.engine), hashed(token)
    found = await asyncio.to_thread(codes.find, code)
    if found.kind != "seat":
        raise NoSuchCode
    table_id, holder = found.target.split()

    def carried(config: TableConfig) -> TableConfig:
        if not seats_of(holder, config.seats):
            raise NoSuchCode
        if holder != me and seats_of(me, config.seats):
            raise IllegalMove(Text("This browser already has another seat at that table."))
        return config.handed_over(holder, me)

    table = await open_tables.table(table_id)
    await table.reconfigure(carried)
    await asyncio.to_thread(codes.withdraw, code)
    return table, holder


def _before_the_game(config: TableConfig) -> TableConfig:
    if not config.waiting:
        raise IllegalMove(Text("The game has already begun."))
    return config


def where_to_join(table: Table) -> str:
    """The page that gives the decks, such as a draft's, if the table's own page cannot seat anyone."""
    return table.config.started_from if spec_of(table.match.game.name).has_decks else ""


async def take_a_seat(
    open_tables: OpenTables, table: Table, token: str, name: str, deck: str, user_cards: StoredCards
) -> None:
    """`deck` is empty for the one that the host chose."""
    game, free = table.match.game, next((n for n, seat in enumerate(table.seats) if seat.is_open), None)
    if seats_of(hashed(token), table.seats):
        return
    if where_to_join(table):
        raise IllegalMove(Text("This table is for drafted decks. Open its link to draft yours."))
    await open_tables.check_room_for(token)
    brought = None
    if deck and free is not None:
        brought = await asyncio.to_thread(spec_of(game.name).page.with_deck, game, free, deck, user_cards)
    await join(table, token, nickname(name), free, brought)
