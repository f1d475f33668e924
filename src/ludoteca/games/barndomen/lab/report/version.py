"""A card set as the report plays it, with the games that every other figure is held against."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass
from typing import Final, TypeVar

from ludoteca.games.barndomen.game import Barndomen
from ludoteca.games.barndomen.lab.report.teams import GameSummary, Team
from ludoteca.games.barndomen.terms import CATEGORY_IDS
from ludoteca.games.barndomen.text import card_text as words
from ludoteca.lab.experiment_runner import ExperimentRunner, Plan
from ludoteca.lab.report.brief import FEWEST_GAMES
from ludoteca.lab.report.wording import distinct

Name = TypeVar("Name", bound=Hashable)

CATEGORY_NAMES: Final = tuple(str(words.CATEGORY_NAMES[category]) for category in CATEGORY_IDS)
# In one chart.
MOST_MARKS: Final = 40
# With fewer games, what a card is worth is not worth asking.
FEWEST_FOR_A_CARD: Final = 100


@dataclass(frozen=True)
class Version:
    experiments: ExperimentRunner
    team: Team
    summaries: Sequence[GameSummary]
    # The ids of the only cards to study, if there are such.
    focus: frozenset[str] | None

    @property
    def game(self) -> Barndomen:
        return self.team.game

    @property
    def scores(self) -> list[float]:
        return [summary.score for summary in self.summaries]

    @property
    def names(self) -> dict[str, str]:
        cards = self.game.cards
        faces = [child.face for child in cards.children] + [threat.face for threat in cards.threats]
        return distinct({face.id: str(face.name) for face in faces})

    def studies(self, card_id: str) -> bool:
        return self.focus is None or card_id in self.focus

    def affordable(self, cards: Sequence[int], share: float) -> Sequence[int]:
        return cards[: int(share * len(self.summaries) / min(FEWEST_FOR_A_CARD, len(self.summaries) / 10))]

    def play(self, stage: str, teams: Mapping[Name, Team], share: float) -> dict[Name, list[float]]:
        """The teams divide `share` times the games of `summaries`, on the same deals, and none plays more."""
        most = len(self.summaries)
        games = max(FEWEST_GAMES, min(most, int(share * most / max(1, len(teams)))))
        rows = self.experiments.run(stage, {name: Plan(team, games) for name, team in teams.items()})
        return {name: [row[0] for row in some] for name, some in rows.items()}
