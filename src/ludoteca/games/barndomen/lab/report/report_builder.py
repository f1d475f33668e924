"""Barndomen's report from start to finish, and how its games are shared out."""

from typing import Final

from ludoteca.core.errors import BadSetting
from ludoteca.core.spelling import folded
from ludoteca.core.text import suggestion
from ludoteca.games.barndomen import game as barndomen
from ludoteca.games.barndomen.game import SETS, Barndomen
from ludoteca.games.barndomen.lab.report.bonuses import bonuses_part
from ludoteca.games.barndomen.lab.report.card_saving import card_saving_part
from ludoteca.games.barndomen.lab.report.outcomes import children_part, outcomes_part
from ludoteca.games.barndomen.lab.report.settings import settings_part
from ludoteca.games.barndomen.lab.report.teams import GameSummary, SummarisedTeam, Team
from ludoteca.games.barndomen.lab.report.threats import threats_part
from ludoteca.games.barndomen.lab.report.version import Version
from ludoteca.lab.experiment_runner import ExperimentRunner, Plan
from ludoteca.lab.report.brief import PILOT_GAMES, Brief
from ludoteca.lab.report.comparison import Comparison, changes_between
from ludoteca.lab.report.edits import edits_between, paper_only
from ludoteca.lab.report.report import Part, Report, whole
from ludoteca.sheets.rows import Sheet

QUICK_GAMES: Final = 4000
# Each part's games, in multiples of those behind a headline figure.
FULL_SHARES: Final = {"sets": 23.0, "threats": 10.5, "bonuses": 6.0, "hoarding": 10.0}
QUICK_SHARES: Final = {"sets": 2.0, "threats": 2.5, "bonuses": 1.5, "hoarding": 1.75}
QUICK_SHARES_OF_TWO_SETS: Final = {"sets": 0.5, "threats": 1.0, "bonuses": 0.75, "hoarding": 0.75}
DECISIONS_A_ROUND: Final = 11
# In a long game with many resources the hands grow, and past about this many cards the bots slow down.
LIGHT_HOARD: Final = 50


class ReportBuilder:
    """The constructor refuses any bad input, before a game is played."""

    def __init__(self, brief: Brief) -> None:
        self._brief = brief
        self._now = _loaded(brief.cards, brief)
        self._before = None if brief.against is None else _loaded(brief.against, brief)
        brief.check(self._now)
        self._parts = brief.parts(list(FULL_SHARES), ("threats", "bonuses"))
        self._edits = edits_between(self._before.sheet, self._now.sheet, "barndomen") if self._before else []
        changed = [edit.id for edit in self._edits if brief.quick]
        self._focus = frozenset([self._card_id(name) for name in brief.studied] or changed) or None

    def run(self, experiments: ExperimentRunner) -> Report:
        brief, now, games = self._brief, self._now, self._size(experiments)
        body, comparison = self._measure(experiments, Team(now, brief.bot, brief.seed), games), None
        if self._before is not None:
            old = self._measure(experiments, Team(self._before, brief.bot, brief.other_seed), games)
            changes = changes_between(old.figures, body.figures, brief.is_paired)
            comparison = Comparison(self._before.sheet.name, brief.is_paired, self._edits, changes)
        if self._focus is not None:
            body.remarks.append("What the set's other threats cost and bonuses are worth was not studied.")
        unplayed = paper_only(now.sheet, "barndomen")
        return Report(
            now.name,
            "Spelet om barndomen",
            now.sheet.name,
            now.rules,
            brief,
            experiments.games,
            body,
            comparison,
            unplayed,
        )

    def _size(self, experiments: ExperimentRunner) -> int:
        brief = self._brief
        if not brief.needs_pilot:
            return brief.size(QUICK_GAMES)
        pilot = _stories(experiments, "First games", Team(self._now, brief.bot, brief.seed), PILOT_GAMES)
        rounds = max(summary.rounds for summary in pilot)
        weight = DECISIONS_A_ROUND * max(1, min(rounds, len(self._now.cards.resource_deck)) / LIGHT_HOARD)
        return brief.size(QUICK_GAMES, [int(weight * summary.rounds) for summary in pilot])

    def _measure(self, experiments: ExperimentRunner, team: Team, games: int) -> Part:
        version = Version(experiments, team, _stories(experiments, "Games", team, games), self._focus)
        quick_shares = QUICK_SHARES if self._before is None else QUICK_SHARES_OF_TWO_SETS
        shares = quick_shares if self._brief.quick else FULL_SHARES
        parts = [outcomes_part(version)]
        if "sets" in self._parts:
            parts.append(settings_part(version, {} if self._before else self._other_sets(), shares["sets"]))
        if "threats" in self._parts:
            parts.append(threats_part(version, shares["threats"]))
        parts.append(children_part(version))
        if "bonuses" in self._parts:
            parts.append(bonuses_part(version, shares["bonuses"]))
        if "hoarding" in self._parts:
            parts.append(card_saving_part(version, shares["hoarding"], self._brief.quick))
        return whole(parts)

    def _other_sets(self) -> dict[str, Sheet]:
        own = self._now.sheet
        return {
            name + " (built in)" * (name == own.name): sheet
            for name in SETS
            if edits_between(sheet := barndomen.load(name).sheet, own, "barndomen")
        }

    def _card_id(self, name: str) -> str:
        cards = self._now.cards
        faces = [threat.face for threat in cards.threats] + [child.face for child in cards.children]
        known = {word: face.id for face in faces for word in face.name.by_language.values() if word}
        known |= {face.id: face.id for face in faces}
        found = known.get(name) or next((known[word] for word in known if folded(word) == folded(name)), None)
        if found is None:
            raise BadSetting(
                f'No threat or child in play is called "{name[:100]}". {suggestion(name, known)}'
            )
        return found


def _loaded(cards: str | Sheet | None, brief: Brief) -> Barndomen:
    """Without a workbook's pictures, which would go to the workers with every batch."""
    if isinstance(cards, Sheet):
        return Barndomen(cards, brief.rules)
    return barndomen.restore(barndomen.load(cards, brief.decks, brief.rules).setup())


def _stories(experiments: ExperimentRunner, stage: str, team: Team, games: int) -> list[GameSummary]:
    return [
        GameSummary(*row) for row in experiments.run(stage, {stage: Plan(SummarisedTeam(team), games)})[stage]
    ]
