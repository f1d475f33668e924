"""Whose cards a browser is shown. Where people share a device, only those of the one who uncovered them."""

from typing import NamedTuple

from ludoteca.play.seats import seats_of
from ludoteca.play.table import Table


class Visibility(NamedTuple):
    """What one browser may see and do at this moment."""

    # The browser's seats: none for a spectator.
    mine: tuple[int, ...]
    # Whose secrets are on the screen.
    seat: int | None = None
    # Who is offered their moves. If it is not `seat`, the moves are open to all.
    decider: int | None = None
    # Who has to uncover their cards to go on.
    covered: int | None = None
    # Whether they can instead say no to a reaction without looking.
    may_pass_unseen: bool = False
    # Whether they were the last to look, so that the device need not change hands.
    keeps_device: bool = False

    @property
    def shared(self) -> bool:
        return len(self.mine) > 1


class Viewer:
    """It lasts as long as one request or one socket, so a page always begins covered."""

    def __init__(self, table: Table, token_hash: str) -> None:
        self.table = table
        self.token_hash = token_hash
        self.uncovered: int | None = None
        # Whose cards were hidden because another had to decide, if nobody has looked since.
        self._interrupted: int | None = None

    @property
    def mine(self) -> tuple[int, ...]:
        return seats_of(self.token_hash, self.table.seats)

    @property
    def seat(self) -> int | None:
        """The seat that an action is for, unless it names one."""
        mine, to_move = self.mine, self.table.match.state.to_move
        return to_move if to_move in mine else next(iter(mine), None)

    def visibility(self) -> Visibility:
        table, mine, state = self.table, self.mine, self.table.match.state
        asked = state.to_move if state.to_move in mine and table.is_asked(state.to_move) else None
        if len(mine) <= 1:
            return Visibility(mine, self.seat, asked)
        interruption = table.turn_policy.waiver(state) is not None
        if self.uncovered is not None:
            self._interrupted = None
            if self.uncovered != state.to_move and (asked is not None or not interruption):
                self._interrupted, self.uncovered = self.uncovered, None
        if self.uncovered is not None or asked is None:
            return Visibility(mine, self.uncovered, asked)
        if table.turn_policy.needs_no_hand(state):
            return Visibility(mine, decider=asked)
        keeps_device = asked == self._interrupted
        return Visibility(mine, covered=asked, may_pass_unseen=interruption, keeps_device=keeps_device)
