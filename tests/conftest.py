import gc
import signal
from contextlib import closing
from pathlib import Path

import pytest

from tests.sqlite import sqlite_in

SLOWEST_FOLDERS = ("installed", "browser", "faults")
# `--quick` does not even import these, since their packages may be missing.
BROWSER_AND_WHEEL_FOLDERS = [Path(__file__).with_name(name) for name in ("browser", "installed")]
RUNS_ENGINE_TESTS_COMPILED = "test_the_compiled_engines_pass_the_engine_tests"


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="no browser, PostgreSQL, Ray, wheel or slow test")


def pytest_ignore_collect(collection_path, config):
    return (config.getoption("quick") and collection_path in BROWSER_AND_WHEEL_FOLDERS) or None


def is_quick(item):
    parameters = item.callspec.params if hasattr(item, "callspec") else {}
    return not (
        parameters.get("database_url") == "postgresql"
        or {"postgres", "ray_cluster", "fork_server"} & {*item.fixturenames}
        or item.get_closest_marker("slow")
        or item.get_closest_marker("many_playouts")
    )


def pytest_collection_modifyitems(config, items):
    def keep(is_wanted):
        config.hook.pytest_deselected(items=[item for item in items if not is_wanted(item)])
        items[:] = filter(is_wanted, items)

    if config.getoption("quick"):
        keep(is_quick)
    elif any(item.name == RUNS_ENGINE_TESTS_COMPILED for item in items):
        keep(lambda item: not item.get_closest_marker("many_playouts"))
    # Slow files first, so that no worker is left alone with one at the end.
    places = {folder: place for place, folder in enumerate(SLOWEST_FOLDERS)}
    items.sort(key=lambda item: places.get(item.path.parent.name, len(places)))


def pytest_collection_finish():
    # The modules and the tests stay, so the garbage collector need not look through them again and again.
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(scope="session")
def fork_server(tmp_path_factory):
    # Here, since it imports the whole server.
    from tests.fork_server import ForkServer

    with closing(ForkServer(tmp_path_factory.mktemp("fork_server") / "errors.txt")) as fork_server:
        yield fork_server


@pytest.fixture(scope="session")
def postgres():
    # Here, since the engines' tests also run in an installation without the `postgres` extra.
    from tests.postgres import Postgres

    with closing(Postgres()) as cluster:
        yield cluster


@pytest.fixture
def unmigrated():
    """Ask for it, and `database_url` has no tables yet."""


@pytest.fixture(params=["sqlite", "postgresql"])
def database_url(request, tmp_path):
    """A database of each kind, of today's format and with nothing in it."""
    migrated = "unmigrated" not in request.fixturenames
    if request.param == "sqlite":
        return sqlite_in(tmp_path) if migrated else f"sqlite:///{tmp_path}/games.sqlite"
    cluster = request.getfixturevalue("postgres")
    # A test that failed may have left it stopped.
    cluster.start()
    return cluster.new_database("TEMPLATE migrated" if migrated else "")


@pytest.fixture(autouse=True, scope="session")
def _away_from_the_users_database():
    with pytest.MonkeyPatch.context() as patch:
        patch.delenv("LUDOTECA_DATABASE", raising=False)
        yield


@pytest.fixture(autouse=True, scope="session")
def _hearing_signals():
    # A background job ignores Ctrl-C, and `nohup` a hangup. So would each command that a test starts.
    usual = {signal.SIGINT: signal.default_int_handler}
    if hasattr(signal, "SIGHUP"):
        usual[signal.SIGHUP] = signal.SIG_DFL
    before = {number: signal.signal(number, handler) for number, handler in usual.items()}
    yield
    for number, handler in before.items():
        signal.signal(number, handler)
