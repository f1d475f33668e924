"""A game's terms in plain words: for its rules, and beside a card that is enlarged."""

import importlib
from collections.abc import Mapping
from typing import NamedTuple

from ludoteca.core.text import Text


class Term(NamedTuple):
    name: Text | str
    picture: str
    meaning: Text | str
    # How a card's English text mentions it, as a pattern.
    mention: str = ""


def glossary(game: str) -> Mapping[str, Term]:
    terms: Mapping[str, Term] = importlib.import_module(f"{__package__}.{game}").GLOSSARY
    return terms
