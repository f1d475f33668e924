"""The ways in which a table or a shelf says no, besides an illegal move."""

from ludoteca.core.errors import IllegalMove, LudotecaError
from ludoteca.core.text import Text

UNREACHABLE = Text("The saved games cannot be reached just now, so nothing was changed. Try again.")
UNWRITABLE = Text("The saved games cannot be reached, so nothing was changed. Is the disk full?")
DAMAGED = Text(
    "The server’s database is damaged. "
    "Whoever runs the server can put a backup back with: ludoteca restore FILE"
)


class StaleMove(IllegalMove):
    def __init__(self) -> None:
        super().__init__(Text("The game has moved on, so that move was not played."))


class NotYours(LudotecaError):
    """The same for what does not exist and what is someone else's, so that asking tells nothing."""


class NoSuchTable(NotYours):
    def __init__(self) -> None:
        super().__init__(Text("This browser has no game at this address."))


class CannotResume(LudotecaError):
    def __init__(self) -> None:
        super().__init__(Text("This game was saved under other rules or is damaged, so it cannot go on."))


class StoreFailed(LudotecaError):
    def __init__(self, reason: Text = UNREACHABLE) -> None:
        super().__init__(reason)


class Overtaken(LudotecaError):
    """Another writer has stored an entry with this number."""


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


class ServerFull(LudotecaError):
    def __init__(self) -> None:
        super().__init__(Text("The server has no room for another table. Try again in a few minutes."))


class NotAllowed(LudotecaError):
    """For someone who may see a table, but not do this at it."""
