"""PostgreSQL's LISTEN and NOTIFY. News names the tables that have changed, and says nothing else."""

import logging
import threading
from collections.abc import Callable, Sequence
from typing import Any, Final, Literal

from sqlalchemy import Connection, Engine, func, select

CHANNEL: Final = "ludoteca"
# A notification holds at most 8,000 bytes.
TABLES_AT_ONCE: Final = 200
QUIET_SECONDS: Final = 1.0
RETRY_SECONDS: Final = 0.25

Topic = Literal["table", "presence"]
log = logging.getLogger(__name__)


def is_shared(engine: Engine) -> bool:
    """Whether other servers may be using this database."""
    return engine.name == "postgresql"


def announce(connection: Connection, server_id: str, topic: Topic, table_ids: Sequence[str]) -> None:
    """It is sent if the transaction commits."""
    if is_shared(connection.engine):
        for start in range(0, len(table_ids), TABLES_AT_ONCE):
            words = [server_id, topic, *table_ids[start : start + TABLES_AT_ONCE]]
            connection.execute(select(func.pg_notify(CHANNEL, " ".join(words))))


class Listener(threading.Thread):
    """Calls `heard` with the other servers' news, and `connected` whenever some may have been missed."""

    def __init__(
        self,
        engine: Engine,
        server_id: str,
        heard: Callable[[str, list[str]], object],
        connected: Callable[[], object],
    ) -> None:
        super().__init__(daemon=True)
        self._engine = engine
        self._server_id = server_id
        self._heard = heard
        self._connected = connected
        self.stopping = threading.Event()

    def run(self) -> None:
        while not self.stopping.is_set():
            try:
                pooled = self._engine.raw_connection()
                connection: Any = pooled.driver_connection
                pooled.detach()
                with connection:
                    self._listen(connection)
            except Exception as error:
                log.debug("No news from the other servers: %s.", type(error).__name__)
                self.stopping.wait(RETRY_SECONDS)

    def _listen(self, connection: Any) -> None:
        connection.rollback()
        connection.autocommit = True
        connection.execute(f"LISTEN {CHANNEL}")
        self._connected()
        while not self.stopping.is_set():
            for news in connection.notifies(timeout=QUIET_SECONDS):
                sender, topic, *table_ids = news.payload.split()
                if sender != self._server_id:
                    self._heard(topic, table_ids)
            # A connection that has died quietly would otherwise never be noticed.
            connection.execute("SELECT 1")
