"""What a step leaves behind on the board. Never changed once made, so copies of a board share them."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from ludoteca.games.oratorio.engine.pending import Task

# The `amount` of a card's leaving, if it has no Passiva to answer that with.
SILENTLY: Final = 1


@mypyc_attr(acyclic=True)
class Status:
    """The step that `task` was at holds in the turns `since` to `through`: a modifier, or steps to come."""

    def __init__(
        self, task: Task, target: i64, plus: int, since: i64, through: i64, spared: list[int]
    ) -> None:
        self.task = task
        # The one Animatore that it is on, or EMPTY if it is on all of its step's group.
        self.target = target
        self.plus = plus
        self.since = since
        self.through = through
        # Of that group, the refs of those who were out of the step's reach.
        self.spared = spared

    def __reduce__(self) -> tuple[object, ...]:
        return Status, (self.task, self.target, self.plus, self.since, self.through, self.spared)


@mypyc_attr(acyclic=True)
class Occurrence:
    """An event that abilities may wait for. `piece` is EMPTY for a club's own, and for a face-down Gioco."""

    def __init__(self, event: i64, seat: i64, piece: i64, ref: i64, amount: int) -> None:
        self.event = event
        self.seat = seat
        self.piece = piece
        self.ref = ref
        self.amount = amount

    def __reduce__(self) -> tuple[object, ...]:
        return Occurrence, (self.event, self.seat, self.piece, self.ref, self.amount)
