"""A visitor's own decks and card sets, as a game's pages read them. The server keeps them in its database."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Final, Protocol

from ludoteca.core.spelling import tidy
from ludoteca.core.text import Text
from ludoteca.sheets.rows import Sheet

MAX_NAME_LENGTH: Final = 60
BUILT_IN: Final = "standard"


@dataclass(frozen=True)
class SavedDeck:
    name: str
    # `None` is the built-in set.
    set_id: str | None
    cards: Mapping[str, int]
    id: str = ""
    # Grows with each change, so that a second tab cannot overwrite the first one's work unseen.
    revision: int = 0


@dataclass(frozen=True)
class SavedSet:
    id: str
    game: str
    name: str


@dataclass(frozen=True)
class Offer:
    """A deck that a form lets someone pick."""

    deck: dict[str, int]
    name: Text | str
    plan: Text | str
    own: bool = False


class Decks(Protocol):
    def all(self) -> list[SavedDeck]: ...


class Sets(Protocol):
    def names(self, game: str) -> dict[str, str]:
        """By id."""

    def find(self, set_id: str) -> tuple[SavedSet, Sheet]: ...


class UserCards(Protocol):
    @property
    def decks(self) -> Decks: ...

    @property
    def sets(self) -> Sets: ...

    def sheet_text(self, game: str, set_id: str) -> str:
        """One of the sets, as the JSON that a saved game holds."""


def set_id_of(field: str | None) -> str | None:
    """What a form's `cards` means as a deck's `set_id`."""
    return None if field in ("", BUILT_IN) else field


def name_from(typed: str, otherwise: str) -> str:
    shown = "".join(sign for sign in tidy(typed) if sign >= " ")
    return shown[:MAX_NAME_LENGTH].strip() or otherwise
