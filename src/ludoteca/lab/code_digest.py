"""Telling whether games played at another time, or on another machine, were played by this code."""

import functools
import hashlib
from pathlib import Path
from typing import Final

# The packages that decide how a game between bots goes, and what is noted of it.
DECIDING: Final = ("core", "sheets", "games", "bots", "lab")


@functools.cache
def code_digest() -> str:
    """The same compiled or not, and with any line ends."""
    root = Path(__file__).parents[1]
    files = [path for package in DECIDING for path in (root / package).rglob("*")]
    contents = sorted(path.read_text("utf-8") for path in files if path.suffix in (".py", ".json"))
    return hashlib.blake2b("".join(contents).encode(), digest_size=8).hexdigest()
