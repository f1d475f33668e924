"""A finished report, and the parts that it is put together from."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Protocol

from ludoteca.lab.experiment_runner import ExperimentRunner
from ludoteca.lab.report.brief import Brief
from ludoteca.lab.report.comparison import Comparison
from ludoteca.lab.report.figures import Figure
from ludoteca.lab.report.findings import Check, Finding, Limit, findings_of
from ludoteca.lab.report.layout import Section
from ludoteca.lab.report.wording import listed


@dataclass
class Part:
    """`headlines` are among the figures. `findings` have had a correction of their own; `checks` have not."""

    figures: list[Figure] = field(default_factory=list)
    headlines: list[Figure] = field(default_factory=list)
    checks: list[Check] = field(default_factory=list)
    findings: list[Finding] = field(default_factory=list)
    limits: list[Limit] = field(default_factory=list)
    # What the findings leave open, in plain words.
    remarks: list[str] = field(default_factory=list)
    sections: list[Section] = field(default_factory=list)
    # By card id, and then by question.
    verdicts: dict[str, dict[str, str]] = field(default_factory=dict)


def whole(parts: Iterable[Part]) -> Part:
    joined = Part()
    for part in parts:
        joined.figures += [figure for figure in part.figures if figure.is_measured]
        joined.headlines += [figure for figure in part.headlines if figure.is_measured]
        joined.checks += part.checks
        joined.findings += part.findings
        joined.limits += part.limits
        joined.remarks += part.remarks
        joined.sections += part.sections
        joined.verdicts |= part.verdicts
    return joined


@dataclass(frozen=True)
class Report:
    game: str
    title: str
    set_name: str
    rules: Mapping[str, int]
    brief: Brief
    games: int
    body: Part
    comparison: Comparison | None
    # Cards with free text.
    unplayed: Sequence[str]

    @property
    def findings(self) -> list[Finding]:
        return [*self.body.findings, *findings_of(self.body.checks)]

    @property
    def remarks(self) -> list[str]:
        unplayed = [f"Cards with free text are not played: {listed(self.unplayed)}."] if self.unplayed else []
        return [*self.body.remarks, *unplayed]

    @property
    def house_rules(self) -> list[str]:
        return [f"{name}={value}" for name, value in self.brief.rules.items()]


class ReportBuilder(Protocol):
    """A game's report from start to finish. It is made from a `Brief`, which it checks."""

    def run(self, experiments: ExperimentRunner, /) -> Report: ...
