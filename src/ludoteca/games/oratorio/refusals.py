"""Why a move is not legal, from the mover's own view. `engine/legal.py` alone decides what is."""

from typing import TYPE_CHECKING

from ludoteca.core.text import Text
from ludoteca.games.oratorio.engine import effect as fx
from ludoteca.games.oratorio.engine import moves
from ludoteca.games.oratorio.engine.abilities import is_used_up
from ludoteca.games.oratorio.engine.board import (
    ANIMATORI,
    BAMBINI,
    CHOICE,
    PAYMENT,
    POMERIGGIO,
    REACTION,
    SORTEGGIO,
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
from ludoteca.games.oratorio.engine.club import GATE
from ludoteca.games.oratorio.engine.conditions import holds
from ludoteca.games.oratorio.engine.legal import MATERIALI_A_TURN, can_pay_for, holder_of, is_live
from ludoteca.games.oratorio.engine.modifiers import club_has, club_number, has, is_silenced
from ludoteca.games.oratorio.engine.pending import Task
from ludoteca.games.oratorio.engine.permissions import is_forbidden, meets_requirement
from ludoteca.games.oratorio.engine.sizes import with_a_card_played
from ludoteca.games.oratorio.engine.targets import attack_targets, has_an_attack_left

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
    extra = move - board.cards.first_extra_move
    if move >= moves.FIRST_CARD_MOVE and extra < 0 and moves.card_use(move) != moves.CHOOSING:
        return _card_refusal(board.cards.cards[moves.card_of(move)], moves.card_use(move), view)
    if board.asking == REACTION:
        return _react_or_pass()
    if not (moves.ACTIVATE <= move < moves.FIRST_CARD_MOVE or 0 <= extra < moves.CHOOSE_OPTION):
        return Text("Nobody has asked you for that.")
    if board.phase != POMERIGGIO:
        return _afternoon_only()
    if extra >= 0:
        return _use_refusal(move, view)
    if move >= moves.FIRST_ATTACK:
        return _attack_refusal(moves.attacker_slot(move), moves.attack_target(move), view)
    return _activation_refusal(move - moves.ACTIVATE, view)


def _card_refusal(card: Card, slot: int, view: "OratorioView") -> Text:
    board, seat = view.board, view.board.to_move
    club = board.clubs[seat]
    if not any(piece >> 1 == card.index for piece in view.known[board.to_move].hand):
        return Text("You do not hold {card}.", card=card.name)
    is_reazione = card.kind == IMPREVISTO and card.answers_attacks()
    if board.asking == REACTION:
        return _own_refusal(card, view) if is_reazione else _react_or_pass()
    if is_reazione:
        return Text("A Reazione is played in the opponent's turn, in answer to an attack.")
    if card.kind == ANIMATORE:
        if board.phase != ANIMATORI:
            return Text("Animatori come in only when the leaders arrive, at the start of your turn.")
        is_full = club.free_animatore_slot() == EMPTY
        return Text("All four Animatore slots are taken.") if is_full else _own_refusal(card, view)
    if card.kind == MATERIALE:
        if board.phase != BAMBINI:
            return Text("Materiali are stocked only when the children arrive, before the afternoon.")
        if board.stocked < club_number(seat, fx.MORE_STOCK, MATERIALI_A_TURN, board, view.sizes()):
            return _own_refusal(card, view)
        return Text("Only two Materiali can be stocked in a turn.")
    if board.phase != POMERIGGIO:
        return _afternoon_only()
    if card.kind == LUOGO and board.places_built >> card.type & 1:
        return Text("Only one Luogo of each kind can be built in a turn.")
    if card.kind == GIOCO and club.free_gioco_slot() == EMPTY:
        return Text("All three Gioco slots are taken.")
    if card.kind == TEMA:
        return _tema_refusal(card, slot, view)
    if card.kind == IMPREVISTO and board.imprevisti >= club_number(
        seat, fx.MORE_IMPREVISTI, 1, board, view.sizes()
    ):
        return Text("Only one Imprevisto can be played in a turn.")
    return _own_refusal(card, view)


def _own_refusal(card: Card, view: "OratorioView") -> Text:
    """Where the rules would allow the card, but a card's text does not."""
    board, seat, sizes = view.board, view.board.to_move, view.sizes()
    task = Task(seat, piece_of(card.index, seat), 0, EMPTY)
    if is_forbidden(card, board, seat, sizes):
        return _forbidden()
    condition = card.abilities[0].condition if card.kind == IMPREVISTO else None
    is_met = holds(condition, board, with_a_card_played(sizes, seat), task)
    return (
        _too_dear(card)
        if is_met and meets_requirement(task.piece, board, seat, sizes)
        else _condition_fails(card)
    )


def _use_refusal(move: int, view: "OratorioView") -> Text:
    board, task = view.board, holder_of(move, view.board)
    if task is None:
        return Text("You have no card there with an ability to use.")
    card, ability, source = board.cards.of(task.piece), board.ability_of(task), board.find(task.source)
    if is_used_up(board, task, ability):
        return Text("The ability of {card} has been used already.", card=card.name)
    if source is not None and is_silenced(source, board):
        return _forbidden()
    return _too_dear(card) if holds(ability.condition, board, view.sizes(), task) else _condition_fails(card)


def _tema_refusal(card: Card, slot: int, view: "OratorioView") -> Text:
    board = view.board
    gioco = board.clubs[board.active].giochi[slot]
    if gioco is None:
        return Text("There is no Gioco in that slot.")
    if gioco.tema != EMPTY:
        return Text("That Gioco already has a Tema.")
    if board.turn <= gioco.waits_through:
        return Text("A Gioco takes a Tema from the turn after it was laid.")
    if card.hosts is not None and not board.cards.of(view.known[board.active].laid[slot]).is_in(card.hosts):
        return Text("{card} goes only on the Giochi that it names.", card=card.name)
    return _own_refusal(card, view)


def _activation_refusal(slot: int, view: "OratorioView") -> Text:
    board = view.board
    gioco = board.clubs[board.active].giochi[slot]
    if gioco is None:
        return Text("There is no Gioco in that slot.")
    card = board.cards.of(view.known[board.active].laid[slot])
    if card.answers_attacks():
        return Text("{card} fires by itself when the opponent attacks.", card=card.name)
    if card.fires_by_itself():
        return Text("{card} fires by itself.", card=card.name)
    if not is_live(gioco, board, board.active, view.sizes()):
        return Text("{card} can be activated from your next turn.", card=card.name)
    if club_has(board.active, fx.CANNOT_FIRE, board, view.sizes()):
        return _forbidden()
    task = Task(board.active, piece_of(card.index, board.active), 0, EMPTY)
    return (
        _too_dear(card)
        if holds(card.abilities[0].condition, board, view.sizes(), task)
        else _condition_fails(card)
    )


def _attack_refusal(slot: int, target: int, view: "OratorioView") -> Text:
    board, seat, sizes = view.board, view.board.active, view.sizes()
    if board.turn == 1 and not board.rules.first_turn_attack:
        return Text("By house rule, nobody attacks in the game's first turn.")
    attacker = board.clubs[seat].animatori[slot]
    if attacker is None:
        return Text("You have no Animatore in that slot.")
    card = board.cards.of(attacker.piece)
    if not has_an_attack_left(attacker, board, sizes):
        return Text("{card} has already attacked in this turn.", card=card.name)
    if attacker.blocked_through >= board.turn:
        return Text("{card} cannot attack while blocked.", card=card.name)
    if has(attacker, fx.CANNOT_ATTACK, board, sizes):
        return _forbidden()
    if not can_pay_for(attacker, board, sizes):
        return Text("Your ready Materiali do not pay for {attack}.", attack=card.attack_name)
    targets = attack_targets(attacker, board, sizes)
    if target in targets or (card.fires(fx.TO_ATTACK) and targets and target == GATE):
        return _too_dear(card)
    if target == GATE and targets:
        return Text("The gate is shut while the opponent has an Animatore in play.")
    if target != GATE and board.clubs[1 - seat].animatori[target] is None:
        return Text("The opponent has no Animatore in that slot.")
    return _forbidden()


def _forbidden() -> Text:
    return Text("A card’s effect does not allow that now.")


def _too_dear(card: Card) -> Text:
    return Text("You cannot pay the price that {card} asks.", card=card.name)


def _condition_fails(card: Card) -> Text:
    return Text("The condition on {card} is not met.", card=card.name)


def _afternoon_only() -> Text:
    return Text("That is done in the afternoon, the last part of your turn.")


def _react_or_pass() -> Text:
    return Text("Answer the attack with a Reazione, or pass.")
