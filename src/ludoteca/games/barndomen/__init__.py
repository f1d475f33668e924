"""Spelet om barndomen: three players who may not talk spend resources until three children are safe."""

from ludoteca.games.barndomen.game import RULES_VERSION, Barndomen, load, restore

__all__ = ["RULES_VERSION", "Barndomen", "load", "restore"]
