"""New cards, and what a small set borrows."""

import json
from collections.abc import Sequence
from types import MappingProxyType
from typing import Final

from ludoteca.core.events import Json
from ludoteca.core.match import Match
from ludoteca.core.text import Text, Words
from ludoteca.editor.card_editor import CardEditor
from ludoteca.editor.edited_set import words_in
from ludoteca.editor.fields import Field
from ludoteca.games.oratorio import terms
from ludoteca.games.oratorio.card_sheet import VOCABULARY, built_in_set, card_set
from ludoteca.games.oratorio.editor.card_form import cost_line, counts_in, fields_of
from ludoteca.games.oratorio.editor.questions import OratorioQuestions
from ludoteca.games.oratorio.editor.try_out import game_with
from ludoteca.games.oratorio.effects.parser import write
from ludoteca.games.oratorio.engine.card_set import CardSet
from ludoteca.games.oratorio.engine.cards import MATERIALE, Card
from ludoteca.games.oratorio.materiale_names import namesakes
from ludoteca.locale import Translator
from ludoteca.sheets.cells import Cells
from ludoteca.sheets.problems import Findings
from ludoteca.sheets.rows import Sheet
from ludoteca.sheets.vocabulary import key

# Three copies of each leave a deck no more than 14 places for Materiali.
FEWEST_CARDS: Final = 12
FEWEST_ANIMATORI: Final = 4


class OratorioEditor(CardEditor):
    new_cards = MappingProxyType(
        {
            "animatore": {
                "carica": "Manovalanza",
                "ruolo": "Accoglienza",
                "bs": "50",
                "cost": "1 Qualsiasi",
                "damage": "20",
                "attack_{language}": Text("Attack"),
                "picture": "portrait",
            },
            "materiale": {"type": "Sportivo", "picture": "📦"},
            "gioco": {"effect": "damage an enemy 20", "picture": "🧩"},
            "luogo": {"type": "Interno", "effect": "on turn start: heal a friend 10", "picture": "🏠"},
            "tema": {"effect": "draw 1", "picture": "🎀"},
            "imprevisto": {"effect": "draw 1", "picture": "❗"},
        }
    )
    questions = OratorioQuestions()

    def fields(self, kind: str, cells: Cells, cards: CardSet, translate: Translator) -> list[Field]:
        return fields_of(kind, cells, cards, translate)

    def first_rows(self) -> list[Json]:
        return [row for row in _built_in_rows() if row["kind"] == "materiale"]

    def missing_rows(self, sheet: Sheet) -> list[Json]:
        kinds = [VOCABULARY.term(row.text("kind"), terms.KINDS) for row in sheet.rows]
        has_materiali = "materiale" in kinds
        if (
            len(kinds) - kinds.count("materiale") >= FEWEST_CARDS
            and kinds.count("animatore") >= FEWEST_ANIMATORI
        ):
            return [] if has_materiali else self.first_rows()
        held = {*namesakes(sheet.rows, VOCABULARY, Findings())}
        held |= {VOCABULARY.term(row.text("type"), terms.MATERIALI) or "" for row in sheet.rows}
        return [row for row in _built_in_rows() if row["kind"] != "materiale" or row["id"] not in held]

    def try_out(self, sheet: Sheet, card: str) -> Match:
        return Match(game_with(card_set(sheet), card))

    def before_renaming(self, rows: Sequence[Json], card: Json, cards: CardSet) -> list[Json]:
        """An upload may call a card by its name in an effect, and a type by its Materiale's name."""
        is_namesake = any(each.id == card["id"] for each in cards.namesakes.values())
        names = [key(name) for name in words_in(card).by_language.values() if is_namesake and key(name)]
        own_words = [name for name in names if name not in VOCABULARY.terms]
        read = {each.id: each for each in (*cards.cards, *cards.paper_only)}

        def in_our_words(row: Json, its: Card) -> Json:
            effects = {"effect": write(its.syntax), "attack_effect": write(its.attack_syntax)}
            cells = effects | {"cost": cost_line(counts_in(its.cost))}
            cells |= {"type": terms.MATERIALI[its.type].title()} if its.kind == MATERIALE else {}
            needed = [
                column for column in cells if any(word in key(row.get(column, "")) for word in own_words)
            ]
            needed += effects if card["id"] in its.named else ()
            return row | {column: cells[column] for column in needed if cells[column]}

        return [in_our_words(row, read[row["id"]]) if row["id"] in read else row for row in rows]

    def cards_naming(self, card: str, cards: CardSet) -> list[Words]:
        return [
            each.name for each in (*cards.cards, *cards.paper_only) if card in each.named and each.id != card
        ]


def _built_in_rows() -> list[Json]:
    rows: list[Json] = json.loads(built_in_set().sheet_text)["rows"]
    return rows
