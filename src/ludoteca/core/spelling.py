"""Making equal what people take to be the same text."""

import re
import unicodedata
from typing import Final

# Joiners stay, as emoji and some scripts need them.
_INVISIBLE: Final = re.compile(
    r"[\x00\xad\u200b\u200e\u200f\u202a-\u202e\u2060\ud800-\udfff\ufeff\ufffe\uffff]"
)
_APOSTROPHES: Final = re.compile(r"[\u2018\u2019\u02bc\xb4]")
_DASHES: Final = re.compile(r"[\u2010-\u2015\u2212]")
_QUOTES: Final = re.compile(r"[\u201c-\u201e]")


def tidy(text: str) -> str:
    """One spelling for what looks the same: accents composed, apostrophes straight, spaces single."""
    plain = _APOSTROPHES.sub("'", _INVISIBLE.sub("", text))
    return " ".join(unicodedata.normalize("NFC", plain).split())


def folded(text: str) -> str:
    """For comparing names and terms: tidy, in lower case, with no accents and plain punctuation."""
    letters = unicodedata.normalize("NFKD", tidy(text).replace("`", "'")).casefold()
    bare = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return _QUOTES.sub('"', _DASHES.sub("-", bare))
