import pytest
from starlette.testclient import TestClient

from ludoteca.jobs.pool import Pool
from ludoteca.server.app import create_app
from ludoteca.server.visitor import TOKEN_COOKIE
from tests.jobs.work import in_a_thread
from tests.play.games import think_briefly
from tests.play.helpers import NEVER, TOKENS, open_tables_in


@pytest.fixture
def open_tables(request, tmp_path):
    """On SQLite. A module that uses the fixture `database_url` gets it on each database in turn."""
    on_both = "database_url" in request.fixturenames
    return open_tables_in(tmp_path, NEVER, request.getfixturevalue("database_url") if on_both else None)


@pytest.fixture
def real_workers():
    """Ask for it, and the server's jobs get processes of their own, which take a second to start."""


@pytest.fixture(scope="session")
def routes(tmp_path_factory):
    """Shared by the apps, since FastAPI takes longer to analyse them than most tests take to run."""
    return create_app(open_tables_in(tmp_path_factory.mktemp("routes"))).routes


@pytest.fixture
def client(request, open_tables, routes, monkeypatch):
    """A browser that holds the first seat of the tables that `put` stores. No bot moves."""
    if "real_workers" not in request.fixturenames:
        monkeypatch.setattr(Pool, "run", in_a_thread)
    think_briefly(monkeypatch)
    app = create_app(open_tables)
    app.router.routes = routes
    with TestClient(app, cookies={TOKEN_COOKIE: TOKENS[0]}) as client:
        yield client
