"""How the cards are put on paper."""

from dataclasses import dataclass
from typing import Literal

Paper = Literal["a4", "letter"]
# Enough to play with; one of each card; or as many of each as a deck may hold.
Copies = Literal["play", "one", "full"]
# The extras are the rules, the reference cards and the game's other pieces.
Parts = Literal["all", "cards", "extras"]


@dataclass(frozen=True)
class Layout:
    language: str = "en"
    paper: Paper = "a4"
    # One card a page, for a print service. `paper` then plays no part.
    bleed: bool = False
    ink_saving: bool = False
    backs: bool = True
    parts: Parts = "all"
