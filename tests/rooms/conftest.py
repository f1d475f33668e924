from tests.tables.conftest import anyio_backend

__all__ = ["anyio_backend", "hall", "open_hall", "still_hall"]
