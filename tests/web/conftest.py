import pytest
from starlette.testclient import TestClient

from ludoteca.web.app import create_app
from ludoteca.web.visitor import TOKEN_COOKIE
from tests.tables.helpers import NEVER, TOKENS, hall_in


@pytest.fixture
def hall(tmp_path):
    return hall_in(tmp_path, NEVER)


@pytest.fixture
def client(hall):
    """A browser that holds the first seat of the tables that `put` stores. No bot moves."""
    with TestClient(create_app(hall), cookies={TOKEN_COOKIE: TOKENS[0]}) as client:
        yield client
