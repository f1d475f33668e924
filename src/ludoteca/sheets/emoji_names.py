"""An emoji by its Unicode name, as in "emoji soccer ball". In Windows-1252 the emoji itself becomes "?"."""

import unicodedata
from typing import Final

PREFIX: Final = "emoji "
# It asks for the coloured form of the sign before it, and changes no picture.
SELECTOR: Final = "\ufe0f"


def to_ascii(picture: str) -> str:
    signs = picture.replace(SELECTOR, "")
    if signs.isascii() or any(sign.isalpha() and sign.isascii() for sign in signs):
        return picture
    names = (unicodedata.name(sign, "").lower() or f"U+{ord(sign):04X}" for sign in signs)
    return PREFIX + " & ".join(names)


def from_ascii(picture: str) -> str:
    """Any other kind of picture comes back as it is, and so does a name that Unicode lacks."""
    if picture.casefold().startswith(PREFIX):
        try:
            picture = "".join(_sign(name.strip().upper()) for name in picture[len(PREFIX) :].split("&"))
        except (KeyError, ValueError, OverflowError):
            return picture
    return picture.replace(SELECTOR, "")


def _sign(name: str) -> str:
    sign = chr(int(name[2:], 16)) if name.startswith("U+") else unicodedata.lookup(name)
    return sign.encode().decode()  # Half a character cannot be encoded.
