"""The deal of the day, from a secret that stays on the server."""

import hashlib
import hmac

from ludoteca.core.match import Match
from ludoteca.core.registry import spec_of


def deal_of(game: str, day: str, secret: str) -> Match:
    seed = int.from_bytes(keyed(secret, "deal", game, day)[:16])
    return Match(spec_of(game).daily_game(seed), seed)


def keyed(secret: str, *words: str) -> bytes:
    """One answer tells nothing of another, so yesterday's record does not give away today's seed."""
    return hmac.digest(secret.encode(), " ".join(words).encode(), hashlib.sha256)
