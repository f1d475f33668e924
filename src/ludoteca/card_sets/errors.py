"""Why a set that a browser knows cannot be used for now."""

from ludoteca.card_sets.user_cards import SavedSet
from ludoteca.core.errors import LudotecaError
from ludoteca.core.text import Text


class UnusableSet(LudotecaError):
    """It names the page where that can be mended."""

    address: str
    button: Text


class UnplayableSet(UnusableSet):
    button = Text("See what to mend")

    def __init__(self, saved: SavedSet) -> None:
        super().__init__(Text("The card set {name} cannot be played yet.", name=saved.name))
        self.address = f"/cards/{saved.game}/{saved.id}"


class SetNoLongerShared(UnusableSet):
    address = "/join"
    button = Text("Type the code")

    def __init__(self) -> None:
        super().__init__(
            Text("This deck’s card set is no longer shared with you. A new code brings it back.")
        )
