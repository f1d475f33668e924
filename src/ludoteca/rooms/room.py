"""All that is stored about a room. People go by their number in it, and moments are seconds since 1970."""

import time
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Final, Literal

from ludoteca.core.events import Json
from ludoteca.core.registry import spec_of
from ludoteca.core.text import Text
from ludoteca.rooms.errors import NoSuchMember, NotNow

MOST_PEOPLE: Final = 40
# Few of a ladder's members are there on the same day.
MOST_IN_A_LADDER: Final = 100
MOST_DEALS: Final = 20
MOST_SWISS_ROUNDS: Final = 8
# How long after their page last asked someone still counts as being there.
CONNECTED_SECONDS: Final = 20
# The ending of a game whose table was deleted, or cannot be resumed. It is no result.
VOID: Final = "void"

Format = Literal["same_deal", "own_deals", "swiss", "knockout", "ladder"]
# "bambini" is the form's word for the game's own tie-break.
DrawRule = Literal["half", "bambini", "replay"]
# Copies by card.
Deck = dict[str, int]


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

    @property
    def is_ladder(self) -> bool:
        return self.format == "ladder"

    @property
    def is_cooperative(self) -> bool:
        return spec_of(self.game).is_cooperative

    @property
    def most_people(self) -> int:
        return MOST_IN_A_LADDER if self.is_ladder else MOST_PEOPLE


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

    @property
    def is_connected(self) -> bool:
        return time.time() - self.seen_at < CONNECTED_SECONDS


@dataclass(frozen=True)
class Outcome:
    """A finished game's open facts. The room keeps them, so that its results outlive the table."""

    ending: str
    scores: list[float]
    turn: int = 0
    # From the game's `RoomRules`.
    tie_breaks: list[int] = field(default_factory=list)
    facts: Json = field(default_factory=dict)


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
    settled_by: Literal["", "tie_break", "lot", "replay", "walkover"] = ""
    # Those of `players` who had been removed when it ended.
    absent: list[int] = field(default_factory=list)
    # A digest of the settings that its table was last given. Empty until the table is open.
    applied: str = field(default="", repr=False)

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
    """A round of a tournament, or one deal for every team.

    A ladder has only one. It holds the latest finished games, the oldest first, and then the running ones.
    """

    tables: list[RoomTable] = field(default_factory=list)
    byes: list[int] = field(default_factory=list)
    # A knock-out's places, which meet two by two. `None` is an empty one.
    bracket: list[int | None] = field(default_factory=list)
    stopped: bool = False

    @property
    def is_complete(self) -> bool:
        """Nobody waits for a friendly game."""
        return all(room_table.outcome for room_table in self.tables if room_table.counts)

    @property
    def running(self) -> list[RoomTable]:
        return [room_table for room_table in self.tables if not room_table.outcome]

    @property
    def bye_points(self) -> float:
        """As for a win, unless time stopped the round with no game won. Sitting out must not beat playing."""
        games = [room_table for room_table in self.tables if room_table.counts]
        was_cut = any(each.outcome and each.outcome.ending in ("time", VOID) for each in games)
        is_won = any(each.has_result and 1 in each.points for each in games)
        return 0.5 if self.is_complete and was_cut and not is_won else 1

    def table_of(self, number: int) -> RoomTable | None:
        return next(
            (room_table for room_table in reversed(self.tables) if number in room_table.players), None
        )


@dataclass(frozen=True)
class Rating:
    """The rating library's estimate of a skill and its doubt, and the number that is shown for them."""

    mu: float
    sigma: float
    points: int


@dataclass
class Tally:
    """Of the games that have counted in a ladder."""

    wins: int = 0
    draws: int = 0
    losses: int = 0

    @property
    def games(self) -> int:
        return self.wins + self.draws + self.losses

    def add(self, score: float) -> None:
        self.wins += score == 1
        self.draws += score == 0.5
        self.losses += score == 0


@dataclass
class Ladder:
    """Results are added up here as they come, so no old game is ever needed."""

    # By member, when they asked for a game. The earliest first.
    requests: dict[int, float] = field(default_factory=dict)
    ratings: dict[int, Rating] = field(default_factory=dict)
    tallies: dict[int, Tally] = field(default_factory=dict)
    # The whole club's, in a co-operative game.
    together: Tally = field(default_factory=Tally)
    hides_ranking: bool = False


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
    # By member, the number of the group that the host has put them in.
    groups: dict[int, int] = field(default_factory=dict)
    ladder: Ladder = field(default_factory=Ladder)

    def __post_init__(self) -> None:
        if self.settings.is_ladder and not self.rounds:
            self.rounds.append(Round())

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
        """One that everyone should have a seat in, which a ladder's is not."""
        current = None if self.settings.is_ladder else self.current
        return current if current and not current.is_complete and not self.must_stop(current) else None

    def must_stop(self, round: Round) -> bool:
        return self.over or round.stopped or round is not self.current or self.time_is_up

    def tables(self) -> Iterator[tuple[Round, RoomTable]]:
        return ((round, room_table) for round in self.rounds for room_table in round.tables)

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
        room_table = self.current.table_of(member.number) if self.current and member else None
        return (
            room_table.table_id
            if room_table and member and not (member.removed or room_table.outcome)
            else None
        )

    def has_played(self, number: int) -> bool:
        return any(number in round.byes or round.table_of(number) for round in self.rounds)

    def has_result(self, number: int) -> bool:
        """Whether they saw a game that counts to its end. Removing them later takes nothing from it."""
        games = (room_table for _round, room_table in self.tables() if room_table.has_result)
        return any(number in room_table.players and number not in room_table.absent for room_table in games)

    def is_listed(self, number: int) -> bool:
        return self.is_in(number) or (self.has_result(number) and not self.settings.is_ladder)

    def group_of(self, number: int) -> int:
        """0 is no group."""
        return self.groups.get(number, 0)

    def erase(self, number: int) -> None:
        """All that is kept about a member, but for their seats in the rounds."""
        del self.members[number]
        self.groups.pop(number, None)
        self.ladder.requests.pop(number, None)
        self.ladder.ratings.pop(number, None)
        self.ladder.tallies.pop(number, None)

    def plays(self, number: int | None, room_table: RoomTable) -> bool:
        """Whether that seat of the game is, or was to the end, the member's own and not a bot's."""
        return number is not None and (
            number not in room_table.absent if room_table.outcome else self.is_in(number)
        )

    def require_open(self) -> None:
        if self.over:
            raise NotNow(Text("This room has ended."))
