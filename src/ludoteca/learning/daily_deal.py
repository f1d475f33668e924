"""The deal of the day, from a secret that stays on the server."""

import hashlib
import hmac

from ludoteca.core import registry
from ludoteca.core.match import Match
from ludoteca.core.rng import seeded
from ludoteca.games.oratorio.decks import READY_DECKS


def deal_of(game: str, day: str, secret: str) -> Match:
    """In Oratorio the day also picks two of the ready decks."""
    seed = int.from_bytes(keyed(secret, "deal", game, day)[:16])
    if game != "oratorio":
        return Match(registry.load(game), seed)
    decks = sorted(READY_DECKS)
    seeded(seed, "decks").shuffle(decks)
    return Match(registry.load(game, decks=decks[:2]), seed)


def keyed(secret: str, *words: str) -> bytes:
    """One answer tells nothing of another, so yesterday's record does not give away today's seed."""
    return hmac.digest(secret.encode(), " ".join(words).encode(), hashlib.sha256)
