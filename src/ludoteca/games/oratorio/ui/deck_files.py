"""Decks to and from files: one deck list each, and a zip file for many."""

import itertools
from collections.abc import Iterable, Mapping, Sequence
from pathlib import PurePosixPath
from typing import Final

from ludoteca.card_sets.errors import UnusableSet
from ludoteca.card_sets.user_cards import SavedDeck, UserCards, name_from, set_id_of
from ludoteca.core.errors import BadDeck
from ludoteca.core.files import file_stem
from ludoteca.core.text import Text, joined
from ludoteca.games.oratorio.decks.files import MAX_FILE_BYTES
from ludoteca.games.oratorio.decks.lists import deck_list
from ludoteca.games.oratorio.decks.opened import OpenedDeck, cards_of, open_deck
from ludoteca.games.oratorio.decks.origins import Origin
from ludoteca.games.oratorio.decks.sources import read_deck_file
from ludoteca.locale import Translator
from ludoteca.sheets.archives import packed

MAX_IMPORT_BYTES: Final = MAX_FILE_BYTES


def list_file(deck: OpenedDeck, user_cards: UserCards, language: str) -> str:
    """A deck list that also tells its name, its set, and any cards that the set has lost."""
    title, _, lines = deck_list(deck.playable, deck.cards, language, deck.saved.name).partition("\n")
    set_id = deck.saved.set_id
    own = [f"# cards: {user_cards.sets.names('oratorio')[set_id]} ({set_id})\n"] if set_id else []
    lost = [f"# {count} {card}\n" for card, count in deck.lost.items()]
    return "".join([f"{title}\n", *own, lines, *lost])


def saved_list_file(saved: SavedDeck, user_cards: UserCards, language: str) -> str:
    """While its set cannot be used, the list names the cards by their ids."""
    try:
        return list_file(open_deck(saved, user_cards), user_cards, language)
    except UnusableSet:
        return "".join([f"# {saved.name}\n", *(f"{count} {card}\n" for card, count in saved.cards.items())])


def all_decks_zipped(user_cards: UserCards, language: str) -> bytes:
    files: dict[str, bytes] = {}
    for saved in user_cards.decks.all():
        files[_unused(file_stem(saved.name), files)] = saved_list_file(saved, user_cards, language).encode()
    return packed(files)


def decks_from(
    pasted: str,
    files: Mapping[str, Sequence[str] | BadDeck],
    set_id: str | None,
    user_cards: UserCards,
    _: Translator,
) -> list[SavedDeck]:
    """`files` is what `read_deck_files` gave. Raises `BadDeck` with the trouble of every one of them."""
    sources = ({_("Pasted deck"): [pasted]} if pasted.strip() else {}) | dict(files)
    if not sources:
        raise BadDeck(Text("Paste a deck list, a share code or a link, or choose a file."))
    decks, trouble = [], []
    for source, texts in sources.items():
        try:
            if isinstance(texts, BadDeck):
                raise texts
            own = _set_for(Origin.of(texts[0]), set_id, source, user_cards)
            text, cards = read_deck_file(texts, cards_of(user_cards, own), source)
            title = Origin.of(text).title
            if not cards and not title:
                raise BadDeck(Text("{source} names no cards.", source=source))
            decks.append(SavedDeck(name_from(title or PurePosixPath(source).stem, source), own, cards))
        except (BadDeck, UnusableSet) as error:
            trouble.append(error.reason)
    if trouble:
        raise BadDeck(joined(*trouble, between="\n"))
    return decks


def _set_for(origin: Origin, chosen: str | None, source: str, user_cards: UserCards) -> str | None:
    """The deck's own set, or else one of the visitor's that they have chosen."""
    if not origin.names_a_set:
        return chosen
    if (found := origin.its_set(user_cards)) is not None:
        return set_id_of(found)
    if chosen is None:
        how = Text(
            'Type the set’s code or upload its file, press "Build a deck" on its page, and import there.'
        )
        raise BadDeck(joined(origin.set_is_missing(source), how))
    return chosen


def _unused(stem: str, taken: Iterable[str]) -> str:
    """Windows and macOS take two names that differ in case for one."""
    lowered = {each.casefold() for each in taken}
    names = itertools.chain([f"{stem}.txt"], (f"{stem} ({number}).txt" for number in itertools.count(2)))
    return next(name for name in names if name.casefold() not in lowered)
