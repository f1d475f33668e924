"""The parts of Oratorio's board, for board.html."""

from typing import Final

from ludoteca.core.events import Json
from ludoteca.games.oratorio.game import Oratorio
from ludoteca.games.oratorio.text.card_text import printed_by_id, tokens
from ludoteca.games.oratorio.text.lasting_text import Sign, sign
from ludoteca.games.oratorio.ui.picks import lists_options
from ludoteca.pages.parts import Part, Parts
from ludoteca.pages.table_view import TableView

CHILDREN_IN_A_CROWD: Final = 10


def cards_at(table: TableView) -> dict[str, Json]:
    """Each card's whole face, by its id."""
    assert isinstance(table.game, Oratorio)
    return printed_by_id(table.game.cards, table.translate)


def board_parts(table: TableView) -> Parts:
    assert isinstance(table.game, Oratorio)
    view, courtyard = table.view, table.macros("oratorio/courtyard.html")
    cards, signs = cards_at(table), tokens(table.game.cards, table.translate)
    shown, attack, rival = _spotlight(table), _attack(table), view["seats"][1 - table.bottom]
    turns_to_stallo = view["rules"]["stallo"] - view["quiet_turns"]
    stallo_is_near = view["phase"] != "over" and view["quiet_turns"] >= turns_to_stallo
    return {
        "phases": (
            courtyard.phases,
            view["phase"],
            turns_to_stallo if stallo_is_near else None,
            table.turn > 0,
        ),
        "spotlight": (courtyard.spotlight, cards, shown, table.latest_entry) if shown else None,
        "cause": view["choice"] and (courtyard.cause, cards, view["choice"]["source"]),
        "hand": _hand(table, cards),
        "seen": (courtyard.pile, cards, rival["seen_in_hand"] + rival["seen_in_hand_or_laid"]),
        **_club(table, 0, cards, signs, attack),
        **_club(table, 1, cards, signs, attack),
    }


def _hand(table: TableView, cards: dict[str, Json]) -> Part:
    hand, choice, _ = table.macros("oratorio/courtyard.html").hand, table.view["choice"], table.translate
    if table.visibility.seat is None:
        return table.macros("table/frame.html").no_hand, table.visibility, table.players, _("No Reazione")
    if table.choices.paths and lists_options(choice):
        return table.macros("oratorio/courtyard.html").options, list(table.moves().values())
    if table.choices.paths and choice and choice["from_a_pile"] and choice["cards"]:
        return hand, cards, "option", choice["cards"]
    return hand, cards, "hand", table.view["hand"]


def _club(
    table: TableView, seat: int, cards: dict[str, Json], signs: dict[str, Json], attack: Json | None
) -> Parts:
    club, draw = table.view["seats"][seat], table.macros("oratorio/club.html")
    player, mine = table.players[seat], seat == table.visibility.seat
    # Rounded up, so that the last child stays as long as a Bambino does.
    present = -(club["bambini"] * -CHILDREN_IN_A_CROWD // table.view["rules"]["bambini"])
    hand_is_seen = seat != table.bottom and bool(club["seen_in_hand"] or club["seen_in_hand_or_laid"])
    attacker = attack["slot"] if attack and attack["seat"] == seat else None
    target = attack["target"] if attack and attack["seat"] != seat else None
    lasting, unmet = _signs(table, club["lasting"], False), club["unmet_bonuses"]
    return {
        f"name{seat}": player.name,
        f"player{seat}": (table.macros("table/pieces.html").seated, player),
        f"to-move{seat}": "to-move" if table.to_move == seat else None,
        f"bambini{seat}": club["bambini"],
        f"crowd{seat}": (draw.crowd, min(present, CHILDREN_IN_A_CROWD)),
        f"animatori{seat}": (
            draw.animatori,
            cards,
            seat,
            mine,
            [one and one | {"lasting": _signs(table, one["lasting"], True)} for one in club["animatori"]],
            attacker,
            target,
            table.turn > 0,
            unmet,
        ),
        f"luoghi{seat}": (draw.luoghi, cards, seat, mine, club["luoghi"], unmet),
        f"lasting{seat}": (draw.lasting, seat, lasting),
        f"lasting-list{seat}": (draw.lasting_list, lasting) if lasting else None,
        f"top{seat}": (table.macros("oratorio/courtyard.html").pile, cards, club["deck_top"])
        if club["deck_top"]
        else None,
        f"giochi{seat}": (draw.giochi, cards, seat, mine, club["giochi"], unmet),
        f"magazzino{seat}": (
            draw.magazzino,
            cards,
            signs,
            seat,
            mine,
            _stacks(club["magazzino"]),
            club["cost_change"],
        ),
        f"held{seat}": (draw.hand_counter, seat, club["hand_size"], hand_is_seen),
        f"deck{seat}": (draw.deck_counter, seat, club["deck_size"], bool(club["deck_top"])),
        f"discarded{seat}": len(club["scarti"]),
        f"scarti-title{seat}": (draw.scarti_title, player.name),
        f"scarti{seat}": (table.macros("oratorio/courtyard.html").pile, cards, club["scarti"][::-1]),
    }


def _signs(table: TableView, lasting: list[Json], on_a_card: bool) -> tuple[Sign, ...]:
    assert isinstance(table.game, Oratorio)
    return tuple(
        sign(one, table.game.cards, table.view["turn"], on_a_card, table.translate) for one in lasting
    )


def _stacks(magazzino: list[Json]) -> dict[str, tuple[str, int, int]]:
    """By type of Materiale: the first card's id, how many are ready, and how many there are."""
    stacks: dict[str, tuple[str, int, int]] = {}
    for each in magazzino:
        card = each["card"]
        top, ready, size = stacks.get(card["type"], (card["id"], 0, 0))
        stacks[card["type"]] = top, ready + each["ready"], size + 1
    return stacks


def _attack(table: TableView) -> Json | None:
    """The attack that is under way or has just been made, by its seat and slots."""
    if attack := table.view["attack"]:
        return {"seat": table.view["active"], "slot": attack["attacker"], "target": attack["target"]}
    return next((event for event in table.fresh if event["kind"] == "attacked"), None)


def _spotlight(table: TableView) -> list[Json]:
    """The dice just rolled, and the cards just used that the player did not pick and would never see."""
    shown = []
    for event in table.fresh:
        kind, mine = event["kind"], event["seat"] == table.view["seat"]
        if kind in ("called", "rolled"):
            what = {"die": event["die" if kind == "called" else "amount"]}
        elif kind in ("played", "reacted", "fired") and not (mine and event is table.fresh[0]):
            what = {"card": event["card"]}
        else:
            continue
        redraws = [each for each in table.fresh if each["kind"] == "chiuso" and kind == "called"]
        caption = dict.fromkeys(map(table.narrator.tell, [event, *redraws]))
        shown.append(what | {"caption": " ".join(caption)})
    return shown
