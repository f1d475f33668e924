"""Oratorio in sentences."""

from ludoteca.narration.oratorio.narrator import Narrator

__all__ = ["Narrator"]
