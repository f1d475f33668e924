"""The legal moves of the seat to move."""

from typing import Final

from mypy_extensions import i64

from ludoteca.games.oratorio.engine import effect as fx
from ludoteca.games.oratorio.engine import materiali, moves
from ludoteca.games.oratorio.engine.abilities import choice_options, is_used_up
from ludoteca.games.oratorio.engine.board import (
    ACTION,
    ANIMATORI,
    BAMBINI,
    PAYMENT,
    POMERIGGIO,
    REACTION,
    SORTEGGIO,
    Board,
)
from ludoteca.games.oratorio.engine.cards import (
    ANIMATORE,
    EMPTY,
    GIOCO,
    IMPREVISTO,
    LUOGO,
    MATERIALE,
    TEMA,
    Card,
    piece_of,
)
from ludoteca.games.oratorio.engine.club import ANIMATORE_SLOTS, GATE, Animatore, Club, Gioco
from ludoteca.games.oratorio.engine.conditions import holds
from ludoteca.games.oratorio.engine.modifiers import (
    attack_costs,
    club_has,
    club_number,
    has,
    has_plain_costs,
    in_force,
    is_silenced,
)
from ludoteca.games.oratorio.engine.pending import Task
from ludoteca.games.oratorio.engine.permissions import can_afford, may_play
from ludoteca.games.oratorio.engine.position import Position
from ludoteca.games.oratorio.engine.sizes import with_a_card_played
from ludoteca.games.oratorio.engine.targets import attack_targets, has_an_attack_left
from ludoteca.games.oratorio.engine.upkeep import is_barred

MATERIALI_A_TURN: Final = 2
WHO_ATTACKS: Final = 1 << fx.CANNOT_ATTACK | 1 << fx.SECOND_ATTACK | 1 << fx.SNEAK
WHO_IS_ATTACKED: Final = 1 << fx.HIDDEN | 1 << fx.GUARD


def legal_moves(position: Position) -> list[int]:
    board = position.board
    if board.asking == ACTION:
        legal = _actions(position)
    elif board.asking == REACTION:
        legal = _reazioni(position)
    else:
        return _payments(board) if board.asking == PAYMENT else choice_options(position)
    if legal and (board.cards.has_terms_of_play or board.may_change(board.to_move, 1 << fx.CANNOT_PLAY)):
        return [move for move in legal if _cards_allow(position, move)]
    return legal


def _cards_allow(position: Position, move: i64) -> bool:
    board, seat = position.board, position.board.to_move
    if not moves.FIRST_CARD_MOVE <= move < board.cards.first_extra_move:
        return True
    card = board.cards.cards[moves.card_of(move)]
    hosts = card.hosts
    if hosts is not None and not board.cards.of(position.players[seat].laid[moves.card_use(move)]).is_in(
        hosts
    ):
        return False
    return may_play(position, seat, card)


def _actions(position: Position) -> list[int]:
    board = position.board
    legal: list[int] = []
    if board.phase == ANIMATORI:
        if board.clubs[board.active].free_animatore_slot() != EMPTY:
            _add_cards_of_kind(legal, position, ANIMATORE)
    elif board.phase == BAMBINI:
        if board.stocked < _allowance(position, fx.MORE_STOCK, MATERIALI_A_TURN):
            _add_cards_of_kind(legal, position, MATERIALE)
    elif board.phase == POMERIGGIO:
        _add_afternoon_cards(legal, position)
        _add_activations(legal, position)
        if board.turn > 1 or board.rules.first_turn_attack:
            _add_attacks(legal, position)
        if board.clubs[board.active].fires(fx.ACTIVATED):
            _add_abilities(legal, position)
    else:
        return [moves.CALL_PARI, moves.CALL_DISPARI] if board.phase == SORTEGGIO else legal
    legal.append(moves.NEXT)
    return legal


