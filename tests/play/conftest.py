import pytest

from tests.fake_clock import FakeClock
from tests.play.helpers import NEVER, open_tables_in


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture
def clock():
    return FakeClock()


@pytest.fixture
async def start_server(tmp_path, database_url):
    """Each call is one more server on the same database."""
    servers = []

    def opened(pace=0, clock=None):
        servers.append(open_tables_in(tmp_path, pace, database_url, clock))
        return servers[-1]

    yield opened
    for open_tables in servers:
        await open_tables.close()


@pytest.fixture
def open_tables(start_server):
    return start_server()


@pytest.fixture
def still_tables(start_server):
    return start_server(NEVER)
