"""Mining Oratorio's puzzles. The rival's hand and Giochi are taken away, so that the player sees it all."""

import math
from functools import cached_property
from typing import Final

from ludoteca.core.events import Json
from ludoteca.core.playing import play_move
from ludoteca.core.rng import Rng, seeded
from ludoteca.games.oratorio.bots.damage_bound import DamageBound
from ludoteca.games.oratorio.bots.sure_win import sure_win
from ludoteca.games.oratorio.decks.auto import build_deck
from ludoteca.games.oratorio.decks.rules import Deck
from ludoteca.games.oratorio.decks.sources import usual_rivals
from ludoteca.games.oratorio.engine import moves
from ludoteca.games.oratorio.engine.board import ACTION, ANIMATORI
from ludoteca.games.oratorio.engine.card_set import CardSet
from ludoteca.games.oratorio.engine.cards import EMPTY
from ludoteca.games.oratorio.engine.position import Position
from ludoteca.games.oratorio.engine.state import OratorioState
from ludoteca.games.oratorio.game import Oratorio
from ludoteca.lab.puzzle_mining import PuzzleMiner

AUTOMATIC_DECKS: Final = 28
LAST_TURNS: Final = 3
MOST_TRIES: Final = 5_000
# Whole moves, not counting the ends of phases. A longer solution is more work than thought.
LONGEST: Final = 8


class OratorioPuzzleMiner(PuzzleMiner):
    cards: CardSet

    @cached_property
    def _decks(self) -> list[Deck]:
        automatic = (build_deck(self.cards, seed) for seed in range(AUTOMATIC_DECKS))
        return [*usual_rivals(self.cards).values(), *automatic]

    @cached_property
    def _bound(self) -> DamageBound:
        return DamageBound(self.cards)

    def positions(self, seed: int) -> list[Json]:
        rng = seeded(seed, "decks")
        game = Oratorio(self.cards, [self._decks[rng.below(len(self._decks))] for _seat in range(2)], None)
        state, bot, by_turn = game.new(seed), game.rule_of_thumb("normal", seed), dict[int, Position]()
        while state.to_move is not None:
            board = state.position.board
            if (board.phase, board.asking) == (ANIMATORI, ACTION) and board.turn not in by_turn:
                by_turn[board.turn] = state.position.copy()
            play_move(state, bot)
        return [_position_of(each) for each in list(by_turn.values())[-LAST_TURNS:]]

    def solve(self, state: OratorioState) -> list[str] | None:
        # The player cannot see the deck, so the solution must do without it.
        start = state.position
        start.players[0].deck.clear()
        if (line := self._line(start)) is None:
            return None
        # The search plays cards that it has no need of, and a solution should not.
        for piece in list(start.players[0].hand):
            fewer = start.copy()
            fewer.players[0].hand.remove(piece)
            is_played = any(self.cards.of(piece).id in move.split() for move in line)
            without = self._line(fewer) if is_played else line
            if without is not None:
                start, line = fewer, without
        return line if 2 <= len(line) - line.count("next") <= LONGEST else None

    def greedy_move(self, state: OratorioState) -> int:
        """Whatever hurts most at once, and of equals the first. It leaves a phase only when it has to."""

        def harm(move: int) -> tuple[int, int]:
            after = state.copy()
            after.play(move)
            while (
                after.to_move is not None
                and after.turn == state.turn
                and after.position.board.asking != ACTION
            ):
                after.play(after.legal_moves()[0] if after.to_move else self.greedy_move(after))
            rival = after.position.board.clubs[1]
            return -rival.bambini, -sum(one.bs for one in rival.in_play())

        return max(_eager_moves(state), key=harm)

    def careless_move(self, state: OratorioState, rng: Rng) -> int:
        return rng.pick(_eager_moves(state))

    def possible_reply(self, state: OratorioState, rng: Rng) -> str:
        return state.notation(rng.pick(state.legal_moves()))

    def is_lost(self, start: OratorioState, state: OratorioState) -> bool:
        return state.turn != start.turn

    def _line(self, position: Position) -> list[str] | None:
        state, line = OratorioState(position.copy()), list[str]()
        while state.to_move is not None:
            move = state.legal_moves()[0]
            if state.to_move == 0:
                if (move := sure_win(state.view(0), self._bound, seeded(0), math.inf, MOST_TRIES)) == EMPTY:
                    return None
                step = state.notation(move)
                line.append(f"{line.pop()}, {step}" if step.startswith("pay ") else step)
            state.play(move)
        return line


def _eager_moves(state: OratorioState) -> list[int]:
    return [move for move in state.legal_moves() if move != moves.NEXT] or [moves.NEXT]


def _position_of(position: Position) -> Json:
    """As `custom_position` has it, with the seat whose turn it is first. Lasting effects are left out."""
    board, card = position.board, position.board.cards.of
    clubs: list[Json] = []
    for seat in (board.active, 1 - board.active):
        club, player = board.clubs[seat], position.players[seat]
        field = []
        for one in club.in_play():
            printed, left = card(one.piece), max(1, one.bs - one.extra_bs)
            field.append(f"{printed.id}:{left}" if left < printed.bs else printed.id)
        field += [card(piece).id for piece in (*club.luoghi, *sorted(club.magazzino)) if piece != EMPTY]
        clubs.append({"bambini": club.bambini, "field": " ".join(field)})
        if seat == board.active:
            for gioco, piece in zip(club.giochi, player.laid, strict=True):
                if gioco is not None:
                    clubs[0]["field"] += " " + "+".join(
                        card(each).id for each in (piece, gioco.tema) if each != EMPTY
                    )
            clubs[0]["hand"] = " ".join(card(piece).id for piece in player.hand)
    return {"turn": board.turn, "phase": "animatori", "clubs": clubs}
