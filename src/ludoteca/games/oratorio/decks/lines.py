"""One line of a deck list. Every way to read it is tried, and it counts only if they agree."""

import csv
import functools
import re
from collections.abc import Iterator
from decimal import Decimal
from typing import Final, NamedTuple

from ludoteca.core.errors import BadDeck
from ludoteca.core.spelling import tidy
from ludoteca.core.text import Text, joined
from ludoteca.games.oratorio.decks.headings import header_columns, heading_word
from ludoteca.games.oratorio.decks.names import names_in
from ludoteca.games.oratorio.decks.rules import MOST_CARDS, bad_count, no_such_card
from ludoteca.games.oratorio.engine.card_set import CardSet

LONGEST_LINE: Final = 1000
SEPARATORS: Final = "\t;,|"

# Wider than what is allowed, so that a bad count is refused as one.
_COUNT: Final = r"(?P<count>[-+−–]?\d{1,30}(?:[.,/]\d{1,30})?(?:e[-+]?\d{1,3})?)"
_FORMS: Final = [
    re.compile(form, re.IGNORECASE)
    for form in (
        rf"{_COUNT} ?(?:[x×*:,;–-]|st\.?) (?P<name>.+)",
        rf"{_COUNT} (?P<name>.+)",
        rf"{_COUNT} ?[x×,;](?P<name>\D.*)",
        rf"[x×] ?{_COUNT} (?P<name>.+)",
        rf"(?P<name>.+?)(?: x| ?[×*:,;]| [–-] ) ?{_COUNT}",
        rf"(?P<name>.+?) {_COUNT} ?(?:[x×]|st\.?)",
        rf"(?P<name>.+?) ?[(\[][x×]? ?{_COUNT}[x×]?[)\]]",
    )
]
_COUNT_LAST: Final = re.compile(rf"(?P<name>.+) {_COUNT}")
_COUNT_CELL: Final = re.compile(rf"'?[x×]? ?{_COUNT} ?[x×]?", re.IGNORECASE)
_COUNT_AND_ID: Final = re.compile(r"([0-9]{1,3}) (\S+)")
_BULLET: Final = re.compile(r"(?:[-*+–—>] |[•·◦▪‣●] ?)(?:\[[ xX]\] )?")
_NUMBERING: Final = re.compile(r"\d{1,3}[.)] ")
# A spreadsheet's "#REF!" or "#N/A" stands where a count or a name should be, and is no comment.
_COMMENT: Final = re.compile(r"#(?![A-ZÄÖ/0]{3,}[!?]|N/[AD]\b)|//")
_NOTHING: Final = re.compile(r"""[\s,;:|"=*_~-]*|```\w*|"?sep=.?"?[\s,;]*""", re.IGNORECASE)


class Reading(NamedTuple):
    """A line split into its count, if it has one, and what may be a card's name."""

    copies: str | None
    name: str


class Header(NamedTuple):
    separator: str
    width: int
    count_at: int
    name_at: int


class NothingLikeACard(BadDeck):
    """The line may be a title."""


