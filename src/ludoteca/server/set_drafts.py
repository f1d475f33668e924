"""An upload that is not yet kept: the check's notes on it, and what it would change in a set."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final

from ludoteca.card_sets.check import CheckedSet
from ludoteca.card_sets.user_cards import SavedDeck
from ludoteca.core.events import Json
from ludoteca.core.registry import spec_of
from ludoteca.core.text import LANGUAGES, Text
from ludoteca.locale import Translator, translator
from ludoteca.sheets.problems import Place, Problem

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


def changes(old: CheckedSet, new: CheckedSet, decks: list[SavedDeck], _: Translator) -> Changes:
    before, after = _faces(old), _faces(new)
    names = {card["id"]: card["name"] for card in (*old.printed(_), *new.printed(_))}
    return Changes(
        [names[card] for card in after if card not in before],
        [names[card] for card in before if card not in after],
        [names[card] for card in after if card in before and after[card] != before[card]],
        [deck.name for deck in decks if spec_of(old.game).page.breaks_deck(deck, old.cards, new.cards)],
    )


def _faces(cards: CheckedSet) -> dict[str, list[Json]]:
    """By id, in every language."""
    in_each = zip(*(cards.printed(translator(language)) for language in LANGUAGES), strict=True)
    return {faces[0]["id"]: list(faces) for faces in in_each}
