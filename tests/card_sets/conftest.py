import pytest

from ludoteca.card_sets.check import check_bundle
from ludoteca.sheets.bundles import bundle_of
from tests.sheets.saving import as_csv


@pytest.fixture
def check():
    """Checks lines of cells, or a file's bytes, with any more files beside it."""

    def checked(game, sheet, more=None, name="cards.csv"):
        raw = sheet if isinstance(sheet, bytes) else as_csv(sheet)
        return check_bundle(game, bundle_of({name: raw, **(more or {})}))

    return checked
