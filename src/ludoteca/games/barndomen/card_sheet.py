"""From a sheet's rows to cards, and from the cards to a card set that can be played."""

from pathlib import Path
from typing import Final

from ludoteca.core.text import Text, joined
from ludoteca.games.barndomen.engine.cards import MAX_VALUE, CardSet, Child, Resource, Threat
from ludoteca.games.barndomen.face import Face
from ludoteca.games.barndomen.set_checks import AnyCard, check_dealable, check_threats_can_fall
from ludoteca.games.barndomen.terms import CATEGORY_IDS, TYPE_IDS
from ludoteca.sheets.cells import Cells
from ludoteca.sheets.problems import Findings
from ludoteca.sheets.rows import Row, Sheet
from ludoteca.sheets.vocabulary import read_vocabulary

DATA: Final = Path(__file__).parent / "data"
VOCABULARY: Final = read_vocabulary(DATA / "words.toml")
KINDS: Final = ("child", "threat", "resource")
MAX_COPIES: Final = 30
MAX_AMOUNT: Final = 99


def read_card_set(sheet: Sheet) -> CardSet:
    """A threat that nothing can beat is let through: the game is still well defined, and can be measured."""
    findings = sheet.findings.copy()
    cards = _cards(_read_rows(sheet, findings))
    check_dealable(cards, sheet.place, findings)
    findings.refuse_any_problem()
    return cards


def is_dealable(sheet: Sheet) -> bool:
    findings = Findings()
    check_dealable(_cards(_read_rows(sheet, findings)), sheet.place, findings)
    return not findings.problems


def examine(sheet: Sheet, findings: Findings) -> list[AnyCard]:
    """The cards that could be read, those with free text too. All else goes into `findings`."""
    read = _read_rows(sheet, findings)
    cards = _cards(read)
    check_dealable(cards, sheet.place, findings)
    check_threats_can_fall(cards, {card: cells.row for card, cells in read.items()}, findings)
    return [card for card, cells in read.items() if cells.sound]


def _cards(read: dict[AnyCard, Cells]) -> CardSet:
    cards = [card for card in read if not str(card.face.free_text)]
    return CardSet(
        [card for card in cards if isinstance(card, Resource)],
        [card for card in cards if isinstance(card, Threat)],
        [card for card in cards if isinstance(card, Child)],
    )


def _read_rows(sheet: Sheet, findings: Findings) -> dict[AnyCard, Cells]:
    read: dict[AnyCard, Cells] = {}
    first_rows: dict[str, Row] = {}
    for row in sheet.rows:
        cells = Cells(row, VOCABULARY, findings)
        kind = KINDS[cells.choice("kind", KINDS, Text("a kind of card"))]
        kind_is_known = cells.sound
        name = cells.name()
        face = Face(cells.identifier(name), name, cells.words("text"), cells.picture(), cells.free_text())
        cells.claim(face.id, first_rows)
        copies = cells.whole_number("copies", 0, MAX_COPIES, default=1)
        if kind_is_known and (copies or "copies" in cells.failed):
            read[_card(kind, cells, face, copies)] = cells
            cells.note_unread()
    return read


def _card(kind: str, cells: Cells, face: Face, copies: int) -> AnyCard:
    category = Text("a category")
    if kind == "threat":
        threat_type = cells.choice("type", TYPE_IDS, Text("a type of threat"))
        return Threat(face, copies, threat_type, _needs(cells, CATEGORY_IDS, face))
    if kind == "resource":
        return Resource(
            face,
            copies,
            cells.choice("category", CATEGORY_IDS, category),
            cells.whole_number("value", 1, MAX_VALUE),
        )
    if copies > 1:
        cells.complain("copies", Text("A vote names a child by id, so give each child a row of its own."))
    needs, bonus_category = (
        _needs(cells, TYPE_IDS, face),
        cells.choice("bonus_category", CATEGORY_IDS, category),
    )
    return Child(face, needs, bonus_category, cells.whole_number("bonus_amount", 0, MAX_AMOUNT))


def _needs(cells: Cells, columns: tuple[str, ...], face: Face) -> tuple[int, ...]:
    needs = tuple(cells.whole_number(column, 0, MAX_AMOUNT, default=0) for column in columns)
    if not any(needs) and cells.failed.isdisjoint(columns) and not str(face.free_text):
        how = Text("Fill in one of: {columns}.", columns=joined(*map(cells.title, columns), between=", "))
        cells.complain(columns[0], Text("The card asks for nothing."), how)
    return needs
