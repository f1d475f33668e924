"""A cell's text as an xlsx file holds it."""

import re


def spelt_out(text: str) -> str:
    """XML has no control characters, so the format spells them out, and with them what looks spelt out."""
    return re.sub(r"[\x00-\x09\x0b-\x1f]|_(?=x[0-9A-Fa-f]{4}_)", lambda sign: f"_x{ord(sign[0]):04x}_", text)
