"""The steps that ask a player to pick: an Animatore, a card or a type of Materiale, one at a time.

Whether a player is asked rests on open facts alone, so being asked gives nothing away.
"""

from ludoteca.games.oratorio.engine import materiali, moves
from ludoteca.games.oratorio.engine.board import CHOICE
from ludoteca.games.oratorio.engine.card_set import CardSet
from ludoteca.games.oratorio.engine.cards import EMPTY, piece_of
from ludoteca.games.oratorio.engine.duel import Duel
from ludoteca.games.oratorio.engine.effect import (
    ANY_CARD,
    DISCARD,
    OPPONENT_DISCARDS,
    READY,
    RECOVER,
    SEARCH,
    STEAL_ANIMATORE,
    STEAL_MATERIALE,
    TURN,
    Step,
)
from ludoteca.games.oratorio.engine.pending import Task
from ludoteca.games.oratorio.engine.steps import act_on_animatori
from ludoteca.games.oratorio.engine.targets import is_chosen, within_reach


def needs_choice(step: Step) -> bool:
    picks = step.action in (DISCARD, OPPONENT_DISCARDS, SEARCH, RECOVER, STEAL_MATERIALE, READY, TURN)
    return picks or is_chosen(step)


def ask_if_possible(duel: Duel, task: Task, step: Step) -> None:
    """With nothing to pick from, the step has done as much as it can (OR16)."""
    if options(duel, task, step):
        duel.board.ask(1 - task.seat if step.action == OPPONENT_DISCARDS else task.seat, CHOICE)


def options(duel: Duel, task: Task, step: Step) -> list[int]:
    board, seat, action = duel.board, task.seat, step.action
    mine, theirs, holding = board.clubs[seat], board.clubs[1 - seat], duel.holdings[seat]
    if is_chosen(step):
        if action == STEAL_ANIMATORE and mine.free_animatore_slot() == EMPTY:
            return []
        return [
            (moves.CHOOSE_FRIEND if animatore.seat() == seat else moves.CHOOSE_ENEMY) + animatore.slot()
            for animatore in within_reach(step, board, seat, task.source)
        ]
    if action in (DISCARD, OPPONENT_DISCARDS):
        return _cards_among(
            duel.holdings[seat if action == DISCARD else 1 - seat].hand, ANY_CARD, board.cards
        )
    if action == SEARCH:
        if not holding.has_room() or not holding.deck:
            return []
        return _cards_among(holding.deck, step.trait, board.cards) or [moves.CHOOSE_NONE]
    if action == RECOVER:
        return _cards_among(mine.scarti, step.trait, board.cards) if holding.has_room() else []
    bag = mine.turned if action == READY else theirs.ready if action == TURN else theirs.ready + theirs.turned
    return [moves.CHOOSE_TYPE + kind for kind in materiali.types_in(bag)]


def _cards_among(pieces: list[int], trait: int, cards: CardSet) -> list[int]:
    """Sorted, so that a search does not show the order of the deck (OR6)."""
    return sorted({moves.choose_card(piece >> 1) for piece in pieces if cards.of(piece).has_trait(trait)})


def choose(duel: Duel, chooser: int, move: int) -> None:
    board = duel.board
    task = board.tasks[-1]
    step = board.step_under_way(task)
    if is_chosen(step):
        friend = move < moves.CHOOSE_ENEMY
        slot = move - (moves.CHOOSE_FRIEND if friend else moves.CHOOSE_ENEMY)
        chosen = board.clubs[chooser if friend else 1 - chooser].animatori[slot]
        assert chosen is not None
        act_on_animatori(duel, chooser, step.action, task.amount, [chosen])
        return
    if move == moves.CHOOSE_NONE:
        duel.log.plain("found_nothing", chooser)
        duel.luck.shuffle(duel.holdings[chooser].deck)
        return
    if move >= moves.FIRST_CARD_MOVE:
        _pick_card(duel, chooser, step.action, moves.card_of(move))
    else:
        _pick_materiale(duel, chooser, step.action, move - moves.CHOOSE_TYPE)
    task.amount -= 1
    if task.amount > 0:
        ask_if_possible(duel, task, step)


def _pick_card(duel: Duel, seat: int, action: int, card: int) -> None:
    holding = duel.holdings[seat]
    own = piece_of(card, seat)
    if action == SEARCH:
        holding.deck.remove(own)
        holding.add(own)
        duel.luck.shuffle(holding.deck)
        duel.log.found(seat, own)
    elif action == RECOVER:
        duel.board.clubs[seat].scarti.remove(own)
        holding.add_openly(own)
        duel.log.card("recovered", seat, own)
    else:
        piece = duel.take_from_hand(seat, card)
        duel.discard(piece)
        duel.log.card("discarded", seat, piece)


def _pick_materiale(duel: Duel, seat: int, action: int, kind: int) -> None:
    board = duel.board
    mine, theirs = board.clubs[seat], board.clubs[1 - seat]
    one = materiali.one(kind)
    if action == READY:
        mine.ready_materiali(one)
        duel.log.materiali("readied", seat, one)
    elif action == TURN:
        theirs.turn_materiali(one)
        duel.log.materiali("turned", 1 - seat, one)
    else:
        # The thief takes a ready one where there is one, and it arrives turned (OR15).
        if materiali.count(theirs.ready, kind) > 0:
            theirs.turn_materiali(one)
        theirs.turned -= one
        mine.turned += one
        piece = [piece for piece in theirs.magazzino if board.cards.of(piece).type == kind][-1]
        theirs.magazzino.remove(piece)
        mine.magazzino.append(piece)
        duel.log.card("stole_materiale", seat, piece)
