"""Who sits at a table: a bot, or a browser that is known only by the hash of its token."""

import hashlib
import secrets
from dataclasses import dataclass


@dataclass(frozen=True)
class Seat:
    token_hash: str | None = None
    bot: str | None = None


def new_token() -> str:
    return secrets.token_urlsafe(32)


def hashed(token: str) -> str:
    """A token has 256 random bits, so it needs neither salt nor a slow hash."""
    return hashlib.sha256(token.encode()).hexdigest()


def seat_of(token: str, seats: tuple[Seat, ...]) -> int | None:
    mine = hashed(token)
    return next((number for number, seat in enumerate(seats) if seat.token_hash == mine), None)
