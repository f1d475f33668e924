"""Starting a round: who sits at which table."""

import math
import random
import secrets
from collections import Counter
from collections.abc import Sequence

from ludoteca.core.rng import secret_seed
from ludoteca.core.text import Text
from ludoteca.play.table import new_table_id
from ludoteca.rooms import knockout, swiss
from ludoteca.rooms.errors import NotNow
from ludoteca.rooms.room import MOST_DEALS, Deck, Room, RoomTable, Round
from ludoteca.rooms.standings import standings


def all_rounds_played(room: Room) -> bool:
    if room.current is None or not room.current.is_complete:
        return False
    match room.settings.format:
        case "swiss":
            return len(room.rounds) >= room.settings.swiss_rounds
        case "knockout":
            return len(knockout.still_in(room)) <= 1
    return len(room.rounds) >= MOST_DEALS


def start_round(room: Room, number: int, rng: random.Random) -> None:
    """`number` is the round that the host means, so that a double click or a second tab starts only one."""
    if number <= len(room.rounds):
        return
    _require_ready(room, number)
    people = [member.number for member in room.people]
    rng.shuffle(people)
    round = Round()
    match room.settings.format:
        case "swiss":
            groups = _swiss_pairs(room, round, people)
        case "knockout":
            groups = _knockout_pairs(room, round, people)
        case _:
            groups = spread(people, room.settings.seats)
    for group in groups:
        add_table(room, round, group)
    # Nobody sits idle: those with a bye, and those who are out, play for fun.
    idle = [person for person in people if round.table_of(person) is None]
    for group in spread(idle, room.settings.seats):
        add_table(room, round, group).friendly = True
    if room.time_is_up:
        room.closes_at = None
    room.paused = False
    room.rounds.append(round)


def spread(people: Sequence[int], seats: int) -> list[list[int]]:
    """Over as few tables as hold them, and evenly, so that four make two pairs and nobody is left alone."""
    tables = math.ceil(len(people) / seats)
    return [list(people[table::tables]) for table in range(tables)]


def add_table(room: Room, round: Round, people: Sequence[int | None]) -> RoomTable:
    players = [*people, *[None] * (room.settings.seats - len(people))]
    shares_deal = room.settings.format == "same_deal" and round.tables
    room_table = RoomTable(
        table_id=new_table_id(),
        number=max((room_table.number for room_table in round.tables), default=0) + 1,
        seed=round.tables[0].seed if shares_deal else secret_seed(),
        players=players,
        decks=[_deck_of(room, player) for player in players] if room.settings.ready_decks else [],
    )
    round.tables.append(room_table)
    return room_table


def _require_ready(room: Room, number: int) -> None:
    room.require_open()
    if number > len(room.rounds) + 1 or (room.current and not room.current.is_complete):
        raise NotNow(Text("Some tables are still playing. Wait for them, or stop the games."))
    if all_rounds_played(room):
        raise NotNow(Text("The last round has been played."))
    if not room.people:
        raise NotNow(Text("Nobody has joined yet."))
    if room.settings.is_tournament and len(room.people) < 2:
        raise NotNow(Text("A tournament needs at least two players."))


def _swiss_pairs(room: Room, round: Round, shuffled: list[int]) -> list[list[int]]:
    places = {row.member: row.place for row in standings(room)}
    met = {
        frozenset(player for player in room_table.players if player is not None)
        for _round, room_table in room.tables()
        if room_table.counts
    }
    byes = Counter(player for earlier in room.rounds for player in earlier.byes)
    pairs, bye = swiss.pair(sorted(shuffled, key=places.__getitem__), met, byes)
    round.byes = [] if bye is None else [bye]
    return [list(pair) for pair in pairs]


def _knockout_pairs(room: Room, round: Round, shuffled: list[int]) -> list[list[int]]:
    played = len(room.rounds)
    round.bracket = knockout.through(room, played - 1) if played else knockout.first_bracket(shuffled)
    # A winner who has left since keeps their place in the bracket, and their opponent has a bye.
    pairs = [
        [player for player in pair if player is not None and room.is_in(player)]
        for pair in knockout.two_by_two(round.bracket)
    ]
    round.byes = [pair[0] for pair in pairs if len(pair) == 1]
    return [pair for pair in pairs if len(pair) == 2]


def _deck_of(room: Room, player: int | None) -> Deck:
    chosen = None if player is None else room.members[player].deck
    return chosen or secrets.choice(list(room.settings.ready_decks.values()))
