"""All that is stored about a room. People go by their number in it, and moments are seconds since 1970."""

import time
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Final, Literal

from ludoteca.core.text import Text
from ludoteca.games.oratorio.decks import Deck
from ludoteca.rooms.errors import NoSuchMember, NotNow

MOST_PEOPLE: Final = 40
MOST_DEALS: Final = 20
MOST_SWISS_ROUNDS: Final = 8
# The ending of a game whose table was deleted, or cannot be resumed. It is no result.
VOID: Final = "void"

Format = Literal["same_deal", "own_deals", "swiss", "knockout"]
DrawRule = Literal["half", "bambini", "replay"]
Fate = Literal["eliminated", "missed", "unfinished"]


@dataclass(frozen=True)
class Settings:
    game: str
    seats: int
    format: Format
    level: str = "normal"
    turn_seconds: int = 0
    swiss_rounds: int = 0
    draws: DrawRule = "half"
    # For bots, and for players who choose no deck. Without any, all play the host's choice.
    ready_decks: dict[str, Deck] = field(default_factory=dict)
    hints: bool = False

    @property
    def is_tournament(self) -> bool:
        return self.format in ("swiss", "knockout")


@dataclass
class Member:
    number: int
    name: str
    token_hash: str | None = field(repr=False)
    removed: bool = False
    # What the form called the deck, and its cards as they were then.
    deck_choice: str = ""
    deck: Deck = field(default_factory=dict, repr=False)
    seen_at: float = 0


@dataclass(frozen=True)
class Encounter:
    threat: str
    fate: Fate


@dataclass(frozen=True)
class Outcome:
    """A finished game's open facts. The room keeps them, so that its results outlive the table."""

    ending: str
    scores: list[float]
    turn: int = 0
    bambini: list[int] = field(default_factory=list)
    children_safe: int = 0
    encounters: list[Encounter] = field(default_factory=list)


@dataclass
class RoomTable:
    """One game of a round. It is stored before its table is opened, so that any server can finish the job."""

    table_id: str
    number: int
    seed: int = field(repr=False)
    # By seat. `None` is a bot, and so is someone who has been removed.
    players: list[int | None]
    # Only until the table is open.
    decks: list[Deck] = field(default_factory=list, repr=False)
    friendly: bool = False
    is_replay: bool = False
    outcome: Outcome | None = None
    # What the game is worth to each seat, and what made that differ from its score.
    points: list[float] = field(default_factory=list)
    settled_by: Literal["", "bambini", "lot", "replay", "walkover"] = ""
    # Those of `players` who had been removed when it ended.
    absent: list[int] = field(default_factory=list)
    # A digest of the orders that its table was last given. Empty until the table is open.
    obeyed: str = field(default="", repr=False)

    @property
    def counts(self) -> bool:
        return not self.friendly and self.settled_by != "replay"

    @property
    def is_void(self) -> bool:
        return self.outcome is not None and self.outcome.ending == VOID

    @property
    def has_result(self) -> bool:
        return self.counts and self.outcome is not None and not self.is_void


@dataclass
class Round:
    """A round of a tournament, or a deal of Barndomen."""

    sittings: list[RoomTable] = field(default_factory=list)
    byes: list[int] = field(default_factory=list)
    # A knock-out's places, which meet two by two. `None` is an empty one.
    bracket: list[int | None] = field(default_factory=list)
    stopped: bool = False

    @property
    def is_complete(self) -> bool:
        """Nobody waits for a friendly game."""
        return all(sitting.outcome for sitting in self.sittings if sitting.counts)

    @property
    def bye_points(self) -> float:
        """As for a win, unless time stopped the round with no game won. Sitting out must not beat playing."""
        games = [sitting for sitting in self.sittings if sitting.counts]
        was_cut = any(each.outcome and each.outcome.ending in ("time", VOID) for each in games)
        is_won = any(each.has_result and 1 in each.points for each in games)
        return 0.5 if self.is_complete and was_cut and not is_won else 1

    def sitting_of(self, number: int) -> RoomTable | None:
        return next((sitting for sitting in reversed(self.sittings) if number in sitting.players), None)


@dataclass
class Room:
    id: str
    host_hash: str = field(repr=False)
    settings: Settings
    code: str
    code_issued_at: float
    # By number, in the order of joining.
    members: dict[int, Member] = field(default_factory=dict)
    # How many have ever joined, so that no number is given twice.
    joined: int = 0
    rounds: list[Round] = field(default_factory=list)
    joining: bool = True
    paused: bool = False
    closes_at: float | None = None
    over: bool = False
    revision: int = 0

    @property
    def people(self) -> list[Member]:
        return [member for member in self.members.values() if not member.removed]

    @property
    def current(self) -> Round | None:
        return self.rounds[-1] if self.rounds else None

    @property
    def time_is_up(self) -> bool:
        return self.closes_at is not None and self.closes_at <= time.time()

    @property
    def round_in_play(self) -> Round | None:
        current = self.current
        return current if current and not current.is_complete and not self.must_stop(current) else None

    def must_stop(self, round: Round) -> bool:
        return self.over or round.stopped or round is not self.current or self.time_is_up

    def sittings(self) -> Iterator[tuple[Round, RoomTable]]:
        return ((round, sitting) for round in self.rounds for sitting in round.sittings)

    def member(self, number: int) -> Member:
        if number not in self.members:
            raise NoSuchMember
        return self.members[number]

    def member_with(self, token_hash: str) -> Member | None:
        return next((member for member in self.members.values() if member.token_hash == token_hash), None)

    def is_in(self, number: int | None) -> bool:
        return number is not None and not self.members[number].removed

    def table_for(self, member: Member | None) -> str | None:
        """Where they have a game going."""
        sitting = self.current.sitting_of(member.number) if self.current and member else None
        return sitting.table_id if sitting and member and not (member.removed or sitting.outcome) else None

    def has_played(self, number: int) -> bool:
        return any(number in round.byes or round.sitting_of(number) for round in self.rounds)

    def has_result(self, number: int) -> bool:
        """Whether they saw a game that counts to its end. Removing them later takes nothing from it."""
        games = (sitting for _round, sitting in self.sittings() if sitting.has_result)
        return any(number in sitting.players and number not in sitting.absent for sitting in games)

    def is_listed(self, number: int) -> bool:
        return self.is_in(number) or self.has_result(number)

    def plays(self, number: int | None, sitting: RoomTable) -> bool:
        """Whether that seat of the game is, or was to the end, the member's own and not a bot's."""
        return number is not None and (
            number not in sitting.absent if sitting.outcome else self.is_in(number)
        )

    def require_open(self) -> None:
        if self.over:
            raise NotNow(Text("This room has ended."))
