"""Oratorio in sentences."""

from ludoteca.narration.oratorio.adviser import Adviser
from ludoteca.narration.oratorio.narrator import Narrator

__all__ = ["Adviser", "Narrator"]
