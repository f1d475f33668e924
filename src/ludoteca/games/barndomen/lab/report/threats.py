"""Which threats beat teams, and what each costs."""

from dataclasses import replace
from statistics import median_low
from typing import Final

from ludoteca.games.barndomen.engine.cards import Threat
from ludoteca.games.barndomen.lab.report.version import CATEGORY_NAMES, MOST_MARKS, Version
from ludoteca.lab.report.figures import Figure, Unit, gains
from ludoteca.lab.report.findings import Check, Limit
from ludoteca.lab.report.layout import Cell, Intervals, Section, Table, cell_of, marks_of
from ludoteca.lab.report.report import Part
from ludoteca.lab.report.wording import told

UNWINNABLE: Final = Limit(
    "unwinnable",
    True,
    90,
    "A threat is unwinnable if it surely beats the team over {}% of the times that it comes.",
)
COSTLY: Final = Limit(
    "costly threat",
    True,
    10,
    "A threat is costly if it surely takes over {} points more than an ordinary one.",
)


def threats_part(version: Version, share: float) -> Part:
    threats, names, scores = version.game.cards.threats, version.names, version.scores
    ids = [threat.face.id for threat in threats]
    meetings = [
        dict.fromkeys(summary.threats_beaten, False) | dict.fromkeys(summary.threats_lost_to, True)
        for summary in version.summaries
    ]
    beats = {}
    for index, key in enumerate(ids):
        values = [met.get(index) for met in meetings]
        if (figure := Figure("beats", f"{names[key]} beats the team", Unit.PERCENT, values, key)).is_measured:
            beats[index] = figure
    worst_first = sorted(beats, key=lambda index: -beats[index].estimate().value)

    ordinary = most_ordinary(threats)
    studied = version.affordable([index for index in worst_first if version.studies(ids[index])], share)
    teams = {index: replace(version.team, replaced_threat=(index, ordinary)) for index in studied}
    costs = {}
    for index, eased in version.play("Threats", teams, share).items():
        label = f"What {names[ids[index]]} costs"
        costs[index] = Figure("costs", label, Unit.POINTS, gains(scores, eased), ids[index], ids[ordinary])
    checks = []
    for index in worst_first:
        key, name, beat = ids[index], names[ids[index]], beats[index]
        detail = f"It beats the team in {told(beat)} of the games where it comes."
        checks.append(Check(beat, UNWINNABLE, key, f"{name} is all but unwinnable.", detail))
        if index in costs:
            detail = f"With an ordinary threat in its place the team gains {told(costs[index])}."
            checks.append(Check(costs[index], COSTLY, key, f"{name} costs the team many games.", detail))

    shown = {names[ids[index]]: index for index in worst_first[:MOST_MARKS]}
    beat_marks = marks_of({name: beats[index] for name, index in shown.items()})
    cost_marks = marks_of({name: costs[index] for name, index in shown.items() if index in costs})
    rows = [
        (Cell(names[ids[index]], [_needs(threats[index])]), cell_of(beats[index]), cell_of(costs.get(index)))
        for index in worst_first
    ]
    section = Section(
        "Threats",
        [
            "A threat beats the team if it is not eliminated the first time that it comes in a game, also "
            "where the team chose to save its cards. What it costs is how much more often the same deals are "
            f"won when it asks for the same as {names[ids[ordinary]]}, the most ordinary threat."
        ],
        [
            Intervals("How often each beats the team", "Games where it comes, %", beat_marks, (), (0, 100)),
            Intervals("What each costs", "Points of win rate", cost_marks, (0, COSTLY.value)),
        ],
        [Table("Threat by threat", ("", "Beats the team", "Costs, in points"), rows)],
    )
    return Part(
        [*beats.values(), *costs.values()], [], checks, limits=[UNWINNABLE, COSTLY], sections=[section]
    )


def most_ordinary(threats: list[Threat]) -> int:
    """Of those that ask for the median amount in all, the one whose needs lie nearest to the others'."""
    middle = median_low(sum(threat.needs) for threat in threats for _ in range(threat.copies))

    def distance(index: int) -> int:
        own = threats[index].needs
        return sum(
            other.copies * abs(a - b) for other in threats for a, b in zip(own, other.needs, strict=True)
        )

    return min((index for index, threat in enumerate(threats) if sum(threat.needs) == middle), key=distance)


def _needs(threat: Threat) -> str:
    named = zip(CATEGORY_NAMES, threat.needs, strict=True)
    return ", ".join(f"{category}\N{NO-BREAK SPACE}{amount}" for category, amount in named if amount)
