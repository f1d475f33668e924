"""High Card's sheet, and what is printed on its cards."""

from pathlib import Path

from ludoteca.sheets.cells import Cells
from ludoteca.sheets.vocabulary import read_vocabulary

DATA = Path(__file__).parent / "data"
VOCABULARY = read_vocabulary(DATA / "words.toml")
GLOSSARY = {}


def examine(sheet, findings):
    rows = [Cells(row, VOCABULARY, findings) for row in sheet.rows]
    return tuple(
        (
            cells.identifier(cells.name()),
            str(cells.name()),
            cells.whole_number("value", 1, 99),
            cells.picture(),
        )
        for cells in rows
    )


def face(card):
    return dict(zip(("id", "name", "value", "picture"), card, strict=True), kind="animal", free_text="")


def printed_cards(cards, translate):
    return [face(card) | {"names": {"en": card[1]}} for card in cards]


def card_rules(cards, translate):
    return [(f"It is worth {card[2]}.", []) for card in cards]
