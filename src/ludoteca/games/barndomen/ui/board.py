"""The parts of Barndomen's board, for board.html."""

from ludoteca.core.events import Json
from ludoteca.games.barndomen.game import Barndomen
from ludoteca.games.barndomen.text import conventions
from ludoteca.games.barndomen.text.narrator import cards_by_id
from ludoteca.games.barndomen.ui.tally import meters_of, outcome_of, prospect_of
from ludoteca.pages.parts import Part, Parts
from ludoteca.pages.table_view import TableView


def cards_at(table: TableView) -> dict[str, Json]:
    assert isinstance(table.game, Barndomen)
    return cards_by_id(table.game, table.translate.language)


def outcome_at(table: TableView) -> Json | None:
    if table.view["phase"] == "play":
        return None
    return outcome_of(table.events_backwards(), cards_at(table), table.fresh)


def board_parts(table: TableView) -> Parts:
    view, cards, outcome = table.view, cards_at(table), outcome_at(table)
    tray, threat = table.macros("barndomen/tray.html"), table.macros("barndomen/threat.html")
    composing = view["phase"] == "play" and bool(table.choices.paths)
    faced, is_past = outcome["threat"] if outcome else view["threat"], view["threat"] is None
    under = [(child["name"], child["under"]) for child in view["children"]]
    parts: Parts = {
        "phases": (tray.phases, view["phase"], table.config.among_people),
        "threat": (threat.faced, faced and cards[faced["id"]], is_past),
        "meters": _meters(table, outcome),
        "threats-left": view["threats_left"],
        "threats-spare": max(0, view["threats_to_spare"]),
        "threats-used": len(view["threat_discard"]) + len(view["set_aside"]),
        "resources-left": view["resources_left"],
        "resources-used": len(view["resource_discard"]),
        "hopeless": (threat.hopeless, table.may_offer and table.visibility.mine)
        if view["hopeless"]
        else None,
        "done": (tray.done_button,) if composing else None,
        "hand": _hand(table, composing),
        "threats": (
            tray.used_threats,
            view["threat_discard"],
            view["set_aside"],
            view["threats_returned"],
            under,
        ),
        "resources": (tray.pile, view["resource_discard"][::-1]),
    }
    mat = table.macros("barndomen/children.html").mat
    for place, child in enumerate(view["children"]):
        parts[f"child{place}"] = mat, cards[child["id"]], place, tuple(child["needs"].items()), child["safe"]
    for seat in range(table.game.seats):
        parts |= _place(table, seat, outcome, composing)
    return parts | _conventions(table)


def _conventions(table: TableView) -> Parts:
    """B7: they are the same all game, so they tell nothing of a hand."""
    levels = {table.config.bot_for(seat) for seat in range(table.game.seats)} - {None, "random"}
    if not levels:
        return {"conventions-opener": None, "conventions": None}
    macros, say = table.macros("barndomen/conventions.html"), table.translate.say
    title, lines = say(conventions.TITLE), list(map(say, conventions.lines(table.view["rules"]["refill"])))
    notes = say(conventions.OURS), say(conventions.LEVELS)
    return {
        "conventions-opener": (macros.opener, title),
        "conventions": (macros.five_lines, title, lines, *notes, "easy" in levels),
    }


def _meters(table: TableView, outcome: Json | None) -> Part:
    threat, view = table.macros("barndomen/threat.html"), table.view
    meters = meters_of(view, outcome)
    if outcome:
        is_past = view["threat"] is None and table.running
        return threat.settled_meters, meters, outcome["eliminated"], outcome["beats"], is_past
    return (threat.open_meters, meters, prospect_of(meters)) if view["threat"] else (threat.no_meters,)


def _hand(table: TableView, composing: bool) -> Part:
    hand, view = table.macros("barndomen/tray.html").hand, table.view
    if view["phase"] == "swap" and table.choices.paths:
        return hand, "threat_discard", view["threat_discard"], False
    if table.visibility.seat is None:
        return table.macros("table/frame.html").no_hand, table.visibility, table.players
    return hand, "hand", view["hand"], composing


def _place(table: TableView, seat: int, outcome: Json | None, composing: bool) -> Parts:
    view, team, to_move = table.view, table.macros("barndomen/team.html"), table.to_move
    player, mine, first = view["seats"][seat], seat == table.visibility.seat, view["first_player"]
    threatened, played = view["threat"] is not None, outcome and outcome["played"][seat]
    has_moved = threatened and (
        outcome is not None or to_move is None or (seat - first) % 3 < (to_move - first) % 3
    )
    return {
        f"mine{seat}": "mine" if mine else None,
        f"player{seat}": (table.macros("table/pieces.html").seated, table.players[seat]),
        f"to-move{seat}": "to-move" if to_move == seat else None,
        f"held{seat}": player["hand_size"],
        f"seen{seat}": (team.seen_earlier, [(card["category"], card["value"]) for card in player["known"]]),
        f"laid{seat}": (team.spent, played)
        if outcome and not threatened and not player["open"]
        else (
            team.laid,
            player["open"],
            player["open_played"],
            player["hidden"],
            player["hidden_cards"],
            mine,
            mine and composing,
            has_moved,
            played if player["hidden"] else None,
        ),
    }
