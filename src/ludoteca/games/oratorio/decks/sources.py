"""A deck from wherever it comes: a name, a list, a share code, a link, a file or counts."""

import contextlib
from collections import Counter
from collections.abc import Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import Final

from ludoteca.core.errors import BadDeck
from ludoteca.core.files import exists, read_bytes
from ludoteca.core.text import Text, joined, suggestion
from ludoteca.games.oratorio.decks.auto import build_deck
from ludoteca.games.oratorio.decks.codes import code_in, read_share_code
from ludoteca.games.oratorio.decks.files import MAX_FILE_BYTES, texts_in
from ludoteca.games.oratorio.decks.lists import read_deck_list
from ludoteca.games.oratorio.decks.names import names_in
from ludoteca.games.oratorio.decks.ready import READY_DECKS, ready_in
from ludoteca.games.oratorio.decks.rules import Deck, contents, require_legal
from ludoteca.games.oratorio.engine.card_set import CardSet

DeckSource = str | PathLike[str] | Mapping[str, int]

# They stand in for ready decks that do not fit a set. Each has its number as its seed.
AUTO_DECKS: Final = tuple(f"auto-{seed}" for seed in range(1, len(READY_DECKS) + 1))


def read_deck(text: str, cards: CardSet, source: object) -> Deck:
    """A deck list, a share code or a link, legal or not. No text makes this read a file of its choosing."""
    code = code_in(text)
    if code is None or (names_in(cards).matches(text.split()[0]) and code.startswith(text.split()[0])):
        return read_deck_list(text, cards, source)
    return read_share_code(code, cards)


def read_deck_file(texts: Sequence[str], cards: CardSet, source: object) -> tuple[str, Deck]:
    """A few lines can be Windows-1252 and Mac Roman alike. The file's text is the one that names cards."""
    errors = []
    for text in texts:
        try:
            return text, read_deck(text, cards, source)
        except BadDeck as error:
            errors.append(error)
    raise errors[0]


def ready_deck(name: str, cards: CardSet) -> Deck:
    """The legal deck that has one of the names in `READY_DECKS` or `AUTO_DECKS`."""
    if name in AUTO_DECKS:
        return build_deck(cards, seed=AUTO_DECKS.index(name) + 1)
    if name not in READY_DECKS:
        unknown = Text('"{name}" is not a ready deck.', name=name[:100])
        raise BadDeck(joined(unknown, suggestion(name, READY_DECKS)))
    deck = ready_in(name, cards)
    require_legal(deck, cards, name)
    return deck


def ready_decks(cards: CardSet) -> dict[str, Deck]:
    """Those that are legal in this set."""
    decks = {}
    for name in READY_DECKS:
        with contextlib.suppress(BadDeck):
            decks[name] = ready_deck(name, cards)
    return decks


def usual_rivals(cards: CardSet, number: int = len(READY_DECKS)) -> dict[str, Deck]:
    """The ready decks that fit the set, and automatic ones in place of the others."""
    decks = dict(list(ready_decks(cards).items())[:number])
    return decks | {name: ready_deck(name, cards) for name in AUTO_DECKS[: number - len(decks)]}


def any_deck(source: DeckSource, cards: CardSet) -> Deck:
    """A ready deck's name, a file, a share code, a link, or counts by card id or name; legal or not."""
    if isinstance(source, Mapping):
        return _from_counts(source, cards)
    if source in READY_DECKS:
        return ready_in(str(source), cards)
    if source in AUTO_DECKS:
        return ready_deck(str(source), cards)
    if not isinstance(source, str | PathLike):
        raise BadDeck("A deck is a ready deck's name, a file, a share code, or counts by card.")
    if source and exists(path := Path(source)):
        return read_deck_file(
            texts_in(read_bytes(path, MAX_FILE_BYTES, BadDeck), path.name), cards, path.name
        )[1]
    if isinstance(source, str) and (code := code_in(source)) is not None:
        return read_share_code(code, cards)
    hint = suggestion(str(source), READY_DECKS)
    raise BadDeck(f'"{str(source)[:200]}" is neither a ready deck, a file nor a share code. {hint}')


def legal_deck(source: DeckSource, cards: CardSet) -> Deck:
    deck = any_deck(source, cards)
    is_named = not isinstance(source, Mapping) and code_in(str(source)) is None
    require_legal(deck, cards, Path(str(source)).name if is_named else Text("This deck"))
    return deck


def _from_counts(counts: Mapping[str, int], cards: CardSet) -> Deck:
    deck: Counter[str] = Counter()
    for name, count in counts.items():
        card_id = name if name in cards.by_id else names_in(cards).card(str(name)).id
        deck.update({card.id: copies for card, copies in contents({card_id: count}, cards)})
    contents(deck, cards)
    return dict(deck)
