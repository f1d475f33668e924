"""The ways in which a request is refused wherever it is answered, and the status that each gets."""

from typing import Final

from ludoteca.card_sets.errors import UnusableSet
from ludoteca.core.errors import IllegalMove, LudotecaError
from ludoteca.core.text import Text
from ludoteca.jobs.errors import JobFailed
from ludoteca.play.errors import CannotResume, NotAllowed, NotYours, ServerFull, StoreFailed

NO_PAGE: Final = Text("There is no page at this address.")


class NoSuchDeck(NotYours):
    def __init__(self) -> None:
        super().__init__(Text("This browser has no deck at this address."))


class NoSuchSet(NotYours):
    def __init__(self) -> None:
        super().__init__(
            Text("This browser has no card set at this address. If it is someone else’s, ask for its code.")
        )


class StaleDeck(LudotecaError):
    def __init__(self) -> None:
        super().__init__(Text("This deck was changed in another tab. Undo brings your version back."))


class NoSuchReview(NotYours):
    def __init__(self) -> None:
        super().__init__(Text("There is no game to look back at here. It may no longer be shared."))


STATUS: Final = {
    IllegalMove: 409,
    StaleDeck: 409,
    UnusableSet: 409,
    CannotResume: 410,
    NotAllowed: 403,
    NotYours: 404,
    ServerFull: 503,
    JobFailed: 503,
    StoreFailed: 503,
    LudotecaError: 400,
}


def status_of(error: LudotecaError) -> int:
    return next(status for kind, status in STATUS.items() if isinstance(error, kind))
