import signal
from contextlib import closing
from pathlib import Path

import pytest

from tests.sqlite import sqlite_in

SLOWEST_FOLDERS = ("installed", "browser", "faults")
# `--quick` does not even import these, since their packages may be missing.
BROWSER_AND_WHEEL_FOLDERS = [Path(__file__).with_name(name) for name in ("browser", "installed")]


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="need no browser, PostgreSQL, Ray or wheel")


def pytest_ignore_collect(collection_path, config):
    return (config.getoption("quick") and collection_path in BROWSER_AND_WHEEL_FOLDERS) or None


def needs_postgresql_or_ray(item):
    parameters = item.callspec.params if hasattr(item, "callspec") else {}
    return parameters.get("database_url") == "postgresql" or {"postgres", "ray_cluster"} & {
        *item.fixturenames
    }


def pytest_collection_modifyitems(config, items):
    if config.getoption("quick"):
        config.hook.pytest_deselected(items=list(filter(needs_postgresql_or_ray, items)))
        items[:] = [item for item in items if not needs_postgresql_or_ray(item)]
    # Slow files first, so that no worker is left alone with one at the end.
    places = {folder: place for place, folder in enumerate(SLOWEST_FOLDERS)}
    items.sort(key=lambda item: places.get(item.path.parent.name, len(places)))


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
def _hearing_ctrl_c():
    # A shell's background job ignores Ctrl-C, and so would each command that a test starts and interrupts.
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, before)
