"""What a ladder makes of a game that has ended. Only a server imports this, as the app has no openskill."""

from collections import Counter
from collections.abc import Container
from typing import Final

from openskill.models import PlackettLuce

from ludoteca.play.absences import AWAY_SECONDS
from ludoteca.play.table import Table
from ludoteca.rooms.room import VOID, Outcome, Rating, Room, RoomTable, Tally

ABANDONED_MINUTES: Final = 15
# Older games leave the room, so that it stays the same size all summer. Their players keep them.
FINISHED_KEPT: Final = 30
# The library's cautious estimate begins at 0 and moves in fractions. These make it whole and positive.
FIRST_POINTS, POINTS_SCALE = 500, 10

# With `limit_sigma`, a win never lowers a rating.
_MODEL: Final = PlackettLuce(limit_sigma=True)


def is_abandoned(table: Table) -> bool:
    return not table.config.paused and table.idle_seconds >= ABANDONED_MINUTES * 60


def seats_that_played(table: Table) -> frozenset[int]:
    """Those whose result is their own: nobody gains by a bot's play, or escapes a loss by leaving it one."""
    own, by_bot, steps = Counter[int](), Counter[int](), list[str]()
    for entry in table.match.entries:
        if entry.action == "resign":
            own[entry.seat] += 1
        elif entry.action == "move":
            steps.append(entry.move)
            if table.turn_policy.is_one_move(steps):
                (by_bot if entry.by_stand_in else own)[entry.seat] += 1
                steps = []
    scores, was_awaited = table.match.state.scores(), table.idle_seconds >= AWAY_SECONDS

    def has_played(seat: int) -> bool:
        if not own[seat]:
            # The other may have given up before this one had a chance to move.
            return not (by_bot[seat] or was_awaited)
        return own[seat] >= by_bot[seat] or scores[seat] < max(scores)

    return frozenset(filter(has_played, range(len(scores))))


def record(room: Room, room_table: RoomTable, outcome: Outcome, played: Container[int]) -> None:
    """Once for each game, in the transaction that stores its outcome."""
    if room_table.outcome:
        return
    room_table.outcome, room_table.points = outcome, outcome.scores
    seated = {player: seat for seat, player in enumerate(room_table.players) if player is not None}
    room_table.absent = [player for player in seated if not room.is_in(player)]
    scores = {
        player: outcome.scores[seat]
        for player, seat in seated.items()
        if room.is_in(player) and seat in played
    }
    room_table.friendly |= len(scores) < 2 or outcome.ending in ("time", VOID)
    if room_table.counts:
        _add_up(room, scores)
    _drop_old_games(room, room_table)


def _add_up(room: Room, scores: dict[int, float]) -> None:
    ladder = room.ladder
    for player, score in scores.items():
        ladder.tallies.setdefault(player, Tally()).add(score)
    if room.settings.is_cooperative:
        ladder.together.add(max(scores.values()))
        return
    before = [ladder.ratings.get(player) for player in scores]
    teams = [[_MODEL.rating(each.mu, each.sigma) if each else _MODEL.rating()] for each in before]
    for player, (after,) in zip(scores, _MODEL.rate(teams, scores=list(scores.values())), strict=True):
        points = round(after.ordinal(alpha=POINTS_SCALE, target=FIRST_POINTS))
        ladder.ratings[player] = Rating(after.mu, after.sigma, points)


def _drop_old_games(room: Room, latest: RoomTable) -> None:
    round = room.rounds[0]
    earlier = [each for each in round.tables if each.outcome and each is not latest]
    round.tables = [*[*earlier, latest][-FINISHED_KEPT:], *round.running]
    # Someone whom no browser can come back as is needed only while a listed game had them.
    for member in list(room.members.values()):
        if member.token_hash is None and not room.has_played(member.number):
            room.erase(member.number)
