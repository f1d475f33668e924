"""A version of a set that is not yet kept or published: the check's notes on it, and what it would change."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Final

from ludoteca.card_sets.check import CheckedSet
from ludoteca.card_sets.ready_decks import counts_of
from ludoteca.card_sets.user_cards import SavedDeck
from ludoteca.core.events import Json
from ludoteca.core.registry import spec_of
from ludoteca.core.text import LANGUAGES, Text, Words
from ludoteca.locale import Translator, translator
from ludoteca.sheets.cells import Cells, card_id
from ludoteca.sheets.deck_columns import DeckColumn
from ludoteca.sheets.problems import Findings, Place, Problem
from ludoteca.sheets.rows import Sheet
from ludoteca.sheets.vocabulary import Vocabulary

MOST_NOTES: Final = 200


def notes_as_json(notes: list[Problem]) -> list[Json]:
    """In every language, as the files are gone when the page is shown."""
    if len(notes) > MOST_NOTES:
        more = Text('There are {n} more. "ludoteca cards check" lists them.', n=len(notes) - MOST_NOTES)
        notes = [*notes[:MOST_NOTES], Problem(Place(""), "", more)]
    return [
        {"place": vars(note.place), "column": note.column}
        | {
            part: {language: translator(language).say(getattr(note, part)) for language in LANGUAGES}
            for part in ("cause", "suggestion")
        }
        for note in notes
    ]


def notes_from_json(notes: Sequence[Json], language: str) -> list[Problem]:
    return [
        Problem(Place(**note["place"]), note["column"], note["cause"][language], note["suggestion"][language])
        for note in notes
    ]


@dataclass(frozen=True)
class Changes:
    # The cards' names.
    added: list[str]
    removed: list[str]
    changed: list[str]
    # The names of the decks that would lose a card, or stop being legal.
    broken_decks: list[str]
    # The names of the ready decks that come, go or change.
    ready_decks: list[str]


def changes(old: CheckedSet, new: CheckedSet, decks: list[SavedDeck], _: Translator) -> Changes:
    before, after = _faces(old), _faces(new)
    vocabulary = spec_of(old.game).card_sheet.VOCABULARY
    names = {
        card: _.say(name) for each in (old, new) for card, name in _names(each.sheet, vocabulary).items()
    }
    return Changes(
        [names[card] for card in after if card not in before],
        [names[card] for card in before if card not in after],
        [names[card] for card in after if card in before and after[card] != before[card]],
        [deck.name for deck in decks if spec_of(old.game).page.breaks_deck(deck, old.cards, new.cards)],
        sorted({deck.name for deck, _counts in _ready_decks(old) ^ _ready_decks(new)}),
    )


def removed_names(old: Sheet, new: Sheet, game: str) -> dict[str, Mapping[str, str]]:
    """Of the cards that only `old` has, by id and language."""
    vocabulary = spec_of(game).card_sheet.VOCABULARY
    kept = _names(new, vocabulary)
    return {card: name.by_language for card, name in _names(old, vocabulary).items() if card not in kept}


def _names(sheet: Sheet, vocabulary: Vocabulary) -> dict[str, Words]:
    return {card_id(row, vocabulary): Cells(row, vocabulary, Findings()).name() for row in sheet.rows}


def _ready_decks(cards: CheckedSet) -> set[tuple[DeckColumn, frozenset[tuple[str, int]]]]:
    vocabulary, sheet = spec_of(cards.game).card_sheet.VOCABULARY, cards.sheet
    return {(deck, frozenset(counts_of(deck, sheet, vocabulary, Findings()).items())) for deck in sheet.decks}


def _faces(cards: CheckedSet) -> dict[str, list[Json]]:
    """By id, in every language. A card with a bad cell has none, but has not gone."""
    vocabulary, bad = spec_of(cards.game).card_sheet.VOCABULARY, {each.place for each in cards.problems}
    unread: dict[str, list[Json]] = {
        card_id(row, vocabulary): [] for row in cards.sheet.rows if row.place in bad
    }
    in_each = zip(*(cards.printed(translator(language)) for language in LANGUAGES), strict=True)
    return unread | {faces[0]["id"]: list(faces) for faces in in_each}
