"""A file's bytes as text."""

import contextlib
import re
from typing import Final

from ludoteca.core.errors import LudotecaError
from ludoteca.core.text import Text

ENCODINGS: Final = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252", "mac-roman")
# What a card's text turns into when Windows-1252 and Mac Roman are mixed up, and how sure a sign each is.
MISSPELLINGS: Final = {
    # A letter of another language. š and Š are the Mac's ö and ä, but also stand in names.
    r"[^\W\x00-\x7fåäöàèéìòùšÅÄÖÀÈÉÌÒÙŠ]": 1,
    # A rare symbol, as in CAFF».
    r"[^\w\x00-\x7f\xa0€™‘’“”–—…•×°]|[ﬁﬂ]": 2,
    # An accent in the wrong case, as in perchÈ and CAFFé, and é as a word.
    r"[a-z][À-ÖØ-ÞŠŽŒ]|[A-Z]{2}[à-öø-ÿ]|\bé\b": 2,
    # Punctuation for a letter, as in V€RME, B…LJA and Zo‘.
    r"[€•][A-Z]|[A-Z]…[A-Z]|\w[‘“](?!\w)": 2,
}


def decode_text(raw: bytes, name: object, error: type[LudotecaError]) -> str:
    best, *others = possible_texts(raw, name, error)
    if others and _misspelt(others[0]) == _misspelt(best):
        words = zip(*(re.split(r"[ \t\n,;|]", text) for text in (best, others[0])), strict=False)
        one, other = next(pair for pair in words if pair[0] != pair[1])
        doubt = Text(
            '{file} may say "{one}" or "{other}". Save it as CSV UTF-8 or as xlsx.',
            file=name,
            one=one[:40],
            other=other[:40],
        )
        raise error(doubt)
    return best


def possible_texts(raw: bytes, name: object, error: type[LudotecaError]) -> list[str]:
    """The likeliest first, with plain line ends. Only Windows-1252 and Mac Roman leave room for doubt."""
    # Imported here because it is slow, and the built-in sets do without it.
    import chardet

    guesses = chardet.detect_all(
        raw, ignore_threshold=True, include_encodings=ENCODINGS, max_bytes=len(raw) or 1
    )
    texts: list[str] = []
    for encoding in filter(None, (guess["encoding"] for guess in guesses)):
        # chardet lets a file end in the middle of a character.
        with contextlib.suppress(UnicodeDecodeError):
            texts.append(raw.decode(encoding).replace("\r\n", "\n").replace("\r", "\n"))
    if not texts or "\0" in texts[0]:
        raise error(Text("{file} is not a text file. Save it as UTF-8 text.", file=name))
    # chardet's own order misreads one sheet in three that is written in capitals.
    return sorted(dict.fromkeys(texts), key=_misspelt) if len(texts) > 1 else texts


def _misspelt(text: str) -> int:
    return sum(weight * re.subn(pattern, "", text)[1] for pattern, weight in MISSPELLINGS.items())
