"""The parts of the frame around every game's board, for table/board.html."""

from typing import Final

import orjson
from jinja2.utils import htmlsafe_json_dumps

from ludoteca.core.registry import spec_of
from ludoteca.pages.guide import Guide
from ludoteca.pages.parts import Part, Parts
from ludoteca.pages.table_view import TableView

# The last of a day's deal, for which the time left is shown.
LAST_HOUR_SECONDS: Final = 3600


def frame_parts(table: TableView) -> Parts:
    return _state(table) | _bar(table) | _prompt(table) | _menu(table) | _over_the_board(table)


def _state(table: TableView) -> Parts:
    """What the scripts and the styles read."""
    visibility, choices, guide = table.visibility, table.choices, _guide_at_work(table)
    classes = {
        "my-move": choices.paths,
        "covered" if visibility.seat is None else "uncovered": visibility.shared,
        "watching": not visibility.mine,
        "guided": guide,
        "in-lesson": guide and guide.cue,
    }
    return {
        "classes": " ".join([name for name, applies in classes.items() if applies]),
        "played": table.moves_played,
        "turn": table.turn,
        "paths": (_as_json, choices.paths),
        "forecasts": (_as_json, choices.forecasts),
        "reasons": (_picks_by_reason, choices.reasons),
        "may-hurry": "data-may-hurry" if table.may_hurry else None,
    }


def _bar(table: TableView) -> Parts:
    frame, config, guide = table.macros("table/frame.html"), table.config, table.guide
    in_turn = spec_of(table.game.name).page.in_turn(table) if table.running else None
    ends_soon = config.closes_at or (config.day and config.ends_at - table.now < LAST_HOUR_SECONDS)
    return {
        "progress": (frame.puzzle_number, guide.number, guide.exercise.level)
        if guide and guide.number
        else (table.terms.progress, table.turn),
        "whose-turn": None if in_turn is None else (frame.whose_turn, table.players[in_turn]),
        "bell": (frame.bell, config.ends_at - table.now, config.day) if table.running and ends_soon else None,
        "countdown": (frame.clock, table.timer, table.now) if _shows_timer(table) else None,
        "bar": (frame.bar_buttons, table.spectators, table.may_undo, config.tried_card),
    }


def _prompt(table: TableView) -> Parts:
    prompt, choices, visibility = table.macros("table/prompt.html"), table.choices, table.visibility
    guide, config = _guide_at_work(table), table.config
    hurrying = table.running and table.may_hurry and table.to_move not in visibility.mine
    buttons: Part = None
    if choices.paths:
        may_think = table.timer is not None and table.timer.kind == "window"
        buttons = prompt.move_buttons, tuple(choices.buttons.items()), tuple(choices.cautions), may_think
    elif table.scores:
        buttons = prompt.result_button, config.rematch and config.kind == "online" and visibility.mine
    note = spec_of(table.game.name).page.puzzle_note(table) if guide and guide.number else ""
    may_ask = choices.paths and visibility.decider is not None and config.gives_hints
    return {
        "guide": guide and (table.macros("table/guide.html").guide_words, guide, note),
        "hurry": (prompt.hurry_buttons,) if hurrying else _stop_switch(table),
        "mover": (prompt.picture, "🏁" if table.to_move is None else table.players[table.to_move].picture),
        "latest": table.latest,
        "question": _question(table),
        "hint": (prompt.hint_button,) if may_ask else None,
        "choices": buttons,
        "fuse": (prompt.fuse, table.timer, table.now) if _shows_timer(table) else None,
    }


def _question(table: TableView) -> Part:
    """What the player should do, or else whom the table waits for."""
    prompt, _ = table.macros("table/prompt.html"), table.translate
    if table.to_move is None:
        return prompt.remark, _("The game is over.")
    if table.stalled:
        return prompt.remark, _("The next move could not be saved. Trying again…")
    mover, choices = table.players[table.to_move], table.choices
    if table.question:
        who = mover.name if table.visibility.shared else ""
        return prompt.questions, who, {"": table.question} | choices.hints, choices.cautions
    if mover.you and mover.presence != "stand-in" and not table.config.paused:
        return prompt.remark, _("You have no choice here, so the game moves on.")
    return prompt.waiting_for, table.terms, mover, table.timer is not None and table.timer.kind != "turn"


