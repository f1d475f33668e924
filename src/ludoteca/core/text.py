"""Words whose language is chosen later, by whoever shows them."""

import difflib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Final

LANGUAGES: Final = ("en", "sv", "it")


@dataclass(frozen=True)
class Words:
    """A card's name or sentence as its sheet gives it, by language. One language is enough."""

    by_language: Mapping[str, str]

    def get(self, language: str) -> str:
        for candidate in (language, *LANGUAGES):
            if self.by_language.get(candidate):
                return self.by_language[candidate]
        return ""

    def __str__(self) -> str:
        return self.get("en")


class Text:
    """An English message with `{named}` gaps, which the catalogues can translate."""

    def __init__(self, message: str, /, **gaps: object) -> None:
        self.message = message
        self.gaps = gaps

    def __str__(self) -> str:
        return self.message.format(**self.gaps)

    def __repr__(self) -> str:
        return f"Text({str(self)!r})"


def suggestion(word: str, known: Iterable[str]) -> str:
    """A sentence to follow a complaint about `word`: the nearest known word, or all of a short list."""
    by_folded = {option.casefold(): option for option in known}
    for near in difflib.get_close_matches(word[:100].casefold(), by_folded, n=1):
        return f'Did you mean "{by_folded[near]}"?'
    return f"Choose from: {', '.join(by_folded.values())}." if 0 < len(by_folded) <= 24 else ""
