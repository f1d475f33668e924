"""The set-up, and the beginning and end of each turn."""

from typing import Final

from mypy_extensions import i64

from ludoteca.core.rng import Rng
from ludoteca.games.oratorio.engine import materiali
from ludoteca.games.oratorio.engine.board import ANIMATORI, STALLO, TURN_LIMIT, Board, HouseRules
from ludoteca.games.oratorio.engine.card_set import CardSet
from ludoteca.games.oratorio.engine.cards import ANIMATORE, EMPTY, piece_of
from ludoteca.games.oratorio.engine.club import GIOCO_SLOTS, new_club
from ludoteca.games.oratorio.engine.effect import CANNOT_DRAW, ON_TURN_START, THIS_TURN, TURN_ENDS
from ludoteca.games.oratorio.engine.log import Log
from ludoteca.games.oratorio.engine.pending import Task
from ludoteca.games.oratorio.engine.player import Player
from ludoteca.games.oratorio.engine.position import Position
from ludoteca.games.oratorio.engine.triggers import resolve_in_order, wake, wake_luoghi
from ludoteca.games.oratorio.engine.upkeep import is_barred, start_of_turn, wake_put_off_steps

OPENING_HAND: Final = 6
LAST_TURN: Final = 200


def unshuffled(cards: CardSet, rules: HouseRules, decks: list[list[int]], rng: Rng, events: bool) -> Position:
    """Two empty clubs, with every card still in its deck."""
    board = Board(cards, rules, [new_club(rules.bambini), new_club(rules.bambini)], [])
    players = [
        Player([], [piece_of(card, seat) for card in deck], [EMPTY] * GIOCO_SLOTS, [], [])
        for seat, deck in enumerate(decks)
    ]
    return Position(board, players, rng, Log(cards, events))


def deal(cards: CardSet, rules: HouseRules, decks: list[list[int]], rng: Rng, events: bool) -> Position:
    position = unshuffled(cards, rules, decks, rng, events)
    for seat in range(2):
        _draw_opening_hand(position, seat)
    return position


def _draw_opening_hand(position: Position, seat: i64) -> None:
    player = position.players[seat]
    player.deck += player.hand
    player.hand = []
    position.rng.shuffle(player.deck)
    position.draw(seat, OPENING_HAND)


def call(position: Position, pari: bool) -> None:
    """Seat one calls, and starts if right; the redraws come after (OR3)."""
    die = position.rng.die()
    starter = 0 if (die % 2 == 0) == pari else 1
    position.log.called(pari, die, starter)
    redraws = [_redraw_until_open(position, seat) for seat in range(2)]
    for seat in range(2):
        position.draw(seat, redraws[1 - seat])
    position.board.first_player = starter
    begin_turn(position, starter)


def _redraw_until_open(position: Position, seat: i64) -> int:
    """Oratorio Chiuso (O7). Gives the number of redraws."""
    redraws = 0
    while not any(position.board.cards.of(piece).kind == ANIMATORE for piece in position.players[seat].hand):
        position.log.plain("chiuso", seat)
        _draw_opening_hand(position, seat)
        redraws += 1
    return redraws


def begin_turn(position: Position, seat: i64) -> None:
    """Apertura Oratorio (O8). Turn-start abilities come after the draw (OR16)."""
    board = position.board
    board.turn += 1
    board.active = seat
    board.phase = ANIMATORI
    board.stocked = board.places_built = board.decisions = board.imprevisti = 0
    board.arrivals_before_turn = board.arrivals
    position.log.number("turn", seat, board.turn)
    if not is_barred(position, seat, CANNOT_DRAW):
        position.draw(seat, 1)
    club = board.clubs[seat]
    club.ready_materiali(club.turned)
    if club.fires(ON_TURN_START):
        _wake_at_turn_start(board, seat)
    if board.cards.is_extended:
        board.played, board.used_this_turn = [], []
        club.turn_materiali(materiali.common_part([club.ready, club.locked]))
        club.locked = 0
        start_of_turn(position, seat)


def _wake_at_turn_start(board: Board, seat: i64) -> None:
    woken: list[Task] = []
    for animatore in board.clubs[seat].animatori:
        if animatore is not None:
            wake(woken, board, ON_TURN_START, seat, animatore.piece, animatore.ref)
    wake_luoghi(woken, board, ON_TURN_START, seat)
    resolve_in_order(board, woken)


def close_turn(position: Position) -> None:
    """What happens at the end of a turn comes before its Saluti."""
    board = position.board
    if not board.cards.is_extended:
        end_turn(position)
        return
    board.is_closing = True
    board.announce(TURN_ENDS, board.active)
    wake_put_off_steps(position, THIS_TURN)


def end_turn(position: Position) -> None:
    """Saluti (O12), where Stallo and the last turn are checked (OR17)."""
    board = position.board
    board.clubs[board.active].cost_change = 0
    board.is_closing = False
    if board.statuses:
        board.statuses = [one for one in board.statuses if one.through > board.turn]
    if board.turns_without_change() >= board.rules.stallo:
        position.end_on_bambini(STALLO)
    elif board.turn >= LAST_TURN:
        position.end_on_bambini(TURN_LIMIT)
    else:
        begin_turn(position, 1 - board.active)
