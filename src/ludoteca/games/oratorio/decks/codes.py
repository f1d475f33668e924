"""Share codes: a deck as one short word, which does not depend on the cards' places in a set.

After "OR" and the version comes one number in base 62. Its bits are:

    1 | hash width (2) | entry count (8) | entries | checksum of the real ids (32) | set mark (24, or none)
      | check of these bits (16)

An entry is a short hash of a card's id, as its distance from the hash before (a Rice code), and a count.
Where several cards of the reader's set share a hash, the checksum of the real ids says which was meant.
The set mark tells a set of one's own from others with the same ids. It changes nothing in the deck.
"""

import hashlib
import itertools
import json
import math
import re
import string
from collections.abc import Iterable, Mapping
from typing import Final, NamedTuple
from urllib.parse import parse_qsl

from ludoteca.core.errors import BadDeck
from ludoteca.core.set_caches import set_cache
from ludoteca.core.spelling import tidy
from ludoteca.core.text import Text
from ludoteca.games.oratorio.card_sheet import built_in_set
from ludoteca.games.oratorio.decks.rules import Deck, contents
from ludoteca.games.oratorio.engine.card_set import CardSet
from ludoteca.games.oratorio.vocabulary import VOCABULARY

PREFIX: Final = "OR1"
LINK_PATH: Final = "/decks/shared/"
LONGEST_CODE: Final = 2_500
DIGITS: Final = string.digits + string.ascii_letters
HASH_WIDTHS: Final = (16, 24, 32, 64)
ID_CHECK_BITS: Final = 32
SET_MARK_BITS: Final = 24
UNMARKED: Final = ("id", "picture", "pinned")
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
    if set_mark(cards) != set_mark(built_in_set()):
        bits += _bits(set_mark(cards), SET_MARK_BITS)
    number, code = int(bits + _bits(_hashed(bits, TYPING_CHECK_BITS), TYPING_CHECK_BITS), 2), ""
    while number:
        number, digit = divmod(number, len(DIGITS))
        code = DIGITS[digit] + code
    return PREFIX + code


def read_share_code(code: str, cards: CardSet) -> Deck:
    width, entries, checksum, _mark = _decoded(code)
    ids, size = _ids_by_hash(cards, width), len(entries)
    candidates, counts = [ids.get(hashed, []) for hashed, _ in entries], [count for _, count in entries]
    if math.prod(map(len, candidates)) > MOST_GUESSES:
        raise BadDeck(Text("This card set has too many cards that fit the share code. Ask for a deck list."))
    for guess in itertools.product(*candidates):
        if len(set(guess)) == size and _checksum(zip(guess, counts, strict=True)) == checksum:
            return {card.id: count for card, count in contents(dict(zip(guess, counts, strict=True)), cards)}
    raise BadDeck(
        Text("The shared deck has cards that this card set lacks. Open it with the set it was made for.")
    )


def set_mark_in(code: str) -> int | None:
    """`None` for the built-in set, and in a code that does not say."""
    return _decoded(code).set_mark


@set_cache(32)
def set_mark(cards: CardSet) -> int:
    """The same for the same cards in any order. Ids and pictures are left out, as an export rewrites them."""
    rows = (
        sorted(cell for cell in row.items() if cell[0] in VOCABULARY.order and cell[0] not in UNMARKED)
        for row in json.loads(cards.sheet_text)["rows"]
    )
    return _hashed(json.dumps(sorted(rows)), SET_MARK_BITS)


def code_in(text: str) -> str | None:
    """The code, if the text is meant as a share code or a link to one. Other words may stand around it."""
    if link := _link_in(text):
        return re.split(r"[^\w%-]", link)[0]
    words = tidy(text[: 2 * LONGEST_CODE]).split()
    if words and re.match(r"OR\d\w{4}", words[0]):
        # A mail program may have broken it into lines.
        return "".join(words)
    found = re.search(r"\bOR\d[0-9A-Za-z]{12,}", _prose(text))
    return found and found[0]


def link_query(text: str) -> dict[str, str]:
    """What a link in the text says besides its code."""
    return dict(parse_qsl(_link_in(text).partition("?")[2].rstrip('.,!)>"”')))


def _link_in(text: str) -> str:
    """From the code on."""
    return next((word.partition(LINK_PATH)[2] for word in _prose(text).split() if LINK_PATH in word), "")


def _prose(text: str) -> str:
    """The text without its comments, or nothing if it is a deck list, which may tell where it came from."""
    lines = [tidy(line) for line in text[: 2 * LONGEST_CODE].splitlines()]
    said = [line for line in lines if not line.startswith(("#", "//"))]
    is_list = any(re.match(r"\d+ ?[x×]? ", line) and LINK_PATH not in line for line in said)
    return "" if is_list else " ".join(re.split(r" (?:#|//)", line)[0] for line in said)


class _Decoded(NamedTuple):
    hash_width: int
    # Each card's hash and count.
    entries: list[tuple[int, int]]
    checksum: int
    set_mark: int | None


def _decoded(code: str) -> _Decoded:
    reader = _BitReader(_checked_bits(code))
    width, size = HASH_WIDTHS[reader.take(2)], reader.take(8)
    low, hashed, entries = _low_bits(width, size), 0, []
    for _ in range(size):
        while not reader.take(1):
            hashed += 1 << low
        hashed += reader.take(low)
        entries.append((hashed, reader.take(2) or reader.take(8)))
    checksum = reader.take(ID_CHECK_BITS)
    return _Decoded(width, entries, checksum, None if reader.is_done else reader.take(SET_MARK_BITS))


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

    @property
    def is_done(self) -> bool:
        return self._place == len(self._bits)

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
