"""The ways in which a store says no."""

from ludoteca.core.errors import LudotecaError
from ludoteca.core.text import Text
from ludoteca.play.errors import NotYours

UNWRITABLE = Text("The saved games cannot be reached, so nothing was changed. Is the disk full?")
DAMAGED = Text(
    "The server’s database is damaged. "
    "Whoever runs the server can put a backup back with: ludoteca restore FILE"
)


class NoSuchDeck(NotYours):
    def __init__(self) -> None:
        super().__init__(Text("This browser has no deck at this address."))


class NoSuchSet(NotYours):
    def __init__(self) -> None:
        super().__init__(Text("This browser has no card set at this address. Upload it again."))


class StaleDeck(LudotecaError):
    def __init__(self) -> None:
        super().__init__(Text("This deck was changed in another tab. Undo brings your version back."))


class NoSuchCode(NotYours):
    def __init__(self) -> None:
        super().__init__(Text("Nothing has that code. Check it, and try again."))


class NoSuchReview(NotYours):
    def __init__(self) -> None:
        super().__init__(Text("There is no game to look back at here. It may no longer be shared."))
