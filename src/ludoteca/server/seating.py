"""People taking, leaving and handing over seats."""

import asyncio
from contextlib import suppress
from dataclasses import replace

from ludoteca.core.errors import BadSetting, IllegalMove
from ludoteca.core.match import Match
from ludoteca.core.protocols import Game
from ludoteca.core.spelling import folded
from ludoteca.core.text import Text
from ludoteca.play.errors import CannotResume, NoSuchTable, NotAllowed
from ludoteca.play.seats import Seat, hashed, seats_of
from ludoteca.play.table import Table, new_table_id
from ludoteca.play.table_config import TableConfig
from ludoteca.server.open_tables import OpenTables
from ludoteca.storage.codes import Codes
from ludoteca.storage.errors import NoSuchCode


async def set_table(
    open_tables: OpenTables, game: Game, wanted: TableConfig, token: str, table_id: str = ""
) -> Table:
    """A new table. One that waits for others gets a code."""
    await open_tables.check_room_for(token)
    _check_names(wanted)
    table_id = table_id or new_table_id()
    if wanted.kind == "online":
        wanted = replace(
            wanted, code=await asyncio.to_thread(Codes(open_tables.store.engine).issue, "table", table_id)
        )
    return await open_tables.open(Match(game), wanted, table_id)


async def play_on(
    open_tables: OpenTables, match: Match, earlier: TableConfig, token: str, seat: int, level: str
) -> Table:
    """With bots, from a position of an earlier game. Only other people's nicknames stay behind."""

    def named_as_before(new: TableConfig) -> TableConfig:
        seats = tuple(
            replace(each, name=old.name) if old.token_hash == hashed(token) else each
            for each, old in zip(new.seats, earlier.seats, strict=True)
        )
        return replace(new, seats=seats, animals=earlier.animals, mascots_from=earlier.first_mascot)

    table = await open_tables.start(match, token, seat, level)
    await table.reconfigure(named_as_before)
    return table


async def join(
    table: Table, token: str, name: str, seat: int | None = None, game: Game | None = None
) -> None:
    """Takes that seat if it is open, and else the first that is. Joining twice changes nothing."""
    me = hashed(token)
    if seats_of(me, table.seats):
        return

    def joined(config: TableConfig) -> TableConfig:
        if seats_of(me, config.seats):
            return config
        free = [number for number, each in enumerate(config.seats) if each.is_open]
        if not free:
            raise IllegalMove(Text("Every seat at this table is taken. You can still watch."))
        return _check_names(config.with_seat(seat if seat in free else free[0], Seat(me, name=name)))

    await table.reconfigure(joined, game)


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


async def rematch(open_tables: OpenTables, table: Table, token: str) -> Table:
    """The first to ask sets the new table. The others join it by asking too."""
    me = hashed(token)
    if table.match.state.ending is None or table.config.room or table.config.exercise:
        raise IllegalMove(Text("There can be no rematch now."))
    if not table.config.rematch:
        # A refusal must not leave the others an offer with no table behind it.
        await open_tables.check_room_for(token)
    await table.reconfigure(lambda old: replace(old, rematch=old.rematch or new_table_id()))
    old, mine = table.config, seats_of(me, table.seats)
    if not mine:
        raise NoSuchTable
    try:
        new = await open_tables.table(old.rematch)
    except NoSuchTable:
        seats = tuple(
            replace(seat, stand_in="") if seat.bot or seat.token_hash == me else Seat() for seat in old.seats
        )
        wanted = replace(old, seats=seats, host=mine[0], rematch="", thinking_at=-1, waived_turn=-1)
        wanted = replace(wanted, speed="normal", skipping=False, day="", rematch_of=table.id)
        new = await set_table(open_tables, table.match.game, wanted, token, old.rematch)
    await join(new, token, old.seats[mine[0]].name, mine[0])
    return new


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


def _check_names(config: TableConfig) -> TableConfig:
    names = [folded(seat.name) or seat.name for seat in config.seats if seat.name]
    if len(set(names)) < len(names):
        raise BadSetting(Text("Two players cannot have the same nickname. Choose another."))
    return config
