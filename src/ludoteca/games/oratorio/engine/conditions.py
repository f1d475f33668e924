"""Counts and conditions. They rest on open facts, so a bot can judge them from a view."""

from mypy_extensions import i64

from ludoteca.games.oratorio.engine import effect as fx
from ludoteca.games.oratorio.engine import groups, materiali, things
from ludoteca.games.oratorio.engine.board import Board
from ludoteca.games.oratorio.engine.cards import ANIMATORE, EMPTY
from ludoteca.games.oratorio.engine.effect import Amount, Condition, Count
from ludoteca.games.oratorio.engine.groups import Group
from ludoteca.games.oratorio.engine.matching import fits, named_piece, named_ref, piece_fits
from ludoteca.games.oratorio.engine.pending import Task
from ludoteca.games.oratorio.engine.sizes import deck_size, hand_size


def holds(condition: Condition | None, board: Board, sizes: i64, task: Task) -> bool:
    """A die has been rolled by now, and is `task.die`."""
    if condition is None:
        return True
    count = condition.count
    if count is not None:
        value, against = measured(count, board, sizes, task), condition.against
        if against is not None:
            value -= measured(against, board, sizes, task)
        return (condition.least <= value <= condition.most) != condition.negated
    if condition.test == fx.DIE_SHOWS:
        return ((condition.faces >> task.die) & 1 != 0) != condition.negated
    settles = condition.test == fx.ANY_OF
    for part in condition.parts:
        if holds(part, board, sizes, task) == settles:
            return settles != condition.negated
    return settles == condition.negated


def scaled(amount: Amount, number: int, board: Board, sizes: i64, task: Task) -> int:
    """`number` is the amount's own, times any dice."""
    count = amount.count
    if count is None:
        return number
    return max(-amount.most, min(amount.most, number * (measured(count, board, sizes, task) // amount.per)))


def measured(count: Count, board: Board, sizes: i64, task: Task) -> int:
    measure, group = count.measure, count.group
    if measure == fx.CARDS:
        if group.side == groups.BOTH:
            return _cards(0, group, board, sizes, task) + _cards(1, group, board, sizes, task)
        return _cards(task.seat ^ group.side, group, board, sizes, task)
    if group.is_named():
        return _of_one_card(measure, group, board, task)
    seat = task.seat ^ group.side
    club = board.clubs[seat]
    if measure == fx.BAMBINI_BEHIND:
        return max(0, board.clubs[1 - seat].bambini - club.bambini)
    if measure == fx.BAMBINI:
        return club.bambini
    if measure == fx.ATTACK_DAMAGE:
        return 0 if board.attack is None else board.attack.damage_now()
    if measure == fx.EXCESS_DAMAGE:
        return 0 if board.attack is None else board.attack.excess
    if measure == fx.JUST_DONE:
        return task.done
    if measure == fx.TURN:
        return board.turn
    if measure == fx.IS_ACTIVE:
        return int(seat == board.active)
    if measure == fx.HAS_ATTACKED:
        # For the opponent, the last turn counts too.
        return int(club.last_attack_turn >= max(1, board.turn - group.side))
    if measure == fx.HAD_A_KO:
        return int(club.last_ko_turn >= max(1, board.turn - 1))
    assert measure == fx.PLAYED_THIS_TURN
    return len([one for one in board.played if seat == board.active and piece_fits(one, group, board)])


def _cards(seat: i64, group: Group, board: Board, sizes: i64, task: Task) -> i64:
    club = board.clubs[seat]
    if group.zone == groups.IN_HAND:
        return hand_size(sizes, seat)
    if group.zone == groups.IN_DECK:
        return deck_size(sizes, seat)
    if group.zone == groups.IN_SCARTI:
        return len([piece for piece in club.scarti if piece_fits(piece, group, board)])
    count: i64 = 0
    for animatore in club.animatori:
        if animatore is not None and fits(animatore, group, board, task):
            count += 1
    if group.kinds != 1 << ANIMATORE:
        for spot in range(things.SPOTS):
            count += things.count_at(spot, club, group, board)
    return count


def _of_one_card(measure: i64, group: Group, board: Board, task: Task) -> int:
    piece, ref = named_piece(group.aim, board, task), named_ref(group.aim, board, task)
    if piece == EMPTY:
        return 0
    card, animatore = board.cards.of(piece), board.find(ref)
    if measure == fx.FITS:
        if group.state == groups.ANY_STATE:
            return int(card.is_in(group))
        return int(animatore is not None and fits(animatore, group, board, task))
    if measure == fx.HAS_LEFT:
        return int(ref != EMPTY and animatore is None)
    if measure == fx.PRINTED_DAMAGE:
        return card.damage
    if measure == fx.PRINTED_COST:
        return materiali.total(card.cost)
    if animatore is None:
        # A card that has left play, or was never in it, goes by what is printed.
        return card.bs if measure == fx.BS_LEFT else 0
    return animatore.bs if measure == fx.BS_LEFT else board.full_bs(animatore) - animatore.bs
