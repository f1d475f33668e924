"""Who sits at a table: a bot, or a browser that is known only by the hash of its token."""

import hashlib
import secrets
from dataclasses import dataclass
from typing import Final, Literal

from ludoteca.core.errors import BadSetting
from ludoteca.core.spelling import tidy
from ludoteca.core.text import Text

LONGEST_NICKNAME: Final = 16


@dataclass(frozen=True)
class Seat:
    token_hash: str | None = None
    bot: str | None = None
    # Without a nickname, a player goes by the seat's mascot.
    name: str = ""
    # Why a bot is playing for this person: they have gone away, or they asked for it.
    stand_in: Literal["", "away", "asked"] = ""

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
    """It may be empty."""
    name = " ".join("".join(sign for sign in tidy(typed) if sign.isprintable()).split())
    if len(name) > LONGEST_NICKNAME:
        raise BadSetting(Text("A nickname has at most {n} letters.", n=LONGEST_NICKNAME))
    return name