def _allowance(position: Position, subject: i64, usual: i64) -> i64:
    board = position.board
    if not board.may_change(board.active, 1 << subject):
        return usual
    return club_number(board.active, subject, usual, board, position.sizes())


def _add_cards_of_kind(legal: list[int], position: Position, kind: i64) -> None:
    kinds = position.board.cards.kinds
    previous: i64 = EMPTY
    for piece in position.players[position.board.active].hand:
        card = piece >> 1
        if card != previous and kinds[card] == kind:
            legal.append(moves.play_card(card))
        previous = card


def _add_afternoon_cards(legal: list[int], position: Position) -> None:
    board, seat = position.board, position.board.active
    kinds = board.cards.kinds
    previous: i64 = EMPTY
    for piece in position.players[seat].hand:
        card = piece >> 1
        if card == previous or kinds[card] in (ANIMATORE, MATERIALE):
            continue
        previous = card
        if kinds[card] == TEMA:
            for slot, gioco in enumerate(board.clubs[seat].giochi):
                if _takes_a_tema(gioco, board.turn):
                    legal.append(moves.play_card(card, slot))
        elif _suits_the_afternoon(position, board.cards.of(piece)):
            legal.append(moves.play_card(card))


def _takes_a_tema(gioco: Gioco | None, turn: i64) -> bool:
    """One Tema, on a Gioco that has been in play for a turn (O19, OR11)."""
    return gioco is not None and gioco.tema == EMPTY and turn > gioco.waits_through


def _suits_the_afternoon(position: Position, card: Card) -> bool:
    board, seat = position.board, position.board.active
    if card.kind == LUOGO:
        return (board.places_built >> card.type) & 1 == 0
    if card.kind == GIOCO:
        return board.clubs[seat].free_gioco_slot() != EMPTY
    if card.kind == IMPREVISTO:
        unspent = board.imprevisti < _allowance(position, fx.MORE_IMPREVISTI, 1)
        return unspent and not card.answers_attacks() and _condition_holds(position, seat, card, True)
    return False


def _condition_holds(position: Position, seat: i64, card: Card, from_hand: bool) -> bool:
    """OR10 and OR16. A card that is being played no longer counts as in the hand."""
    condition = card.abilities[0].condition
    if condition is None:
        return True
    sizes = with_a_card_played(position.sizes(), seat) if from_hand else position.sizes()
    return holds(condition, position.board, sizes, Task(seat, piece_of(card.index, seat), 0, EMPTY))


def _add_activations(legal: list[int], position: Position) -> None:
    board, seat = position.board, position.board.active
    for slot, gioco in enumerate(board.clubs[seat].giochi):
        if gioco is not None and is_live(gioco, board, seat, position.sizes()):
            piece = position.players[seat].laid[slot]
            card = board.cards.of(piece)
            if card.fires_by_itself() or not _condition_holds(position, seat, card, False):
                continue
            if _may_fire(position, seat, piece):
                legal.append(moves.ACTIVATE + slot)


def _may_fire(position: Position, seat: i64, piece: i64) -> bool:
    return not is_barred(position, seat, fx.CANNOT_FIRE) and can_afford(
        position, fx.TO_PLAY, seat, piece, EMPTY
    )


def is_live(gioco: Gioco, board: Board, seat: i64, sizes: i64) -> bool:
    if board.turn > gioco.waits_through:
        return True
    if (board.cards.subjects >> fx.QUICK_GIOCHI) & 1 == 0 or board.turn < gioco.waits_through:
        return False
    # A club's rule spares only the wait after laying, and a Tema's only that after attaching it.
    if gioco.tema in board.played:
        return any(
            one.task.piece == gioco.tema
            for one in in_force(1 << fx.QUICK_GIOCHI, board, seat, sizes, gioco.tema)
        )
    return gioco.arrival > board.arrivals_before_turn and club_has(seat, fx.QUICK_GIOCHI, board, sizes)


