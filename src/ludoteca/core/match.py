"""One game as it is played: a seed and a list of entries, with the offers that stand outside the moves."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from operator import attrgetter

from ludoteca.core.checks import check_seat, game_over, not_a_move, nothing_to_choose, still_winnable
from ludoteca.core.entry import ACTIONS, Action, Entry
from ludoteca.core.errors import BadRecord, IllegalMove, LudotecaError
from ludoteca.core.events import Event, Json
from ludoteca.core.protocols import Game, State
from ludoteca.core.rng import secret_seed
from ludoteca.core.text import Text


class Match:
    """An offer is of a draw, or to stop a hopeless game. It ends the game once all seats agree."""

    def __init__(self, game: Game, seed: int | None = None) -> None:
        self.game = game
        self.seed = secret_seed() if seed is None else seed
        self.state = game.new(self.seed, events=True)
        self.opening = tuple(self.state.take_events())
        self.entries: list[Entry] = []
        # An undo counts too, so that no two positions of a game have the same number.
        self.moves_played = 0
        # For whoever resumes the game, if known: each seat's bot, or `None` for a person.
        self.players: tuple[str | None, ...] = ()
        self._offer_turn = -1
        self._agreed: tuple[int, ...] = ()
        # The decisions that an undo can go back to: how many entries there were, and the state.
        self._ways_back: tuple[tuple[int, State], ...] = ()
        # The places in `entries` of what each undo took back, and of the undo itself.
        self._undone: tuple[range, ...] = ()

    def copy(self) -> "Match":
        twin = object.__new__(type(self))
        vars(twin).update(vars(self))
        twin.state = self.state.copy()
        twin.entries = self.entries.copy()
        return twin

    @property
    def agreed(self) -> tuple[int, ...]:
        """The seats behind the standing offer, its maker first. An offer lapses with its turn."""
        standing = self._offer_turn == self.state.turn and self.state.to_move is not None
        return self._agreed if standing else ()

    def may_offer(self) -> bool:
        return self.state.may_agree_to_end() and self._offer_turn != self.state.turn

    def may_undo(self, seat: int | None) -> bool:
        """Whether that seat has made a choice, and nothing has come to light since."""
        return bool(self._ways_back) and seat == self.state.to_move

    def standing_entries(self) -> list[Entry]:
        """The entries without the undos and what they took back."""
        void: set[int] = set().union(*self._undone)
        return [entry for place, entry in enumerate(self.entries) if place not in void]

    def events(self) -> list[Event]:
        return [*self.opening, *(event for entry in self.entries for event in entry.events)]

    def events_seen_by(self, seat: int | None, since: int | None = None) -> list[Json]:
        """With `since`, only those after that many entries."""
        if since is None:
            return [event.seen_by(seat) for event in self.events()]
        return [event.seen_by(seat) for entry in self.entries[since:] for event in entry.events]

    def act(self, seat: int, action: Action, move: str = "", *, by_stand_in: bool = False) -> Entry:
        """Do one thing for `seat`; `move` is in notation. Raises `IllegalMove`, and changes nothing."""
        entry = self._act(seat, action, move)
        if by_stand_in:
            entry = self.entries[-1] = entry.marked_as_stand_in()
        return entry

    def replay(self, entries: Iterable[Entry], *, check_events: bool = False) -> None:
        """Do again what stored entries say was done. Raises `BadRecord` at the first that leads elsewhere."""
        for saved in entries:
            number, what = len(self.entries) + 1, f'"{saved.move or saved.action}" by seat {saved.seat}'
            try:
                played = self.act(saved.seat, saved.action, saved.move, by_stand_in=saved.by_stand_in)
            except LudotecaError as error:
                raise bad_move(number, f"{what} is impossible. {str(error).rstrip('.')}") from None
            if played.checksum != saved.checksum or (check_events and played != saved):
                raise bad_move(number, f"{what} does not lead to what was saved")

    def resume(self, entries: Sequence[Entry]) -> None:
        """As `replay`, but older entries are taken as they are, and the last checksum vouches for them.

        An undo never reaches past another seat's entry, so a seat's finished run of moves needs no way back.
        """
        runs = [list(run) for _seat, run in groupby(entries, attrgetter("seat"))]
        for run in runs:
            if run is runs[-1] or any(entry.action != "move" for entry in run):
                self.replay(run)
                continue
            for entry in run:
                self.state.play(self.state.parse(entry.move))
            self.state.take_events()
            self.entries += run
            self.moves_played += len(run)
            self._ways_back = ()

    def _act(self, seat: int, action: Action, move: str) -> Entry:
        seat = check_seat(seat, self.game.seats)
        if self.state.to_move is None:
            raise game_over()
        if action == "move":
            return self._play(seat, move)
        if action == "undo":
            return self._undo(seat)
        spoken: list[Event] = []
        if action == "resign":
            self.state.resign(seat)
        elif action in ("timeout", "time") and seat != self.state.to_move:
            raise nothing_to_choose()
        elif action == "time":
            self.state.call_time()
        elif action == "timeout":
            spoken.append(Event(action, seat))
        else:
            self._negotiate(seat, action)
            spoken.append(Event(action, seat))
        self._ways_back = ()
        return self._enter(seat, action, "", *spoken)

    def _enter(self, seat: int, action: Action, move: str, *spoken: Event) -> Entry:
        entry = Entry(seat, action, move, (*spoken, *self.state.take_events()), self.state.checksum())
        self.entries.append(entry)
        return entry

    def _play(self, seat: int, text: str) -> Entry:
        if seat != self.state.to_move:
            raise nothing_to_choose()
        move, before = self.state.parse(text), self.state.copy()
        self.state.play(move)
        self.moves_played += 1
        entry = self._enter(seat, "move", self.state.notation(move))
        if not self.game.may_take_back(before, entry.events, self.state):
            self._ways_back = ()
        elif len(before.legal_moves()) > 1:
            # A forced move goes back with the choice before it, or a table would at once make it again.
            self._ways_back += ((len(self.entries) - 1, before),)
        return entry

    def _undo(self, seat: int) -> Entry:
        if not self.may_undo(seat):
            raise IllegalMove(Text("There is no move that you can take back now."))
        (place, state), self._ways_back = self._ways_back[-1], self._ways_back[:-1]
        # Copies of this match share the old state.
        self.state = state.copy()
        self.moves_played += 1
        self._undone += (range(place, len(self.entries) + 1),)
        return self._enter(seat, "undo", "", Event("undo", seat))

    def _negotiate(self, seat: int, action: Action) -> None:
        if action not in ACTIONS:
            raise not_a_move()
        if action == "offer":
            if not self.state.may_agree_to_end():
                raise still_winnable()
            if not self.may_offer():
                raise IllegalMove(Text("Only one offer can be made in a turn."))
            self._offer_turn, self._agreed = self.state.turn, (seat,)
        elif not self.agreed or seat in self.agreed:
            raise IllegalMove(Text("There is no offer for you to answer."))
        elif action == "decline":
            self._agreed = ()
        else:
            if len(self._agreed) + 1 == self.game.seats:
                self.state.agree_to_end()
            self._agreed += (seat,)


def bad_move(number: int, cause: str) -> BadRecord:
    return BadRecord(f"Move {number} is bad: {cause}.", number)
