"""What a page is made of. All text here is plain text."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ludoteca.lab.rates import Estimate
from ludoteca.lab.report import wording
from ludoteca.lab.report.figures import Figure, Unit


class Cell(NamedTuple):
    """`tone` is a class in the style sheet. `shade` runs from -1 to 1, for a heat map."""

    text: str
    notes: Sequence[str] = ()
    tone: str = ""
    shade: float = 0.0


class Table(NamedTuple):
    title: str
    headings: Sequence[str]
    rows: Sequence[Sequence[Cell]]
    is_folded: bool = False
    is_matrix: bool = False


class Mark(NamedTuple):
    label: str
    estimate: Estimate
    tone: str = ""


class Intervals(NamedTuple):
    """A row for each mark. The first guide is drawn solid, and the others dashed."""

    title: str
    axis: str
    marks: Sequence[Mark]
    guides: Sequence[float] = ()
    domain: tuple[float, float] | None = None


class Columns(NamedTuple):
    title: str
    axis: str
    along: str
    marks: Sequence[Mark]


class Curves(NamedTuple):
    """Each curve has an estimate for each step along the axis, from 1."""

    title: str
    axis: str
    along: str
    curves: Mapping[str, Sequence[Estimate]]


Chart = Intervals | Columns | Curves


class Section(NamedTuple):
    title: str
    paragraphs: Sequence[str] = ()
    charts: Sequence[Chart] = ()
    tables: Sequence[Table] = ()
    parts: Sequence["Section"] = ()


def estimate_cell(estimate: Estimate, unit: Unit, signed: bool = False) -> Cell:
    notes = wording.interval(estimate, unit, signed), wording.counted(estimate.games, "game")
    written = wording.amount if unit.scale == 1 else wording.short
    return Cell(written(estimate.value, unit, signed), notes, "number")


def cell_of(figure: Figure | None) -> Cell:
    if figure is None or not figure.is_measured:
        return Cell("–", tone="number")
    return estimate_cell(figure.estimate(), figure.unit)


def marks_of(figures: Mapping[str, Figure]) -> list[Mark]:
    return [Mark(label, figure.estimate()) for label, figure in figures.items() if figure.is_measured]


def table_of(title: str, figures: Sequence[Figure], heading: str, is_folded: bool = False) -> Table:
    return Table(title, ("", heading), [(Cell(one.label), cell_of(one)) for one in figures], is_folded)
