"""Starting a round: who sits at which table."""

import itertools
import random
import secrets
from collections import Counter
from collections.abc import Sequence

from ludoteca.core.rng import secret_seed
from ludoteca.core.text import Text
from ludoteca.play.table import new_table_id
from ludoteca.rooms import groups, knockout, swiss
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
    if room.settings.is_ladder:
        raise NotNow(Text("A club has no rounds. Its members ask for games themselves."))
    if number <= len(room.rounds):
        return
    _require_ready(room, number)
    people = [member.number for member in room.people]
    rng.shuffle(people)
    round = Round()
    match room.settings.format:
        case "swiss":
            tables = _swiss_pairs(room, round, people)
        case "knockout":
            tables = _knockout_pairs(room, round, people)
        case _:
            tables = groups.deal(room, people)
    for players in tables:
        add_table(room, round, players)
    # Nobody sits idle: those with a bye, and those who are out, play for fun.
    idle = [person for person in people if round.table_of(person) is None]
    for players in groups.deal(room, idle):
        add_table(room, round, players).friendly = True
    if room.time_is_up:
        room.closes_at = None
    room.paused = False
    room.rounds.append(round)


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
    ranked = sorted(shuffled, key=places.__getitem__)
    within = [swiss.pair(group, met, byes) for group in groups.by_group(room, ranked).values()]
    # Each group's odd one out meets another's, so that there is one bye at most.
    left_over = {odd_one for _pairs, odd_one in within}
    across, bye = swiss.pair([player for player in ranked if player in left_over], met, byes)
    pairs = [*(pair for pairs, _odd_one in within for pair in pairs), *across]
    round.byes = [] if bye is None else [bye]
    return [list(pair) for pair in pairs]


def _knockout_pairs(room: Room, round: Round, shuffled: list[int]) -> list[list[int]]:
    played = len(room.rounds)
    round.bracket = knockout.through(room, played - 1) if played else _first_bracket(room, shuffled)
    # A winner who has left since keeps their place in the bracket, and their opponent has a bye.
    pairs = [
        [player for player in pair if player is not None and room.is_in(player)]
        for pair in knockout.two_by_two(round.bracket)
    ]
    round.byes = [pair[0] for pair in pairs if len(pair) == 1]
    return [pair for pair in pairs if len(pair) == 2]


def _first_bracket(room: Room, shuffled: list[int]) -> knockout.Places:
    """Pairs from one group take the games, and whoever is left takes the byes."""
    bracket = knockout.first_bracket(shuffled)
    if not any(map(room.group_of, shuffled)):
        return bracket
    pairs_first = sorted(groups.deal(room, shuffled), key=len, reverse=True)
    taken = [place for place, player in enumerate(bracket) if player is not None]
    games_first = sorted(taken, key=lambda place: bracket[place ^ 1] is None)
    for place, player in zip(games_first, itertools.chain(*pairs_first), strict=True):
        bracket[place] = player
    return bracket


def _deck_of(room: Room, player: int | None) -> Deck:
    chosen = None if player is None else room.members[player].deck
    return chosen or secrets.choice(list(room.settings.ready_decks.values()))
