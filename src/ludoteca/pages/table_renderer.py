"""Draws a live table for one browser."""

from collections.abc import Callable
from itertools import chain
from typing import Final

from ludoteca.core.events import Json
from ludoteca.core.house_rules import unusual
from ludoteca.core.registry import spec_of
from ludoteca.core.short_codes import in_groups
from ludoteca.locale import translator
from ludoteca.narration import narrator
from ludoteca.pages.assets import root
from ludoteca.pages.frame import frame_parts
from ludoteca.pages.guide import guide_for, narrowed
from ludoteca.pages.log_sent import LogSent
from ludoteca.pages.parts import ChangedParts, Parts, in_place, marker
from ludoteca.pages.pieces import remembered
from ludoteca.pages.players import Player, players_at
from ludoteca.pages.rendering import render
from ludoteca.pages.table_view import TableView, log_of
from ludoteca.play.table import Table
from ludoteca.play.viewer import Viewer
from ludoteca.progress.badges import badges_earned
from ludoteca.rooms.lesson_codes import result_code

LATEST_LINES: Final = 2
BOARD: Final = "<!--board-->"


class TableRenderer:
    """Each call gives the board's markup. With `in_parts` it leaves out what the last call gave.

    `invitation` tells a table that waits for players how others can get to it.
    """

    def __init__(
        self, viewer: Viewer, language: str, invitation: Callable[[Table], Json], *, in_parts: bool = False
    ) -> None:
        self._viewer = viewer
        self._translate = translator(language)
        self._invitation = invitation
        self._parts = ChangedParts() if in_parts else None
        self._players_from: object = None
        self._players: list[Player] = []
        self.log_sent = LogSent(language)

    def __call__(self) -> Json:
        match, language = self._viewer.table.match, self._translate.language
        numbers: Json = {"entries": len(match.entries), "moves_played": match.moves_played}
        if self._viewer.table.config.waiting:
            return numbers | {"html": render("table/seats.html", language, **self.waiting_room())}
        if self._parts is None:
            return numbers | {"html": render(f"{match.game.name}/board.html", language, **self.board())}
        shown = self.table_view()
        parts = _parts_of(shown) | {"board": (_empty_board, match.game.name, language, root(), shown.bottom)}
        news, told = self._parts.since_last(parts), _log_lines(shown)
        if shown.log_is_whole:
            news["log"] = told
        else:
            numbers["more"] = {"log": told}
        return numbers | {"html": BOARD, "parts": news, "told": self.log_sent.mark}

    def board(self) -> Json:
        """What a game's board.html is drawn from, whole."""
        shown = self.table_view()
        part = in_place(_parts_of(shown) | {"log": _log_lines(shown)})
        return {"table": shown, "part": part, "bottom": shown.bottom}

    def waiting_room(self) -> Json:
        table, mine = self._viewer.table, self._viewer.mine
        config, game = table.config, table.match.game
        return self._invitation(table) | {
            "table_id": table.id,
            "game": game.name,
            "rules": unusual(spec_of(game.name).rules.HOUSE_RULES, game.rules),
            "config": config,
            "players": players_at(config, table.present, mine, self._translate),
            "seated": bool(mine),
            "hosting": config.host in mine,
        }

    def table_view(self) -> TableView:
        table, visibility, translate = self._viewer.table, self._viewer.visibility(), self._translate
        match, state, seat = table.match, table.match.state, visibility.seat
        if self._players_from != (source := (table.config, table.present, visibility.mine)):
            self._players_from, self._players = source, players_at(*source, translate)
        names = [player.name for player in self._players]
        since = self.log_sent.renew(match, seat, names) if self._parts else None
        teller, view = narrator(match.game, names, translate), state.view(seat)
        is_silent = table.turn_policy.tells_nothing
        latest = next((n for n in range(len(match.entries), 0, -1) if not is_silent(match.entries[n - 1])), 0)
        fresh = [event.seen_by(seat) for event in match.entries[latest - 1].events] if latest else []
        told, plain = log_of(fresh, teller), view.to_dict(translate.language, shared=True)
        nearest = spec_of(match.game.name).page.nearest_seat(plain) if visibility.shared else 0
        shown = TableView(
            id=table.id,
            game=match.game,
            config=table.config,
            visibility=visibility,
            players=self._players,
            narrator=teller,
            translate=translate,
            view=plain,
            decider_view=view if visibility.decider in (None, seat) else state.view(visibility.decider),
            events_backwards=lambda: (
                event.seen_by(seat)
                for events in chain((entry.events for entry in reversed(match.entries)), [match.opening])
                for event in reversed(events)
            ),
            fresh=fresh,
            latest_entry=latest,
            latest=" ".join(line.text for line in told[-LATEST_LINES:]),
            log=told if since == latest - 1 else log_of(match.events_seen_by(seat, since), teller),
            log_is_whole=since is None,
            bottom=nearest if seat is None else seat,
            entries=len(match.entries),
            moves_played=match.moves_played,
            turn=state.turn,
            to_move=state.to_move,
            scores=None if state.ending is None else state.scores(),
            why="".join(line.text for line in told if line.kind == "ended"),
            result_code=in_groups(result_code(match), 4) if table.config.lesson and state.ending else "",
            spectators=table.presence.spectators,
            stalled=table.stalled,
            timer=table.timer_seen_by(self._viewer.seat),
            is_warned=table.is_warned,
            now=table.clock.now(),
            agreed=match.agreed,
            may_offer=match.may_offer() and not table.exercise,
            may_undo=table.may_undo(seat),
            may_hurry=table.config.alone and bool(visibility.mine),
            guide=guide_for(table.exercise, match, table.cue) if table.exercise else None,
        )
        self._add_choices(shown)
        is_one_side = len(visibility.mine) == 1 or spec_of(match.game.name).is_cooperative
        if state.ending and visibility.mine and is_one_side:
            shown.badges = badges_earned(match, table.config, visibility.mine[0])
        if table.exercise and table.exercise.has_slipped_away(match):
            # The table ends a failed puzzle by surrender, which the child never chose.
            why = shown.why = translate.say(table.exercise.failure.why)
            shown.latest = why
            shown.log = [line._replace(text=why) if line.kind == "ended" else line for line in shown.log]
        return shown

    def _add_choices(self, shown: TableView) -> None:
        table, state = self._viewer.table, self._viewer.table.match.state
        passes_anyway = shown.timer and shown.timer.is_brief and len(state.legal_moves()) == 1
        if shown.visibility.decider is not None and not passes_anyway:
            shown.choices = spec_of(shown.game.name).page.choices(shown)
        if shown.visibility.may_pass_unseen and (waiver := table.turn_policy.waiver(state)) is not None:
            shown.choices.add(["pass-unseen"], [state.notation(waiver)])
        if shown.guide and shown.guide.cue and shown.guide.cue.task:
            shown.choices = narrowed(shown.choices, shown.guide.cue, table.turn_policy, self._translate)
        if shown.choices.paths:
            shown.question = shown.narrator.question(shown.decider_view)


def _parts_of(table: TableView) -> Parts:
    """`dict` refuses a game's part that has the name of one of the frame's."""
    return dict(**frame_parts(table), **spec_of(table.game.name).page.parts(table))


def _log_lines(table: TableView) -> str:
    return table.macros("table/frame.html").log_lines(table.log, table.visibility.seat) if table.log else ""


@remembered
def _empty_board(game: str, language: str, _prefix: str, bottom: int) -> str:
    return render(f"{game}/board.html", language, part=marker, bottom=bottom)
