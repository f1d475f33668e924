"""What a worker does with uploaded files. Arguments and results can be pickled."""

from collections.abc import Mapping
from dataclasses import dataclass

from ludoteca.card_sets.check import check_bundle
from ludoteca.core.errors import BadDeck
from ludoteca.core.text import Text
from ludoteca.games.oratorio.decks.files import texts_in
from ludoteca.sheets.archives import is_plain_zip, unpacked
from ludoteca.sheets.bundles import bundle_of
from ludoteca.sheets.problems import Problem
from ludoteca.sheets.rows import Sheet


@dataclass(frozen=True)
class UploadedSet:
    sheet: Sheet
    pictures: Mapping[str, bytes]
    problems: list[Problem]
    notes: list[Problem]


def read_set_files(game: str, files: Mapping[str, bytes], kept: Mapping[str, int]) -> UploadedSet:
    checked = check_bundle(game, bundle_of(files), kept)
    if checked.problems:
        return UploadedSet(Sheet(checked.sheet.name, ()), {}, checked.problems, checked.notes)
    return UploadedSet(Sheet(checked.sheet.name, checked.sheet.rows), checked.pictures, [], checked.notes)


def read_deck_files(files: Mapping[str, bytes], most: int) -> dict[str, list[str] | BadDeck]:
    """By name, what each deck's file may say, or what is wrong with it."""
    loose: dict[str, bytes] = {}
    for name, raw in files.items():
        inside = unpacked(raw, name, BadDeck) if is_plain_zip(raw, name, BadDeck) else {name: raw}
        loose |= {f"{name}/{path}" if path in loose else path: content for path, content in inside.items()}
        if len(loose) > most:
            raise BadDeck(Text("You can keep {n} decks. Delete one first.", n=most))
    read: dict[str, list[str] | BadDeck] = {}
    for name, raw in loose.items():
        try:
            read[name] = texts_in(raw, name)
        except BadDeck as error:
            read[name] = error
    return read
