"""One error class for each way of being wrong."""

from ludoteca.core.text import Text


class LudotecaError(Exception):
    """Bad input. `reason` speaks to the person who gave it."""

    def __init__(self, reason: Text | str) -> None:
        super().__init__(reason)
        self.reason = reason


class IllegalMove(LudotecaError, ValueError):
    """The rules do not allow this now. Nothing was changed."""


class BadSetting(LudotecaError, ValueError):
    """An unknown game, bot, seat or house rule, or a value out of range."""


class BadCards(LudotecaError, ValueError):
    """A card set that cannot be read or played."""


class BadDeck(LudotecaError, ValueError):
    """A deck that cannot be read or breaks the deck rules."""


class BadRecord(LudotecaError, ValueError):
    """A damaged or impossible saved game. `move_number` is the first bad move, where one is to blame."""

    def __init__(self, reason: Text | str, move_number: int | None = None) -> None:
        super().__init__(reason)
        self.move_number = move_number
