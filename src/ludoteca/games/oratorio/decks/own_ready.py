"""The ready decks that a set carries in its own sheet."""

import json
from collections.abc import Mapping
from typing import Final, NamedTuple

from ludoteca.card_sets.ready_decks import counts_of
from ludoteca.core.errors import BadDeck
from ludoteca.core.set_caches import set_cache
from ludoteca.core.text import Text
from ludoteca.games.oratorio.decks.rules import Deck, problems
from ludoteca.games.oratorio.engine.card_set import CardSet
from ludoteca.games.oratorio.vocabulary import VOCABULARY
from ludoteca.sheets.deck_columns import MOST_READY_DECKS, DeckColumn
from ludoteca.sheets.problems import Findings
from ludoteca.sheets.rows import Sheet

# They have other meanings in a form or a command.
TAKEN_NAMES: Final = ("surprise", "automatic", "empty", "auto-1", "auto-2", "auto-3", "auto-4")


class OwnReadyDeck(NamedTuple):
    column: DeckColumn
    # It may be illegal, or hold cards that are only for paper.
    deck: Deck


@set_cache(32)
def own_ready_decks(cards: CardSet) -> Mapping[str, OwnReadyDeck]:
    """By what forms and commands call each."""
    sheet = Sheet.from_dict(json.loads(cards.sheet_text))
    return {
        f"deck-{column.key}" if column.key in TAKEN_NAMES else column.key: OwnReadyDeck(
            column, counts_of(column, sheet, VOCABULARY, Findings())
        )
        for column in sheet.decks[:MOST_READY_DECKS]
    }


def judge_ready_deck(deck: Mapping[str, int], cards: CardSet) -> tuple[list[Text | str], list[Text]]:
    """Its problems, and the notes on it. One with free-text cards is sound, though only on paper."""
    try:
        found = problems(deck, with_paper_cards(cards))
    except BadDeck as error:
        return [error.reason], []
    return [*found], [
        Text("{card} has free text, so this deck can be printed but not played on screen.", card=card.name)
        for card in cards.paper_only
        if card.id in deck
    ]


def with_paper_cards(cards: CardSet) -> CardSet:
    """The set with its free-text cards, which a paper deck may hold like any others."""
    if not cards.paper_only:
        return cards
    return CardSet([*cards.cards, *cards.paper_only], cards.sheet_text, lambda _text: with_paper_cards(cards))
