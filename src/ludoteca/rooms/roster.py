"""Who is in a room. Each function changes the room in place, and doing it twice is doing it once."""

import itertools
import time
from collections.abc import Sequence

from ludoteca.core.errors import BadSetting
from ludoteca.core.spelling import folded
from ludoteca.core.text import Text
from ludoteca.play.seats import LONGEST_NICKNAME, nickname
from ludoteca.rooms.errors import NoSuchMember, NotNow
from ludoteca.rooms.room import Deck, Member, Room, Round


def join(room: Room, token_hash: str, typed: str) -> None:
    if member := room.member_with(token_hash):
        if member.removed:
            raise NotNow(Text("The host has taken you out of this room. Ask to be let back in."))
        return
    room.require_open()
    if not room.joining and token_hash != room.host_hash:
        raise NotNow(Text("The host has closed this room to new players."))
    _require_space(room)
    name = _free_name(room, typed)
    room.joined += 1
    room.members[room.joined] = Member(room.joined, name, token_hash, seen_at=time.time())


def rename(room: Room, number: int, typed: str) -> None:
    member = room.member(number)
    member.name = _free_name(room, typed, member)


def choose_deck(room: Room, token_hash: str, choice: str, deck: Deck) -> None:
    room.require_open()
    member = room.member_with(token_hash)
    if member is None or member.removed:
        raise NoSuchMember
    member.deck_choice, member.deck = choice, deck


def remove(room: Room, number: int) -> None:
    room.require_open()
    room.member(number).removed = True
    room.ladder.requests.pop(number, None)


def let_back_in(room: Room, number: int) -> None:
    """With their points, and their seat unless someone else has been given it."""
    room.require_open()
    member = room.member(number)
    if member.token_hash is None:
        raise NoSuchMember
    if member.removed:
        _require_space(room)
        member.name, member.removed = _numbered_if_taken(room, member.name), False


def former_selves(room: Room, number: int) -> list[Member]:
    """Whom a newcomer could be, back on another device."""
    if (
        room.over
        or not room.is_in(number)
        or number in room.ladder.tallies
        or any(each.has_result and number in each.players for _, each in room.tables())
    ):
        return []
    return [member for member in room.members.values() if member.number < number and member.token_hash]


def reunite(room: Room, number: int, former_number: int) -> None:
    """The newcomer's browser takes over an earlier member's name, seat and points."""
    newcomer, former = room.member(number), room.member(former_number)
    if former not in former_selves(room, number):
        raise NotNow(Text("Only a newcomer who has not finished a game yet can take over from someone."))
    if room.settings.is_ladder:
        _reassign_in_ladder(room, number, former_number)
    else:
        for round in room.rounds:
            is_placed = round.table_of(former_number) or former_number in round.bracket
            _reassign(round, number, None if is_placed else former_number)
    room.erase(number)
    former.token_hash, former.seen_at = newcomer.token_hash, newcomer.seen_at
    let_back_in(room, former_number)


def _reassign_in_ladder(room: Room, number: int, former: int) -> None:
    """The newcomer's game goes on under the old name, unless that has a game going too."""
    round = room.rounds[0]
    successor = None if any(former in each.players for each in round.running) else former
    round.tables = [each for each in round.tables if not (each.outcome and number in each.players)]
    for room_table in round.running:
        room_table.players = [successor if each == number else each for each in room_table.players]
    room.ladder.requests.pop(former, None)


def _reassign(round: Round, number: int, successor: int | None) -> None:
    """A member's places go to another. With `None` they fall empty, and an opponent is left with a bye."""

    def replaced(places: Sequence[int | None]) -> list[int | None]:
        return [successor if each == number else each for each in places]

    round.bracket = replaced(round.bracket)
    round.byes = [each for each in replaced(round.byes) if each is not None]
    for room_table in (each for each in round.tables if number in each.players):
        room_table.players = replaced(room_table.players)
        others = [each for each in room_table.players if each is not None]
        is_duel = len(room_table.players) == 2
        if successor is None and room_table.counts and (is_duel or not others):
            room_table.friendly = True
            round.byes += others


def hand_over(room: Room, old_hash: str, new_hash: str) -> None:
    """A browser is one member at most, so whoever the new one was until now leaves."""
    moving, displaced = room.member_with(old_hash), room.member_with(new_hash)
    if moving is None or moving is displaced or (displaced and moving.removed):
        return
    if displaced:
        displaced.token_hash, displaced.removed = None, displaced.removed or not room.over
    moving.token_hash = new_hash


def forget(room: Room, token_hash: str) -> None:
    """The others' results still need the number, and those of a room that has ended stay as they are."""
    member = room.member_with(token_hash)
    if member is None:
        return
    room.erase(member.number)
    if room.has_played(member.number):
        removed = member.removed or not room.over or room.settings.is_ladder
        room.members[member.number] = Member(member.number, "", None, removed)


def _require_space(room: Room) -> None:
    if len(room.people) >= room.settings.most_people:
        raise NotNow(Text("This room is full: it holds {n} players.", n=room.settings.most_people))


def _free_name(room: Room, typed: str, owner: Member | None = None) -> str:
    name = nickname(typed)
    if not folded(name):
        raise BadSetting(Text("Type a nickname."))
    if _is_taken(room, name, owner):
        raise NotNow(Text("Someone here is already called {name}. Add a letter or a number.", name=name))
    return name


def _numbered_if_taken(room: Room, name: str) -> str:
    numbered = (f"{name[: LONGEST_NICKNAME - len(f' {n}')].rstrip()} {n}" for n in itertools.count(2))
    return next(each for each in itertools.chain([name], numbered) if not _is_taken(room, each))


def _is_taken(room: Room, name: str, owner: Member | None = None) -> bool:
    return any(folded(member.name) == folded(name) for member in room.people if member is not owner)
