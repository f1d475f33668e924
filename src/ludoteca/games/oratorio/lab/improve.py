"""Swaps that make a deck win more. The games that choose a swap are never those that measure it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Final

from ludoteca.core.errors import BadSetting
from ludoteca.core.rng import seeded
from ludoteca.core.text import Text
from ludoteca.games.oratorio.decks.rules import Deck
from ludoteca.games.oratorio.engine.card_set import CardSet
from ludoteca.games.oratorio.lab.card_regression import CardRegression
from ludoteca.games.oratorio.lab.deck_changes import Change, DeckChanges, pile_with
from ludoteca.games.oratorio.lab.deck_games import Arena, DeckRun, OnProgress
from ludoteca.lab.rates import Gain, Rate, gain_of, rate_of
from ludoteca.lab.runner import Runner

__all__ = ["DEFAULT_GAMES", "FEWEST_GAMES", "Advice", "Gain", "Swap", "improve"]

DEFAULT_GAMES: Final = 32_000
FEWEST_GAMES: Final = 100
FINALISTS: Final = 3
# Hundredths of the budget. The search has two rounds, the second among the best quarter of the changes.
EACH_SEARCH_ROUND: Final = 22
FINAL: Final = 44
TOGETHER: Final = 12


@dataclass(frozen=True)
class Swap:
    out: str
    into: str
    count: int
    gain: Gain


@dataclass(frozen=True)
class Advice:
    """Any selection of `swaps` leaves the deck legal. `deck` has them all, and gains `together`."""

    swaps: list[Swap]
    before: Rate
    games: int
    together: Gain | None
    deck: Deck


def improve(
    cards: CardSet,
    deck: Deck,
    rivals: Mapping[str, Deck],
    seed: int,
    runner: Runner,
    on_progress: OnProgress | None = None,
    games: int = DEFAULT_GAMES,
) -> Advice:
    """Plays at most `games` games. `on_progress` gets the games done and planned, and cancels by raising."""
    if games < FEWEST_GAMES:
        raise BadSetting(Text("The number of games must be at least {least}.", least=FEWEST_GAMES))
    arena = Arena(cards, deck, rivals, seed, runner, games, on_progress)
    experiments = DeckChanges(cards, deck)
    regression = CardRegression(cards, arena, experiments.first_guesses(), seeded(seed, "survey"))
    finalists = _finalists(experiments, regression, games * EACH_SEARCH_ROUND // 100)

    before, *afters = _on_fresh_deals(arena, [[change] for change in finalists], games * FINAL // 100)
    gains = {
        change: gain_of(before, after, len(finalists))
        for change, after in zip(finalists, afters, strict=True)
    }
    proven = sorted((change for change in gains if gains[change].low > 0), key=lambda one: -gains[one].points)
    together = None
    if proven:
        without, with_all = _on_fresh_deals(arena, [proven], games * TOGETHER // 100)
        together = gain_of(without, with_all)
    arena.finish()
    swaps = [Swap(change.out.id, change.into.id, change.copies, gains[change]) for change in proven]
    return Advice(
        swaps, rate_of(sum(before), len(before)), arena.played, together, experiments.deck_with(proven)
    )


def _finalists(experiments: DeckChanges, regression: CardRegression, games_a_round: int) -> list[Change]:
    changes = experiments.possible_changes()
    if not changes:
        return []
    regression.explore(changes, games_a_round)
    regression.explore(regression.ranked(changes)[: len(changes) // 4 + FINALISTS], games_a_round)
    finalists: list[Change] = []
    for change in regression.ranked(changes):
        if (
            len(finalists) < FINALISTS
            and regression.gain(change) > 0
            and experiments.goes_with(change, finalists)
        ):
            finalists.append(change)
    return finalists


def _on_fresh_deals(arena: Arena, variants: Sequence[Sequence[Change]], games: int) -> list[list[float]]:
    """The scores of the deck as it is and of each variant, all from the same new deals."""
    piles = [arena.pile, *(pile_with(arena.pile, changes) for changes in variants)]
    numbers = arena.fresh_numbers(games // len(piles))
    return [list(arena.scores([DeckRun(pile, numbers)])) for pile in piles]
