import pytest

from tests.fork_server import Server


@pytest.fixture
def start_server(fork_server):
    """Whatever befalls the servers, none may log an exception."""
    servers = []
    fork_server.log.write_text("")

    def started(database, **options):
        servers.append(Server(fork_server, database, **options))
        return servers[-1]

    yield started
    for server in servers:
        server.kill()
    assert "Traceback" not in fork_server.log.read_text(), fork_server.log.read_text()
