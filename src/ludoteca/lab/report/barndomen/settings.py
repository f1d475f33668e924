"""The win rate by card set, by bot and by house rule."""

import itertools
from collections.abc import Mapping
from dataclasses import replace
from typing import Final

from ludoteca.games.barndomen import Barndomen
from ludoteca.games.barndomen.game import HOUSE_RULES
from ludoteca.lab.report.barndomen.teams import Team
from ludoteca.lab.report.barndomen.version import Version
from ludoteca.lab.report.figures import Figure, Unit
from ludoteca.lab.report.layout import Cell, Intervals, Section, Table, cell_of, marks_of
from ludoteca.lab.report.report import Part
from ludoteca.sheets.rows import Sheet

QUICK_BOTS: Final = ("random", "easy", "normal")
SEARCHER: Final = "hard:100"
# The searching bot plays one game for so many of the others', and is left out if that makes too few.
SEARCHER_RATIO: Final = 50
FEWEST_SEARCHED: Final = 100
OWN: Final = ""


def settings_part(version: Version, other_sets: Mapping[str, Sheet], share: float) -> Part:
    team, sheets = version.team, {OWN: version.game.sheet, **other_sets}
    bots = list(dict.fromkeys([*QUICK_BOTS, team.bot]))
    switches = [rule.name for rule in HOUSE_RULES]
    rules = {
        " and ".join(itertools.compress(switches, on)) or "no house rule": dict(
            zip(switches, on, strict=True)
        )
        for on in sorted(itertools.product((True, False), repeat=len(switches)), key=sum)
    }
    usual = next(name for name, values in rules.items() if values == team.game.rules)
    settings = dict.fromkeys([*((bot, usual) for bot in bots), *((team.bot, name) for name in rules)])
    teams = {
        (name, bot, rule): Team(Barndomen(sheet, rules[rule]), bot, team.seed)
        for name, sheet in sheets.items()
        for bot, rule in settings
        if (name, bot, rule) != (OWN, team.bot, usual)
    }
    scores = version.play("Sets, bots and house rules", teams, share) | {
        (OWN, team.bot, usual): version.scores
    }
    if team.effort == 1 and len(version.stories) >= SEARCHER_RATIO * FEWEST_SEARCHED:
        searching = {(OWN, SEARCHER, usual): replace(team, bot=SEARCHER)}
        scores |= version.play("A searching bot", searching, 1 / SEARCHER_RATIO)
        bots.append(SEARCHER)

    titles = {name: name or version.game.sheet.name for name in sheets}
    figures = {
        (name, bot, rule): Figure(
            "win_rate_by",
            f"Wins of {bot} bots with {rule}" + f" in {name}" * bool(name),
            Unit.PERCENT,
            values,
            name,
            f"{bot}, {rule}",
            is_compared=(bot, rule) != (team.bot, usual),
        )
        for (name, bot, rule), values in scores.items()
    }
    by_bot = {bot: (bot, usual) for bot in bots}
    by_rule = {rule: (team.bot, rule) for rule in rules}
    charts, tables = [], []
    for title, rows in ((f"By bot, with {usual}", by_bot), (f"By house rule, with {team.bot} bots", by_rule)):
        marks = marks_of({label: figures[OWN, *setting] for label, setting in rows.items()})
        charts.append(Intervals(title, f"Wins in {titles[OWN]}, %", marks, domain=(0, 100)))
        cells = [
            [Cell(label), *(cell_of(figures.get((name, *setting))) for name in sheets)]
            for label, setting in rows.items()
        ]
        tables.append(Table(title, ["", *titles.values()], cells, is_matrix=True))
    text = "The built-in sets are there to compare with." if other_sets else "All on the same deals."
    return Part(
        list(figures.values()), sections=[Section("Sets, bots and house rules", [text], charts, tables)]
    )
