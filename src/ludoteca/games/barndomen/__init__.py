"""Spelet om barndomen: three players who may not talk spend resources until three children are safe."""

from ludoteca.games.barndomen.card_sheet import DATA, VOCABULARY, examine
from ludoteca.games.barndomen.game import RULES_VERSION, Barndomen, load, restore

__all__ = ["DATA", "RULES_VERSION", "VOCABULARY", "Barndomen", "examine", "load", "restore"]
