"""The games that tuning plays."""

import functools
from dataclasses import dataclass
from typing import Final

from ludoteca.core.events import Json
from ludoteca.core.playing import play_out
from ludoteca.core.protocols import Game
from ludoteca.core.registry import restore
from ludoteca.lab.experiment import Row, deal_seed, effort_of, seated

# A row holds the score of the team or of the first deck, and then that of the player who started.
SCORE: Final = 0
FIRST_PLAYER: Final = 1


@dataclass(frozen=True)
class Pairing:
    """Who plays: the bots, and in a duel two decks, each as its card ids and counts."""

    bots: tuple[str, ...]
    decks: tuple[tuple[tuple[str, int], ...], ...] = ()

    @functools.cached_property
    def _cards(self) -> set[str]:
        return {card for deck in self.decks for card, _ in deck}

    def uses(self, card: str) -> bool:
        return not self.decks or card in self._cards


@dataclass(frozen=True)
class Series:
    """`setup` is as a game gives it. Decks swap seats from one game to the next."""

    game: str
    setup: Json
    pairing: Pairing
    seed: int

    @property
    def effort(self) -> int:
        return effort_of(self.pairing.bots)

    def play(self, number: int) -> Row:
        seat = number % len(self._seatings)
        game = self._seatings[seat]
        state = game.new(deal_seed(self.seed, number))
        play_out(state, seated(game, self.pairing.bots, self.seed, number))
        return [state.scores()[seat], state.scores()[state.first_player]]

    @functools.cached_property
    def _seatings(self) -> list[Game]:
        decks = [dict(deck) for deck in self.pairing.decks]
        setups = [self.setup | {"decks": order} for order in (decks, decks[::-1])] if decks else [self.setup]
        return [restore(self.game, setup) for setup in setups]
