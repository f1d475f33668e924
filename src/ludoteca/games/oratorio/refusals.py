"""Why a move is not legal, from the mover's own view. `engine/legal.py` alone decides what is."""

from typing import TYPE_CHECKING

from ludoteca.core.text import Text
from ludoteca.games.oratorio.engine import moves
from ludoteca.games.oratorio.engine.board import (
    ANIMATORI,
    BAMBINI,
    CHOICE,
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
)
from ludoteca.games.oratorio.engine.club import GATE
from ludoteca.games.oratorio.engine.legal import can_pay_for

if TYPE_CHECKING:
    from ludoteca.games.oratorio.engine.view import OratorioView


def why_not(move: int, view: "OratorioView") -> Text:
    view.notation(move)  # Raises if the number is no move at all.
    board = view.board
    if board.phase == SORTEGGIO:
        return Text("First call pari or dispari.")
    if board.asking == PAYMENT:
        return Text("First pay for the attack, with a ready Materiale that its cost allows.")
    if board.asking == CHOICE:
        source = board.cards.of(board.tasks[-1].piece)
        return Text("First pick one of the choices that {card} gives.", card=source.name)
    if move >= moves.FIRST_CARD_MOVE and moves.card_use(move) != moves.CHOOSING:
        return _card_refusal(board.cards.cards[moves.card_of(move)], moves.card_use(move), view)
    if board.asking == REACTION:
        return _react_or_pass()
    if not moves.ACTIVATE <= move < moves.FIRST_CARD_MOVE:
        return Text("Nobody has asked you for that.")
    if board.phase != POMERIGGIO:
        return _afternoon_only()
    if move >= moves.FIRST_ATTACK:
        return _attack_refusal(moves.attacker_slot(move), moves.attack_target(move), view)
    return _activation_refusal(move - moves.ACTIVATE, view)


def _card_refusal(card: Card, slot: int, view: "OratorioView") -> Text:
    board = view.board
    if not any(piece >> 1 == card.index for piece in view.known[board.to_move].hand):
        return Text("You do not hold {card}.", card=card.name)
    is_reazione = card.kind == IMPREVISTO and card.answers_attacks()
    if board.asking == REACTION:
        return _condition_fails(card) if is_reazione else _react_or_pass()
    if is_reazione:
        return Text("A Reazione is played in the opponent's turn, in answer to an attack.")
    if card.kind == ANIMATORE:
        if board.phase != ANIMATORI:
            return Text("Animatori come in only when the leaders arrive, at the start of your turn.")
        return Text("All four Animatore slots are taken.")
    if card.kind == MATERIALE:
        if board.phase != BAMBINI:
            return Text("Materiali are stocked only when the children arrive, before the afternoon.")
        return Text("Only two Materiali can be stocked in a turn.")
    if board.phase != POMERIGGIO:
        return _afternoon_only()
    if card.kind == LUOGO:
        return Text("Only one Luogo of each kind can be built in a turn.")
    if card.kind == GIOCO:
        return Text("All three Gioco slots are taken.")
    if card.kind == TEMA:
        return _tema_refusal(slot, board)
    if board.clubs[board.active].last_imprevisto_turn == board.turn:
        return Text("Only one Imprevisto can be played in a turn.")
    return _condition_fails(card)


def _tema_refusal(slot: int, board: Board) -> Text:
    gioco = board.clubs[board.active].giochi[slot]
    if gioco is None:
        return Text("There is no Gioco in that slot.")
    if gioco.tema != EMPTY:
        return Text("That Gioco already has a Tema.")
    return Text("A Gioco takes a Tema from the turn after it was laid.")


def _activation_refusal(slot: int, view: "OratorioView") -> Text:
    board = view.board
    gioco = board.clubs[board.active].giochi[slot]
    if gioco is None:
        return Text("There is no Gioco in that slot.")
    card = board.cards.of(view.known[board.active].laid[slot])
    if card.answers_attacks():
        return Text("{card} fires by itself when the opponent attacks.", card=card.name)
    if board.turn <= gioco.waits_through:
        return Text("{card} can be activated from your next turn.", card=card.name)
    return _condition_fails(card)


def _attack_refusal(slot: int, target: int, view: "OratorioView") -> Text:
    board, seat = view.board, view.board.active
    if board.turn == 1 and not board.rules.first_turn_attack:
        return Text("By house rule, nobody attacks in the game's first turn.")
    attacker = board.clubs[seat].animatori[slot]
    if attacker is None:
        return Text("You have no Animatore in that slot.")
    card = board.cards.of(attacker.piece)
    if attacker.rests_through == board.turn:
        return Text("{card} has already attacked in this turn.", card=card.name)
    if not attacker.is_fit_to_attack(board.turn):
        return Text("{card} cannot attack while blocked.", card=card.name)
    if not can_pay_for(card, board, seat, view.hand_sizes[seat]):
        return Text("Your ready Materiali do not pay for {attack}.", attack=card.attack_name)
    if target == GATE:
        return Text("The gate is shut while the opponent has an Animatore in play.")
    return Text("The opponent has no Animatore in that slot.")


def _condition_fails(card: Card) -> Text:
    return Text("The condition on {card} is not met.", card=card.name)


def _afternoon_only() -> Text:
    return Text("That is done in the afternoon, the last part of your turn.")


def _react_or_pass() -> Text:
    return Text("Answer the attack with a Reazione, or pass.")
