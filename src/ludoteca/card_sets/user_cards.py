"""A visitor's own decks and card sets, as a game's pages read them."""

import hashlib
import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Final, Protocol

from ludoteca.core.errors import BadSetting
from ludoteca.core.spelling import tidy
from ludoteca.core.text import Text, Words
from ludoteca.sheets.rows import Sheet

MAX_NAME_LENGTH: Final = 60
MOST_DECKS: Final = 100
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
    # False for one that someone else shares, which can only be read.
    own: bool = True


@dataclass(frozen=True)
class Offer:
    """A deck that a form lets someone pick."""

    deck: dict[str, int]
    name: Text | str
    plan: Text | str
    own: bool = False


class Decks(Protocol):
    def all(self) -> list[SavedDeck]:
        """The latest changed first."""

    def find(self, deck_id: str) -> SavedDeck: ...

    def add(self, new: Sequence[SavedDeck], once: str = "") -> list[str]:
        """All of them or none. Gives their ids. The same `once` again adds none."""

    def change(self, deck_id: str, revision: int, name: str, cards: Mapping[str, int]) -> SavedDeck:
        """Sending the same change again is no fault, as its answer may have been lost."""

    def remove(self, deck_id: str) -> None: ...


class Sets(Protocol):
    def names(self, game: str) -> dict[str, str]:
        """By id."""

    def find(self, set_id: str) -> tuple[SavedSet, Sheet]: ...

    def related(self, set_id: str) -> list[str]:
        """The ids here of the set that has this id anywhere: its versions, the closest first."""

    def former_names(self, set_id: str) -> dict[str, Words]:
        """By id, the names of cards that the set has lost, as far as they are known."""

    def take_in(self, saved: SavedSet, sheet: Sheet) -> str:
        """Keeps a set from another place, unless it is here already. Gives its id here."""


class UserCards(Protocol):
    @property
    def decks(self) -> Decks: ...

    @property
    def sets(self) -> Sets: ...

    def sheet_text(self, game: str, set_id: str) -> str:
        """One of the sets, as the JSON that a saved game holds."""


def new_deck_ids(count: int, owner: str, once: str) -> list[str]:
    """The same for a form that is sent twice."""
    key = f"{owner} {once or secrets.token_hex()}"
    return [hashlib.sha256(f"{key} {number}".encode()).hexdigest()[:16] for number in range(count)]


def too_many_decks() -> BadSetting:
    return BadSetting(Text("You can keep {n} decks. Delete one first.", n=MOST_DECKS))


def set_id_of(field: str | None) -> str | None:
    """What a form's `cards` means as a deck's `set_id`."""
    return None if field in ("", BUILT_IN) else field


def name_from(typed: str, otherwise: str) -> str:
    shown = "".join(sign for sign in tidy(typed) if sign >= " ")
    return shown[:MAX_NAME_LENGTH].strip() or otherwise
