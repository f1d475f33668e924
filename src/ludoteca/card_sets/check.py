"""Everything that can be said of a card sheet before it is used."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from os import PathLike
from types import MappingProxyType
from typing import Final

from ludoteca.card_sets.pictures import attach_pictures
from ludoteca.card_sets.ready_decks import TOO_MANY, counts_of
from ludoteca.card_sets.sizes import size_problems
from ludoteca.core.errors import BadCards
from ludoteca.core.events import Json
from ludoteca.core.registry import GAMES, spec_of
from ludoteca.core.text import Text, joined
from ludoteca.locale import Translator
from ludoteca.sheets.bundles import Bundle, bundle_at
from ludoteca.sheets.cells import Cells, too_long
from ludoteca.sheets.deck_columns import MAX_DECK_NAME_LENGTH, MAX_PLAN_LENGTH, MOST_READY_DECKS, DeckColumn
from ludoteca.sheets.problems import Findings, Place, Problem, in_order
from ludoteca.sheets.reader import find_sheet, parse_sheet
from ludoteca.sheets.rows import Sheet
from ludoteca.sheets.vocabulary import key

NO_PICTURES: Final[Mapping[str, int]] = MappingProxyType({})


@dataclass(frozen=True)
class CheckedSet:
    game: str
    # Its picture cells name the files in `pictures`.
    sheet: Sheet
    pictures: Mapping[str, bytes]
    # What the game's `examine` gave: the cards that could be read.
    cards: object
    findings: Findings

    @property
    def problems(self) -> list[Problem]:
        return in_order(self.findings.problems)

    @property
    def notes(self) -> list[Problem]:
        return in_order(self.findings.notes)

    def printed(self, translate: Translator) -> list[Json]:
        return spec_of(self.game).card_text.printed_cards(self.cards, translate)


def check_file(game: str, name_or_path: str | PathLike[str]) -> CheckedSet:
    """A built-in set or a file. Raises `BadCards` only if it holds no rows to check."""
    return check_bundle(game, bundle_at(find_sheet(name_or_path, spec_of(game).card_sheet.DATA)))


def check_bundle(game: str, bundle: Bundle, kept: Mapping[str, int] = NO_PICTURES) -> CheckedSet:
    """`kept` has the size of each picture of earlier uploads. The caller adds those that cells name."""
    sheet = parse_sheet(bundle.raw, bundle.file_name, spec_of(game).card_sheet.VOCABULARY, bundle.encoding)
    _refuse_another_games(sheet, game)
    sheet, pictures = attach_pictures(sheet, bundle, kept)
    sizes = {**kept, **{name: len(content) for name, content in pictures.items()}}
    sheet.findings.problems += size_problems(sheet, sizes)
    checked = _examined(game, sheet, pictures)
    decks = _check_ready_decks(checked)
    checked.findings.problems += decks.problems
    checked.findings.notes += decks.notes
    return checked


def check_sheet(game: str, sheet: Sheet, pictures: Mapping[str, bytes]) -> CheckedSet:
    """All but its ready decks, which never keep a set from being played."""
    checked = _examined(game, sheet, pictures)
    return replace(checked, findings=_by_card(checked.findings, sheet, game))


def all_problems(stored: CheckedSet) -> list[Problem]:
    """Of a set from `check_sheet`, with those of its ready decks."""
    return stored.problems + _by_card(_check_ready_decks(stored), stored.sheet, stored.game).problems


def _examined(game: str, sheet: Sheet, pictures: Mapping[str, bytes]) -> CheckedSet:
    findings = sheet.findings.copy()
    return CheckedSet(game, sheet, pictures, spec_of(game).card_sheet.examine(sheet, findings), findings)


def _check_ready_decks(checked: CheckedSet) -> Findings:
    spec, sheet, findings = spec_of(checked.game), checked.sheet, Findings()
    for number, deck in enumerate(sheet.decks):
        row = next(row for row in sheet.rows if deck.column in row.cells)
        row = replace(row, place=row.header.place if row.header else sheet.place)
        counts = counts_of(deck, sheet, spec.card_sheet.VOCABULARY, findings)
        problems = _header_problems(deck, sheet.decks[:number])
        # A card that could not be read would seem to be missing.
        if findings.trusts(deck.column) and not checked.findings.unreadable:
            broken, notes = spec.page.judge_ready_deck(counts, checked.cards)
            problems += broken
            findings.notes += [row.problem(deck.column, note) for note in notes]
        findings.problems += [row.problem(deck.column, problem) for problem in problems]
        if number == MOST_READY_DECKS:
            break
    return findings


def _header_problems(deck: DeckColumn, earlier: list[DeckColumn]) -> list[Text | str]:
    lengths = (deck.name, MAX_DECK_NAME_LENGTH), (deck.plan, MAX_PLAN_LENGTH)
    problems: list[Text | str] = [too_long(text, longest) for text, longest in lengths if len(text) > longest]
    if any(other.key == deck.key for other in earlier):
        problems.append(Text("Another ready deck has this name."))
    return problems + [TOO_MANY] * (len(earlier) == MOST_READY_DECKS)


def _by_card(findings: Findings, sheet: Sheet, game: str) -> Findings:
    """A stored set has no file or header to go by, so its problems name the card and the column's title."""
    if any(row.header for row in sheet.rows):
        return findings
    vocabulary, rows = spec_of(game).card_sheet.VOCABULARY, {row.place: row for row in sheet.rows}

    def placed(problem: Problem) -> Problem:
        row = rows.get(problem.place)
        name = Cells(row, vocabulary, Findings()).name() if row else ""
        card = name if str(name) or not row else Text("A card with no name")
        title = problem.column and vocabulary.title(problem.column)
        place = problem.place if row else Place("")
        return replace(problem, place=place, where=joined(card, title, between=", "))

    return Findings([*map(placed, findings.problems)], [*map(placed, findings.notes)], findings.unreadable)


def _refuse_another_games(sheet: Sheet, game: str) -> None:
    def known_kinds(name: str) -> int:
        return sum(key(row.text("kind")) in spec_of(name).card_sheet.VOCABULARY.terms for row in sheet.rows)

    if known_kinds(likeliest := max(GAMES, key=known_kinds)) and not known_kinds(game):
        cause = Text(
            "{file} holds cards for {other}, not for {game}.",
            file=sheet.place.file,
            other=likeliest.title(),
            game=game.title(),
        )
        raise BadCards(cause)
