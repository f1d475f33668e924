"""New cards, and what a small set borrows."""

import json
import re
from collections.abc import Sequence
from types import MappingProxyType
from typing import Final

from ludoteca.core.events import Json
from ludoteca.core.match import Match
from ludoteca.core.text import Text
from ludoteca.editor.card_editor import CardEditor
from ludoteca.editor.fields import Field
from ludoteca.games.oratorio import terms
from ludoteca.games.oratorio.card_sheet import VOCABULARY, built_in_set, card_set
from ludoteca.games.oratorio.editor.card_form import fields_of
from ludoteca.games.oratorio.editor.questions import OratorioQuestions
from ludoteca.games.oratorio.editor.try_out import game_with
from ludoteca.games.oratorio.engine.card_set import CardSet
from ludoteca.games.oratorio.materiale_names import names_on, namesakes
from ludoteca.locale import Translator
from ludoteca.sheets.cells import Cells
from ludoteca.sheets.problems import Findings
from ludoteca.sheets.rows import Sheet

# Three copies of each leave a deck no more than 14 places for Materiali.
FEWEST_CARDS: Final = 12
FEWEST_ANIMATORI: Final = 4
# The cells that can name a type of Materiale.
NAMING_TYPES: Final = ("type", "cost", "attack_effect", "effect")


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

    def before_renaming(self, rows: Sequence[Json], card: Json) -> list[Json]:
        """An uploaded sheet may call a type by its Materiale's name, in its costs and effects."""
        naming = namesakes(Sheet.from_dict({"name": "", "rows": rows}).rows, VOCABULARY, Findings())
        if all(row.text("id") != card["id"] for row in naming.values()):
            return list(rows)
        # All four at once, since a type with a word of its own takes the first place that is free.
        types = {
            name.casefold(): kind.title()
            for kind, row in naming.items()
            for name in names_on(row)
            if not VOCABULARY.term(name, list(VOCABULARY.spellings))
        }
        names = "|".join(map(re.escape, sorted(types, key=len, reverse=True)))

        def in_our_words(cell: str) -> str:
            pattern = rf"(?i)(?<![\w\"-])({names})(?![\w\"-])"
            return re.sub(pattern, lambda found: types.get(found[0].casefold(), found[0]), cell)

        return [row | {each: in_our_words(row[each]) for each in NAMING_TYPES if each in row} for row in rows]


def _built_in_rows() -> list[Json]:
    rows: list[Json] = json.loads(built_in_set().sheet_text)["rows"]
    return rows
