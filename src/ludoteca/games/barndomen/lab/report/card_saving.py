"""Whether a team does better by saving its cards at first, or by never saving any."""

from dataclasses import replace
from statistics import fmean
from typing import Final

from ludoteca.games.barndomen.engine.board import CHILDREN
from ludoteca.games.barndomen.engine.cards import CardSet
from ludoteca.games.barndomen.lab.report.version import MOST_MARKS, Version
from ludoteca.lab.report.figures import Figure, Unit, gains
from ludoteca.lab.report.findings import Check, Limit
from ludoteca.lab.report.layout import Cell, Intervals, Section, Table, cell_of, marks_of
from ludoteca.lab.report.report import Part
from ludoteca.lab.report.wording import counted, told

PASSING_PAYS: Final = Limit(
    "passing pays", True, 3, "Passing pays if sitting out the first rounds surely gains over {} points."
)
THRIFT_IS_IDLE: Final = Limit(
    "thrift is idle",
    True,
    -3,
    "Saving cards is idle if always playing everything surely loses under {} points.",
)
EVERYTHING: Final = "Always play everything"
MOST_QUICK_HABITS: Final = 20


def card_saving_part(version: Version, share: float, is_quick: bool) -> Part:
    team, longest = version.team, most_passes(version.game.cards)
    stride = 1 + (longest - 1) // MOST_QUICK_HABITS if is_quick and longest else 1
    # In a set of very many threats, a long pass makes a long game.
    share *= min(1.0, fmean(summary.rounds for summary in version.summaries) / max(1, longest))
    habits = {EVERYTHING: replace(team, plays_everything=True)} | {
        f"Pass for {counted(rounds, 'round')}": replace(team, passes_through=rounds)
        for rounds in range(1, longest + 1, stride)
    }
    wins, worths, checks = {}, {}, []
    for name, scores in version.play("Hoarding", habits, share).items():
        subject = "everything" if name == EVERYTHING else f"pass {habits[name].passes_through}"
        teams = f"teams that {name.lower()}"
        wins[name] = Figure(
            "habit_win_rate", f"Wins of {teams}", Unit.PERCENT, scores, subject, is_compared=False
        )
        gain = Figure("habit", f"The gain of {teams}", Unit.POINTS, gains(version.scores, scores), subject)
        worths[name] = gain
        if name == EVERYTHING:
            detail = f"Always playing everything changes the win rate by {told(gain)}."
            checks.append(Check(gain, THRIFT_IS_IDLE, "", "Saving cards makes no difference.", detail))
        else:
            detail = f"A team that passes through round {habits[name].passes_through} gains {told(gain)}."
            checks.append(Check(gain, PASSING_PAYS, "", "It pays to sit and hoard at first.", detail))
    rows = [(Cell(name), cell_of(wins[name]), cell_of(worths[name])) for name in habits]
    section = Section(
        "Hoarding",
        [
            f"Each habit is held against {team.bot} bots on the same deals. A team that passes plays no "
            f"card in the first rounds, and then plays as {team.bot}. "
            f"Passing for more than {counted(longest, 'round')} cannot win."
        ],
        [Intervals("What each habit gains", "Points of win rate", marks_of(worths)[:MOST_MARKS], [0])],
        [Table("Habit by habit", ("", "Wins", "Gain, in points"), rows)],
    )
    figures = [*wins.values(), *worths.values()]
    return Part(figures, [], checks, limits=[PASSING_PAYS, THRIFT_IS_IDLE], sections=[section])


def most_passes(cards: CardSet) -> int:
    """The threats that a team can spare, when it is dealt the children who need fewest (BR11)."""
    return len(cards.threat_deck) - sum(sorted(sum(child.needs) for child in cards.children)[:CHILDREN])
