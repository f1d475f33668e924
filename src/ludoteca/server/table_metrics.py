"""What the live tables report at /metrics."""

from typing import Final

from prometheus_client import Counter, Gauge, Histogram

from ludoteca.server.metrics import ensure_shared_folder

ensure_shared_folder()
MOVES: Final = Counter("ludoteca_moves", "Moves and other actions that were stored.")
COMMIT_SECONDS: Final = Histogram(
    "ludoteca_commit_seconds",
    "The time to store one batch of moves.",
    buckets=(0.001, 0.005, 0.025, 0.1, 0.5, 2.5),
)
OPEN_TABLES: Final = Gauge("ludoteca_open_tables", "Tables in memory.", multiprocess_mode="livesum")
SOCKETS: Final = Gauge("ludoteca_table_sockets", "Sockets at tables.", multiprocess_mode="livesum")
