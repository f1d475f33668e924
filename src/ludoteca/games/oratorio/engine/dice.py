"""Dice that other cards may change before they count. Of several dice rolled together, that is the first."""

from mypy_extensions import i64

from ludoteca.games.oratorio.engine.cards import EMPTY
from ludoteca.games.oratorio.engine.effect import ROLLS
from ludoteca.games.oratorio.engine.pending import Task
from ludoteca.games.oratorio.engine.position import Position


def roll_openly(position: Position, seat: i64) -> int:
    """Gives 0, and rolls nothing, in a set where no card waits for a die."""
    if (position.board.cards.watched >> ROLLS) & 1 == 0:
        return 0
    die = position.roll(seat)
    position.board.announce(ROLLS, seat, EMPTY, EMPTY, die)
    return die


def must_wait(position: Position, task: Task) -> bool:
    """Call it before a roll. If true, come back to that roll once the others have answered."""
    if task.open_die > 0:
        return False
    task.open_die = roll_openly(position, task.seat)
    return task.open_die > 0


def roll(position: Position, task: Task) -> int:
    die, task.open_die = task.open_die, 0
    return die or position.roll(task.seat)
