"""What a finished game comes to."""

import random

from ludoteca.core.events import Json
from ludoteca.core.match import Match
from ludoteca.rooms.room import VOID, Encounter, Outcome, Room, RoomTable, Round, Settings
from ludoteca.rooms.rounds import add_sitting


def outcome_of(match: Match) -> Outcome | None:
    """From what a spectator sees."""
    state = match.state
    if state.ending is None:
        return None
    view = state.view(None).to_dict()
    if match.game.name == "oratorio":
        return Outcome(state.ending, state.scores(), state.turn, [club["bambini"] for club in view["seats"]])
    safe = sum(child["safe"] for child in view["children"])
    met = _encounters(match.events_seen_by(None))
    return Outcome(state.ending, state.scores(), state.turn, children_safe=safe, encounters=met)


def void_outcome(settings: Settings) -> Outcome:
    return Outcome(VOID, [0] * settings.seats)


def record(room: Room, round: Round, sitting: RoomTable, outcome: Outcome, luck: random.Random) -> None:
    """Notes the outcome once, and settles a drawn game by the room's rule. A lost table is dealt again."""
    if sitting.outcome:
        return
    sitting.outcome, sitting.points = outcome, outcome.scores
    sitting.absent = [each for each in sitting.players if each is not None and not room.is_in(each)]
    if sitting.friendly or not room.settings.is_tournament:
        return
    can_replay = not room.must_stop(round) and all(map(room.is_in, sitting.players))
    if sitting.is_void:
        if can_replay:
            _replay(room, round, sitting).is_replay = sitting.is_replay
    elif round.bracket and sitting.absent:
        sitting.points, sitting.settled_by = [float(room.is_in(each)) for each in sitting.players], "walkover"
    elif 0.5 in outcome.scores and room.settings.draws == "replay" and can_replay and not sitting.is_replay:
        _replay(room, round, sitting).is_replay = True
    elif 0.5 in outcome.scores and room.settings.draws != "half":
        _break_the_tie(sitting, outcome, luck)


def _replay(room: Room, round: Round, sitting: RoomTable) -> RoomTable:
    sitting.settled_by = "replay"
    again = add_sitting(room, round, sitting.players)
    again.number = sitting.number
    return again


def _break_the_tie(sitting: RoomTable, outcome: Outcome, luck: random.Random) -> None:
    first, second = outcome.bambini
    winner = luck.randrange(2) if first == second else int(second > first)
    sitting.points = [float(seat == winner) for seat in range(2)]
    sitting.settled_by = "lot" if first == second else "bambini"


def _encounters(events: list[Json]) -> list[Encounter]:
    met: list[Encounter] = []
    for event in events:
        if event["kind"] == "threat":
            met.append(Encounter(event["card"], "unfinished"))
        elif event["kind"] in ("eliminated", "missed"):
            met[-1] = Encounter(event["card"], event["kind"])
    return met
