from contextlib import closing

import pytest

from tests.faults.fork_server import Nursery, Server


@pytest.fixture(scope="session")
def nursery(tmp_path_factory):
    with closing(Nursery(tmp_path_factory.mktemp("nursery") / "errors.txt")) as nursery:
        yield nursery


@pytest.fixture
def start_server(nursery):
    """Whatever befalls the servers, none may log an exception."""
    servers = []
    nursery.log.write_text("")

    def started(database):
        servers.append(Server(nursery, database))
        return servers[-1]

    yield started
    for server in servers:
        server.kill()
    assert "Traceback" not in nursery.log.read_text(), nursery.log.read_text()
