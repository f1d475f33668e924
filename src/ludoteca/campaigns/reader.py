"""From a sheet's rows to a campaign. One pass finds every problem."""

import functools
import json
import re
from dataclasses import replace
from pathlib import Path
from typing import Any, Final

from ludoteca.bots import BOTS
from ludoteca.campaigns.campaign import Campaign, CampaignRules, Chapter, Counts, Day
from ludoteca.campaigns.day_cells import CardNames, DayCells, PictureCheck
from ludoteca.core.errors import BadCards, BadSetting
from ludoteca.core.registry import spec_of
from ludoteca.core.text import LANGUAGES, Text, Words
from ludoteca.locale import translator
from ludoteca.play.seats import LONGEST_NICKNAME
from ludoteca.sheets.cells import quoted
from ludoteca.sheets.problems import Findings, Problem
from ludoteca.sheets.reader import read_sheet
from ludoteca.sheets.rows import Row, Sheet
from ludoteca.sheets.vocabulary import Vocabulary, read_vocabulary

VOCABULARY: Final = read_vocabulary(Path(__file__).parent / "words.toml")
KINDS: Final = ("campaign", "chapter", "day")
SHARED_COLUMNS: Final = ("kind", "id", "name", "text", "twist", "picture", "won", "lost", "level", "rules")
PRIZES: Final = ("prize_1", "prize_2", "prize_3")
DECK_COLUMNS: Final = ("rival", "hello", "deck", *PRIZES)
MOST_DAYS: Final = 60
MOST_ROWS: Final = 2 * MOST_DAYS + 1
# Of its cells' text, so that a player's campaigns fit in a My data file.
MAX_TEXT_BYTES: Final = 150_000
MOST_CARDS_IN_A_PRIZE: Final = 6
LONGEST_ID: Final = 40


def campaign_rules(game: str) -> CampaignRules:
    if (rules := spec_of(game).campaign_rules) is None:
        raise BadSetting(Text("That cannot be done with {game}.", game=spec_of(game).title))
    return rules


def vocabulary_of(game: str) -> Vocabulary:
    """With only the columns that this game reads."""
    stems = {*SHARED_COLUMNS, *campaign_rules(game).columns, *DECK_COLUMNS * spec_of(game).has_decks}
    order = (column for column in VOCABULARY.order if {column, column.rpartition("_")[0]} & stems)
    return replace(VOCABULARY, order=tuple(order))


@functools.cache
def cards_text(game: str, file: Path) -> str:
    """A built-in set, as the JSON that a saved game holds."""
    return json.dumps(read_sheet(file, spec_of(game).card_sheet.VOCABULARY).to_dict(), ensure_ascii=False)


@functools.cache
def built_in_campaign(game: str) -> Campaign:
    rules = campaign_rules(game)
    return read_campaign(
        game, read_sheet(rules.file, vocabulary_of(game)), cards_text(game, rules.cards_file)
    )


def read_campaign(game: str, sheet: Sheet, cards: str) -> Campaign:
    """`cards` is its set's JSON. Raises `BadCards` with every problem."""
    campaign, findings = examine(game, sheet, cards)
    findings.refuse_any_problem()
    return campaign


