"""What a finished game comes to."""

import random
from typing import Final

from ludoteca.core.events import Json
from ludoteca.core.match import Match
from ludoteca.rooms.dealing import add_sitting
from ludoteca.rooms.room import Encounter, Outcome, Room, Round, Settings, Sitting

# The ending of a game whose table was deleted, or cannot be resumed.
VOID: Final = "void"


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
    if settings.is_tournament:
        return Outcome(VOID, [0.5, 0.5], bambini=[0, 0])
    return Outcome(VOID, [0] * settings.seats)


def record(room: Room, round: Round, sitting: Sitting, outcome: Outcome, luck: random.Random) -> None:
    """Notes the outcome once, and settles a drawn game by the room's rule."""
    if sitting.outcome:
        return
    sitting.outcome, sitting.points = outcome, outcome.scores
    rule = room.settings.draws
    if sitting.friendly or 0.5 not in outcome.scores or rule == "half":
        return
    can_replay = not sitting.is_replay and not room.must_stop(round) and all(map(room.is_in, sitting.players))
    if rule == "replay" and can_replay:
        sitting.settled_by = "replay"
        again = add_sitting(room, round, sitting.players)
        again.number, again.is_replay = sitting.number, True
        return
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