def _add_abilities(legal: list[int], position: Position) -> None:
    board = position.board
    for move in range(board.cards.first_extra_move, board.cards.first_extra_move + moves.CHOOSE_OPTION):
        task = holder_of(move, board)
        if task is None or is_used_up(board, task, board.ability_of(task)):
            continue
        source = board.find(task.source)
        if source is not None and is_silenced(source, board):
            continue
        fitting = holds(board.ability_of(task).condition, board, position.sizes(), task)
        if fitting and can_afford(position, fx.ACTIVATED, task.seat, task.piece, task.source):
            legal.append(move)


def holder_of(move: i64, board: Board) -> Task | None:
    """The activated ability that a "use" move names, if the active club has one there."""
    club, at = board.clubs[board.active], move - board.cards.first_extra_move
    piece: i64 = EMPTY
    ref: i64 = EMPTY
    if at >= moves.USE_LUOGO:
        piece = club.luoghi[at - moves.USE_LUOGO]
    elif (animatore := club.animatori[at]) is not None:
        piece, ref = animatore.piece, animatore.ref
    if piece == EMPTY or not board.cards.of(piece).fires(fx.ACTIVATED):
        return None
    return Task(board.active, piece, board.cards.of(piece).ability_for(fx.ACTIVATED), ref)


def _add_attacks(legal: list[int], position: Position) -> None:
    board, seat = position.board, position.board.active
    club, defender, is_plain = board.clubs[seat], board.clubs[1 - seat], has_plain_costs(board, seat)
    has_rules = board.may_change(seat, WHO_ATTACKS) or board.may_change(1 - seat, WHO_IS_ATTACKED)
    for attacker in club.animatori:
        if attacker is None:
            continue
        if has_rules or club.fires(fx.TO_ATTACK):
            sizes = position.sizes()
            if _may_attack(attacker, position, sizes):
                legal += [moves.attack(attacker.slot(), at) for at in attack_targets(attacker, board, sizes)]
        elif attacker.is_fit_to_attack(board.turn) and (
            materiali.can_pay(club.ready, board.cards.of(attacker.piece).cost)
            if is_plain
            else can_pay_for(attacker, board, position.sizes())
        ):
            _add_targets(legal, attacker.slot(), defender)


def _may_attack(attacker: Animatore, position: Position, sizes: i64) -> bool:
    board = position.board
    if attacker.blocked_through >= board.turn or not has_an_attack_left(attacker, board, sizes):
        return False
    if has(attacker, fx.CANNOT_ATTACK, board, sizes) or not can_pay_for(attacker, board, sizes):
        return False
    return can_afford(position, fx.TO_ATTACK, attacker.seat(), attacker.piece, attacker.ref)


def can_pay_for(attacker: Animatore, board: Board, sizes: i64) -> bool:
    ready = board.clubs[attacker.seat()].ready
    return any(materiali.can_pay(ready, cost) for cost in attack_costs(attacker, board, sizes))


def _add_targets(legal: list[int], slot: i64, defender: Club) -> None:
    """While the defender has an Animatore, the gate is shut (O15)."""
    first, taken = moves.attack(slot, 0), defender.taken_slots
    if taken == 0:
        legal.append(first + GATE)
    for target in range(ANIMATORE_SLOTS):
        if (taken >> target) & 1:
            legal.append(first + target)


def _reazioni(position: Position) -> list[int]:
    seat = position.board.to_move
    legal: list[int] = []
    for piece in position.players[seat].hand:
        card = position.board.cards.of(piece)
        if card.is_reazione() and _condition_holds(position, seat, card, True):
            move = moves.play_card(card.index)
            if move not in legal:
                legal.append(move)
    legal.append(moves.PASS)
    return legal


def _payments(board: Board) -> list[int]:
    attack = board.attack
    assert attack is not None
    in_some_way: i64 = 0
    for way in attack.ways_to_pay:
        in_some_way |= way
    return [moves.PAY + kind for kind in materiali.types_in(in_some_way)]
