"""Setting a table, and taking a seat at it."""

from dataclasses import replace

from ludoteca.core.errors import BadSetting, IllegalMove
from ludoteca.core.match import Match
from ludoteca.core.protocols import Game
from ludoteca.core.spelling import folded
from ludoteca.core.text import Text
from ludoteca.play.errors import NoSuchTable
from ludoteca.play.seats import Seat, hashed, seats_of
from ludoteca.play.table import Table, new_table_id
from ludoteca.play.table_config import TableConfig
from ludoteca.services.tables import Tables


async def set_table(tables: Tables, game: Game, wanted: TableConfig, token: str, table_id: str = "") -> Table:
    """A new table. One that waits for others gets a code."""
    await tables.check_room_for(token)
    _check_names(wanted)
    table_id = table_id or new_table_id()
    if wanted.kind == "online":
        wanted = replace(wanted, code=await tables.issue_code(table_id))
    return await tables.open(Match(game), wanted, table_id)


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


async def rematch(tables: Tables, table: Table, token: str) -> Table:
    """The first to ask sets the new table. The others join it by asking too."""
    me = hashed(token)
    if table.match.state.ending is None or table.config.room or table.config.exercise:
        raise IllegalMove(Text("There can be no rematch now."))
    if not table.config.rematch:
        # A refusal must not leave the others an offer with no table behind it.
        await tables.check_room_for(token)
    await table.reconfigure(lambda old: replace(old, rematch=old.rematch or new_table_id()))
    old, mine = table.config, seats_of(me, table.seats)
    if not mine:
        raise NoSuchTable
    try:
        new = await tables.table(old.rematch)
    except NoSuchTable:
        seats = tuple(
            replace(seat, stand_in="") if seat.bot or seat.token_hash == me else Seat() for seat in old.seats
        )
        wanted = replace(old, seats=seats, host=mine[0], rematch="", thinking_at=-1, waived_turn=-1, stops=())
        wanted = replace(wanted, speed="normal", skipping=False, day="", lesson="", rematch_of=table.id)
        wanted = replace(wanted, is_practice=False)
        new = await set_table(tables, table.match.game, wanted, token, old.rematch)
    await join(new, token, old.seats[mine[0]].name, mine[0])
    return new


def _check_names(config: TableConfig) -> TableConfig:
    names = [folded(seat.name) or seat.name for seat in config.seats if seat.name]
    if len(set(names)) < len(names):
        raise BadSetting(Text("Two players cannot have the same nickname. Choose another."))
    return config
