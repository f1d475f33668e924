"""What a card looks like: its words and its picture."""

from collections.abc import Mapping
from typing import Any, Final, NamedTuple, Protocol

from ludoteca.core.events import Json
from ludoteca.core.text import Text
from ludoteca.locale import Translator

# The picture of a card that has none.
FALLBACK: Final = "✨"


class Term(NamedTuple):
    """One of a game's terms in plain words: for its rules, and beside a card that is enlarged."""

    name: Text | str
    picture: str
    meaning: Text | str
    # How a card's English text mentions it, as a pattern.
    mention: str = ""


class CardText(Protocol):
    @property
    def GLOSSARY(self) -> Mapping[str, Term]: ...

    def printed_cards(self, cards: Any, translate: Translator) -> list[Json]:
        """All that is printed on each card. `cards` is what the game's `examine` gave."""

    def card_rules(self, cards: Any, translate: Translator) -> list[tuple[str, list[Json]]]:
        """For programs: each card's rules text and its abilities, in the same order."""
