"""An exported workbook's help tab: what each column holds, and effects beside the text that they give."""

import tomllib
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Final

from ludoteca.card_sets.check import check_file, check_sheet
from ludoteca.card_sets.user_cards import BUILT_IN
from ludoteca.core.events import Json
from ludoteca.core.registry import spec_of
from ludoteca.core.text import LANGUAGES
from ludoteca.locale import translator
from ludoteca.sheets.cells import card_id
from ludoteca.sheets.deck_columns import DeckColumn

COMMON_HELP: Final = Path(__file__).parent / "help.toml"


def help_lines(game: str, language: str | None) -> list[list[str]]:
    """With no language, it is in English and uses our names for the columns."""
    spec, _ = spec_of(game), translator(language or "en")
    vocabulary, files = spec.card_sheet.VOCABULARY, (COMMON_HELP, spec.card_sheet.DATA / "help.toml")
    common, own = (tomllib.loads(file.read_text("utf-8")) if file.exists() else {} for file in files)
    meanings = common["columns"] | own.get("columns", {})

    def title(column: str) -> str:
        return vocabulary.title(column).get(language) if language else column

    lines = [
        [
            "",
            _("Each row of the first tab is a card. Change, add and remove rows, and then upload the file."),
        ],
        ["", _("Ludoteca does not read this tab, and it keeps any columns that you add.")],
        [],
        [_("Column"), _("What to write"), _("Values")],
    ]
    for name in (name for name in dict.fromkeys(map(_stem, vocabulary.order)) if name in meanings):
        titles = [title(column) for column in vocabulary.order if _stem(column) == name]
        terms = vocabulary.choices.get(name) or vocabulary.mentions.get(name, ())
        values = ", ".join(vocabulary.label(term, language) for term in terms)
        lines.append(["\n".join(titles), meanings[name][_.language], values])
    if spec.has_decks:
        deck = DeckColumn(_("Pirates"), _("Attack from the first turn."))
        how = _(
            "A ready deck. Add a column with its name and its plan in the header, and each card’s copies."
        )
        lines.append([title(deck.column), how])
    for column, text in own.get("card_text", {}).items():
        examples = _examples(game, column, text, own.get("examples", []), _.language)
        lines += [[], [_("Examples"), title(column), _("The card then says")], *examples]
    return lines


def _stem(column: str) -> str:
    stem, _bar, language = column.rpartition("_")
    return stem if language in LANGUAGES else column


def _examples(game: str, column: str, text: str, more: list[Json], language: str) -> Iterator[list[str]]:
    """The built-in cards that use the column, and `more`. Each of those changes a card that it is `like`."""
    sheet, vocabulary = check_file(game, BUILT_IN).sheet, spec_of(game).card_sheet.VOCABULARY
    rows = {card_id(row, vocabulary): row for row in sheet.rows}
    for number, example in enumerate(example for example in more if column in example):
        like, key = rows[example["like"]], f"example-{number}"
        rows[key] = replace(like, cells={**like.cells, "id": key, column: example[column]})
    checked = check_sheet(game, replace(sheet, rows=tuple(rows.values())), {})
    for face in checked.printed(translator(language)):
        if line := rows[face["id"]].text(column):
            yield [vocabulary.label(face["kind"], language), line, face[text]]
