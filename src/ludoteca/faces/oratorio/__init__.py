"""The words and colours on Oratorio's cards."""

from ludoteca.faces.oratorio.glossary import GLOSSARY
from ludoteca.faces.oratorio.printed import printed_cards

__all__ = ["GLOSSARY", "printed_cards"]