def _menu(table: TableView) -> Parts:
    dialogs, visibility, config = table.macros("table/dialogs.html"), table.visibility, table.config
    playing, apart = table.running and bool(visibility.mine), bool(table.players[0].presence)
    uncovered, may_step_away = (
        visibility.shared and visibility.seat is not None,
        apart and config.among_people,
    )
    may_offer = None if table.guide else table.may_offer
    gives_up = (
        table.players[table.to_move].name if visibility.shared and table.to_move in visibility.mine else ""
    )
    return {
        "company": (dialogs.company, table.players, table.spectators) if apart else None,
        "menu": (
            dialogs.menu_items,
            table.terms,
            playing,
            uncovered,
            may_offer,
            may_step_away,
            table.may_hurry,
        ),
        "room": (dialogs.back_to_room, config.room) if config.room else None,
        "code": (dialogs.watching_code, config.code) if table.running and config.code else None,
        "surrender": (dialogs.surrender, table.terms, gives_up, config.among_people, may_step_away)
        if playing
        else None,
    }


def _over_the_board(table: TableView) -> Parts:
    visibility, guide = table.visibility, table.guide
    parts: Parts = {
        "notice": _notice(table),
        "cover": None,
        "welcome": None,
        "legend": None,
        "stops": None,
        "ending": None,
    }
    if visibility.covered is not None and not visibility.keeps_device:
        waits = visibility.may_pass_unseen or spec_of(table.game.name).page.is_worth_a_look(table)
        cover = table.macros("table/dialogs.html").cover
        parts["cover"] = cover, table.players[visibility.covered], table.latest, table.moves_played, not waits
    if guide and guide.cue and guide.at_the_start and not guide.number:
        parts["welcome"] = table.macros("table/guide.html").welcome, guide, table.players
    if guide and guide.cue and guide.cue.legend and table.running:
        parts["legend"] = table.macros("table/guide.html").legend, guide
    if _may_choose_a_stop(table) and (stop := table.config.stop_of(visibility.mine[0])) in (None, "always"):
        parts["stops"] = table.macros("table/stops.html").question, table.terms, stop == "always"
    if not table.running:
        parts["ending"] = table.macros("table/ending.html").ending, table, table.terms
    return parts


def _notice(table: TableView) -> Part:
    frame, players, mine = table.macros("table/frame.html"), table.players, table.visibility.mine
    if table.running and table.config.paused:
        return (frame.paused,)
    if table.running and mine and players[mine[0]].presence == "stand-in":
        return (frame.stood_in_for,)
    if table.agreed and (asked := [seat for seat in mine if seat not in table.agreed]):
        return frame.offer, table.terms, players[table.agreed[0]], players[asked[0]], table.visibility.shared
    if table.is_warned and table.to_move is not None:
        return frame.idle_warning, players[table.to_move]
    return None


def _shows_timer(table: TableView) -> bool:
    return table.timer is not None and not table.timer.is_brief


def _may_choose_a_stop(table: TableView) -> bool:
    has_windows = table.config.window_seconds and table.config.among_people
    is_playing = table.running and len(table.visibility.mine) == 1
    return bool(has_windows and is_playing and spec_of(table.game.name).turn_policy.has_reactions)


def _stop_switch(table: TableView) -> Part:
    if not _may_choose_a_stop(table) or table.choices.paths:
        return None
    if spec_of(table.game.name).page.in_turn(table) in table.visibility.mine:
        return None
    is_on = table.config.stop_of(table.visibility.mine[0]) in ("holding", "always")
    return table.macros("table/stops.html").switch, is_on


def _guide_at_work(table: TableView) -> Guide | None:
    guide = table.guide
    speaks = guide and (guide.exercise.is_puzzle or guide.cue or guide.exercise.free_play)
    return guide if table.running and speaks else None


def _picks_by_reason(reasons: dict[str, str]) -> str:
    """Most cards that cannot be picked have the same reason."""
    picks: dict[str, list[str]] = {}
    for pick, reason in reasons.items():
        picks.setdefault(reason, []).append(pick)
    return _as_json(picks)


def _as_json(value: object) -> str:
    return htmlsafe_json_dumps(value, lambda each: orjson.dumps(each).decode())
