"""Spelet om barndomen in sentences."""

from ludoteca.narration.barndomen.adviser import Adviser
from ludoteca.narration.barndomen.narrator import Narrator

__all__ = ["Adviser", "Narrator"]
