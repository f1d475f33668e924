"""What a review's address leads to: one's own finished table, a link to someone's, or one's own upload."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import Final

from starlette.responses import Response

from ludoteca.core import registry
from ludoteca.core.clock import Clock
from ludoteca.core.entry import Entry
from ludoteca.core.errors import IllegalMove, LudotecaError
from ludoteca.core.events import Event
from ludoteca.core.match import Match
from ludoteca.core.record import Record, record_text
from ludoteca.core.text import Text
from ludoteca.jobs.pool import Pool
from ludoteca.jobs.queue import JobQueue
from ludoteca.pages.forms import DEFAULT_LEVEL
from ludoteca.play.errors import CannotResume, NoSuchTable
from ludoteca.play.review.finished_game import FinishedGame, Review
from ludoteca.play.review.timeline import Timeline
from ludoteca.play.saved import SavedTable
from ludoteca.play.seats import Seat, seats_of
from ludoteca.play.table import Table
from ludoteca.play.table_config import TableConfig
from ludoteca.server.file_jobs import OPTIONS
from ludoteca.server.open_tables import OpenTables
from ludoteca.server.review.uploads import finished_record
from ludoteca.server.transfers import record_file
from ludoteca.storage.errors import NoSuchReview
from ludoteca.storage.review_store import ReviewStore

MOST_REMEMBERED: Final = 64
READING_SECONDS: Final = 60
# More than any game has, so that reading a table's seats reads none of its entries.
ALL_ENTRIES: Final = 2**31 - 1


class ReviewFinder:
    """Remembers the games that were lately played through. Who may see one is checked at every request."""

    def __init__(self, open_tables: OpenTables) -> None:
        self._open_tables = open_tables
        self._remembered: dict[str, FinishedGame] = {}
        # Apart from the other files' worker, which starts anew for each job and may be busy for minutes.
        self.reader = JobQueue(Pool(1, OPTIONS))

    async def close(self) -> None:
        await self.reader.close()

    async def find(self, review_id: str, token_hash: str) -> Review:
        store = ReviewStore(self._open_tables.store.engine, token_hash)
        stored = await asyncio.to_thread(store.find, review_id)
        if stored is not None and stored.table_id is None:
            past = await self._past(review_id, lambda: self._read_upload(store, review_id))
            return Review(review_id, "upload", review_id, past, _config_of(past), stored.seat)
        table_id = review_id if stored is None else str(stored.table_id)
        try:
            changes = await asyncio.to_thread(self._open_tables.store.changes, table_id, ALL_ENTRIES)
        except NoSuchTable:
            raise NoSuchReview from None
        config, mine = changes.config, seats_of(token_hash, changes.config.seats)
        if stored is None and not mine:
            raise NoSuchReview
        _require_unsealed(config, self._open_tables.clock)
        past = await self._past(table_id, lambda: self._read_table(table_id))
        if stored is None:
            return Review(review_id, "table", table_id, past, config, mine[0])
        nameless = replace(config, seats=tuple(replace(seat, name="") for seat in config.seats))
        return Review(review_id, "link", table_id, past, nameless, stored.seat)

    async def _read_upload(self, store: ReviewStore, review_id: str) -> FinishedGame:
        async with self.reader.reserve() as worker:
            text = await asyncio.to_thread(store.record, review_id)
            record = await worker.run(finished_record, text, seconds=READING_SECONDS)
        return await asyncio.to_thread(_uploaded, record)

    async def _read_table(self, table_id: str) -> FinishedGame:
        return await asyncio.to_thread(lambda: _stored(self._open_tables.store.load(table_id)))

    async def _past(self, key: str, read: Callable[[], Awaitable[FinishedGame]]) -> FinishedGame:
        past = self._remembered.pop(key, None) or await read()
        self._remembered[key] = past
        if len(self._remembered) > MOST_REMEMBERED:
            del self._remembered[next(iter(self._remembered))]
        return past


def opened_match(table: Table) -> Match:
    """For a record: a table's whole game, once it may be given out."""
    if table.match.state.ending is None:
        raise IllegalMove(Text("A game can be downloaded once it is over."))
    if table.config.sealed:
        raise IllegalMove(
            Text("Others have the same deal, so this game can be downloaded once the room has ended.")
        )
    _require_unsealed(table.config, table.clock)
    return _with_players(table.match, table.config)


def record_download(match: Match) -> Response:
    """Named by the day, since whoever is sent the file must not learn the way to its table."""
    return record_file(record_text(match), match.game.name, Clock().today())


def _require_unsealed(config: TableConfig, clock: Clock) -> None:
    if config.sealed:
        raise IllegalMove(Text("Others have the same deal, so you can look back once the room has ended."))
    if config.keeps_its_record(clock.now()):
        raise IllegalMove(Text("Others are playing today’s deal, so you can look back at it tomorrow."))


def _with_players(match: Match, config: TableConfig) -> Match:
    twin = match.copy()
    twin.players = tuple(seat.bot for seat in config.seats)
    return twin


def _stored(saved: SavedTable) -> FinishedGame:
    events = _all_events(saved.opening, saved.entries)
    if not any(event.kind == "ended" for event in events):
        raise IllegalMove(Text("You can look back at a game once it is over."))
    try:
        match = _with_players(saved.replay(), saved.config)
    except CannotResume:
        try:
            return FinishedGame(registry.restore(saved.game, saved.setup), events, None)
        except LudotecaError:
            raise CannotResume from None
    return FinishedGame(match.game, events, Timeline(match))


def _uploaded(record: Record) -> FinishedGame:
    return FinishedGame(
        record.game,
        _all_events(record.opening, record.entries),
        Timeline(record.match) if record.match else None,
    )


def _all_events(opening: tuple[Event, ...], entries: tuple[Entry, ...]) -> list[Event]:
    return [*opening, *(event for entry in entries for event in entry.events)]


def _config_of(past: FinishedGame) -> TableConfig:
    """A file tells at most which seats were bots."""
    bots = (past.timeline and past.timeline.match.players) or [None] * past.game.seats
    seats = tuple(Seat(bot=DEFAULT_LEVEL) if bot else Seat("someone") for bot in bots)
    return TableConfig(seats, "solo" if sum(not bot for bot in bots) == 1 else "device")
