"""The games that Oratorio's report plays."""

from dataclasses import dataclass
from typing import Final, NamedTuple

from ludoteca.core.playing import play_out
from ludoteca.core.rng import seeded
from ludoteca.games.oratorio.engine import moves
from ludoteca.games.oratorio.engine.cards import EMPTY
from ludoteca.games.oratorio.game import Oratorio
from ludoteca.games.oratorio.lab.report.swaps import Swap
from ludoteca.games.oratorio.lab.report.version import Pile
from ludoteca.lab.experiment import Row, deal_seed, effort_of, seated

COMEBACK: Final = 50


class GameResult(NamedTuple):
    """A row of `Pairing`. `score` is the first deck's, and `chiuso` is for each deck."""

    score: float
    starters_score: float
    turns: int
    ending: str
    is_comeback: bool
    chiuso: list[bool]
    decisions: int


@dataclass(frozen=True)
class Pairing:
    """Two decks, which swap seats after every game."""

    game: Oratorio
    piles: tuple[Pile, Pile]
    bot: str
    seed: int

    @property
    def effort(self) -> int:
        return effort_of([self.bot] * 2)

    def play(self, number: int) -> Row:
        seat = number % 2
        piles = [list(self.piles[seat]), list(self.piles[1 - seat])]
        state = self.game.deal_from(piles, deal_seed(self.seed, number), events=True)
        decisions = play_out(state, seated(self.game, [self.bot] * 2, self.seed, number))
        scores, chiuso = state.scores(), [False, False]
        bambini, is_comeback = [self.game.rules["bambini"]] * 2, False
        for event in state.take_events():
            if event.seat is not None and event.kind == "chiuso":
                chiuso[event.seat ^ seat] = True
            elif event.seat is not None and event.kind == "bambini":
                bambini[event.seat] = event.facts["total"]
                is_comeback |= 1 in scores and max(bambini) - bambini[scores.index(1)] >= COMEBACK
        starters_score = scores[state.first_player]
        return [scores[seat], starters_score, state.turn, state.ending, is_comeback, chiuso, decisions]


@dataclass(frozen=True, eq=False)
class BaseDeck:
    """A deck that meets each rival in turn, and then each again from the other seat."""

    game: Oratorio
    pile: Pile
    rivals: tuple[Pile, ...]
    bot: str
    seed: int


@dataclass(frozen=True)
class Arm:
    """A base deck with cards swapped. A row is its score, whether it played `watched`, and the turns."""

    base: BaseDeck
    swap: Swap
    watched: int = EMPTY

    @property
    def effort(self) -> int:
        return effort_of([self.base.bot] * 2)

    def play(self, number: int) -> Row:
        base, seed = self.base, deal_seed(self.base.seed, number)
        lap, rival = divmod(number, len(base.rivals))
        own_seat = lap % 2
        piles = [list(base.rivals[rival])]
        piles.insert(own_seat, self.swap.made_in(base.pile, base.game.cards, seeded(seed, "places")))
        state = base.game.deal_from(piles, seed)
        players = seated(base.game, [base.bot] * 2, base.seed, number)
        plays = range(moves.play_card(self.watched), moves.choose_card(self.watched))
        was_played = False
        while (seat := state.to_move) is not None:
            # Many decisions have one option, and need no bot.
            legal = state.legal_moves()
            state.play(move := legal[0] if len(legal) == 1 else players[seat].choose(state.glance()))
            if seat == own_seat and move in plays:
                was_played = self.watched != EMPTY
        return [state.scores()[own_seat], was_played, state.turn]
