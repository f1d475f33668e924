"""Finding a place in a round that has begun."""

from dataclasses import dataclass
from typing import Literal

from ludoteca.core.text import Text
from ludoteca.rooms.errors import NotNow
from ludoteca.rooms.room import Member, Room, Round
from ludoteca.rooms.rounds import add_table


@dataclass(frozen=True)
class Place:
    """Against the member who has a `bye`, in a bot's `seat` at a table, or at a `new` one."""

    kind: Literal["bye", "seat", "new"]
    number: int = 0
    friendly: bool = False

    @property
    def name(self) -> str:
        return f"{self.kind}-{self.number}"


def waiting(room: Room) -> list[Member]:
    """Those who have no table in the round that is being played."""
    round = room.round_in_play
    return [member for member in room.people if round and not round.table_of(member.number)]


def places(room: Room) -> list[Place]:
    """The best first. A complete round has none, so a deal that has been shown is never dealt again."""
    round = room.round_in_play
    if round is None:
        return []
    # A place in a knock-out's later rounds has to be earned by winning.
    may_compete = room.settings.format != "knockout" or len(room.rounds) == 1
    with_a_bot = [
        Place("seat", room_table.number, room_table.friendly)
        for room_table in round.tables
        if (may_compete or room_table.friendly)
        and not (room_table.outcome or all(map(room.is_in, room_table.players)))
    ]
    return [
        *(Place("bye", number) for number in round.byes if may_compete and room.is_in(number)),
        *with_a_bot,
        Place("new", friendly=room.settings.is_tournament),
    ]


def places_for(room: Room, number: int) -> list[Place]:
    """A seat with their own group goes before the others."""
    group, round = room.group_of(number), room.round_in_play
    with_their_group = {
        Place("seat", room_table.number, room_table.friendly)
        for room_table in (round.running if round and group else [])
        if group in (room.group_of(player) for player in room_table.players if player is not None)
    }
    return sorted(places(room), key=lambda place: place.kind != "bye" and place not in with_their_group)


def seat(room: Room, number: int, place_name: str) -> None:
    member, round = room.member(number), room.round_in_play
    if round is None:
        raise NotNow(Text("No round is being played. Everyone is dealt in when the next one starts."))
    if member not in waiting(room):
        return
    place = next((place for place in places(room) if place.name == place_name), None)
    if place is None:
        raise NotNow(Text("That place is no longer free."))
    match place.kind:
        case "bye":
            _meet_the_bye(room, round, number, place.number)
        case "seat":
            _replace_a_bot(room, round, number, place.number)
        case "new":
            add_table(room, round, [number]).friendly = place.friendly


def seat_everyone(room: Room) -> None:
    for member in waiting(room):
        seat(room, member.number, places_for(room, member.number)[0].name)


def _meet_the_bye(room: Room, round: Round, number: int, holder: int) -> None:
    round.byes.remove(holder)
    if round.bracket:
        round.bracket[round.bracket.index(holder) ^ 1] = number
    friendly = round.table_of(holder)
    if friendly and not friendly.outcome:
        friendly.players[friendly.players.index(holder)] = None
    add_table(room, round, [holder, number])


def _replace_a_bot(room: Room, round: Round, number: int, table: int) -> None:
    room_table = next(each for each in round.tables if each.number == table and not each.outcome)
    seat = next(seat for seat, player in enumerate(room_table.players) if not room.is_in(player))
    if room_table.counts and round.bracket:
        round.bracket[round.bracket.index(room_table.players[seat])] = number
    room_table.players[seat] = number
