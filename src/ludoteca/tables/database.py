"""Opening the database, bringing its format up to date, and its transactions."""

import logging
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy import URL, Connection, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError, SQLAlchemyError

from ludoteca.core.data_folder import data_folder
from ludoteca.core.errors import BadSetting
from ludoteca.tables.errors import StoreFailed

log = logging.getLogger(__name__)


def open_database(address: str | None = None) -> Engine:
    """`address` is a SQLAlchemy URL; the default is SQLite in the data folder."""
    engine = _engine(address or _default_address())
    try:
        _migrate(engine)
    except (DBAPIError, CommandError) as error:
        engine.dispose()
        newer = "a newer Ludoteca wrote it. Update Ludoteca to open it"
        cause = error.orig if isinstance(error, DBAPIError) else newer
        raise BadSetting(f"The database {engine.url} cannot be opened: {cause}.") from None
    return engine


@contextmanager
def transaction(engine: Engine) -> Iterator[Connection]:
    try:
        with engine.begin() as connection:
            yield connection
    except SQLAlchemyError as error:
        log.error("The database failed: %s", getattr(error, "orig", type(error).__name__))
        raise StoreFailed from None


def _default_address() -> URL:
    folder = data_folder()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as cause:
        raise BadSetting(
            f"The data folder {folder} cannot be made: {cause.strerror}. Name another in LUDOTECA_DATA."
        ) from None
    return URL.create("sqlite", database=str(folder / "ludoteca.sqlite"))


def _engine(address: str | URL) -> Engine:
    try:
        url = make_url(address)
        # An error message with the statement's values in it would carry seeds and cards into the log.
        engine = create_engine(url, hide_parameters=True)
    except (ArgumentError, ValueError):
        raise BadSetting(
            "The database is given as a SQLAlchemy URL, such as sqlite:///games.sqlite."
        ) from None
    except ImportError as error:
        raise BadSetting(f"This database needs the Python package {error.name}. Install it.") from None
    if engine.dialect.is_async:
        raise BadSetting(f"The database driver {engine.driver} is asynchronous. Choose a plain one.")
    if engine.name == "sqlite":
        if url.database in (None, "", ":memory:"):
            raise BadSetting(
                "A database in memory would lose the games. Name a file: sqlite:///games.sqlite."
            )
        event.listen(engine, "connect", _set_up_sqlite)
        event.listen(engine, "begin", _begin_sqlite)
    return engine


def _set_up_sqlite(connection: sqlite3.Connection, _record: object) -> None:
    connection.isolation_level = None
    for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON"):
        connection.execute(f"PRAGMA {pragma}")


def _begin_sqlite(connection: Connection) -> None:
    """Python's driver would begin no transaction for a read or a migration."""
    connection.exec_driver_sql("BEGIN")


def _migrate(engine: Engine) -> None:
    config = Config()
    config.set_main_option("script_location", "ludoteca.tables:migrations")
    with engine.begin() as connection:
        config.attributes["connection"] = connection
        command.upgrade(config, "head")
