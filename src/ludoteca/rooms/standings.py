"""A tournament's table of results."""

from collections.abc import Callable
from dataclasses import dataclass, field

from ludoteca.rooms import knockout
from ludoteca.rooms.room import Room


@dataclass
class Standing:
    member: int
    place: int = 0
    byes: int = 0
    bye_points: float = 0
    # For each game that counts: the opponent, if that was a person, and the points taken.
    games: list[tuple[int | None, float]] = field(default_factory=list)
    # Buchholz: the points of all opponents. A bye adds none, so it never ranks above a game won.
    opponents_points: float = 0
    # Sonneborn-Berger: the points of beaten opponents, and half those of drawn ones.
    beaten_points: float = 0
    own_tie_break: int = 0
    rivals_tie_break: int = 0
    # In a knock-out, the latest round that they have reached. The winner is one beyond the final.
    reached: int = 0

    @property
    def points(self) -> float:
        return self.bye_points + sum(points for _opponent, points in self.games)

    @property
    def tie_break_lead(self) -> int:
        return self.own_tie_break - self.rivals_tie_break

    def games_worth(self, points: float) -> int:
        return sum(taken == points for _opponent, taken in self.games)


def standings(room: Room) -> list[Standing]:
    """The best first. Those who are level in everything share a place."""
    rows = _tally(room)
    ranked = [row for row in rows.values() if room.is_listed(row.member)]
    if room.settings.format == "knockout":
        _note_rounds_reached(room, rows)
        return _placed([row for row in ranked if row.reached], lambda row: (row.reached,))
    return _placed(
        ranked,
        lambda row: (
            row.points,
            row.opponents_points,
            row.beaten_points,
            bool(row.games),
            row.tie_break_lead,
        ),
    )


def _tally(room: Room) -> dict[int, Standing]:
    rows = {number: Standing(number) for number in room.members}
    for round in room.rounds:
        for number in round.byes:
            rows[number].byes += 1
            rows[number].bye_points += round.bye_points
    for _round, room_table in room.tables():
        if room_table.has_result and room_table.outcome:
            counts = room_table.outcome.tie_breaks
            for seat, player in enumerate(room_table.players):
                if player is not None:
                    rows[player].games.append((room_table.players[1 - seat], room_table.points[seat]))
                    rows[player].own_tie_break += counts[seat]
                    rows[player].rivals_tie_break += counts[1 - seat]
    for row in rows.values():
        met = [(rows[opponent].points, taken) for opponent, taken in row.games if opponent is not None]
        row.opponents_points = sum(points for points, _taken in met)
        row.beaten_points = sum(points * taken for points, taken in met)
    return rows


def _note_rounds_reached(room: Room, rows: dict[int, Standing]) -> None:
    brackets = [round.bracket for round in room.rounds]
    if brackets:
        brackets.append(knockout.through(room, len(brackets) - 1))
        # The last one left in wins, though there was no final.
        if room.rounds[-1].is_complete and len(left := knockout.still_in(room)) == 1:
            brackets.append([*left])
    for reached, bracket in enumerate(brackets, 1):
        for player in bracket:
            if player is not None:
                rows[player].reached = reached


def _placed(rows: list[Standing], merit: Callable[[Standing], tuple[float, ...]]) -> list[Standing]:
    rows.sort(key=merit, reverse=True)
    merits = [merit(row) for row in rows]
    for row in rows:
        row.place = merits.index(merit(row)) + 1
    return rows
