import signal
from contextlib import closing

import pytest


@pytest.fixture(scope="session")
def postgres():
    # Here, since the engines' tests also run in an installation without the `postgres` extra.
    from tests.postgres import Postgres

    with closing(Postgres()) as cluster:
        yield cluster


@pytest.fixture(params=["sqlite", "postgresql"])
def database_url(request, tmp_path):
    """An empty database of each kind."""
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path}/games.sqlite"
    cluster = request.getfixturevalue("postgres")
    # A test that failed may have left it stopped.
    cluster.start()
    return cluster.new_database()


@pytest.fixture(autouse=True, scope="session")
def _away_from_the_users_database():
    with pytest.MonkeyPatch.context() as patch:
        patch.delenv("LUDOTECA_DATABASE", raising=False)
        yield


@pytest.fixture(autouse=True, scope="session")
def _hearing_ctrl_c():
    # A shell's background job ignores Ctrl-C, and so would each command that a test starts and interrupts.
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, before)
