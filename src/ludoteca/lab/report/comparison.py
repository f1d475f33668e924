"""What changed in the figures between two versions of a set."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import Final, NamedTuple

from ludoteca.lab.rates import Estimate, difference_of, mean_of
from ludoteca.lab.report.edits import Edit
from ludoteca.lab.report.figures import Figure, Unit, gains, scaled
from ludoteca.lab.report.findings import Finding
from ludoteca.lab.report.layout import Cell, Intervals, Mark, Section, Table, cell_of, estimate_cell
from ludoteca.lab.report.wording import amount, counted, evidence, short

LEAST_CHANGE: Final = {
    Unit.PERCENT: 1.0,
    Unit.POINTS: 1.0,
    Unit.POINTS_A_COPY: 0.5,
    Unit.TURNS: 0.5,
    Unit.ROUNDS: 0.5,
}
MOST_MARKS: Final = 12


class Change(NamedTuple):
    before: Figure
    after: Figure
    estimate: Estimate
    is_found: bool

    @property
    def unit(self) -> Unit:
        return self.after.unit.of_a_change

    @property
    def clearness(self) -> float:
        return abs(self.estimate.value) / (self.estimate.high - self.estimate.low)

    def finding(self) -> Finding:
        unit, direction = self.after.unit, "rose" if self.estimate.value > 0 else "fell"
        before, after = self.before.estimate().value, self.after.estimate().value
        headline = f"{self.after.label}: {direction} from {short(before, unit)} to {amount(after, unit)}."
        size = amount(self.estimate.value, self.unit, signed=True)
        detail = f"The change is {size} {evidence(self.estimate, self.unit, signed=True)}."
        return Finding("change", self.after.subject, headline, detail)


@dataclass(frozen=True)
class Comparison:
    set_name: str
    is_paired: bool
    edits: Sequence[Edit]
    changes: Sequence[Change]

    @property
    def findings(self) -> list[Finding]:
        """Those about the changed cards themselves come first, and then the clearest."""
        edited = {edit.id for edit in self.edits}
        found = [change for change in self.changes if change.is_found]
        found.sort(key=lambda change: (change.after.subject not in edited, -change.clearness))
        return [change.finding() for change in found]

    @property
    def summary(self) -> str:
        cards = f"{counted(len(self.edits), 'card')} changed" if self.edits else "No card changed"
        deals = "the same deals" if self.is_paired else "other deals"
        found, tested = len(self.findings), counted(len(self.changes), "figure")
        return f"{cards}. Of {tested} compared on {deals}, {found or 'none'} surely changed."

    def section(self) -> Section:
        rows = [
            (
                Cell(change.after.label, ["surely changed"] * change.is_found, "found" * change.is_found),
                cell_of(change.before),
                cell_of(change.after),
                estimate_cell(change.estimate, change.unit, signed=True),
            )
            for change in self.changes
        ]
        table = Table("Every figure compared", ("", "Before", "Now", "Change"), rows, len(rows) > 40)
        text = f"Before is the set {self.set_name}. A change in a rate is in points."
        return Section("Before and now", [text], list(self._charts()), [table])

    def _charts(self) -> Iterable[Intervals]:
        for unit, title in ((Unit.POINTS, "The clearest changes"), (Unit.POINTS_A_COPY, "Changes in cards")):
            alike = sorted((one for one in self.changes if one.unit is unit), key=lambda one: -one.clearness)
            marks = [
                Mark(one.after.label, one.estimate, "found" * one.is_found) for one in alike[:MOST_MARKS]
            ]
            if marks:
                yield Intervals(title, f"Change in {unit}", marks, [0])


def changes_between(before: Iterable[Figure], after: Iterable[Figure], is_paired: bool) -> list[Change]:
    old = {figure.key: figure for figure in before if figure.is_compared}
    pairs = [(old[figure.key], figure) for figure in after if figure.is_compared and figure.key in old]
    measure = _paired_change if is_paired else _unpaired_change
    changes = []
    for was, now in pairs:
        sure = measure(was, now, len(pairs))
        is_found = (sure.low > 0 or sure.high < 0) and abs(sure.value) >= LEAST_CHANGE[now.unit]
        changes.append(Change(was, now, measure(was, now, 1), is_found))
    return changes


def _unpaired_change(before: Figure, after: Figure, comparisons: int) -> Estimate:
    return difference_of(before.estimate(comparisons), after.estimate(comparisons))


def _paired_change(before: Figure, after: Figure, comparisons: int) -> Estimate:
    if len(before.values) != len(after.values):
        return _unpaired_change(before, after, comparisons)
    (old, old_step), (new, new_step) = _for_every_game(before), _for_every_game(after)
    return scaled(mean_of(gains(old, new), comparisons, max(old_step, new_step)), after.unit)


def _for_every_game(figure: Figure) -> tuple[list[float], float]:
    """Values without gaps that keep the figure's mean and its variance, and the step that they take."""
    present = [value for value in figure.values if value is not None]
    mean, weight = fmean(present), len(figure.values) / len(present)
    values = [mean if value is None else mean + weight * (value - mean) for value in figure.values]
    return values, weight * figure.step
