"""Finding a grid's header row, and with it the cards' rows."""

import difflib
import re
from collections.abc import Iterable
from dataclasses import replace
from itertools import islice
from typing import Final

from ludoteca.core.text import LANGUAGES, Text, did_you_mean, joined
from ludoteca.sheets.cells import not_a, quoted
from ludoteca.sheets.deck_columns import is_deck_column
from ludoteca.sheets.grids import TITLE_LINES, Grid
from ludoteca.sheets.limits import MAX_NAME_LENGTH
from ludoteca.sheets.problems import Findings, Place, Problem
from ludoteca.sheets.rows import Header, Row
from ludoteca.sheets.vocabulary import Vocabulary, key

LEAST_COLUMNS: Final = 2
# How like one of our headers a strange one must be to count as a slip rather than a column of one's own.
SLIP_LIKENESS: Final = 0.82
SENTENCES: Final = ("text_", "free_text_")


def known_columns(cells: Iterable[str], vocabulary: Vocabulary) -> int:
    return len({vocabulary.column(cell) for cell in cells if 0 < len(cell) <= MAX_NAME_LENGTH} - {None})


def rows_of(grid: Grid, vocabulary: Vocabulary, findings: Findings) -> list[Row] | None:
    """`None` if the grid has no header row."""
    candidates = {at: _titles(grid, at, vocabulary) for at in islice(grid.lines, TITLE_LINES)}
    scores = {at: known_columns(titles, vocabulary) for at, titles in candidates.items()}
    at = max(scores, key=scores.__getitem__, default=0)
    if scores.get(at, 0) < LEAST_COLUMNS:
        return None
    titles, place = candidates[at], replace(grid.place, row=at)
    columns = _columns(titles, place, vocabulary, findings)
    spellings = {column: title for column, title in zip(columns, titles, strict=True) if column}
    header = Header(place, spellings, _language_of(titles, vocabulary))
    rows = []
    for number, line in grid.lines.items():
        if number <= at or line == grid.lines[at]:
            continue
        row = Row(replace(place, row=number), _cells(columns, line, vocabulary), header)
        # A heading that is merged across the columns is still one cell, so the row is judged unspread.
        if _is_card(row, line, vocabulary, findings):
            _look_for_strays(row, line, titles, findings)
            rows.append(replace(row, cells=_cells(columns, grid.spread(number), vocabulary)))
    return rows


def _titles(grid: Grid, at: int, vocabulary: Vocabulary) -> list[str]:
    """A header may take two rows, as with "Name" merged above "English" and "Swedish"."""
    titles, above = [_one_line(cell) for cell in grid.lines[at]], grid.spread(at - 1)
    for span in grid.spans.get(at - 1, ()):
        for column in span:
            whole = _one_line(f"{above[column]} {titles[column]}")
            if titles[column] and vocabulary.column(whole) and not vocabulary.column(titles[column]):
                titles[column] = whole
    return titles


def _language_of(titles: list[str], vocabulary: Vocabulary) -> str | None:
    """Judged by the titles that are not our own names."""
    keys = set(map(key, titles)) - set(map(key, vocabulary.order))
    # "Nome" is Italian, though an export has "Nome (italiano)".
    counts = {
        language: len(
            keys & {key(each.get(language).partition("(")[0]) for each in vocabulary.titles.values()}
        )
        for language in LANGUAGES
    }
    return max(counts, key=counts.__getitem__) if any(counts.values()) else None


def _cells(columns: list[str], line: list[str], vocabulary: Vocabulary) -> dict[str, str]:
    """Line breaks stay only in sentences, in lists, and in columns of one's own."""
    keeping_lines = (*SENTENCES, *vocabulary.lists)
    return {
        column: _one_line(cell) if column in vocabulary and not column.startswith(keeping_lines) else cell
        for column, cell in zip(columns, line, strict=False)
        if column and cell
    }


def _one_line(cell: str) -> str:
    return cell.replace("\n", " ")


def _is_card(row: Row, line: list[str], vocabulary: Vocabulary, findings: Findings) -> bool:
    """A heading or a remark fills one of our columns at most, and a row of totals has no kind or name."""
    filled = [column for column in row.cells if column in vocabulary.order]
    if len(filled) > 1 and any(column == "kind" or column.startswith("name_") for column in filled):
        return True
    said = quoted(_one_line(next(filter(None, line), "")))
    findings.notes.append(
        row.problem("", Text('"{value}" is not a card, so the row is skipped.', value=said))
    )
    return False


def _look_for_strays(row: Row, line: list[str], titles: list[str], findings: Findings) -> None:
    # In a CSV file, only a separator inside unquoted text makes a line longer than the header's.
    if not row.place.sheet and any(line[len(titles) :]):
        how = Text("Put quotation marks around text that holds the separator, or name the extra column.")
        findings.problems.append(row.problem("", Text("The row has more cells than there are columns."), how))


def _columns(titles: list[str], place: Place, vocabulary: Vocabulary, findings: Findings) -> list[str]:
    """Our name for each column; the file's own for one that is not ours; "" for one to leave out."""
    known = [vocabulary.column(title) for title in titles]
    exact = {
        column for column, title in zip(known, titles, strict=True) if column and key(column) == key(title)
    }
    columns: list[str] = []
    strangers = []
    for title, column in zip(titles, known, strict=True):
        if column is None or (column in exact and key(column) != key(title) and not is_deck_column(column)):
            # Also "Name" beside "name_en": then it is a column of one's own.
            column = "" if title in columns else title
            strangers += [column] if column else []
        elif column in columns:
            cause = Text('This column and "{other}" mean the same.', other=titles[columns.index(column)])
            findings.problems.append(Problem(place, title, cause, Text("Remove or rename one of them.")))
            column = ""
        columns.append(column)
    _judge_strangers(strangers, place, vocabulary, set(known), findings, _language_of(titles, vocabulary))
    return columns


def _judge_strangers(
    titles: list[str],
    place: Place,
    vocabulary: Vocabulary,
    present: set[str | None],
    findings: Findings,
    language: str | None,
) -> None:
    """A misspelt header must not pass for a column of one's own: its cells would be dropped unseen."""
    missing = {word: column for word, column in vocabulary.columns.items() if column not in present}
    own = []
    for title in titles:
        other_language = key(re.sub(r"[\W_]+[^\W_]+\W*$", "", title)) in vocabulary.stems
        near = [] if other_language else difflib.get_close_matches(key(title), missing, 1, SLIP_LIKENESS)
        if near:
            cause = not_a(title, Text("a known column"))
            meant = vocabulary.title(missing[near[0]]).get(language) if language else missing[near[0]]
            how = joined(did_you_mean(meant), Text("If not, give it a less similar name."))
            findings.problems.append(Problem(place, "", cause, how))
            findings.unreadable.add(missing[near[0]])
        else:
            own.append(quoted(title))
    if own:
        cause = Text(
            "These columns are kept, but mean nothing to the game: {columns}.", columns=", ".join(own)
        )
        findings.notes.append(Problem(place, "", cause))
