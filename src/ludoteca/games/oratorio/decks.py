"""Decks: the ready ones, deck lists, and what makes a deck legal. A deck is a count for each card id."""

import re
import unicodedata
from collections import Counter
from collections.abc import Mapping
from os import PathLike
from pathlib import Path
from typing import Final

from ludoteca.core.errors import BadDeck
from ludoteca.core.files import exists, read_text
from ludoteca.core.spelling import tidy
from ludoteca.core.text import suggestion
from ludoteca.games.oratorio.engine.card_set import CardSet
from ludoteca.games.oratorio.engine.cards import (
    ANIMATORE,
    BOSS,
    DECK_SIZE,
    MATERIALE,
    MOST_BOSSES,
    MOST_COPIES,
    MOST_RESPONSABILI,
    RESPONSABILE,
)

Deck = dict[str, int]
DeckSource = str | PathLike[str] | Mapping[str, int]

READY_DECKS: Final = ("tornei", "merenda", "laboratori", "musica")
READY_FOLDER: Final = Path(__file__).parent / "data" / "decks"
MAX_BYTES: Final = 100_000


def legal_deck(source: DeckSource, cards: CardSet) -> Deck:
    """A ready deck's name, a deck list's path, or counts by card id or name. Raises `BadDeck`."""
    if isinstance(source, Mapping):
        label, deck = "The deck", _from_counts(source, cards)
    else:
        path = READY_FOLDER / f"{source}.txt" if source in READY_DECKS else Path(source)
        if not exists(path):
            hint = suggestion(str(source), READY_DECKS)
            raise BadDeck(f'"{source}" is neither a ready deck nor a file. {hint}')
        label, deck = path.name, read_deck_list(read_text(path, MAX_BYTES, BadDeck), cards, path.name)
    if found := problems(deck, cards):
        raise BadDeck(f"{label} is not legal. {' '.join(found)}")
    return deck


def read_deck_list(text: str, cards: CardSet, source: str) -> Deck:
    """One "COUNT NAME" a line. A line with no count is one copy, and "#" begins a comment line."""
    names = _Names(cards)
    deck: Counter[str] = Counter()
    for number, written in enumerate(text.split("\n"), 1):
        line = tidy(written)
        if line and not line.startswith("#"):
            counted = None if names.knows(line) else re.fullmatch(r"([0-9]{1,4}) ?[x×]? (.+)", line)
            count, name = (int(counted[1]), counted[2]) if counted else (1, line)
            deck[names.card_id(name, f"{source}, row {number}")] += count
    return dict(+deck)


def problems(deck: Mapping[str, int], cards: CardSet) -> list[str]:
    """Each way in which the deck breaks O3 or OR2."""
    held = [(cards.by_id[card_id], count) for card_id, count in deck.items()]
    found = []
    if (size := sum(deck.values())) != DECK_SIZE:
        found.append(f"It has {size} cards, and needs exactly {DECK_SIZE}.")
    for card, count in held:
        if card.kind != MATERIALE and count > MOST_COPIES:
            found.append(f"It has {count} copies of {card.name}, and may have {MOST_COPIES}.")
    for carica, most, title in (
        (RESPONSABILE, MOST_RESPONSABILI, "Responsabili"),
        (BOSS, MOST_BOSSES, "Boss"),
    ):
        if (ranked := sum(count for card, count in held if card.carica == carica)) > most:
            found.append(f"It has {ranked} {title}, and may have {most}.")
    if not any(card.kind == ANIMATORE and count for card, count in held):
        found.append("It needs at least one Animatore.")
    return found


def _from_counts(counts: Mapping[str, int], cards: CardSet) -> Deck:
    names = _Names(cards)
    deck: Counter[str] = Counter()
    for name, count in counts.items():
        if not isinstance(count, int) or count < 0:
            raise BadDeck(f'The deck: "{count}" is not a number of copies of {name}.')
        deck[names.card_id(name, "The deck")] += count
    return dict(+deck)


class _Names:
    """Finds a card by its id, or by its name in any language whatever the case, accents and apostrophes."""

    def __init__(self, cards: CardSet) -> None:
        self._cards = cards
        self._ids: dict[str, set[str]] = {}
        for card in cards.cards:
            for name in filter(None, (card.id, *card.name.by_language.values())):
                self._ids.setdefault(_folded(name), set()).add(card.id)

    def knows(self, name: str) -> bool:
        return _folded(name) in self._ids

    def card_id(self, name: str, where: str) -> str:
        if name in self._cards.by_id:
            return name
        ids = sorted(self._ids.get(_folded(name), ()))
        if len(ids) > 1:
            raise BadDeck(f'{where}: several cards are called "{name}". Use an id: {", ".join(ids)}.')
        if not ids:
            known = (name for card in self._cards.cards for name in card.name.by_language.values() if name)
            raise BadDeck(f'{where}: no card is called "{name[:100]}". {suggestion(name, known)}'.rstrip())
        return ids[0]


def _folded(name: str) -> str:
    letters = unicodedata.normalize("NFKD", re.sub("[’‘`]", "'", name).casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
