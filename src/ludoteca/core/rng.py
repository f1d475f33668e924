"""Seeded shuffles and dice that are the same on every machine, compiled or not."""

import hashlib
import operator
import secrets
import struct
from typing import Any, Final, SupportsIndex

from mypy_extensions import i64, mypyc_attr

WORD: Final = 0xFFFFFFFF


@mypyc_attr(acyclic=True)
class Rng:
    """Blackman and Vigna's xoshiro128++. Its 32-bit words never overflow a machine integer."""

    def __init__(self, a: i64, b: i64, c: i64, d: i64) -> None:
        self.a = a
        self.b = b
        self.c = c
        self.d = d

    def copy(self) -> "Rng":
        return Rng(self.a, self.b, self.c, self.d)

    def __reduce__(self) -> tuple[object, ...]:
        return Rng, (self.a, self.b, self.c, self.d)

    def fork(self) -> "Rng":
        """Another stream, which starts from this one's next numbers."""
        return Rng(self._word(), self._word(), self._word(), self._word() | 1)

    def _word(self) -> i64:
        return self.below(1 << 16) << 16 | self.below(1 << 16)

    def words(self) -> list[int]:
        return [self.a, self.b, self.c, self.d]

    def below(self, bound: i64) -> i64:
        """One of 0 to `bound` - 1. The bias is under `bound` in four thousand million."""
        drawn = (_rotate((self.a + self.d) & WORD, 7) + self.a) & WORD
        shifted = (self.b << 9) & WORD
        self.c ^= self.a
        self.d ^= self.b
        self.b ^= self.c
        self.a ^= self.d
        self.c ^= shifted
        self.d = _rotate(self.d, 11)
        return (drawn * bound) >> 32

    def die(self) -> int:
        return self.below(6) + 1

    def pick(self, options: list[int]) -> int:
        return options[self.below(len(options))]

    def shuffle(self, cards: list[Any]) -> None:
        for last in range(i64(len(cards) - 1), 0, -1):
            other = self.below(last + 1)
            cards[last], cards[other] = cards[other], cards[last]


def _rotate(word: i64, bits: i64) -> i64:
    return ((word << bits) | (word >> (32 - bits))) & WORD


def seeded(seed: SupportsIndex | None, purpose: str = "game") -> Rng:
    """A stream from any whole number; `None` takes a secret one. Each purpose gets an unrelated stream."""
    number = secret_seed() if seed is None else operator.index(seed)
    digest = hashlib.blake2b(f"{purpose}:{number}".encode(), digest_size=16).digest()
    a, b, c, d = struct.unpack("<4I", digest)
    return Rng(a, b, c, d)


def secret_seed() -> int:
    return secrets.randbits(128)
