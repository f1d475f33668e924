"""The part of a card that the rules never read."""

from dataclasses import dataclass

from ludoteca.core.text import Words


@dataclass(frozen=True)
class Face:
    id: str
    name: Words
    text: Words
    picture: str
    # A rule of its own, which only a paper card can have.
    free_text: Words
