from tests.tables.conftest import anyio_backend, hall, open_hall, still_hall

__all__ = ["anyio_backend", "hall", "open_hall", "still_hall"]