class LineReader:
    """Takes a list's lines in order, because a header row says how to read those below it."""

    def __init__(self, cards: CardSet) -> None:
        self._cards = cards
        self._names = names_in(cards)
        self._may_be_a_card = functools.cache(self._names.may_mean_a_card)
        self.header: Header | None = None

    def entry(self, line: str) -> tuple[str, int] | None:
        """The card's id and its count, or None if the line holds no card. Raises `BadDeck`."""
        # Never in doubt, so that every deck can be written down whatever its cards are called.
        if (plain := _COUNT_AND_ID.fullmatch(line.strip())) and plain[2] in self._cards.by_id:
            return plain[2], _whole(plain[1])
        text = tidy(line)
        if len(line) > LONGEST_LINE:
            if _COMMENT.match(text) or _NOTHING.fullmatch(text):
                return None
            raise BadDeck(no_such_card(text))
        if text.startswith(("# ", "// ")) or self._takes_as_header(line):
            return None
        readings = list(self._readings(line))
        if known := self._known(readings):
            return self._agreed(text, known)
        if _NOTHING.fullmatch(text) or _COMMENT.match(text.lstrip('",;| ')):
            return None
        for comment in list(_COMMENT.finditer(line))[2::-1]:
            before = line[: comment.start()]
            known = self._known(list(self._readings(before)))
            if known and not any(self._names.begins_another(reading.name) for reading in known):
                return self._agreed(tidy(before), known)
        self._require_heading(line, readings)
        return None

    def _takes_as_header(self, line: str) -> bool:
        for separator in (*SEPARATORS, " "):
            cells = _cells(line, separator)
            if (columns := header_columns(cells)) and not self._names.matches(line):
                self.header = None if separator == " " else Header(separator, len(cells), *columns)
                return True
        return False

    def _readings(self, line: str) -> Iterator[Reading]:
        """The likeliest first."""
        if self.header is not None:
            separator, width, count_at, name_at = self.header
            cells = _cells(line, separator)
            # With cells to spare, the row has a comma in a name or a count that has no quotes around it.
            if len(cells) > max(count_at, name_at) and cells[name_at] and not any(cells[width:]):
                yield Reading(cells[count_at], cells[name_at])
                return
        for separator in SEPARATORS:
            if separator in line or '"' in line:
                yield from self._cell_readings([cell for cell in _cells(line, separator) if cell])
        yield from self._plain_readings(tidy(line))

    def _cell_readings(self, cells: list[str]) -> Iterator[Reading]:
        if len(cells) > 1 and _COMMENT.match(cells[-1]) and not self._names.matches(cells[-1]):
            cells = cells[:-1]
        if len(cells) > 2:
            cells = [cell for cell in cells if self._names.matches(cell) or heading_word(cell) is None]
        if len(cells) == 1:
            yield from self._plain_readings(cells[0])
        elif len(cells) == 2:
            for count, name in (cells, cells[::-1]):
                if _COUNT_CELL.fullmatch(count):
                    yield Reading(count, name)

    def _plain_readings(self, text: str) -> Iterator[Reading]:
        if bullet := _BULLET.match(text):
            yield from self._counted_readings(text[bullet.end() :])
            yield Reading(None, text[bullet.end() :])
        elif numbering := _NUMBERING.match(text):
            yield from self._counted_readings(text[numbering.end() :])
            # "2. Sara" may be the second line or two copies, so its count is refused.
            yield Reading(numbering[0].strip(), text[numbering.end() :])
        yield from self._counted_readings(text)
        yield Reading(None, text)

    def _counted_readings(self, text: str) -> Iterator[Reading]:
        for form in _FORMS:
            if found := form.fullmatch(text):
                yield Reading(found["count"], found["name"])
        if (found := _COUNT_LAST.fullmatch(text)) and not self._names.begins_another(found["name"]):
            yield Reading(found["count"], found["name"])

    def _known(self, readings: list[Reading]) -> list[Reading]:
        known = []
        for copies, name in dict.fromkeys(readings):
            # Quotes, bold, or the apostrophe with which a spreadsheet keeps "=" from starting a formula.
            for spelling in dict.fromkeys((name, name.strip('"“”*'), name.removeprefix("'"))):
                if self._names.matches(spelling):
                    known.append(Reading(copies, spelling))
                    break
        return known

    def _agreed(self, text: str, known: list[Reading]) -> tuple[str, int]:
        entries = list(dict.fromkeys((self._names.card(name).id, _whole(copies)) for copies, name in known))
        options = [f"{count} {card_id}" for card_id, count in entries]
        if heading_word(text) is not None and not text[0].isdigit():
            options.append(f"# {text}")
        if len(options) > 1:
            raise BadDeck(
                Text(
                    '"{line}" can be read in two ways. Write "{one}" or "{other}".',
                    line=text[:100],
                    one=options[0],
                    other=options[1],
                )
            )
        return entries[0]

    def _require_heading(self, line: str, readings: list[Reading]) -> None:
        text = tidy(re.sub(r'[\t;|"]|,(?!0+\b)', " ", line))
        word = heading_word(_COMMENT.split(text)[0])
        if word is not None and not self._may_be_a_card(word):
            return
        if _COUNT_CELL.fullmatch(text):
            raise BadDeck(Text("The line has a count, but no card's name."))
        copies, name = next((reading for reading in readings if reading.copies is not None), readings[0])
        if not self._names.matches(uncommented := _COMMENT.split(name)[0].strip()):
            name = uncommented or name
        may_be_prose = copies is None or not (text[:1].isdigit() or self._names.near(name))
        hint = Text("If the line is a title or a note, start it with #.") if may_be_prose else ""
        refusal = BadDeck if self._may_be_a_card(name) else NothingLikeACard
        raise refusal(joined(self._names.unknown(name), hint))


def _cells(line: str, separator: str) -> list[str]:
    return [tidy(cell) for cell in next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])]


def _whole(copies: str | None) -> int:
    if copies is None:
        return 1
    found = _COUNT_CELL.fullmatch(copies)
    # Three decimals are refused: "1,000" may well mean a thousand.
    if found and re.fullmatch(r"\+?\d+([.,]\d\d?)?(e\+?\d\d?)?", found["count"], re.IGNORECASE):
        number = Decimal(found["count"].replace(",", "."))
        if number <= MOST_CARDS and number == int(number):
            return int(number)
    raise BadDeck(bad_count(copies))
