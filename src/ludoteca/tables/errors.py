"""The ways in which a table says no, besides an illegal move."""

from ludoteca.core.errors import IllegalMove, LudotecaError
from ludoteca.core.text import Text


class StaleMove(IllegalMove):
    def __init__(self) -> None:
        super().__init__(Text("The game has moved on, so that move was not played."))


class NoSuchTable(LudotecaError):
    """Also for a table of someone else's, so that asking tells nothing."""

    def __init__(self) -> None:
        super().__init__(Text("This browser has no game at this address."))


class CannotResume(LudotecaError):
    def __init__(self) -> None:
        super().__init__(Text("This game was saved under other rules or is damaged, so it cannot go on."))


class StoreFailed(LudotecaError):
    def __init__(self) -> None:
        super().__init__(Text("The saved games cannot be reached, so nothing was changed. Is the disk full?"))


class Overtaken(LudotecaError):
    """Another writer has stored an entry with this number."""
