from tests.play.conftest import anyio_backend, open_tables, start_server, still_tables

__all__ = ["anyio_backend", "open_tables", "start_server", "still_tables"]
