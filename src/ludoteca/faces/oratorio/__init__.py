"""The words and colours on Oratorio's cards."""

from ludoteca.faces.oratorio.printed import printed_cards

__all__ = ["printed_cards"]
