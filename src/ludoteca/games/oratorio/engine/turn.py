"""The set-up, and the beginning and end of each turn."""

from typing import Final

from ludoteca.core.rng import Rng
from ludoteca.games.oratorio.engine.board import ANIMATORI, STALLO, TURN_LIMIT, Board, HouseRules
from ludoteca.games.oratorio.engine.card_set import CardSet
from ludoteca.games.oratorio.engine.cards import ANIMATORE, EMPTY, piece_of
from ludoteca.games.oratorio.engine.club import GIOCO_SLOTS, new_club
from ludoteca.games.oratorio.engine.position import Duel
from ludoteca.games.oratorio.engine.effect import ON_TURN_START
from ludoteca.games.oratorio.engine.player import Holding
from ludoteca.games.oratorio.engine.log import Log
from ludoteca.games.oratorio.engine.pending import Task
from ludoteca.games.oratorio.engine.triggers import resolve_in_order, wake, wake_luoghi

OPENING_HAND: Final = 6
LAST_TURN: Final = 200


def unshuffled(cards: CardSet, rules: HouseRules, decks: list[list[int]], luck: Rng, events: bool) -> Duel:
    """Two empty clubs, with every card still in its deck."""
    board = Board(cards, rules, [new_club(rules.bambini), new_club(rules.bambini)], [])
    holdings = [
        Holding([], [piece_of(card, seat) for card in deck], [EMPTY] * GIOCO_SLOTS, [], [])
        for seat, deck in enumerate(decks)
    ]
    return Duel(board, holdings, luck, Log(cards, events))


def deal(cards: CardSet, rules: HouseRules, decks: list[list[int]], luck: Rng, events: bool) -> Duel:
    duel = unshuffled(cards, rules, decks, luck, events)
    for seat in range(2):
        _draw_opening_hand(duel, seat)
    return duel


def _draw_opening_hand(duel: Duel, seat: int) -> None:
    holding = duel.holdings[seat]
    holding.deck += holding.hand
    holding.hand = []
    duel.luck.shuffle(holding.deck)
    duel.draw(seat, OPENING_HAND)


def call(duel: Duel, pari: bool) -> None:
    """Seat one calls, and starts if right; the redraws come after (OR3)."""
    die = duel.luck.die()
    starter = 0 if (die % 2 == 0) == pari else 1
    duel.log.called(pari, die, starter)
    redraws = [_redraw_until_open(duel, seat) for seat in range(2)]
    for seat in range(2):
        duel.draw(seat, redraws[1 - seat])
    duel.board.first_player = starter
    begin_turn(duel, starter)


def _redraw_until_open(duel: Duel, seat: int) -> int:
    """Oratorio Chiuso (O7). Gives the number of redraws."""
    redraws = 0
    while not any(duel.board.cards.of(piece).kind == ANIMATORE for piece in duel.holdings[seat].hand):
        duel.log.plain("chiuso", seat)
        _draw_opening_hand(duel, seat)
        redraws += 1
    return redraws


def begin_turn(duel: Duel, seat: int) -> None:
    """Apertura Oratorio (O8). Turn-start abilities come after the draw (OR16)."""
    board = duel.board
    board.turn += 1
    board.active = seat
    board.phase = ANIMATORI
    board.stocked = board.places_built = board.decisions = 0
    duel.log.number("turn", seat, board.turn)
    duel.draw(seat, 1)
    club = board.clubs[seat]
    club.ready_materiali(club.turned)
    woken: list[Task] = []
    for animatore in club.animatori:
        if animatore is not None:
            wake(woken, board, ON_TURN_START, seat, animatore.piece, animatore.ref)
    wake_luoghi(woken, board, ON_TURN_START, seat)
    resolve_in_order(board, woken)


def end_turn(duel: Duel) -> None:
    """Saluti (O12), where Stallo and the last turn are checked (OR17)."""
    board = duel.board
    board.clubs[board.active].cost_change = 0
    if board.turns_without_change() >= board.rules.stallo:
        duel.end_on_bambini(STALLO)
    elif board.turn >= LAST_TURN:
        duel.end_on_bambini(TURN_LIMIT)
    else:
        begin_turn(duel, 1 - board.active)
