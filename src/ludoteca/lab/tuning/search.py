"""The search itself. The games that choose the changes are never those that confirm them."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Final

from ludoteca.core.protocols import Game
from ludoteca.lab.experiment import require_repeatable
from ludoteca.lab.experiment_runner import ExperimentRunner
from ludoteca.lab.rates import Rate
from ludoteca.lab.tuning.forecast import MARGIN, Changes, Forecast, miss
from ludoteca.lab.tuning.limits import Limits
from ludoteca.lab.tuning.measuring import Measuring
from ludoteca.lab.tuning.numbers import Change, changed, free_numbers
from ludoteca.lab.tuning.targets import Target
from ludoteca.sheets.rows import Sheet

ATTEMPTS: Final = 6
# Of the changes that a survey tries, a version has about one in so many, up to the most.
ONE_IN: Final = 12
MOST_AT_ONCE: Final = 24
RESERVES_A_CHANGE: Final = 3


@dataclass(frozen=True)
class Wishes:
    """`games` confirm the result, for each pairing of decks or bots."""

    targets: Sequence[Target]
    pins: Collection[str] = ()
    most_changes: int = 6
    most_steps: int = 2
    games: int = 10_000
    seed: int = 0


@dataclass(frozen=True)
class Tuned:
    """`before` and `after` have a rate for each target, from the same fresh seeds."""

    sheet: Sheet
    changes: Changes
    before: list[Rate]
    after: list[Rate]
    is_confirmed: bool


class Tuner:
    """Making one checks the wishes, and plays nothing."""

    def __init__(self, game: Game, sheet: Sheet, wishes: Wishes) -> None:
        self._game = game
        self._sheet = sheet
        self._wishes = wishes
        self._limits = Limits(game.name, sheet, wishes.most_steps)
        pairings = {part.pairing for target in wishes.targets for part in target.parts}
        for name in sorted({name for pairing in pairings for name in pairing.bots}):
            require_repeatable(name, game)
        numbers = free_numbers(game.name, sheet, wishes.pins)
        in_play = (number for number in numbers if any(pairing.uses(number.card) for pairing in pairings))
        self._changes = [change for number in in_play for change in self._limits.changes_of(number)]
        self._trial_games = max(1, wishes.games // 2)

    def tune(self, experiments: ExperimentRunner) -> Tuned:
        wishes = self._wishes
        rules = self._game.setup()["rules"]
        measuring = Measuring(experiments, self._game.name, self._sheet, rules, wishes.targets, wishes.seed)
        as_it_is = measuring.rates("Measuring the set", (), wishes.games, "trial")
        if self._miss(as_it_is) == 0:
            again = measuring.rates("Confirming: as it is", (), wishes.games, "again")
            if self._miss(again) == 0:
                return Tuned(self._sheet, (), again, again, True)
        changes = self._search(measuring, as_it_is) if self._changes else ()
        before = measuring.rates("Confirming: as it was", (), wishes.games, "fresh")
        after = measuring.rates("Confirming: with the changes", changes, wishes.games, "fresh")
        return Tuned(changed(self._sheet, changes), changes, before, after, self._miss(after) == 0)

    def _search(self, measuring: Measuring, as_it_is: Sequence[Rate]) -> Changes:
        single_steps = [change for change in self._changes if abs(change.steps) == 1] or self._changes
        at_once = min(MOST_AT_ONCE, 1 + len(single_steps) // ONE_IN)
        measuring.survey("Trying every number", single_steps, at_once, 2 * self._wishes.games, self._limits)
        misses: dict[Changes, float] = {(): self._miss(as_it_is, MARGIN / 2)}
        for attempt in range(1, ATTEMPTS + 1):
            stage = f"Attempt {attempt} of at most {ATTEMPTS}"
            shortlist = self._shortlist(measuring)
            at_once = 1 + len(shortlist) // (RESERVES_A_CHANGE + 2)
            measuring.survey(f"{stage}: choosing", shortlist, at_once, self._wishes.games, self._limits)
            promising = self._forecast(measuring).best(self._wishes.most_changes, self._limits.allow)
            changes = next((one for one in promising if one not in misses), None)
            if changes is not None:
                misses[changes] = self._trial(measuring, f"{stage}: measuring", changes)
                if misses[changes] == 0:
                    return self._without_needless(measuring, changes)
        return min(misses, key=misses.__getitem__)

    def _shortlist(self, measuring: Measuring) -> list[Change]:
        """The best picks, and reserves, as the best of many often owe their place to luck."""
        forecast = self._forecast(measuring)
        promising = forecast.best(self._wishes.most_changes, self._limits.allow)
        best = promising[0]
        reserves = (
            forecast.helpful(best[:at] + best[at + 1 :])[: 1 + RESERVES_A_CHANGE] for at in range(len(best))
        )
        return sorted({change for changes in (*promising, *reserves) for change in changes})

    def _forecast(self, measuring: Measuring) -> Forecast:
        for model in measuring.models.values():
            model.fit()
        return Forecast(self._wishes.targets, measuring.models, self._changes)

    def _without_needless(self, measuring: Measuring, changes: Changes) -> Changes:
        for change in changes:
            rest = tuple(one for one in changes if one != change)
            stage = f"Trying without the change to {change.number.card}"
            if rest and self._limits.allow(rest) and self._trial(measuring, stage, rest) == 0:
                changes = rest
        return changes

    def _trial(self, measuring: Measuring, stage: str, changes: Changes) -> float:
        return self._miss(measuring.rates(stage, changes, self._trial_games, "trial"), MARGIN / 2)

    def _miss(self, rates: Sequence[Rate], margin: float = 0.0) -> float:
        return miss(self._wishes.targets, [rate.rate for rate in rates], margin)
