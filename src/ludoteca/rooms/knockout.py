"""A knock-out's bracket, and who goes through it."""

from collections.abc import Sequence

from ludoteca.rooms.room import Room, Round

Places = list[int | None]


def first_bracket(players: Sequence[int]) -> Places:
    """Filled up to a power of two with byes, which are spread evenly, so that later rounds need none."""
    seeds = [0]
    while len(seeds) < len(players):
        seeds = [seed for high in seeds for seed in (high, 2 * len(seeds) - 1 - high)]
    return [players[seed] if seed < len(players) else None for seed in seeds]


def two_by_two(places: Sequence[int | None]) -> list[Places]:
    return [list(places[start : start + 2]) for start in range(0, len(places), 2)]


def through(room: Room, index: int) -> Places:
    """Who goes on from each pair of that round. `None` where nobody does, or it is not known yet."""
    if index + 1 < len(room.rounds):
        return room.rounds[index + 1].bracket
    return [_winner(room, room.rounds[index], pair) for pair in two_by_two(room.rounds[index].bracket)]


def still_in(room: Room) -> list[int]:
    """Once the latest round is complete."""
    return [
        player for player in through(room, len(room.rounds) - 1) if player is not None and room.is_in(player)
    ]


def _winner(room: Room, round: Round, pair: Places) -> int | None:
    """A finished game's result stands. Until there is one, the opponent of someone who has left goes on."""
    for room_table in round.tables:
        if room_table.has_result and set(room_table.players) == set(pair):
            return room_table.players[room_table.points.index(1)] if 1 in room_table.points else None
    present = [player for player in pair if room.is_in(player)]
    return present[0] if len(present) == 1 else None
