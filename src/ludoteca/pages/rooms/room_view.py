"""All that a template knows of a room. No seed, deck or token's hash is in it."""

import functools
import itertools
from typing import Final

from ludoteca.core.events import Json
from ludoteca.pages.rooms.bracket import Tie, bracket_of
from ludoteca.pages.rooms.ladder_view import LadderView
from ludoteca.pages.rooms.people import Person, person_of
from ludoteca.pages.rooms.table_summaries import TableSummary, summary_of
from ludoteca.play.seats import LONGEST_NICKNAME
from ludoteca.rooms import groups, latecomers
from ludoteca.rooms.overview import Overview
from ludoteca.rooms.room import RoomTable, Round
from ludoteca.rooms.room_rules import room_rules_of
from ludoteca.rooms.rounds import all_rounds_played
from ludoteca.rooms.standings import Standing, standings

MOST_ON_THE_PODIUM: Final = 6


class RoundView:
    def __init__(
        self, game: str, number: int, round: Round, tables: list[TableSummary], byes: list[Person]
    ) -> None:
        self.number = number
        self.tables = tables
        self.byes = byes
        self.bye_is_a_win = round.bye_points == 1
        self.complete = round.is_complete
        self.still_playing = sum(not (table.outcome or table.friendly) for table in tables)
        self.comparison = room_rules_of(game).comparison(round)
        self.places = len(round.bracket)

    def table_of(self, person: Person | None) -> TableSummary | None:
        return next((table for table in reversed(self.tables) if table.seat_of(person) is not None), None)


class RoomView:
    longest_name = LONGEST_NICKNAME

    def __init__(self, overview: Overview, token_hash: str, language: str, cards: dict[str, Json]) -> None:
        self._overview, self._language = overview, language
        room = self._room = overview.room
        settings, member = room.settings, room.member_with(token_hash)
        self.id, self.game, self.format, self.draws = room.id, settings.game, settings.format, settings.draws
        self.is_tournament, self.swiss_rounds = settings.is_tournament, settings.swiss_rounds
        self.joining, self.over = room.joining, room.over
        # A ladder's pause also keeps games from starting.
        self.paused = room.paused and (settings.is_ladder or any(round.running for round in room.rounds))
        self.timed, self.time_is_up = room.closes_at is not None, room.time_is_up
        self.hints = settings.hints
        self.all_played = all_rounds_played(room)
        self.hosting = token_hash == room.host_hash
        # By id, once there is a deal to compare.
        self.cards = cards
        # Once nobody is waited for, nobody is greyed out for having closed their page.
        marks_absence = self.hosting and not (room.over or self.all_played)
        self.by_number = {
            number: person_of(room, each, not marks_absence or overview.is_connected(each))
            for number, each in room.members.items()
        }
        self.people = [self.by_number[each.number] for each in room.people]
        self.most_people = settings.most_people
        self.full = len(self.people) >= self.most_people
        self.removed = bool(member and member.removed)
        self.me = self.by_number[member.number] if member and not member.removed else None
        self.my_table = room.table_for(member)
        self.waiting = [self.by_number[each.number] for each in latecomers.waiting(room)]
        self.ladder = LadderView(room, self.by_number, self.me, self._summary) if settings.is_ladder else None
        self.current = self._round(len(room.rounds)) if room.rounds and not self.ladder else None

    @functools.cached_property
    def groups(self) -> dict[int, list[Person]]:
        """By number. Those in no group come last, under 0."""
        found = groups.by_group(self._room, (person.number for person in self.people))
        return {group: [self.by_number[number] for number in people] for group, people in found.items()}

    @property
    def free_group(self) -> int:
        return next(group for group in itertools.count(1) if group not in self.groups)

    @property
    def rounds(self) -> list[RoundView]:
        return [self._round(number) for number in range(1, len(self._room.rounds) + 1)]

    @functools.cached_property
    def standings(self) -> list[Standing]:
        return standings(self._room) if self.is_tournament else []

    @property
    def bracket(self) -> list[list[Tie]]:
        return bracket_of(self._room, self.by_number)

    @property
    def podium(self) -> list[Standing]:
        """None for a knock-out that was broken off, where nobody has won, or where half the room is level."""
        decided = self.all_played or (self.over and self.format == "swiss" and self.current is not None)
        best = [row for row in self.standings if row.place <= 3]
        first = [row for row in best if row.place == 1]
        is_won = len(first) == 1 if self.format == "knockout" else any(row.games_worth(1) for row in best)
        return best if decided and is_won and len(best) <= MOST_ON_THE_PODIUM else []

    def _summary(self, room_table: RoomTable) -> TableSummary:
        table = self._overview.tables.get(room_table.table_id)
        return summary_of(self._room, room_table, self.by_number, table, self._language)

    def _round(self, number: int) -> RoundView:
        room = self._room
        round = room.rounds[number - 1]
        summaries = [
            self._summary(room_table)
            for room_table in round.tables
            if room_table.counts or (room_table.friendly and any(map(room.is_in, room_table.players)))
        ]
        summaries.sort(key=lambda summary: summary.number)
        return RoundView(self.game, number, round, summaries, [self.by_number[bye] for bye in round.byes])
