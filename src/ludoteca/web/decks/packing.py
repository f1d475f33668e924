"""Decks to and from files: one deck list each, and a zip file for many, with a folder for each own set."""

import itertools
from collections.abc import Mapping
from pathlib import PurePosixPath
from typing import Final

from ludoteca.core.errors import BadDeck
from ludoteca.core.files import decode_text, too_large
from ludoteca.core.text import Text, joined
from ludoteca.games.oratorio.decks.lists import MAX_BYTES
from ludoteca.games.oratorio.decks.sources import read_deck
from ludoteca.locale import Translator
from ludoteca.sheets.archives import ZIP_SIGNATURE, packed, unpacked
from ludoteca.tables.deck_shelf import MOST_DECKS, SavedDeck
from ludoteca.web.decks.opened import open_deck
from ludoteca.web.shelves import Shelves, name_from
from ludoteca.web.transfers import file_stem

MAX_IMPORT_BYTES: Final = 1_000_000


def all_decks_zipped(shelves: Shelves, language: str) -> bytes:
    folders = _folders(shelves)
    files: dict[str, bytes] = {}
    for saved in shelves.decks.all():
        folder = "" if saved.set_id is None else f"{folders[saved.set_id]}/"
        stem = _unused(folder + file_stem(saved.name), [path.removesuffix(".txt") for path in files])
        files[f"{stem}.txt"] = open_deck(saved, shelves).as_list(language).encode()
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
    by_folder = {folder: own for own, folder in _folders(shelves).items()}
    decks, trouble = [], []
    for source in (*texts, *loose):
        path = PurePosixPath(source)
        own = by_folder.get(path.parent.name, set_id)
        try:
            text = texts.get(source) or _text_of(loose[source], source)
            cards = read_deck(text, shelves.oratorio_cards(own), source)
            if not cards and not _title(text):
                raise BadDeck(Text("{source} names no cards.", source=source))
            decks.append(SavedDeck(name_from(_title(text) or path.stem, source), own, cards))
        except BadDeck as error:
            trouble.append(error.reason)
    if trouble:
        raise BadDeck(joined(*trouble, between="\n"))
    return decks


def _files_in(raw: bytes, name: str) -> dict[str, bytes]:
    files = unpacked(raw, name, BadDeck)
    if "[Content_Types].xml" in files or "mimetype" in files:
        raise BadDeck(
            Text("{file} is not a deck list. Copy its cells and paste them, or save it as CSV.", file=name)
        )
    return files


def _text_of(raw: bytes, name: str) -> str:
    if len(raw) > MAX_BYTES:
        raise BadDeck(too_large(name, MAX_BYTES))
    return decode_text(raw, name, BadDeck)


def _title(text: str) -> str:
    first = text.lstrip().partition("\n")[0]
    return first.removeprefix("#").strip() if first.startswith("# ") else ""


def _folders(shelves: Shelves) -> dict[str, str]:
    folders: dict[str, str] = {}
    for saved in sorted(shelves.sets.all("oratorio"), key=lambda saved: saved.id):
        folders[saved.id] = _unused(file_stem(saved.name), list(folders.values()))
    return folders


def _unused(name: str, taken: list[str]) -> str:
    """Windows and macOS take two names that differ in case for one."""
    lowered = {each.casefold() for each in taken}
    numbered = (f"{name} ({number})" for number in itertools.count(2))
    return next(each for each in itertools.chain([name], numbered) if each.casefold() not in lowered)
