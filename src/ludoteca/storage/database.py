"""Opening the database, bringing its format up to date, and its transactions."""

import logging
import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Final

from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from alembic.util import CommandError
from sqlalchemy import URL, Connection, Engine, Table, create_engine, event, make_url
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import ArgumentError, DataError, DBAPIError, SQLAlchemyError

from ludoteca.core.data_folder import data_folder
from ludoteca.core.errors import BadSetting
from ludoteca.core.files import unused_name
from ludoteca.core.text import Text
from ludoteca.play.errors import UNREACHABLE, StoreFailed
from ludoteca.storage.errors import DAMAGED, UNWRITABLE
from ludoteca.storage.sqlite_files import PATIENCE_SECONDS, copy_database, empty_log, tells_of_damage

MIGRATION_LOCK: Final = int.from_bytes(b"ludoteca")
POSTGRES_DISK_FULL: Final = "53100"
POSTGRES_POOL: Final = {"pool_size": 5, "max_overflow": 5, "pool_timeout": 10, "pool_pre_ping": True}
# The URL's query overrides these. The keepalives notice a server that vanished without closing.
POSTGRES_CONNECTION: Final = {
    "application_name": "ludoteca",
    "client_encoding": "utf8",
    "connect_timeout": "5",
    "keepalives_idle": "10",
    "keepalives_interval": "2",
    "tcp_user_timeout": "15000",
}

log = logging.getLogger(__name__)


class Unstorable(BadSetting):
    def __init__(self) -> None:
        super().__init__(Text("That holds a character or a number that cannot be saved."))


def open_database(address: str | URL | None = None) -> Engine:
    """`address` is a SQLAlchemy URL; the default is SQLite in the data folder."""
    engine = _engine(database_url(address))
    try:
        _migrate(engine)
    except (DBAPIError, CommandError, BadSetting, OSError, sqlite3.Error) as error:
        engine.dispose()
        newer = "a newer Ludoteca wrote it. Update Ludoteca to open it"
        cause = newer if isinstance(error, CommandError) else _cause_of(error)
        if _reason_for(error) is DAMAGED:
            cause += ". If it is damaged, put a backup back with: ludoteca restore FILE"
        # A password may also stand in the query.
        shown = engine.url.set(query={})
        raise BadSetting(f"The database {shown} cannot be opened: {cause}.") from None
    return engine


def database_url(address: str | URL | None) -> URL:
    if not address:
        return _default_url()
    try:
        url = make_url(address)
    except (ArgumentError, ValueError):
        raise _not_a_url() from None
    if "@" in (url.host or ""):
        raise BadSetting("In the database's URL, write an @ in the password as %40.")
    return url.set(drivername="postgresql+psycopg") if url.drivername in ("postgres", "postgresql") else url


def sqlite_file(url: URL) -> Path | None:
    """`None` for PostgreSQL. Links are followed, so that one file has one name."""
    if url.get_backend_name() != "sqlite":
        return None
    if url.database in (None, "", ":memory:"):
        raise BadSetting("A database in memory would lose the games. Name a file: sqlite:///games.sqlite.")
    return Path(str(url.database)).resolve()


@contextmanager
def transaction(engine: Engine) -> Iterator[Connection]:
    try:
        with engine.begin() as connection:
            yield connection
    except (DataError, UnicodeEncodeError, OverflowError):
        raise Unstorable from None
    except SQLAlchemyError as error:
        log.error("The database failed: %s", _cause_of(error))
        raise StoreFailed(_reason_for(error)) from None


def erase_deleted(engine: Engine) -> None:
    """SQLite overwrites deleted rows in its file, but keeps earlier copies of them in its log."""
    if file := sqlite_file(engine.url):
        try:
            empty_log(file)
        except sqlite3.Error as error:
            log.error("The database's log could not be emptied: %s", error)
            raise StoreFailed(_reason_for(error)) from None


def insert_for(engine: Engine, table: Table) -> postgresql.Insert | sqlite.Insert:
    """One that can be told what to do on a conflict."""
    return sqlite.insert(table) if engine.name == "sqlite" else postgresql.insert(table)


def _reason_for(error: Exception) -> Text:
    cause = getattr(error, "orig", error)
    code = getattr(cause, "sqlite_errorname", None) or getattr(cause, "sqlstate", None) or ""
    if tells_of_damage(cause):
        return DAMAGED
    unwritable = ("SQLITE_FULL", "SQLITE_IOERR", "SQLITE_READONLY", POSTGRES_DISK_FULL)
    return UNWRITABLE if code.startswith(unwritable) else UNREACHABLE


