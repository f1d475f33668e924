"""Many unrelated seeds from one."""

import hashlib


def derived_seed(seed: int, *purpose: object) -> int:
    """Hashed, so that a bot's seed tells nothing of the deal's."""
    digest = hashlib.blake2b(repr((seed, *purpose)).encode(), digest_size=16).digest()
    return int.from_bytes(digest, "big")
