"""A room's results as a spreadsheet for the teacher."""

from collections.abc import Sequence

from babel.numbers import format_decimal, get_decimal_symbol

from ludoteca.locale import Translator, translator
from ludoteca.pages.rooms.ladder_view import LadderView
from ludoteca.pages.rooms.people import Person
from ludoteca.pages.rooms.room_view import RoomView, RoundView
from ludoteca.rooms.room_rules import room_rules_of
from ludoteca.sheets.csv_files import write_csv

Line = Sequence[str | float]


def results_csv(room: RoomView, language: str) -> bytes:
    def written(cell: str | float) -> str:
        return cell if isinstance(cell, str) else format_decimal(cell, "0.##", locale=language)

    _ = translator(language)
    if room.ladder:
        lines = _members(room, room.ladder, _)
    else:
        lines = (_players if room.is_tournament else _teams)(room, _)
    # Where the comma is the decimal sign, spreadsheets expect semicolons.
    delimiter = ";" if get_decimal_symbol(language) == "," else ","
    return write_csv(([written(cell) for cell in line] for line in lines), delimiter)


def _members(room: RoomView, ladder: LadderView, _: Translator) -> list[Line]:
    """The ranked ones first. Without a ranking, it tells only how much each has played."""
    ranked = [row.person for row in ladder.ranking]
    columns = [_("Place"), _("Rating"), _("Wins"), _("Draws"), _("Losses")] if ranked else []
    lines: list[Line] = [[_("Nickname"), _("Games played"), *columns]]
    for row in ladder.ranking:
        tally = row.tally
        lines.append(
            [row.person.name, tally.games, row.place, row.points, tally.wins, tally.draws, tally.losses]
        )
    for person in room.people:
        if person not in ranked:
            lines.append([person.name, ladder.games.get(person.number, 0), *[""] * len(columns)])
    return lines


def _teams(room: RoomView, _: Translator) -> list[Line]:
    rules = room_rules_of(room.game)
    lines: list[Line] = [[_("Deal"), _("Table"), _("Players"), _("Result"), *map(_.say, rules.columns)]]
    for round in room.rounds:
        for table in round.tables:
            if round.complete and (outcome := table.outcome):
                result = _("Won") if outcome.scores[0] else _.say(table.cut_short or _("Lost"))
                players = ", ".join(_name(player, _) for player in table.players)
                cells = [""] * len(rules.columns) if table.is_void else rules.cells(outcome, room.cards)
                lines.append([round.number, table.number, players, result, *cells])
    return lines


def _players(room: RoomView, _: Translator) -> list[Line]:
    rounds = room.rounds
    header = [_("Place"), _("Nickname"), _("Points"), _("Wins"), _("Draws"), _("Losses"), _("Byes")]
    tie_breaks = ["Buchholz", "Sonneborn-Berger", *map(_.say, room_rules_of(room.game).columns)]
    lines: list[Line] = [
        [*header, *tie_breaks, *(_("Tournament round {n}", n=each.number) for each in rounds)]
    ]
    for row in room.standings:
        person = room.by_number[row.member]
        lines.append(
            [
                *(row.place, _name(person, _), row.points),
                *(row.games_worth(1), row.games_worth(0.5), row.games_worth(0), row.byes),
                *(row.opponents_points, row.beaten_points, row.own_tie_break, row.rivals_tie_break),
                *(_game(round, person, _) for round in rounds),
            ]
        )
    return lines


def _game(round: RoundView, person: Person, _: Translator) -> str:
    if person in round.byes:
        return _("Bye")
    table = round.table_of(person)
    seat = table.seat_of(person) if table else None
    if table is None or seat is None or table.friendly or table.outcome is None:
        return ""
    if table.is_void:
        return _("No result")
    result = {1: _("Won"), 0.5: _("Drawn"), 0: _("Lost")}[table.points[seat]]
    if table.settled_by == "walkover":
        how = _("Walkover")
    elif table.outcome.ending == "resigned":
        how = _("Given up")
    else:
        how = f"{table.outcome.tie_breaks[seat]}–{table.outcome.tie_breaks[1 - seat]}"
        how += f", {_('By lot')}" if table.settled_by == "lot" else ""
    return f"{result}: {_name(table.players[1 - seat], _)} ({how})"


def _name(person: Person | None, _: Translator) -> str:
    return _("Bot") if person is None else person.name or _("Has left")
