"""A finding is a figure that lies beyond a stated limit, also after the correction for testing many."""

from collections.abc import Sequence
from typing import NamedTuple

from ludoteca.lab.rates import Estimate
from ludoteca.lab.report.figures import Figure


class Finding(NamedTuple):
    kind: str
    subject: str
    headline: str
    detail: str


class Limit(NamedTuple):
    """`rule` says it in words, with {} for the size of the value."""

    kind: str
    is_upper: bool
    value: float
    rule: str

    def is_passed_by(self, estimate: Estimate) -> bool:
        return estimate.low > self.value if self.is_upper else estimate.high < self.value

    def in_words(self) -> str:
        return self.rule.format(f"{abs(self.value):g}")


class Check(NamedTuple):
    """Of the checks that pass with one kind and subject, the most extreme speaks for all."""

    figure: Figure
    limit: Limit
    subject: str
    headline: str
    detail: str


def findings_of(checks: Sequence[Check]) -> list[Finding]:
    passed: dict[tuple[str, str], list[Check]] = {}
    for check in checks:
        if check.limit.is_passed_by(check.figure.estimate(len(checks))):
            passed.setdefault((check.limit.kind, check.subject), []).append(check)
    strongest = [
        max(alike, key=lambda check: abs(check.figure.estimate().value - check.limit.value))
        for alike in passed.values()
    ]
    return [Finding(check.limit.kind, check.subject, check.headline, check.detail) for check in strongest]
