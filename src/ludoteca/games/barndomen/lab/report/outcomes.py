"""How the team's games go: who wins, when that is decided, and when the children become safe."""

from collections.abc import Iterator
from typing import Final

from ludoteca.games.barndomen.lab.report.version import Version
from ludoteca.lab.report.figures import Figure, Unit
from ludoteca.lab.report.findings import Check, Limit
from ludoteca.lab.report.layout import Cell, Columns, Curves, Section, Table, cell_of, marks_of, table_of
from ludoteca.lab.report.report import Part
from ludoteca.lab.report.wording import told

LAST_THREATS: Final = 5
EASY: Final = Limit("too easy", True, 95, "A set is too easy if the team surely wins over {}%.")
HARD: Final = Limit("too hard", False, 10, "A set is too hard if the team surely wins under {}%.")
EARLY: Final = Limit(
    "decided early",
    False,
    50,
    "Games are decided early if surely under {}% are decided in the last five threats.",
)
PLACES: Final = ("first", "second", "third")
# The last column holds all the games that were decided earlier.
MOST_LEFT: Final = 15


def outcomes_part(version: Version) -> Part:
    summaries = version.summaries
    left = [summary.left_when_decided for summary in summaries]
    wins = Figure("win_rate", "The team wins", Unit.PERCENT, version.scores)
    late = Figure(
        "decided_late", "Decided in the last five threats", Unit.PERCENT, [n < LAST_THREATS for n in left]
    )
    rounds = [summary.rounds for summary in summaries]
    median = Figure("median_rounds", "Median length", Unit.ROUNDS, rounds, is_median=True, is_compared=False)
    mean = Figure("mean_rounds", "Mean length", Unit.ROUNDS, rounds)
    spread = {}
    for count in range(min(MOST_LEFT, max(left)) + 1):
        name, values = f"{count}{'+' * (count == MOST_LEFT)}", [min(n, MOST_LEFT) == count for n in left]
        label = f"Decided with {name} threats left"
        spread[name] = Figure("decided_with", label, Unit.PERCENT, values, name, is_compared=False)
    checks = [
        Check(wins, EASY, "", "The set is too easy.", f"The team wins {told(wins)}."),
        Check(wins, HARD, "", "The set is too hard.", f"The team wins only {told(wins)}."),
        Check(
            late,
            EARLY,
            "",
            "Most games are decided early.",
            f"Only {told(late)} go to the last five threats.",
        ),
    ]
    section = Section(
        "How games go",
        [
            "A game is decided when it is won, or when too few threats are left to win it. It is decided in "
            "the last five threats if fewer than five are then in the pile, after the one on the table."
        ],
        [Columns("When games are decided", "Games, %", "Threats left in the pile", marks_of(spread))],
        [table_of("The course of a game", [wins, late, median, mean], "")],
    )
    figures = [wins, late, median, mean, *spread.values()]
    return Part(figures, [wins, late, median], checks, limits=[EASY, HARD, EARLY], sections=[section])


def children_part(version: Version) -> Part:
    longest = max(summary.rounds for summary in version.summaries)
    in_order = [sorted(filter(None, summary.safe_in_round)) for summary in version.summaries]
    rows, curves = [], {}
    for place, word in enumerate(PLACES):
        rounds = [safe[place] if place < len(safe) else 0 for safe in in_order]
        rows.append(_safety(f"The {word} child", word, "in order", list(rounds)))
        curves[word.title()] = [
            Figure(
                "safe_by",
                f"The {word} child is safe by round {last}",
                Unit.PERCENT,
                [0 < number <= last for number in rounds],
                word,
                str(last),
                is_compared=False,
            )
            for last in range(1, longest + 1)
        ]
    rows += _safety_by_child(version)
    estimates = {name: [figure.estimate() for figure in figures] for name, figures in curves.items()}
    cells = [(Cell(name), cell_of(safe), cell_of(when)) for name, safe, when in rows]
    section = Section(
        "Children",
        [
            "The first child is whichever becomes safe first. An average is of the games where the "
            "child became safe."
        ],
        [Curves("When children become safe", "Safe by then, %", "Round", estimates)],
        [Table("Child by child", ("", "Becomes safe", "On average after"), cells)],
    )
    figures = [figure for _, *both in rows for figure in both]
    return Part(figures + [figure for curve in curves.values() for figure in curve], sections=[section])


def _safety_by_child(version: Version) -> Iterator[tuple[str, Figure, Figure]]:
    names = version.names
    dealt = [dict(zip(summary.children, summary.safe_in_round, strict=True)) for summary in version.summaries]
    for index, child in enumerate(version.game.cards.children):
        yield _safety(names[child.face.id], child.face.id, "", [safe_in.get(index) for safe_in in dealt])


def _safety(name: str, subject: str, context: str, rounds: list[int | None]) -> tuple[str, Figure, Figure]:
    """A round is None where the child was not dealt, and 0 where it never became safe."""
    is_safe = [None if number is None else number > 0 for number in rounds]
    when = [number or None for number in rounds]
    return (
        name,
        Figure("safe", f"{name} becomes safe", Unit.PERCENT, is_safe, subject, context),
        Figure("safe_round", f"{name} is safe after", Unit.ROUNDS, when, subject, context),
    )
