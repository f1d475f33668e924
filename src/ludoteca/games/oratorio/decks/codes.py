"""Share codes: a deck as one short word, which does not depend on the cards' places in a set.

After "OR" and the version comes one number in base 62. Its bits are:

    1 | hash width (2) | entry count (8) | entries | checksum of the real ids (32) | check of these bits (16)

An entry is a short hash of a card's id, as its distance from the hash before (a Rice code), and a count.
Where several cards of the reader's set share a hash, the checksum of the real ids says which was meant.
"""

import hashlib
import itertools
import math
import re
import string
from collections.abc import Iterable, Mapping
from typing import Final

from ludoteca.core.errors import BadDeck
from ludoteca.core.spelling import tidy
from ludoteca.core.text import Text
from ludoteca.games.oratorio.decks.rules import Deck, contents
from ludoteca.games.oratorio.engine.card_set import CardSet

PREFIX: Final = "OR1"
LINK_PATH: Final = "/decks/shared/"
LONGEST_CODE: Final = 2_500
DIGITS: Final = string.digits + string.ascii_letters
HASH_WIDTHS: Final = (16, 24, 32, 64)
ID_CHECK_BITS: Final = 32
TYPING_CHECK_BITS: Final = 16
# The writer widens its hashes until few decks fit them. The reader tries far more, as its set may have grown.
FEW_GUESSES: Final = 4
MOST_GUESSES: Final = 4_096


def share_code(deck: Mapping[str, int], cards: CardSet) -> str:
    held = [(card.id, count) for card, count in contents(deck, cards)]
    for width in HASH_WIDTHS:
        ids = _ids_by_hash(cards, width)
        if math.prod(len(ids[_hashed(card_id, width)]) for card_id, _ in held) <= FEW_GUESSES:
            break
    held.sort(key=lambda entry: (_hashed(entry[0], width), entry[0]))
    bits = "1" + _bits(HASH_WIDTHS.index(width), 2) + _bits(len(held), 8)
    low, previous = _low_bits(width, len(held)), 0
    for card_id, count in held:
        high, rest = divmod(_hashed(card_id, width) - previous, 1 << low)
        bits += (
            "0" * high + "1" + _bits(rest, low) + (_bits(count, 2) if count < 4 else "00" + _bits(count, 8))
        )
        previous = _hashed(card_id, width)
    bits += _bits(_checksum(held), ID_CHECK_BITS)
    number, code = int(bits + _bits(_hashed(bits, TYPING_CHECK_BITS), TYPING_CHECK_BITS), 2), ""
    while number:
        number, digit = divmod(number, len(DIGITS))
        code = DIGITS[digit] + code
    return PREFIX + code


def read_share_code(code: str, cards: CardSet) -> Deck:
    reader = _BitReader(_checked_bits(code))
    width, size = HASH_WIDTHS[reader.take(2)], reader.take(8)
    ids, low, hashed = _ids_by_hash(cards, width), _low_bits(width, size), 0
    candidates, counts = [], []
    for _ in range(size):
        while not reader.take(1):
            hashed += 1 << low
        hashed += reader.take(low)
        candidates.append(ids.get(hashed, []))
        counts.append(reader.take(2) or reader.take(8))
    checksum = reader.take(ID_CHECK_BITS)
    if math.prod(map(len, candidates)) > MOST_GUESSES:
        raise BadDeck(Text("This card set has too many cards that fit the share code. Ask for a deck list."))
    for guess in itertools.product(*candidates):
        if len(set(guess)) == size and _checksum(zip(guess, counts, strict=True)) == checksum:
            return {card.id: count for card, count in contents(dict(zip(guess, counts, strict=True)), cards)}
    raise BadDeck(
        Text("The shared deck has cards that this card set lacks. Open it with the set it was made for.")
    )


def code_in(text: str) -> str | None:
    """The code, if the whole text is meant as a share code or a link to one."""
    words = tidy(text[: 2 * LONGEST_CODE]).split()
    if len(words) == 1 and LINK_PATH in words[0] and not words[0].startswith(("#", "//")):
        return re.split(r"[^\w%-]", words[0].partition(LINK_PATH)[2])[0]
    # A mail program may have broken it into lines.
    return "".join(words) if words and re.match(r"OR\d\w{4}", words[0]) else None


def _checked_bits(written: str) -> str:
    """The bits between the leading 1 and the typing check."""
    code = "".join(tidy(written[: 2 * LONGEST_CODE]).split())
    if not re.fullmatch(r"OR[1-9][0-9A-Za-z]+", code) or len(written) > LONGEST_CODE:
        raise _damaged()
    if not code.startswith(PREFIX):
        raise BadDeck(Text("The share code is mistyped, or comes from a newer Ludoteca."))
    number = 0
    for digit in code.removeprefix(PREFIX):
        number = number * len(DIGITS) + DIGITS.index(digit)
    body, check = divmod(number, 1 << TYPING_CHECK_BITS)
    if _hashed(f"{body:b}", TYPING_CHECK_BITS) != check:
        raise _damaged()
    return f"{body:b}"[1:]


class _BitReader:
    def __init__(self, bits: str) -> None:
        self._bits = bits
        self._place = 0

    def take(self, width: int) -> int:
        start, self._place = self._place, self._place + width
        if self._place > len(self._bits):
            raise _damaged()
        return int(self._bits[start : self._place], 2)


def _damaged() -> BadDeck:
    return BadDeck(Text("The share code is mistyped or cut short. Copy all of it again."))


def _ids_by_hash(cards: CardSet, width: int) -> dict[int, list[str]]:
    ids: dict[int, list[str]] = {}
    for card in (*cards.cards, *cards.paper_only):
        ids.setdefault(_hashed(card.id, width), []).append(card.id)
    return ids


def _checksum(held: Iterable[tuple[str, int]]) -> int:
    return _hashed(" ".join(f"{count} {card_id}" for card_id, count in held), ID_CHECK_BITS)


def _hashed(text: str, width: int) -> int:
    return int.from_bytes(hashlib.blake2b(text.encode(), digest_size=width // 8).digest(), "big")


def _low_bits(width: int, entries: int) -> int:
    """About the length of the usual distance between two hashes."""
    return width - entries.bit_length()


def _bits(number: int, width: int) -> str:
    return f"{number:0{width}b}"
