"""What the editor can ask the lab, and a game's part in the answers."""

import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Final, NamedTuple

from ludoteca.core.protocols import Game
from ludoteca.core.text import Text
from ludoteca.editor.answers import Answer
from ludoteca.lab.experiment_runner import ExperimentRunner
from ludoteca.lab.tuning.targets import Target
from ludoteca.sheets.rows import Sheet

BOT: Final = "normal"


@dataclass(frozen=True)
class TimedGames:
    """As many games as there is time for. Their results have no say in that, so their margins hold."""

    experiments: ExperimentRunner
    # By `time.monotonic`.
    deadline: float
    # For each experiment.
    most: int

    def fill(self, play: Callable[[int], object], lap: int, parts: int = 1) -> None:
        """Calls `play` with ever more games, in whole laps. `parts` experiments share the games of one."""
        games, more = 0, lap
        while more:
            began = time.monotonic()
            play(games := games + more)
            now = time.monotonic()
            affordable = more * (self.deadline - now) / max(now - began, 0.01)
            more = lap * max(0, int(min(2 * games, affordable, self.most / parts - games) / lap))


class Measure(NamedTuple):
    """A kind of figure in the game's report, to show as a chart. Its subjects are cards or decks."""

    measure: str
    title: Text
    explanation: Text


class Aim(NamedTuple):
    """What tuning is to reach. `labels` has one for each target."""

    game: Game
    targets: Sequence[Target]
    labels: Sequence[object]


class LabQuestions(ABC):
    # By kind of finding, a sentence with {card} or {deck} for its subject, if it has one.
    findings: Mapping[str, Text]
    # By measure, the percentages that stand for the whole set.
    headlines: Mapping[str, Text]
    measures: Sequence[Measure]
    # What the designer can ask the tuner for.
    aims: Mapping[str, Text]
    # For each of the tuner's measurements.
    tuning_games: int
    # Kinds of card that are all alike, and so have no fairness to ask about.
    plain_kinds: Sequence[str] = ()

    @abstractmethod
    def fairness(self, sheet: Sheet, card: str, games: TimedGames) -> Answer: ...

    @abstractmethod
    def aim(self, sheet: Sheet, name: str) -> Aim: ...

    def deck_names(self, sheet: Sheet) -> Mapping[str, object]:
        """By what the report calls each."""
        return {}
