"""One game as it is played: a seed and a list of entries, with the offers that stand outside the moves."""

from dataclasses import dataclass
from typing import Literal, get_args

from ludoteca.core.checks import check_seat, game_over, not_a_move, nothing_to_choose, still_winnable
from ludoteca.core.errors import IllegalMove
from ludoteca.core.events import Event, Json
from ludoteca.core.luck import secret_seed
from ludoteca.core.protocols import Game
from ludoteca.core.text import Text

# The last two are a table's doing: this seat's timer ran out; and the time for the whole game did.
Action = Literal["move", "resign", "offer", "accept", "decline", "timeout", "time"]
ACTIONS: tuple[Action, ...] = get_args(Action)


@dataclass(frozen=True, slots=True)
class Entry:
    """Something that a seat did, what came of it, and the state's checksum afterwards."""

    seat: int
    action: Action
    move: str
    events: tuple[Event, ...]
    checksum: str


class Match:
    """An offer is of a draw in Oratorio and to stop in Barndomen. It ends the game once all seats agree."""

    def __init__(self, game: Game, seed: int | None = None) -> None:
        self.game = game
        self.seed = secret_seed() if seed is None else seed
        self.state = game.new(self.seed, events=True)
        self.opening = tuple(self.state.take_events())
        self.entries: list[Entry] = []
        self.moves_played = 0
        # For whoever resumes the game, if known: each seat's bot, or `None` for a person.
        self.players: tuple[str | None, ...] = ()
        self._offer_turn = -1
        self._agreed: tuple[int, ...] = ()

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

    def events(self) -> list[Event]:
        return [*self.opening, *(event for entry in self.entries for event in entry.events)]

    def events_seen_by(self, seat: int | None, since: int | None = None) -> list[Json]:
        """With `since`, only those after that many entries."""
        if since is None:
            return [event.seen_by(seat) for event in self.events()]
        return [event.seen_by(seat) for entry in self.entries[since:] for event in entry.events]

    def act(self, seat: int, action: Action, move: str = "") -> Entry:
        """Do one thing for `seat`; `move` is in notation. Raises `IllegalMove`, and changes nothing."""
        seat = check_seat(seat, self.game.seats)
        if self.state.to_move is None:
            raise game_over()
        spoken: list[Event] = []
        if action == "move":
            move = self._play(seat, move)
        elif action == "resign":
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
        events = (*spoken, *self.state.take_events())
        entry = Entry(seat, action, move if action == "move" else "", events, self.state.checksum())
        self.entries.append(entry)
        return entry

    def _play(self, seat: int, text: str) -> str:
        if seat != self.state.to_move:
            raise nothing_to_choose()
        move = self.state.parse(text)
        self.state.play(move)
        self.moves_played += 1
        return self.state.notation(move)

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
