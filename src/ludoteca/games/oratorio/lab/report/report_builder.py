"""Oratorio's report from start to finish, and how its games are shared out."""

from typing import Final

from ludoteca.games.oratorio.decks.names import names_in
from ludoteca.games.oratorio.engine.cards import Card
from ludoteca.games.oratorio.lab.report.card_experiment import experiment
from ludoteca.games.oratorio.lab.report.cards import cards_part
from ludoteca.games.oratorio.lab.report.decks import course_part, decks_part, pairs_of, play_pairings
from ludoteca.games.oratorio.lab.report.mirrors import mirrors_part
from ludoteca.games.oratorio.lab.report.version import Version, versions_of
from ludoteca.lab.experiment_runner import ExperimentRunner
from ludoteca.lab.report.brief import FEWEST_GAMES, PILOT_GAMES, Brief
from ludoteca.lab.report.comparison import Comparison, changes_between
from ludoteca.lab.report.edits import edits_between, paper_only
from ludoteca.lab.report.report import Part, Report, whole

PARTS: Final = ("decks", "cards")
QUICK_GAMES: Final = 720
# A deck's series against itself are this many times shorter than a pairing's.
MIRROR_SHARE: Final = 2
# The rest are in multiples of the games behind a headline figure.
QUICK_PAIRINGS: Final = 6
FOR_CARDS: Final = 48
FOR_A_CARD: Final = 24


class ReportBuilder:
    """The constructor refuses any bad input, before a game is played."""

    def __init__(self, brief: Brief) -> None:
        self._brief = brief
        self._now, self._before = versions_of(brief)
        brief.check(self._now.game)
        self._parts = brief.parts(PARTS, ["cards"])
        self._named = list(dict.fromkeys(map(names_in(self._now.cards).card, brief.studied)))
        self._edits = edits_between(self._before.sheet, self._now.sheet, "oratorio") if self._before else []
        self._changed = {edit.id for edit in self._edits}

    def run(self, experiments: ExperimentRunner) -> Report:
        brief, now, before = self._brief, self._now, self._before
        games, parts, old, new = self._size(experiments), [], [], []
        if "decks" in self._parts:
            parts.append(self._results(experiments, "Decks", now, games))
            new += parts[0].figures
            old += (
                self._results(experiments, "Decks of the other set", before, games).figures if before else []
            )
        if "cards" in self._parts:
            cards = self._cards()
            share = FOR_CARDS * (1 if before is None else 0.6 if brief.quick else 2)
            budget = int(games * min(share, FOR_A_CARD * len(cards) * (2 if before else 1)))
            studied = experiment(experiments, now, before, cards, self._changed, budget, brief.quick)
            parts.append(cards_part(studied))
            old += studied.compared[0]
            new += studied.compared[1]
            if len(cards) < len(now.cards.cards):
                parts[-1].remarks.append("The set's other cards were not studied in this report.")
        comparison = None
        if before is not None:
            changes = changes_between(old, new, brief.is_paired)
            comparison = Comparison(before.sheet.name, brief.is_paired, self._edits, changes)
        unplayed = paper_only(now.sheet, "oratorio")
        return Report(
            "oratorio",
            "Oratorio",
            now.sheet.name,
            now.game.rules,
            brief,
            experiments.games,
            whole(parts),
            comparison,
            unplayed,
        )

    def _size(self, experiments: ExperimentRunner) -> int:
        if not self._brief.needs_pilot:
            return self._brief.size(QUICK_GAMES)
        pilot = play_pairings(experiments, "First games", self._now, PILOT_GAMES)
        return self._brief.size(QUICK_GAMES, [result.decisions for some in pilot.values() for result in some])

    def _results(self, experiments: ExperimentRunner, stage: str, version: Version, games: int) -> Part:
        if self._brief.needs_pilot:
            # What the decks hold shows in their games, so a change there is worth more of them.
            is_changed = any(self._changed & deck.keys() for deck in self._now.decks.values())
            pairings = QUICK_PAIRINGS * (2 if is_changed else 1)
            games = max(FEWEST_GAMES, games * pairings // len(pairs_of(version)))
        results = play_pairings(experiments, stage, version, games)
        course = course_part(results, version.game.rules["bambini"])
        mirrors = mirrors_part(experiments, f"{stage}, each against itself", version, games // MIRROR_SHARE)
        return whole([decks_part(results), course, mirrors])

    def _cards(self) -> list[Card]:
        every_card = self._now.cards.cards
        changed = [card for card in every_card if card.id in self._changed and self._brief.quick]
        return self._named or changed or every_card
