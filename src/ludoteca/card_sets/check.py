"""Everything that can be said of a card sheet before it is used."""

from collections.abc import Mapping
from dataclasses import dataclass
from os import PathLike
from types import MappingProxyType
from typing import Final

from ludoteca.card_sets.pictures import attach_pictures
from ludoteca.card_sets.sizes import size_problems
from ludoteca.core.errors import BadCards
from ludoteca.core.events import Json
from ludoteca.core.registry import GAMES, spec_of
from ludoteca.core.text import Text
from ludoteca.locale import Translator
from ludoteca.sheets.bundles import Bundle, bundle_at
from ludoteca.sheets.problems import Findings, Problem, in_order
from ludoteca.sheets.reader import find_sheet, parse_sheet
from ludoteca.sheets.rows import Sheet
from ludoteca.sheets.vocabulary import key

NO_PICTURES: Final[Mapping[str, int]] = MappingProxyType({})


@dataclass(frozen=True)
class CheckedSet:
    game: str
    # Its picture cells name the files in `pictures`.
    sheet: Sheet
    pictures: Mapping[str, bytes]
    # What the game's `examine` gave: the cards that could be read.
    cards: object
    findings: Findings

    @property
    def problems(self) -> list[Problem]:
        return in_order(self.findings.problems)

    @property
    def notes(self) -> list[Problem]:
        return in_order(self.findings.notes)

    def printed(self, translate: Translator) -> list[Json]:
        return spec_of(self.game).card_text.printed_cards(self.cards, translate)


def check_file(game: str, name_or_path: str | PathLike[str]) -> CheckedSet:
    """A built-in set or a file. Raises `BadCards` only if it holds no rows to check."""
    return check_bundle(game, bundle_at(find_sheet(name_or_path, spec_of(game).card_sheet.DATA)))


def check_bundle(game: str, bundle: Bundle, kept: Mapping[str, int] = NO_PICTURES) -> CheckedSet:
    """`kept` has the size of each picture of earlier uploads. The caller adds those that cells name."""
    sheet = parse_sheet(bundle.raw, bundle.file_name, spec_of(game).card_sheet.VOCABULARY, bundle.encoding)
    _refuse_another_games(sheet, game)
    sheet, pictures = attach_pictures(sheet, bundle, kept)
    sizes = {**kept, **{name: len(content) for name, content in pictures.items()}}
    sheet.findings.problems += size_problems(sheet, sizes)
    return check_sheet(game, sheet, pictures)


def check_sheet(game: str, sheet: Sheet, pictures: Mapping[str, bytes]) -> CheckedSet:
    findings = sheet.findings.copy()
    return CheckedSet(game, sheet, pictures, spec_of(game).card_sheet.examine(sheet, findings), findings)


def _refuse_another_games(sheet: Sheet, game: str) -> None:
    def known_kinds(name: str) -> int:
        return sum(key(row.text("kind")) in spec_of(name).card_sheet.VOCABULARY.terms for row in sheet.rows)

    if known_kinds(likeliest := max(GAMES, key=known_kinds)) and not known_kinds(game):
        cause = Text(
            "{file} holds cards for {other}, not for {game}.",
            file=sheet.place.file,
            other=likeliest.title(),
            game=game.title(),
        )
        raise BadCards(cause)
