"""Who sits at a table: a bot, or a browser that is known only by the hash of its token."""

import hashlib
import re
import secrets
import unicodedata
from dataclasses import dataclass
from typing import Final, Literal

from ludoteca.core.errors import BadSetting
from ludoteca.core.spelling import tidy
from ludoteca.core.text import Text

LONGEST_NICKNAME: Final = 16
# Unicode counts these as letters or symbols, but they are drawn as blanks.
_BLANKS: Final = re.compile(r"[\u115f\u1160\u2800\u3164\uffa0\ufffc\U00013441\U00013442\U0001d159]")
# Marks that are not drawn. The one that makes a symbol an emoji stays, unless it follows a letter.
_UNSEEN_MARKS: Final = re.compile(
    r"[\u034f\u17b4\u17b5\u180b-\u180f\ufe00-\ufe0e\U000e0100-\U000e01ef]|(?<![^\w\s\ufe0f])\ufe0f"
)


@dataclass(frozen=True)
class Seat:
    token_hash: str | None = None
    bot: str | None = None
    # Without a nickname, a player goes by the seat's mascot.
    name: str = ""
    # Why a bot is playing for this person: they are away or idle, asked for it, or were taken out of a room.
    stand_in: Literal["", "away", "idle", "asked", "removed"] = ""

    @property
    def is_open(self) -> bool:
        return self.token_hash is None and self.bot is None


def new_token() -> str:
    return secrets.token_urlsafe(32)


def hashed(token: str) -> str:
    """A token has 256 random bits, so it needs neither salt nor a slow hash."""
    return hashlib.sha256(token.encode()).hexdigest()


def seats_of(token_hash: str, seats: tuple[Seat, ...]) -> tuple[int, ...]:
    """More than one where people share a device."""
    return tuple(number for number, seat in enumerate(seats) if seat.token_hash == token_hash)


def nickname(typed: str) -> str:
    """It is empty if nothing of it would show."""
    printable = "".join(sign for sign in tidy(_BLANKS.sub(" ", typed)) if sign.isprintable())
    name = tidy(_UNSEEN_MARKS.sub("", printable))
    if not any(unicodedata.category(sign)[0] in "LNPS" for sign in name):
        return ""
    if len(name) > LONGEST_NICKNAME:
        raise BadSetting(Text("A nickname has at most {n} letters.", n=LONGEST_NICKNAME))
    return name
