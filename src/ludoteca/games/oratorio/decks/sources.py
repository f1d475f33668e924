"""A deck from wherever it comes: a name, a list, a share code, a link, a file or counts."""

import contextlib
from collections import Counter
from collections.abc import Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import Final

from ludoteca.core.errors import BadDeck
from ludoteca.core.files import exists, read_bytes
from ludoteca.core.spelling import folded
from ludoteca.core.text import Text, joined, suggestion
from ludoteca.games.oratorio.decks.auto import build_deck
from ludoteca.games.oratorio.decks.codes import code_in, read_share_code
from ludoteca.games.oratorio.decks.files import MAX_FILE_BYTES, texts_in
from ludoteca.games.oratorio.decks.lists import read_deck_list
from ludoteca.games.oratorio.decks.names import names_in
from ludoteca.games.oratorio.decks.own_ready import own_ready_decks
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
    """The legal deck that has one of the set's own decks' names, or one in `READY_DECKS` or `AUTO_DECKS`."""
    if (deck := _named(name, cards)) is None:
        unknown = Text('"{name}" is not a ready deck.', name=name[:100])
        raise BadDeck(joined(unknown, suggestion(name, [*own_ready_decks(cards), *READY_DECKS])))
    require_legal(deck, cards, name)
    return deck


def ready_decks(cards: CardSet) -> dict[str, Deck]:
    """Those that are legal in this set: its own, and then as many of ours as make four."""
    own = own_ready_decks(cards)
    decks: dict[str, Deck] = {}
    for name in dict.fromkeys((*own, *READY_DECKS)):
        if name in own or len(decks) < len(READY_DECKS):
            with contextlib.suppress(BadDeck):
                decks[name] = ready_deck(name, cards)
    return decks


def usual_rivals(cards: CardSet, number: int | None = None) -> dict[str, Deck]:
    """The ready decks that fit the set, and automatic ones until there are `number`, or else four."""
    decks = dict(list(ready_decks(cards).items())[:number])
    lacking = max(0, (number or len(READY_DECKS)) - len(decks))
    return decks | {name: ready_deck(name, cards) for name in AUTO_DECKS[:lacking]}


def own_ready_key(name: str, cards: CardSet) -> str | None:
    """One of the set's own ready decks may also be called as its column spells it."""
    own = own_ready_decks(cards).items()
    return next((key for key, ready in own if folded(name) in (key, folded(ready.column.name))), None)


def _named(name: str, cards: CardSet) -> Deck | None:
    if name not in AUTO_DECKS and (key := own_ready_key(name, cards)):
        deck = own_ready_decks(cards)[key].deck
        return {card.id: count for card, count in contents(deck, cards)}
    if name in AUTO_DECKS:
        return build_deck(cards, seed=AUTO_DECKS.index(name) + 1)
    return ready_in(name, cards) if name in READY_DECKS else None


def any_deck(source: DeckSource, cards: CardSet) -> Deck:
    """A ready deck's name, a file, a share code, a link, or counts by card id or name; legal or not."""
    if isinstance(source, Mapping):
        return _from_counts(source, cards)
    if isinstance(source, str) and (named := _named(source, cards)) is not None:
        return named
    if not isinstance(source, str | PathLike):
        raise BadDeck("A deck is a ready deck's name, a file, a share code, or counts by card.")
    if source and exists(path := Path(source)):
        return read_deck_file(
            texts_in(read_bytes(path, MAX_FILE_BYTES, BadDeck), path.name), cards, path.name
        )[1]
    if isinstance(source, str) and (code := code_in(source)) is not None:
        return read_share_code(code, cards)
    hint = suggestion(str(source), [*own_ready_decks(cards), *READY_DECKS])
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
