"""The games that Barndomen's report plays."""

import copy
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ludoteca.core.playing import play_move
from ludoteca.core.protocols import Bot
from ludoteca.games.barndomen.engine.board import OVER, PLAY, SEATS, SHOW
from ludoteca.games.barndomen.engine.cards import DONE, CardSet, Child, Threat
from ludoteca.games.barndomen.engine.state import BarndomenState
from ludoteca.games.barndomen.game import Barndomen
from ludoteca.lab.experiment import Row, deal_seed, effort_of, seated


class Round(NamedTuple):
    """`left` threats were in the pile after this one."""

    number: int
    threat: int
    left: int
    beat_the_team: bool


@dataclass(frozen=True)
class Team:
    """Three like bots, perhaps with a habit or with one card changed. A row is their score."""

    game: Barndomen
    bot: str
    seed: int
    passes_through: int = 0
    plays_everything: bool = False
    bonusless_child: int | None = None
    # A threat, and the threat whose needs it takes.
    replaced_threat: tuple[int, int] | None = None

    @property
    def effort(self) -> int:
        return effort_of([self.bot] * SEATS)

    def play(self, number: int) -> Row:
        state, players = self.dealt(number)
        for _ in self.rounds(state, players):
            if state.is_hopeless():
                return [0.0]
        return [state.scores()[0]]

    def dealt(self, number: int) -> tuple[BarndomenState, list[Bot]]:
        game = self._changed_game()
        return game.new(deal_seed(self.seed, number)), seated(game, [self.bot] * SEATS, self.seed, number)

    def rounds(self, state: BarndomenState, players: Sequence[Bot]) -> Iterator[Round]:
        """Plays the game, and gives each round when it is over."""
        board = state.board
        while board.phase != OVER:
            while board.phase == SHOW:
                play_move(state, players[board.mover])
            number, threat, left = board.round, board.threat, len(state.threat_pile)
            lost_before = len(board.threat_discard)
            while board.round == number and board.phase != OVER:
                self._move(state, players)
            yield Round(number, threat, left, len(board.threat_discard) > lost_before)

    def _move(self, state: BarndomenState, players: Sequence[Bot]) -> None:
        board = state.board
        if board.phase == PLAY and board.round <= self.passes_through:
            state.play(DONE)
        elif board.phase == PLAY and self.plays_everything:
            state.play(next((move for move in state.legal_moves() if move != DONE), DONE))
        else:
            play_move(state, players[board.mover])

    def _changed_game(self) -> Barndomen:
        if self.bonusless_child is None and self.replaced_threat is None:
            return self.game
        game = copy.copy(self.game)
        children, threats = list(game.cards.children), list(game.cards.threats)
        if self.bonusless_child is not None:
            child = children[self.bonusless_child]
            children[self.bonusless_child] = Child(child.face, child.needs, child.bonus_category, 0)
        if self.replaced_threat is not None:
            threat, model = (threats[index] for index in self.replaced_threat)
            threats[self.replaced_threat[0]] = Threat(threat.face, threat.copies, threat.type, model.needs)
        game.cards = CardSet(game.cards.resources, threats, children)
        return game


class GameSummary(NamedTuple):
    """A row of `SummarisedTeam`. Threats count at their first meeting, and a round of 0 means never."""

    score: float
    rounds: int
    left_when_decided: int
    children: list[int]
    safe_in_round: list[int]
    threats_beaten: list[int]
    threats_lost_to: list[int]


@dataclass(frozen=True)
class SummarisedTeam:
    """A team's games, played to the end and told in full."""

    team: Team

    @property
    def effort(self) -> int:
        return self.team.effort

    def play(self, number: int) -> Row:
        state, players = self.team.dealt(number)
        safe_in = {child.card: 0 for child in state.board.children}
        met: dict[int, bool] = {}
        left_when_decided = None
        for played in self.team.rounds(state, players):
            met.setdefault(played.threat, played.beat_the_team)
            for child in state.board.children:
                if child.is_safe() and not safe_in[child.card]:
                    safe_in[child.card] = played.number
            if left_when_decided is None and (state.is_hopeless() or state.ending):
                left_when_decided = played.left
        beaten, lost_to = ([threat for threat in met if met[threat] is lost] for lost in (False, True))
        children, rounds = list(safe_in), list(safe_in.values())
        return [state.scores()[0], state.turn, left_when_decided, children, rounds, beaten, lost_to]
