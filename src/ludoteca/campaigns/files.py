"""A campaign's file: checking one, and making one to begin from."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Final

from babel.numbers import get_decimal_symbol

from ludoteca.campaigns.day_cells import CardNames, PictureCheck
from ludoteca.campaigns.reader import VOCABULARY, campaign_rules, examine, vocabulary_of
from ludoteca.core.errors import BadCards
from ludoteca.core.files import too_large
from ludoteca.core.registry import spec_of
from ludoteca.core.text import LANGUAGES, Text
from ludoteca.locale import translator
from ludoteca.sheets.problems import Place, Problem, in_order
from ludoteca.sheets.reader import parse_sheet, read_sheet
from ludoteca.sheets.rows import Row, Sheet
from ludoteca.sheets.writer import as_csv, as_xlsx

MAX_FILE_BYTES: Final = 2_000_000


@dataclass(frozen=True)
class CheckedCampaign:
    """It can be pickled. It has a sheet only if it has no problems."""

    sheet: Sheet | None
    days: int
    problems: list[Problem]
    notes: list[Problem]


def check_campaign(
    game: str, name: str, raw: bytes, cards: str, check_picture: PictureCheck = str
) -> CheckedCampaign:
    """`cards` is its set's JSON."""
    try:
        if len(raw) > MAX_FILE_BYTES:
            raise BadCards(too_large(name, MAX_FILE_BYTES))
        sheet = parse_sheet(raw, name, vocabulary_of(game))
        _require_a_campaign(game, name, sheet)
        campaign, findings = examine(game, sheet, cards, check_picture)
    except BadCards as error:
        return CheckedCampaign(None, 0, [Problem(Place(""), "", error.reason)], [])
    sound = None if findings.problems else Sheet(sheet.name, sheet.rows)
    return CheckedCampaign(sound, len(campaign.days), in_order(findings.problems), in_order(findings.notes))


def _require_a_campaign(game: str, name: str, sheet: Sheet) -> None:
    kinds, cards = [row.text("kind") for row in sheet.rows], spec_of(game).card_sheet.VOCABULARY
    if kinds and all(cards.term(kind, cards.choices["kind"]) for kind in kinds):
        raise BadCards(Text("{file} holds cards, and no campaign.", file=name))
    others = set(VOCABULARY.order) - set(vocabulary_of(game).order)
    for row in sheet.rows:
        for column in sorted(others & row.cells.keys()):
            cause = Text("This column is for another game than {game}.", game=spec_of(game).title)
            raise BadCards(row.problem(column, cause).text())


def file_of(game: str, sheet: Sheet, form: str, language: str = "en") -> bytes:
    """`form` is csv or xlsx. Excel splits CSV by semicolons in a language whose decimals have a comma."""
    vocabulary, filled = vocabulary_of(game), {column[-3:] for row in sheet.rows for column in row.cells}
    # Most leaders write in one language, and the others' columns would only be in the way.
    unused = tuple({f"_{each}" for each in LANGUAGES} - filled)
    vocabulary = replace(
        vocabulary, order=tuple(each for each in vocabulary.order if not each.endswith(unused))
    )
    if form == "xlsx":
        return as_xlsx(sheet, vocabulary, {})
    return as_csv(sheet, vocabulary, ";" if get_decimal_symbol(language) == "," else ",")


def example_sheet(game: str, cards_text: str | None, language: str) -> Sheet:
    """The built-in campaign, or a short one that can be played with this set as it is."""
    _, rules, has_decks = translator(language), campaign_rules(game), spec_of(game).has_decks
    if cards_text is None:
        return read_sheet(rules.file, vocabulary_of(game))
    cards = rules.cards_from(cards_text)
    names, rows = CardNames(rules.faces(cards, _)), []
    for number, own in enumerate(rules.starter(cards)):
        cells = {
            column: names.written(cell, language) if isinstance(cell, Mapping) else cell
            for column, cell in own.items()
        }
        words = {"name": _("My campaign"), "text": _("Tell your story here.")}
        if number:
            words["name"] = _("Day {n}", n=number) if has_decks else _("Mission {n}", n=number)
        if number and has_decks:
            words |= {"rival": _("Fox"), "hello": _("Let’s play!"), "won": _("Well played!")}
        cells |= {f"{stem}_{language}": text for stem, text in words.items()}
        cells |= (
            {"kind": "day", "id": f"day-{number}", "picture": "🦊" if has_decks else "🧭"}
            if number
            else {"kind": "campaign"}
        )
        rows.append(Row(Place(""), cells))
    return Sheet(_("My campaign"), tuple(rows))
