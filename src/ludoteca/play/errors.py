"""The ways in which a table says no, besides an illegal move."""

from ludoteca.core.errors import IllegalMove, LudotecaError
from ludoteca.core.text import Text

UNREACHABLE = Text("The saved games cannot be reached just now, so nothing was changed. Try again.")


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


class ServerFull(LudotecaError):
    def __init__(self) -> None:
        super().__init__(Text("The server has no room for another table. Try again in a few minutes."))


class NotAllowed(LudotecaError):
    """For someone who may see a table, but not do this at it."""
