"""A report's numbers, as CSV and as JSON."""

import codecs
from collections.abc import Iterator
from pathlib import Path
from typing import Final

from ludoteca.core.errors import BadSetting
from ludoteca.core.events import Json
from ludoteca.core.files import exists
from ludoteca.lab.rates import Estimate
from ludoteca.lab.report.figures import Figure, Unit
from ludoteca.lab.report.report import Report
from ludoteca.sheets.csv_files import write_csv

COLUMNS: Final = (
    *("version", "measure", "subject", "context", "label"),
    *("value", "low", "high", "unit", "games", "verdict"),
)
# The verdicts on a card that rest on each measure.
QUESTIONS: Final = {"adds": ("life",), "edge": ("place", "power")}


def csv_beside(page: Path) -> Path:
    """A file that a report did not write, such as the card sheet itself, is never replaced."""
    names = page.with_suffix(".csv"), page.with_suffix(".figures.csv")
    for path in names:
        if not exists(path) or _holds_figures(path):
            return path
    raise BadSetting(f"The figures would replace {names[0]} or {names[1]}. Give the report another name.")


def as_csv(report: Report) -> bytes:
    return write_csv([COLUMNS, *([row[column] for column in COLUMNS] for row in _rows(report))], ",")


def as_json(report: Report) -> Json:
    brief, comparison = report.brief, report.comparison
    return {
        "game": report.game,
        "cards": report.set_name,
        "rules": dict(report.rules),
        "bot": brief.bot,
        "seed": brief.seed,
        "quick": brief.quick,
        "games": report.games,
        "findings": [finding._asdict() for finding in report.findings],
        "remarks": report.remarks,
        "verdicts": report.body.verdicts,
        "unplayed": list(report.unplayed),
        "comparison": comparison
        and {
            "against": comparison.set_name,
            "seed": brief.other_seed,
            "paired": comparison.is_paired,
            "changed_cards": [edit._asdict() for edit in comparison.edits],
            "findings": [finding._asdict() for finding in comparison.findings],
        },
        "figures": list(_rows(report)),
    }


def _holds_figures(path: Path) -> bool:
    header = codecs.BOM_UTF8 + ",".join(COLUMNS).encode()
    try:
        with path.open("rb") as file:
            return file.read(len(header)) == header
    except OSError:
        return False


def _rows(report: Report) -> Iterator[Json]:
    for figure in report.body.figures:
        answers = {} if figure.context else report.body.verdicts.get(figure.subject, {})
        verdict = "; ".join(answers[question] for question in QUESTIONS.get(figure.measure, ()) if answers)
        yield _row("now", figure, figure.estimate(), figure.unit, verdict)
    for change in report.comparison.changes if report.comparison else ():
        yield _row("before", change.before, change.before.estimate(), change.before.unit, "")
        yield _row("change", change.after, change.estimate, change.unit, "changed" * change.is_found)


def _row(version: str, figure: Figure, estimate: Estimate, unit: Unit, verdict: str) -> Json:
    # Adding zero turns -0.0 into 0.0.
    numbers = (round(number, 3) + 0.0 for number in (estimate.value, estimate.low, estimate.high))
    cells = (version, *figure.key, figure.label, *numbers, str(unit), estimate.games, verdict)
    return dict(zip(COLUMNS, cells, strict=True))
