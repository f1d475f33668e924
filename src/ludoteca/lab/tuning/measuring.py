"""Playing versions of a set, for the targets' rates and for the models to learn from."""

from collections.abc import Sequence
from typing import Final

from ludoteca.core.events import Json
from ludoteca.core.rng import seeded
from ludoteca.core.seeds import derived_seed
from ludoteca.lab.experiment import Row
from ludoteca.lab.experiment_runner import ExperimentRunner, Plan
from ludoteca.lab.rates import Rate, rate_of
from ludoteca.lab.tuning.forecast import Changes, Source
from ludoteca.lab.tuning.limits import Limits
from ludoteca.lab.tuning.model import Model
from ludoteca.lab.tuning.numbers import Change, changed
from ludoteca.lab.tuning.series import Pairing, Series
from ludoteca.lab.tuning.targets import Target
from ludoteca.sheets.rows import Sheet

# Reading a version's sheet takes as long as several games.
GAMES_A_VERSION: Final = 40
MOST_VERSIONS: Final = 400


class Measuring:
    def __init__(
        self,
        experiments: ExperimentRunner,
        game: str,
        sheet: Sheet,
        rules: Json,
        targets: Sequence[Target],
        seed: int,
    ) -> None:
        self._bench = experiments
        self._game = game
        self._sheet = sheet
        self._rules = rules
        self._targets = targets
        self._seed = seed
        self.models: dict[Source, Model] = {
            (part.pairing, part.column): Model() for target in targets for part in target.parts
        }
        self.pairings = list(dict.fromkeys(pairing for pairing, _ in self.models))
        self._learnt: set[tuple[Pairing, Changes, object]] = set()

    def rates(self, stage: str, changes: Changes, games: int, deals: object) -> list[Rate]:
        """For each target. Versions with equal `deals` play the same seeds."""
        (rows,) = self._play(stage, [(changes, deals)], games)
        rates = []
        for target in self._targets:
            scores = [
                1 - row[column] if is_reversed else row[column]
                for pairing, column, is_reversed in target.parts
                for row in rows[pairing]
            ]
            rates.append(rate_of(sum(scores), len(scores)))
        return rates

    def survey(self, stage: str, changes: Sequence[Change], at_once: int, games: int, limits: Limits) -> None:
        """Each version has several random changes, so that every game tells of several."""
        count = max(2, min(MOST_VERSIONS, games // GAMES_A_VERSION))
        rng = seeded(derived_seed(self._seed, stage), "survey")
        versions: list[tuple[Changes, object]] = []
        waiting: list[Change] = []
        for index in range(count):
            # Dealt like cards, so that all are tried about as often.
            if not waiting:
                waiting = list(changes)
                rng.shuffle(waiting)
            size = 1 + rng.below(2 * at_once - 1)
            chosen = list({change.number: change for change in waiting[:size]}.values())
            waiting = waiting[size:]
            while not limits.allow(chosen):
                chosen.pop()
            versions.append((tuple(sorted(chosen)), (stage, index)))
        self._play(stage, versions, max(1, games // count))

    def _play(
        self, stage: str, versions: Sequence[tuple[Changes, object]], games: int
    ) -> list[dict[Pairing, list[Row]]]:
        plans = {}
        for index, (changes, deals) in enumerate(versions):
            setup = {"rules": self._rules, "cards": changed(self._sheet, changes).to_dict()}
            for number, pairing in enumerate(self.pairings):
                seed = derived_seed(self._seed, "tune", deals, number)
                plans[index, pairing] = Plan(Series(self._game, setup, pairing, seed), games)
        rows = self._bench.run(stage, plans)
        for (index, pairing), played in rows.items():
            changes, deals = versions[index]
            felt = tuple(change for change in changes if pairing.uses(change.number.card))
            self._learn(pairing, felt, deals, played)
        return [
            {pairing: rows[index, pairing] for pairing in self.pairings} for index in range(len(versions))
        ]

    def _learn(self, pairing: Pairing, changes: Changes, deals: object, rows: list[Row]) -> None:
        if (pairing, changes, deals) not in self._learnt:
            self._learnt.add((pairing, changes, deals))
            for (source, column), model in self.models.items():
                if source == pairing:
                    model.add(changes, sum(row[column] for row in rows), len(rows))
