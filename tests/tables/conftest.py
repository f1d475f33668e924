import pytest

from tests.tables.helpers import NEVER, hall_in


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture
async def open_hall(tmp_path, database_url):
    """Each call is one more server on the same database."""
    halls = []

    def opened(pace=0):
        halls.append(hall_in(tmp_path, pace, database_url))
        return halls[-1]

    yield opened
    for hall in halls:
        await hall.close()


@pytest.fixture
def hall(open_hall):
    return open_hall()


@pytest.fixture
def still_hall(open_hall):
    return open_hall(NEVER)
