"""From a sheet's rows to a box of cards that can be played."""

from typing import Final

from ludoteca.core.errors import BadCards
from ludoteca.games.barndomen.engine.board import CHILDREN, HAND, SEATS
from ludoteca.games.barndomen.engine.cards import MAX_VALUE, Box, Child, Resource, Threat
from ludoteca.games.barndomen.face import Face
from ludoteca.games.barndomen.terms import CATEGORY_IDS, TYPE_IDS
from ludoteca.sheets.rows import Row, Sheet

KINDS: Final = ("child", "threat", "resource")
MAX_COPIES: Final = 30
MAX_AMOUNT: Final = 99
MAX_CARDS_OF_A_KIND: Final = 300


def read_box(sheet: Sheet) -> Box:
    children, threats, resources = [], [], []
    first_rows: dict[str, int] = {}
    for row in sheet.rows:
        face = Face(
            row.identifier(), row.words("name", required=True), row.words("text"), row.text("picture")
        )
        if first_rows.setdefault(face.id, row.number) != row.number:
            cause = f'Row {first_rows[face.id]} has the id "{face.id}" too. Rename one, or raise its copies.'
            raise row.problem("id", cause)
        kind = KINDS[row.choice("kind", KINDS)]
        copies = row.whole_number("copies", 0, MAX_COPIES, default=1)
        if copies == 0:
            continue
        if kind == "child":
            children.append(_child(row, face, copies))
        elif kind == "threat":
            threats.append(Threat(face, copies, row.choice("type", TYPE_IDS), _needs(row, CATEGORY_IDS)))
        else:
            value = row.whole_number("value", 1, MAX_VALUE)
            resources.append(Resource(face, copies, row.choice("category", CATEGORY_IDS), value))
    box = Box(resources, threats, children)
    _check_playable(box, sheet.rows[0].source if sheet.rows else sheet.name)
    return box


def _child(row: Row, face: Face, copies: int) -> Child:
    if copies > 1:
        raise row.problem("copies", "A vote names a child by id, so give each child a row of its own.")
    category = row.choice("bonus_category", CATEGORY_IDS)
    return Child(face, _needs(row, TYPE_IDS), category, row.whole_number("bonus_amount", 0, MAX_AMOUNT))


def _needs(row: Row, columns: tuple[str, ...]) -> tuple[int, ...]:
    needs = tuple(row.whole_number(column, 0, MAX_AMOUNT, default=0) for column in columns)
    if not any(needs):
        raise row.problem(columns[0], f"The card asks for nothing. Fill in one of: {', '.join(columns)}.")
    return needs


def _check_playable(box: Box, source: str) -> None:
    for kind, count, least in (
        ("child", len(box.children), CHILDREN),
        ("threat", len(box.threat_deck), 1),
        ("resource", len(box.resource_deck), SEATS * HAND),
    ):
        if not least <= count <= MAX_CARDS_OF_A_KIND:
            raise BadCards(
                f"{source} has {count} {kind} cards. Give it from {least} to {MAX_CARDS_OF_A_KIND}."
            )
    for number, name in enumerate(TYPE_IDS):
        needed = sum(sorted(child.needs[number] for child in box.children)[-CHILDREN:])
        present = sum(threat.copies for threat in box.threats if threat.type == number)
        if present < needed:
            raise BadCards(
                f"{source}: three children can need {needed} {name} threats, but the set has {present}. "
                "Add threats of that type, or lower the children's needs."
            )
