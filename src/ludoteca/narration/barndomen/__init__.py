"""Spelet om barndomen in sentences."""

from ludoteca.narration.barndomen.narrator import Narrator

__all__ = ["Narrator"]
