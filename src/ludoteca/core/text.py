"""Words whose language is chosen later, by whoever shows them."""

import difflib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Final

from ludoteca.core.spelling import folded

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


class Plural(Text):
    """A message with one form for a count of 1 and another for the rest, to be passed to `ngettext`."""

    def __init__(self, one: str, many: str, /) -> None:
        super().__init__(one)
        self.many = many


def joined(*parts: object, between: str = " ") -> Text | str:
    """The parts that are not empty, one after the other, each still to be translated."""
    gaps = {f"part{number}": part for number, part in enumerate(parts) if part}
    pattern = between.join(f"{{{gap}}}" for gap in gaps)
    return Text(pattern, **gaps) if gaps else ""


def nearest(word: str, known: Iterable[str]) -> str | None:
    """The known word that `word` may be a misspelling of."""
    by_folded = {folded(option): option for option in reversed(list(known))}
    near = difflib.get_close_matches(folded(word[:100]), by_folded, n=1)
    return by_folded[near[0]] if near else None


def did_you_mean(word: str) -> Text:
    return Text('Did you mean "{word}"?', word=word)


def suggestion(word: str, known: Iterable[str]) -> Text | str:
    """A sentence to follow a complaint about `word`: the nearest known word, or all of a short list."""
    options = list(dict.fromkeys(known))
    if (near := nearest(word, options)) is not None:
        return did_you_mean(near)
    return Text("Choose from: {options}.", options=", ".join(options)) if 0 < len(options) <= 24 else ""