def _cause_of(error: Exception) -> str:
    """Only the first line, since PostgreSQL goes on to quote the row."""
    return str(getattr(error, "orig", error)).partition("\n")[0].rstrip(".")


def _not_a_url() -> BadSetting:
    return BadSetting(
        "The database is given as a SQLAlchemy URL, such as sqlite:///games.sqlite or "
        "postgresql+psycopg://user@host/ludoteca."
    )


def _default_url() -> URL:
    folder = data_folder()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as cause:
        raise BadSetting(
            f"The data folder {folder} cannot be made: {cause.strerror}. Name another in LUDOTECA_DATA."
        ) from None
    return URL.create("sqlite", database=str(folder / "ludoteca.sqlite"))


def _engine(url: URL) -> Engine:
    try:
        if url.drivername in ("sqlite", "sqlite+pysqlite"):
            return _sqlite_engine(url)
        if url.drivername == "postgresql+psycopg":
            return _postgres_engine(url)
    except ArgumentError:
        pass
    raise _not_a_url()


def _postgres_engine(url: URL) -> Engine:
    try:
        engine = create_engine(
            url.set(query={**POSTGRES_CONNECTION, **url.query}),
            # An error message with the statement's values in it would carry seeds and cards into the log.
            hide_parameters=True,
            isolation_level="READ COMMITTED",
            **POSTGRES_POOL,
        )
    except ImportError:
        raise BadSetting(
            "PostgreSQL needs the `postgres` extra. In Ludoteca's folder, run: pip install '.[postgres]'"
        ) from None
    event.listen(engine, "connect", _set_up_postgres)
    return engine


def _set_up_postgres(connection: Any, _record: object) -> None:
    connection.execute(f"SET statement_timeout = '{PATIENCE_SECONDS}s'")
    # A frozen server must not hold its locks against the others.
    connection.execute("SET idle_in_transaction_session_timeout = '60s'")
    connection.commit()


def _sqlite_engine(url: URL) -> Engine:
    url = url.set(database=str(sqlite_file(url)))
    engine = create_engine(url, hide_parameters=True, connect_args={"timeout": PATIENCE_SECONDS})
    event.listen(engine, "connect", _set_up_sqlite)
    event.listen(engine, "begin", _begin_sqlite)
    return engine


def _set_up_sqlite(connection: sqlite3.Connection, _record: object) -> None:
    connection.isolation_level = None
    _turn_to_wal(connection)
    for pragma in ("synchronous=FULL", "foreign_keys=ON", "secure_delete=ON"):
        connection.execute(f"PRAGMA {pragma}")


def _turn_to_wal(connection: sqlite3.Connection) -> None:
    """When two processes do this to a new file at once, SQLite refuses one without waiting."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while True:
        try:
            connection.execute("PRAGMA journal_mode=WAL")
            return
        except sqlite3.OperationalError as error:
            if not error.sqlite_errorname.startswith("SQLITE_BUSY") or time.monotonic() > deadline:
                raise
        time.sleep(0.02)


def _begin_sqlite(connection: Connection) -> None:
    """Python's driver would begin no transaction for a read or a migration."""
    alone = connection.get_execution_options().get("migrating")
    connection.exec_driver_sql("BEGIN IMMEDIATE" if alone else "BEGIN")


def known_formats() -> list[str]:
    """Today's first."""
    return [each.revision for each in ScriptDirectory.from_config(_migrations()).walk_revisions()]


def _migrations() -> Config:
    config = Config()
    config.set_main_option("script_location", "ludoteca.storage:migrations")
    return config


def _migrate(engine: Engine) -> None:
    """One process at a time, in one transaction. Those that waited then find nothing left to do."""
    config = _migrations()
    with engine.connect().execution_options(migrating=True) as connection, connection.begin():
        if engine.name == "postgresql":
            encoding = connection.exec_driver_sql("SHOW server_encoding").scalar()
            if encoding not in ("UTF8", "SQL_ASCII"):
                raise BadSetting(f"its encoding is {encoding}. Create it with ENCODING 'UTF8'")
            connection.exec_driver_sql("SET LOCAL statement_timeout = 0")
            connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({MIGRATION_LOCK})")
        found = MigrationContext.configure(connection).get_current_revision()
        if found in known_formats()[1:] and (file := sqlite_file(engine.url)):
            copy_database(file, kept := unused_name(file, f"format-{found}-backup"))
            log.warning("The database gets a new format. The old one is kept as %s", kept.name)
        config.attributes["connection"] = connection
        command.upgrade(config, "head")
