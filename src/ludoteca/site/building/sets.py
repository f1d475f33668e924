"""The card sets that an app is built with."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from ludoteca.card_sets.check import CheckedSet, check_file
from ludoteca.card_sets.user_cards import name_from
from ludoteca.core.events import Json
from ludoteca.core.registry import all_specs, spec_of
from ludoteca.core.text import Text
from ludoteca.printing.selection import SET_NAMES


@dataclass(frozen=True)
class AppSet:
    id: str
    name: Text | str
    checked: CheckedSet
    built_in: bool

    @property
    def game(self) -> str:
        return self.checked.game


def app_sets(own_files: Mapping[str, str]) -> list[AppSet]:
    """The owner's, which are given by game, and then the built-in ones."""
    built_in = [
        AppSet(name, SET_NAMES[name], check_file(spec.name, name), built_in=True)
        for spec in all_specs()
        for name in spec.page.sets
    ]
    return [_own(game, file) for game, file in own_files.items()] + built_in


def for_the_worker(sets: list[AppSet]) -> dict[str, Json]:
    """Without the sheets' own columns, which may hold the designer's private notes."""
    return {
        each.id: {
            "game": each.game,
            "name": each.name,
            "sheet": each.checked.sheet.with_only(spec_of(each.game).card_sheet.VOCABULARY).to_dict(),
        }
        for each in sets
        if not each.built_in
    }


def _own(game: str, file: str) -> AppSet:
    """Its id follows its name, so that players' decks go along to the next build with changed cards."""
    checked, name = check_file(game, file), name_from(Path(file).stem, game)
    checked.findings.refuse_any_problem()
    return AppSet(
        hashlib.sha256(f"{game} {name}".encode(errors="replace")).hexdigest()[:16],
        name,
        checked,
        built_in=False,
    )
