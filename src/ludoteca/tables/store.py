"""Games in the database. Each method is one transaction."""

from dataclasses import dataclass
from datetime import UTC, datetime

from sqlalchemy import Engine, insert, select, update
from sqlalchemy.exc import IntegrityError

from ludoteca import games
from ludoteca.core.errors import LudotecaError
from ludoteca.core.events import Event, Json
from ludoteca.core.match import Entry, Match
from ludoteca.tables import schema
from ludoteca.tables.database import transaction
from ludoteca.tables.errors import CannotResume, NoSuchTable, Overtaken
from ludoteca.tables.seats import Seat


@dataclass(frozen=True)
class Saved:
    """A game as the database holds it, secrets included."""

    game: str
    rules_version: int
    seed: int
    setup: Json
    seats: tuple[Seat, ...]
    opening: tuple[Event, ...]
    entries: tuple[Entry, ...]

    def replay(self) -> Match:
        """Raises `CannotResume` unless today's rules lead to the positions that were saved."""
        try:
            match = Match(games.restore(self.game, self.setup), self.seed)
            same = match.game.rules_version == self.rules_version and all(
                match.act(entry.seat, entry.action, entry.move).checksum == entry.checksum
                for entry in self.entries
            )
        except LudotecaError:
            same = False
        if not same:
            raise CannotResume
        return match

    def events_seen_by(self, seat: int) -> list[Json]:
        played = (event for entry in self.entries for event in entry.events)
        return [event.seen_by(seat) for event in (*self.opening, *played)]


@dataclass(frozen=True)
class Summary:
    """A line in one person's list of games. `score` is `None` while the game runs."""

    id: str
    game: str
    turn: int
    played_at: datetime
    score: float | None


class Store:
    def __init__(self, engine: Engine) -> None:
        self.engine = engine

    def close(self) -> None:
        self.engine.dispose()

    def create(self, table_id: str, match: Match, seats: tuple[Seat, ...]) -> None:
        row = {
            "id": table_id,
            "game": match.game.name,
            "rules_version": match.game.rules_version,
            "seed": str(match.seed),
            "setup": match.game.setup(),
            "opening": [event.to_dict() for event in match.opening],
        }
        seated = [{"table_id": table_id, "seat": n, **vars(seat)} for n, seat in enumerate(seats)]
        with transaction(self.engine) as connection:
            connection.execute(insert(schema.tables), row | _progress(match))
            connection.execute(insert(schema.seats), seated)

    def append(self, table_id: str, match: Match, stored: int) -> None:
        """Add the match's entries after the first `stored`: all of them, or none."""
        rows = [
            vars(entry)
            | {"table_id": table_id, "number": number, "events": [each.to_dict() for each in entry.events]}
            for number, entry in enumerate(match.entries[stored:], stored + 1)
        ]
        tables, seats = schema.tables, schema.seats
        with transaction(self.engine) as connection:
            try:
                connection.execute(insert(schema.entries), rows)
            except IntegrityError:
                raise Overtaken(f"Table {table_id} already has entry {stored + 1}.") from None
            connection.execute(update(tables).where(tables.c.id == table_id), _progress(match))
            if match.state.ending is not None:
                for seat, score in enumerate(match.state.scores()):
                    scored = update(seats).where(seats.c.table_id == table_id, seats.c.seat == seat)
                    connection.execute(scored, {"score": score})

    def load(self, table_id: str) -> Saved:
        tables, seats, entries = schema.tables, schema.seats, schema.entries
        with transaction(self.engine) as connection:
            table = connection.execute(select(tables).where(tables.c.id == table_id)).first()
            if table is None:
                raise NoSuchTable
            seated = connection.execute(
                select(seats).where(seats.c.table_id == table_id).order_by(seats.c.seat)
            ).all()
            played = connection.execute(
                select(entries).where(entries.c.table_id == table_id).order_by(entries.c.number)
            ).all()
        return Saved(
            table.game,
            table.rules_version,
            int(table.seed),
            table.setup,
            tuple(Seat(row.token_hash, row.bot) for row in seated),
            _events(table.opening),
            tuple(Entry(row.seat, row.action, row.move, _events(row.events), row.checksum) for row in played),
        )

    def games_of(self, token_hash: str, *, over: bool, most: int) -> list[Summary]:
        """The latest first."""
        tables, seats = schema.tables, schema.seats
        query = (
            select(tables.c.id, tables.c.game, tables.c.turn, tables.c.played_at, seats.c.score)
            .join_from(tables, seats)
            .where(seats.c.token_hash == token_hash)
            .where(tables.c.ending.is_not(None) if over else tables.c.ending.is_(None))
            .order_by(tables.c.played_at.desc())
            .limit(most)
        )
        with transaction(self.engine) as connection:
            rows = connection.execute(query).all()
        return [Summary(row.id, row.game, row.turn, _in_utc(row.played_at), row.score) for row in rows]


def _progress(match: Match) -> Json:
    return {"turn": match.state.turn, "ending": match.state.ending, "played_at": datetime.now(UTC)}


def _events(stored: list[Json]) -> tuple[Event, ...]:
    return tuple(Event.from_dict(event) for event in stored)


def _in_utc(moment: datetime) -> datetime:
    """SQLite forgets the time zone."""
    return moment if moment.tzinfo else moment.replace(tzinfo=UTC)
