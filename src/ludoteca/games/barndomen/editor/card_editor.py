"""New cards and their fields, what a small set borrows, and a deal that has a card in it."""

import itertools
from collections.abc import Mapping
from dataclasses import replace
from types import MappingProxyType
from typing import Final

from ludoteca.core.events import Json
from ludoteca.core.match import Match
from ludoteca.core.rng import secret_seed
from ludoteca.core.text import Text
from ludoteca.editor.card_editor import CardEditor
from ludoteca.editor.fields import Field, choice_field, number_field
from ludoteca.games.barndomen.card_sheet import KINDS, MAX_AMOUNT, MAX_COPIES, is_dealable
from ludoteca.games.barndomen.editor.questions import BarndomenQuestions, card_in
from ludoteca.games.barndomen.engine.cards import MAX_VALUE
from ludoteca.games.barndomen.engine.state import BarndomenState
from ludoteca.games.barndomen.game import Barndomen, load
from ludoteca.games.barndomen.set_checks import AnyCard
from ludoteca.games.barndomen.text.card_text import CATEGORY_NAMES, TYPE_NAMES
from ludoteca.locale import Translator
from ludoteca.sheets.cells import Cells
from ludoteca.sheets.rows import Sheet

# At least one deal in 300 has the card.
MOST_DEALS: Final = 20_000


class BarndomenEditor(CardEditor):
    new_cards = MappingProxyType(
        {
            "child": {
                "klimat": "2",
                "katastrof": "2",
                "konflikt": "1",
                "bonus_category": "halsa",
                "bonus_amount": "1",
                "picture": "portrait",
            },
            "threat": {"type": "klimat", "halsa": "3", "trygghet": "2", "kunskap": "2", "picture": "🌩️"},
            "resource": {"copies": "2", "category": "halsa", "value": "2", "picture": "🎁"},
        }
    )
    questions = BarndomenQuestions()

    def fields(self, kind: str, cells: Cells, cards: object, translate: Translator) -> list[Field]:
        category, most = Text("Category"), 1 if kind == "child" else MAX_COPIES
        copies = number_field(cells, "copies", Text("Copies in the box"), 0, most, empty=1)
        if kind == "resource":
            value = number_field(cells, "value", Text("Value"), 1, MAX_VALUE)
            return [choice_field(cells, "category", category, CATEGORY_NAMES), value, copies]
        if kind == "threat":
            needs = _needs(cells, CATEGORY_NAMES, Text("What it takes to eliminate it"))
            return [choice_field(cells, "type", Text("Type"), TYPE_NAMES), copies, *needs]
        return [
            copies,
            *_needs(cells, TYPE_NAMES, Text("Threats to eliminate for this child")),
            replace(choice_field(cells, "bonus_category", category, CATEGORY_NAMES), heading=Text("Bonus")),
            number_field(cells, "bonus_amount", Text("Value"), 0, MAX_AMOUNT),
        ]

    def missing_rows(self, sheet: Sheet) -> list[Json]:
        """All the built-in cards of as few kinds as will do."""
        own = sheet.to_dict()
        if is_dealable(sheet):
            return []
        taken = {row["id"] for row in own["rows"]}
        ours = [row for row in load().sheet.to_dict()["rows"] if row["id"] not in taken]
        for size in (1, 2):
            for kinds in itertools.combinations(KINDS, size):
                added = [row for row in ours if row["kind"] in kinds]
                if is_dealable(Sheet.from_dict(own | {"rows": [*own["rows"], *added]})):
                    return added
        return ours

    def try_out(self, sheet: Sheet, card: str) -> Match:
        """A resource is in hand, a threat comes first, and a child is among the three."""
        game = Barndomen(sheet)
        wanted = card_in(game.cards, card)
        seeds = (secret_seed() for _ in range(MOST_DEALS))
        return Match(game, next(seed for seed in seeds if wanted in _coming(game.new(seed))))


def _needs(cells: Cells, names: Mapping[str, Text], heading: Text) -> list[Field]:
    """All may be 0 for a moment, while a designer moves a need from one to another."""
    fields = [number_field(cells, column, name, 0, MAX_AMOUNT) for column, name in names.items()]
    first, *others = (replace(field, may_be_unfinished=True) for field in fields)
    return [replace(first, heading=heading), *others]


def _coming(state: BarndomenState) -> list[AnyCard]:
    board, cards = state.board, state.board.cards
    return [
        cards.threats[state.threat_pile[-1]],
        *(cards.children[child.card] for child in board.children),
        *(cards.resources[card] for card in state.players[0].hand),
    ]
