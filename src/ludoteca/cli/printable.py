"""Text from card sheets and saved games must not steer the terminal."""

import re
from typing import Final

CONTROL_CHARACTERS: Final = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]")


def printable(text: str) -> str:
    return CONTROL_CHARACTERS.sub("?", text)