def examine(
    game: str, sheet: Sheet, cards: str, check_picture: PictureCheck = str
) -> tuple[Campaign, Findings]:
    """The campaign can be played only if the findings have no problem."""
    if _text_bytes(sheet) > MAX_TEXT_BYTES:
        raise BadCards(
            Text("{file} has more than {n} kB of text.", file=sheet.place.file, n=MAX_TEXT_BYTES // 1000)
        )
    if len(sheet.rows) > MOST_ROWS:
        raise BadCards(
            Text("{file} has too many rows. The limit is {limit}.", file=sheet.place.file, limit=MOST_ROWS)
        )
    reader = _Reader(game, campaign_rules(game).cards_from(cards), sheet)
    for row in sheet.rows:
        reader.add(row, check_picture)
    return reader.finished(), reader.findings


def _text_bytes(sheet: Sheet) -> int:
    """The title of a column of one's own is stored with each of its cells, and may have any length."""
    cells = (each for row in sheet.rows for each in row.cells.items())
    return sum(
        len((cell if column in VOCABULARY.order else column + cell).encode()) for column, cell in cells
    )


class _Reader:
    def __init__(self, game: str, cards: Any, sheet: Sheet) -> None:
        self.findings = sheet.findings.copy()
        self._spec, self._rules, self._cards = spec_of(game), campaign_rules(game), cards
        self._vocabulary, self._place = vocabulary_of(game), sheet.place
        self._names = CardNames(self._rules.faces(cards, translator("en")))
        self._campaign = Campaign(game, self._rules, cards, Words({}), Words({}), "", Words({}), {}, ())
        self._first_row: Row | None = None
        self._chapter: Chapter | None = None
        self._days: list[Day] = []
        self._rows_by_id: dict[str, Row] = {}

    def add(self, row: Row, check_picture: PictureCheck) -> None:
        cells = DayCells(row, self._vocabulary, self.findings, self._names)
        kind = KINDS[cells.choice("kind", KINDS, Text("a kind of row"))]
        if not cells.sound:
            return
        name, text, picture = cells.name(), cells.words("text"), cells.checked_picture(check_picture)
        if kind == "chapter":
            self._chapter = Chapter(name, text, picture)
        elif kind == "day":
            self._days.append(self._day(cells, name, text, picture))
        elif self._first_row:
            where = self._first_row.place.within_file()
            cells.complain("kind", Text("A sheet holds one campaign, and {place} has begun it.", place=where))
        else:
            self._first_row, won, deck = row, cells.words("won"), self._deck(cells)
            self._campaign = replace(
                self._campaign, name=name, text=text, picture=picture, won=won, deck=deck
            )
        cells.note_unread(Text("This kind of row has no use for that column."))

    def finished(self) -> Campaign:
        if self.findings.trusts("kind") and self._first_row is None:
            self._lacks(Text('No row is of the kind "campaign".'), Text("Add one, with the campaign’s name."))
        if self.findings.trusts("kind") and not 1 <= len(self._days) <= MOST_DAYS:
            how = Text("Give it from {least} to {most}.", least=1, most=MOST_DAYS)
            self._lacks(Text("Days in the campaign: {n}.", n=len(self._days)), how)
        return replace(self._campaign, days=tuple(self._days))

    def _lacks(self, cause: Text, how: Text) -> None:
        self.findings.problems.append(Problem(self._place, "", cause, how))

    def _day(self, cells: DayCells, name: Words, text: Words, picture: str) -> Day:
        has_rival, nothing = self._spec.has_decks, Words({})
        rival = cells.words("rival", LONGEST_NICKNAME) if has_rival else nothing
        namesake = next((min(ids) for each in LANGUAGES if (ids := self._names.ids(rival.get(each)))), None)
        return Day(
            self._id(cells, name),
            len(self._days) + 1,
            self._chapter,
            name,
            text,
            cells.words("twist"),
            picture or (self._names.faces[namesake]["picture"] if namesake else ""),
            rival,
            cells.words("hello") if has_rival else nothing,
            cells.words("won"),
            cells.words("lost"),
            BOTS[cells.choice("level", BOTS, Text("a bot’s level"))] if cells.text("level") else "normal",
            cells.house_rules(self._spec.rules.HOUSE_RULES),
            [prize for column in PRIZES if has_rival and (prize := self._prize(cells, column))],
            self._rules.read_day(self._cards, cells),
        )

    def _id(self, cells: DayCells, name: Words) -> str:
        """Progress is stored under it. With no id of its own, a day that is renamed counts as new."""
        day_id = re.sub("^card-", "day-", cells.identifier(name))[:LONGEST_ID]
        if (first := self._rows_by_id.setdefault(day_id, cells.row)) is not cells.row:
            cause = Text(
                'The id "{id}" is taken by {place}.', id=quoted(day_id), place=first.place.within_file()
            )
            cells.complain("id", cause, Text("Give this day another name or id."))
        return day_id

    def _deck(self, cells: DayCells) -> Counts:
        return cells.deck(self._rules, self._cards) if self._spec.has_decks else {}

    def _prize(self, cells: DayCells, column: str) -> Counts:
        if sum((prize := cells.cards(column)).values()) > MOST_CARDS_IN_A_PRIZE:
            cells.complain(column, Text("A prize has at most {n} cards.", n=MOST_CARDS_IN_A_PRIZE))
        return prize
