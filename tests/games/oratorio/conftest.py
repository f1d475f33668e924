import pytest

from tests.games.oratorio.positions import SCRIPTED


@pytest.fixture(autouse=True)
def dice_fall_as_scripted():
    """A roll left over, or one too many, fails the test."""
    SCRIPTED.clear()
    yield
    for table in SCRIPTED:
        assert table.rolled == list(table.rolls)
