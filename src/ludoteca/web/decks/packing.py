"""Decks to and from files: one deck list each, and a zip file for many."""

import itertools
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import PurePosixPath
from typing import Final
from urllib.parse import parse_qsl

from ludoteca.core.errors import BadDeck
from ludoteca.core.files import decode_text, too_large
from ludoteca.core.text import Text, joined
from ludoteca.games.oratorio.decks.codes import code_in
from ludoteca.games.oratorio.decks.lists import MAX_BYTES, deck_list
from ludoteca.games.oratorio.decks.sources import read_deck
from ludoteca.locale import Translator
from ludoteca.sheets.archives import ZIP_SIGNATURE, is_document, packed, unpacked
from ludoteca.tables.deck_shelf import MOST_DECKS, SavedDeck
from ludoteca.tables.set_shelf import SavedSet
from ludoteca.web.decks.opened import OpenedDeck, open_deck
from ludoteca.web.shelves import Shelves, name_from
from ludoteca.web.transfers import file_stem

MAX_IMPORT_BYTES: Final = 1_000_000


@dataclass(frozen=True)
class _Origin:
    """What a link or an exported list says of its deck, besides the cards."""

    title: str
    set_id: str
    set_name: str

    @classmethod
    def of(cls, text: str) -> "_Origin":
        if code_in(text) is not None:
            query = dict(parse_qsl(text.strip().partition("?")[2]))
            return cls(query.get("name", ""), query.get("cards", ""), "")
        title = re.match(r"\s*# (?!cards:)(.*)", text)
        own = re.search(r"(?m)^# cards: (.{1,200}) \((\w+)\)\s*$", text)
        return cls(title[1] if title else "", own[2] if own else "", own[1] if own else "")

    def set_among(self, own: list[SavedSet], chosen: str | None, source: str) -> str | None:
        """Its own set, or one uploaded again under that name, or else the one that the visitor chose."""
        if not self.set_id:
            return chosen
        fitting = [each for each in own if each.id == self.set_id] or [
            each for each in own if each.name == self.set_name
        ]
        if len(fitting) == 1:
            return fitting[0].id
        if chosen is None:
            lacking = Text("{source} was made with a card set that this browser lacks.", source=source)
            named = self.set_name and Text('It is called "{name}".', name=self.set_name)
            raise BadDeck(
                joined(
                    lacking,
                    named,
                    Text('Upload the set, press "Build a deck" on its page, and import there.'),
                )
            )
        return chosen


def list_file(deck: OpenedDeck, shelves: Shelves, language: str) -> str:
    """A deck list that also tells its name, its set, and any cards that the set has lost."""
    title, _, lines = deck_list(deck.playable, deck.cards, language, deck.saved.name).partition("\n")
    set_id = deck.saved.set_id
    own = [f"# cards: {shelves.sets.names('oratorio')[set_id]} ({set_id})\n"] if set_id else []
    lost = [f"# {count} {card}\n" for card, count in deck.lost.items()]
    return "".join([f"{title}\n", *own, lines, *lost])


def all_decks_zipped(shelves: Shelves, language: str) -> bytes:
    files: dict[str, bytes] = {}
    for saved in shelves.decks.all():
        files[_unused(file_stem(saved.name), files)] = list_file(
            open_deck(saved, shelves), shelves, language
        ).encode()
    return packed(files)


def decks_from(
    pasted: str, files: Mapping[str, bytes], set_id: str | None, shelves: Shelves, _: Translator
) -> list[SavedDeck]:
    """Raises `BadDeck` with the trouble of every one of them."""
    texts = {_("Pasted deck"): pasted} if pasted.strip() else {}
    loose: dict[str, bytes] = {}
    for name, raw in files.items():
        loose |= _files_in(raw, name) if raw.startswith(ZIP_SIGNATURE) else {name: raw}
    if len(loose) > MOST_DECKS:
        raise BadDeck(Text("You can keep {n} decks. Delete one first.", n=MOST_DECKS))
    if not texts and not loose:
        raise BadDeck(Text("Paste a deck list, a share code or a link, or choose a file."))
    decks, trouble, own_sets = [], [], shelves.sets.all("oratorio")
    for source in (*texts, *loose):
        try:
            text = texts.get(source) or _text_of(loose[source], source)
            origin = _Origin.of(text)
            own = origin.set_among(own_sets, set_id, source)
            cards = read_deck(text, shelves.oratorio_cards(own), source)
            if not cards and not origin.title:
                raise BadDeck(Text("{source} names no cards.", source=source))
            decks.append(SavedDeck(name_from(origin.title or PurePosixPath(source).stem, source), own, cards))
        except BadDeck as error:
            trouble.append(error.reason)
    if trouble:
        raise BadDeck(joined(*trouble, between="\n"))
    return decks


def _files_in(raw: bytes, name: str) -> dict[str, bytes]:
    files = unpacked(raw, name, BadDeck)
    if is_document(files):
        raise BadDeck(
            Text("{file} is not a deck list. Copy its cells and paste them, or save it as CSV.", file=name)
        )
    return files


def _text_of(raw: bytes, name: str) -> str:
    if len(raw) > MAX_BYTES:
        raise BadDeck(too_large(name, MAX_BYTES))
    return decode_text(raw, name, BadDeck)


def _unused(stem: str, taken: Iterable[str]) -> str:
    """Windows and macOS take two names that differ in case for one."""
    lowered = {each.casefold() for each in taken}
    names = itertools.chain([f"{stem}.txt"], (f"{stem} ({number}).txt" for number in itertools.count(2)))
    return next(name for name in names if name.casefold() not in lowered)
