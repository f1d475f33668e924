"""Where each card is tried, and what its games have shown so far."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from statistics import fmean, median
from typing import Final, NamedTuple

from ludoteca.core.seeds import derived_seed
from ludoteca.games.oratorio.decks import Deck
from ludoteca.games.oratorio.decks.auto import Wish, build_deck
from ludoteca.games.oratorio.decks.facts import shortfall, stock_of
from ludoteca.games.oratorio.decks.rules import contents
from ludoteca.games.oratorio.engine.cards import MATERIALE, Card
from ludoteca.games.oratorio.lab.report.matchups import Arm, BaseDeck
from ludoteca.games.oratorio.lab.report.swaps import swaps_for
from ludoteca.games.oratorio.lab.report.version import Version
from ludoteca.lab.experiment_runner import ExperimentRunner, Plan
from ludoteca.lab.report.figures import Figure, Unit, gains

ADDS: Final = "adds"
EDGE: Final = "edge"
OWN_DECK: Final = "a deck built for it"


class Arms(NamedTuple):
    with_it: Arm
    blank: Arm
    usual: Arm

    def pair(self, measure: str) -> tuple[Arm, Arm]:
        return self.blank if measure == ADDS else self.usual, self.with_it


@dataclass(frozen=True, eq=False)
class Trial:
    """A card with no `bases` is not measured. `misfits` are the report's decks that cannot use it."""

    card: Card
    name: str
    bases: Mapping[str, Arms]
    misfits: Sequence[str]

    @property
    def arms(self) -> list[Arm]:
        return [arm for arms in self.bases.values() for arm in arms]


class BaseDecks:
    def __init__(self, version: Version) -> None:
        self._version = version
        self._rivals = tuple(map(version.pile, version.decks.values()))
        self._bases = {name: self._base(name, deck) for name, deck in version.decks.items()}

    def trial_of(self, card: Card) -> Trial:
        version = self._version
        offered = {name: self._arms(card, self._bases[name], deck) for name, deck in version.decks.items()}
        bases = {name: arms for name, arms in offered.items() if arms is not None}
        if not bases:
            deck = build_deck(version.cards, seed=0, wish=Wish(favourite=card.id))
            if (arms := self._arms(card, self._base(OWN_DECK, deck), deck)) is not None:
                bases[OWN_DECK] = arms
        return Trial(card, version.names[card.id], bases, [name for name in offered if name not in bases])

    def trial_in(self, card: Card, decks: Mapping[str, Deck]) -> Trial:
        """In these base decks, against the version's own."""
        offered = {name: self._arms(card, self._base(name, deck), deck) for name, deck in decks.items()}
        return Trial(
            card, self._version.names[card.id], {name: arms for name, arms in offered.items() if arms}, []
        )

    def _base(self, name: str, deck: Deck) -> BaseDeck:
        """Each base deck gets its own deals, so that the base decks' results are independent."""
        version = self._version
        # The word is part of the seed, so another would change every result.
        seed = derived_seed(version.seed, "host", name)
        return BaseDeck(version.game, version.pile(deck), self._rivals, version.bot, seed)

    def _arms(self, card: Card, base: BaseDeck, deck: Deck) -> Arms | None:
        cards = self._version.cards
        if any(shortfall(card.cost, stock_of(contents(deck, cards)))):
            return None
        if card.kind == MATERIALE and not deck.get(card.id):
            return None
        swaps = swaps_for(card, base.pile, cards, self._version.blank)
        if swaps is None:
            return None
        return Arms(Arm(base, swaps.with_it, card.index), Arm(base, swaps.blank), Arm(base, swaps.usual))


@dataclass
class Results:
    _scores: dict[Arm, list[float]] = field(default_factory=dict)
    _plays: dict[Arm, list[bool]] = field(default_factory=dict)
    _turns: dict[Arm, list[int]] = field(default_factory=dict)
    _figures: dict[tuple[Trial, str, tuple[str, ...], int], Figure] = field(default_factory=dict)

    @property
    def total(self) -> int:
        return sum(map(len, self._scores.values()))

    def play(self, experiments: ExperimentRunner, stage: str, wanted: Mapping[Arm, int]) -> None:
        for arm, rows in experiments.run(
            stage, {arm: Plan(arm, games) for arm, games in wanted.items()}
        ).items():
            self._scores[arm], self._plays[arm] = [row[0] for row in rows], [row[1] for row in rows]
            self._turns[arm] = [row[2] for row in rows]

    def win_rate(self, arms: Iterable[Arm]) -> float:
        return fmean(score for arm in arms for score in self._scores[arm])

    def median_turns(self, arms: Iterable[Arm]) -> float:
        return median(turns for arm in arms for turns in self._turns[arm])

    def games_of(self, arm: Arm) -> int:
        return len(self._scores.get(arm, ()))

    def games(self, trial: Trial, measure: str, bases: Iterable[str]) -> int:
        """The number of games that every one of the base decks has played in both arms."""
        return min(self.games_of(arm) for base in bases for arm in trial.bases[base].pair(measure))

    def figure(self, trial: Trial, measure: str, bases: Iterable[str], games: int | None = None) -> Figure:
        """Several base decks weigh the same, however many more games one of them has."""
        names = tuple(bases)
        key = trial, measure, names, games or self.games(trial, measure, names)
        if key not in self._figures:
            values, step = [], 0.0
            for name in names:
                without, with_it = trial.bases[name].pair(measure)
                copies = with_it.swap.copies
                values += gains(self._scores[without][: key[-1]], self._scores[with_it], copies)
                step = max(step, 1 / copies)
            label = f"What {trial.name} adds" if measure == ADDS else f"The edge of {trial.name}"
            self._figures[key] = Figure(measure, label, Unit.POINTS_A_COPY, values, trial.card.id, step=step)
        return self._figures[key]

    def play_rate(self, trial: Trial, bases: Iterable[str], games: int | None = None) -> Figure:
        plays = [self._plays[trial.bases[base].with_it] for base in bases]
        values = [played for one in plays for played in one[: games or min(map(len, plays))]]
        return Figure("played", f"Games in which {trial.name} is played", Unit.PERCENT, values, trial.card.id)
