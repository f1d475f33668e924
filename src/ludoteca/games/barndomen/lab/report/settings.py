"""The win rate by card set, by bot and by house rule."""

import itertools
from collections.abc import Mapping
from dataclasses import replace
from typing import Final, NamedTuple

from ludoteca.games.barndomen.game import HOUSE_RULES, Barndomen
from ludoteca.games.barndomen.lab.report.teams import Team
from ludoteca.games.barndomen.lab.report.version import Version
from ludoteca.lab.report.figures import Figure, Unit, gains
from ludoteca.lab.report.layout import Cell, Intervals, Section, Table, cell_of, marks_of
from ludoteca.lab.report.report import Part
from ludoteca.lab.report.wording import told
from ludoteca.sheets.rows import Sheet

QUICK_BOTS: Final = ("random", "easy", "normal")
SEARCHER: Final = "hard:100"
# The searching bot plays one game for so many of the others', and is left out if that makes too few.
SEARCHER_RATIO: Final = 50
FEWEST_SEARCHED: Final = 100
# The name of the report's own set, which is the same in two versions.
OWN: Final = ""
SWITCHES: Final = tuple(rule.name for rule in HOUSE_RULES)

Rules = tuple[str, ...]


class Setting(NamedTuple):
    """`rules` are those that are on."""

    cards: str
    bot: str
    rules: Rules


def settings_part(version: Version, other_sets: Mapping[str, Sheet], share: float) -> Part:
    sheets = {OWN: version.game.sheet, **other_sets}
    usual = Setting(OWN, version.team.bot, tuple(name for name in SWITCHES if version.game.rules[name]))
    by_bot = {bot: usual._replace(bot=bot) for bot in (*QUICK_BOTS, usual.bot)}
    by_rule = {
        _named(rules): usual._replace(rules=rules)
        for count in range(len(SWITCHES) + 1)
        for rules in itertools.combinations(SWITCHES, count)
    }
    settings = [one._replace(cards=name) for name in sheets for one in (*by_bot.values(), *by_rule.values())]
    teams = {one: _team(one, sheets[one.cards], version) for one in dict.fromkeys(settings) if one != usual}
    scores = {usual: version.scores} | version.play("Sets, bots and house rules", teams, share)
    if version.team.effort == 1 and len(version.summaries) >= SEARCHER_RATIO * FEWEST_SEARCHED:
        by_bot[SEARCHER] = usual._replace(bot=SEARCHER)
        searching = {by_bot[SEARCHER]: replace(version.team, bot=SEARCHER)}
        scores |= version.play("A searching bot", searching, 1 / SEARCHER_RATIO)

    figures = {one: _win_rate(one, values, is_compared=one != usual) for one, values in scores.items()}
    charts, tables, own_name = [], [], version.game.sheet.name
    for title, rows in (
        (f"By bot, with {_named(usual.rules)}", by_bot),
        (f"By house rule, with {usual.bot} bots", by_rule),
    ):
        marks = marks_of({label: figures[one] for label, one in rows.items()})
        charts.append(Intervals(title, f"Wins in {own_name}, %", marks, domain=(0, 100)))
        cells = [
            [Cell(label), *(cell_of(figures.get(one._replace(cards=name))) for name in sheets)]
            for label, one in rows.items()
        ]
        tables.append(Table(title, ["", own_name, *other_sets], cells, is_matrix=True))
    plain = scores[by_rule[_named(())]]
    effects = [
        Figure("house_rule", f"What {name} changes", Unit.POINTS, gains(plain, scores[by_rule[name]]), name)
        for name in SWITCHES
    ]
    text = "The built-in sets are there to compare with." if other_sets else "All are on the same deals."
    return Part(
        figures=[*figures.values(), *effects],
        remarks=[f"The house rule {one.subject} changes the win rate by {told(one)}." for one in effects],
        sections=[Section("Sets, bots and house rules", [text], charts, tables)],
    )


def _named(rules: Rules) -> str:
    return " and ".join(rules) or "no house rule"


def _team(setting: Setting, sheet: Sheet, version: Version) -> Team:
    return Team(Barndomen(sheet, dict.fromkeys(setting.rules, True)), setting.bot, version.team.seed)


def _win_rate(setting: Setting, scores: list[float], is_compared: bool) -> Figure:
    cards, bot, rules = setting.cards, setting.bot, _named(setting.rules)
    label = f"Wins of {bot} bots with {rules}" + f" in {cards}" * bool(cards)
    return Figure(
        "win_rate_by", label, Unit.PERCENT, scores, cards, f"{bot}, {rules}", is_compared=is_compared
    )
