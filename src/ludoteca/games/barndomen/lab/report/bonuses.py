"""What each child's bonus is worth: the same deals, with it and without."""

from dataclasses import replace
from typing import Final

from ludoteca.games.barndomen.lab.report.version import CATEGORY_NAMES, MOST_MARKS, Version
from ludoteca.lab.report.figures import Figure, Unit, gains
from ludoteca.lab.report.findings import Check, Limit
from ludoteca.lab.report.layout import Intervals, Section, marks_of, table_of
from ludoteca.lab.report.report import Part
from ludoteca.lab.report.wording import told

USELESS: Final = Limit("useless bonus", False, 1, "A bonus is useless if it is surely worth under {} point.")
OVERPOWERED: Final = Limit(
    "overpowered bonus", True, 30, "A bonus is overpowered if it is surely worth over {} points."
)


def bonuses_part(version: Version, share: float) -> Part:
    children, names = version.game.cards.children, version.names
    studied = [index for index, child in enumerate(children) if version.studies(child.face.id)]
    teams = {
        index: replace(version.team, bonusless_child=index) for index in version.affordable(studied, share)
    }
    worths, checks = {}, []
    for index, without in version.play("Bonuses", teams, share).items():
        child = children[index]
        key, name = child.face.id, names[child.face.id]
        paired = zip(gains(without, version.scores), version.summaries, strict=False)
        values = [gain if index in summary.children else None for gain, summary in paired]
        figure = Figure("bonus", f"What {name}'s bonus is worth", Unit.POINTS, values, key)
        if figure.is_measured:
            worths[f"{name}: {CATEGORY_NAMES[child.bonus_category]} +{child.bonus_amount}"] = figure
            detail = f"It is worth {told(figure)}."
            checks += [
                Check(figure, limit, key, f"{name}'s bonus is {word}.", detail)
                for limit, word in ((USELESS, "useless"), (OVERPOWERED, "overpowered"))
            ]
    if not worths:
        return Part()
    figures = list(worths.values())
    section = Section(
        "Bonuses",
        ["A bonus is worth the wins that the team loses without it, in the games where its child is dealt."],
        [Intervals("What each bonus is worth", "Points of win rate", marks_of(worths)[:MOST_MARKS], [0])],
        [table_of("Bonus by bonus", figures, "Points")],
    )
    return Part(figures, [], checks, limits=[USELESS, OVERPOWERED], sections=[section])
