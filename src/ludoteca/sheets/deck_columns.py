"""A set's ready decks. Each is a column of counts, whose header gives its name and its plan."""

import re
from dataclasses import dataclass
from typing import Final

from ludoteca.core.spelling import folded, tidy
from ludoteca.core.text import LANGUAGES, Words

# The first word of such a header. Never take one away.
DECK: Final = Words({"en": "Deck", "sv": "Kortlek", "it": "Mazzo"})
PREFIX: Final = "deck: "
MOST_READY_DECKS: Final = 8
MAX_DECK_NAME_LENGTH: Final = 60
MAX_PLAN_LENGTH: Final = 150

_HEADER: Final = re.compile(rf"(?:{'|'.join(DECK.by_language.values())}) ?: ?(.+)", re.IGNORECASE)
_DASH: Final = re.compile(r" [-–—](?: |$)")


@dataclass(frozen=True)
class DeckColumn:
    name: str
    # One sentence on how it is played.
    plan: str = ""

    @classmethod
    def headed(cls, header: str) -> "DeckColumn | None":
        """Such as "Mazzo: Pirati – Attacchi rapidi." or, with no plan, "Deck: Pirates"."""
        found = _HEADER.fullmatch(header)
        return cls(*_DASH.split(found[1], 1)) if found else None

    @classmethod
    def named(cls, name: str, plan: str) -> "DeckColumn":
        """A dash in the name loses its spaces, or the plan would seem to begin there."""
        return cls(
            re.sub(r" ([-–—])(?= |$)", r"\1", tidy(name)), "".join(sign for sign in tidy(plan) if sign >= " ")
        )

    @property
    def column(self) -> str:
        """Our name for it."""
        return PREFIX + self._after_colon

    @property
    def title(self) -> Words:
        return Words({language: f"{DECK.get(language)}: {self._after_colon}" for language in LANGUAGES})

    @property
    def key(self) -> str:
        return deck_key(self.name)

    @property
    def _after_colon(self) -> str:
        return f"{self.name} – {self.plan}" if self.plan else self.name


def is_deck_column(column: str) -> bool:
    return column.startswith(PREFIX)


def deck_key(name: str) -> str:
    """What forms and commands call the deck of that name."""
    return "-".join(re.findall(r"[^\W_]+", folded(name)) or name.split())[:MAX_DECK_NAME_LENGTH]
