"""What a worker does with uploaded files. Arguments and results can be pickled."""

from collections.abc import Mapping
from dataclasses import dataclass

from ludoteca.card_sets.check import check_bundle
from ludoteca.sheets.bundles import bundle_of
from ludoteca.sheets.problems import Problem
from ludoteca.sheets.rows import Sheet


@dataclass(frozen=True)
class UploadedSet:
    sheet: Sheet | None
    pictures: Mapping[str, bytes]
    problems: list[Problem]
    notes: list[Problem]


def read_set_files(game: str, files: Mapping[str, bytes], kept: Mapping[str, int]) -> UploadedSet:
    """It has no sheet if a column, a picture or the like could not be read, and so would be lost."""
    checked = check_bundle(game, bundle_of(files), kept)
    if checked.sheet.findings.problems:
        return UploadedSet(None, {}, checked.problems, checked.notes)
    return UploadedSet(
        Sheet(checked.sheet.name, checked.sheet.rows), checked.pictures, checked.problems, checked.notes
    )
