"""What a finished game comes to."""

import random

from ludoteca.core.match import Match
from ludoteca.rooms.room import VOID, Outcome, Room, RoomTable, Round, Settings
from ludoteca.rooms.room_rules import room_rules_of
from ludoteca.rooms.rounds import add_table


def outcome_of(match: Match) -> Outcome | None:
    """From what a spectator sees."""
    state = match.state
    if state.ending is None:
        return None
    rules = room_rules_of(match.game.name)
    tie_breaks = rules.tie_breaks(state.view(None).to_dict())
    return Outcome(state.ending, state.scores(), state.turn, tie_breaks, rules.facts(match))


def void_outcome(settings: Settings) -> Outcome:
    return Outcome(VOID, [0] * settings.seats)


def record(room: Room, round: Round, room_table: RoomTable, outcome: Outcome, rng: random.Random) -> None:
    """Notes the outcome once, and settles a drawn game by the room's rule. A lost table is dealt again."""
    if room_table.outcome:
        return
    room_table.outcome, room_table.points = outcome, outcome.scores
    room_table.absent = [each for each in room_table.players if each is not None and not room.is_in(each)]
    if room_table.friendly or not room.settings.is_tournament:
        return
    can_replay = not room.must_stop(round) and all(map(room.is_in, room_table.players))
    if room_table.is_void:
        if can_replay:
            _replay(room, round, room_table).is_replay = room_table.is_replay
    elif round.bracket and room_table.absent:
        room_table.points, room_table.settled_by = (
            [float(room.is_in(each)) for each in room_table.players],
            "walkover",
        )
    elif (
        0.5 in outcome.scores and room.settings.draws == "replay" and can_replay and not room_table.is_replay
    ):
        _replay(room, round, room_table).is_replay = True
    elif 0.5 in outcome.scores and room.settings.draws != "half":
        _break_the_tie(room_table, outcome, rng)


def _replay(room: Room, round: Round, room_table: RoomTable) -> RoomTable:
    room_table.settled_by = "replay"
    again = add_table(room, round, room_table.players)
    again.number = room_table.number
    return again


def _break_the_tie(room_table: RoomTable, outcome: Outcome, rng: random.Random) -> None:
    first, second = outcome.tie_breaks
    winner = rng.randrange(2) if first == second else int(second > first)
    room_table.points = [float(seat == winner) for seat in range(2)]
    room_table.settled_by = "lot" if first == second else "tie_break"
