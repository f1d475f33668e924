"""A card at the table and in the lab."""

import math
import pkgutil

import pytest

from ludoteca.card_sets.check import check_file
from ludoteca.core.registry import spec_of
from ludoteca.editor.changes import add_card
from ludoteca.editor.edited_set import EditedSet
from ludoteca.editor.history import History
from ludoteca.editor.questions import TimedGames
from ludoteca.lab.experiment_runner import ExperimentRunner
from ludoteca.lab.report.findings import Limit
from ludoteca.lab.runner import Runner
from ludoteca.locale import translator

KINDS = [(game, kind) for game in ("barndomen", "oratorio") for kind in spec_of(game).card_editor.new_cards]


def alone(game, kind, **cells):
    """The sheet that a new card is tried in, when its set has no other."""
    empty = {"name": "", "rows": []}
    (row,) = add_card(EditedSet(game, empty), History(empty, 0, []), kind, translator("it")).sheet["rows"]
    return EditedSet(game, empty | {"rows": [row | cells | {"id": "it"}]}).sheet_to_try()[0]


def moves_this_turn(match):
    """All that is offered to a player who plays the card at once, and else moves on."""
    state, offered, turn = match.state, set(), match.state.turn
    while state.turn == turn and state.to_move == 0:
        moves = [state.notation(move) for move in state.legal_moves()]
        offered |= set(moves)
        wanted = [move for move in moves if "it" in move.split()] or [
            move for move in moves if move == "next"
        ]
        if not wanted:
            break
        state.play(state.parse(wanted[0]))
    return offered


@pytest.mark.parametrize(("game", "kind"), KINDS)
def test_a_new_card_is_there_at_once_though_its_set_has_no_other(game, kind):
    match = spec_of(game).card_editor.try_out(alone(game, kind), "it")
    if kind == "threat":
        for _ in range(3):
            match.state.play(match.state.legal_moves()[0])
        assert match.state.view(0).to_dict()["threat"]["id"] == "it"
    elif kind == "child":
        assert "it" in [child["id"] for child in match.state.view(0).to_dict()["children"]]
    else:
        assert any("it" in move.split() for move in moves_this_turn(match))


def test_a_dear_attack_can_be_paid_in_the_first_turn():
    sheet = alone("oratorio", "animatore", cost="3 Musicale + 2 Creativo + 2 Qualsiasi")
    match = spec_of("oratorio").card_editor.try_out(sheet, "it")
    assert any(move.startswith("attack 3") for move in moves_this_turn(match))


def test_what_a_condition_asks_for_is_in_play():
    sheet = alone("oratorio", "imprevisto", effect="if you have 2 Iscrizioni: draw 1")
    assert any(
        move.endswith(" it") for move in moves_this_turn(spec_of("oratorio").card_editor.try_out(sheet, "it"))
    )


@pytest.mark.parametrize("game", ["barndomen", "oratorio"])
def test_every_fault_that_a_report_can_find_has_a_sentence(game):
    package = pkgutil.resolve_name(f"ludoteca.games.{game}.lab.report")
    modules = pkgutil.iter_modules(package.__path__, f"{package.__name__}.")
    values = [value for module in modules for value in vars(pkgutil.resolve_name(module.name)).values()]
    kinds = {value.kind for value in values if isinstance(value, Limit)}
    assert kinds - {"alive", "optional", "not overpowered"} == set(
        spec_of(game).card_editor.questions.findings
    )


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "card", "cells", "games", "verdict"),
    [
        ("oratorio", "giorgio", {"bs": "300", "damage": "200"}, 72, "It is too strong."),
        ("oratorio", "giorgio", {"bs": "10", "damage": "0", "effect": ""}, 24, "It may be too weak."),
        ("barndomen", "torka", {"halsa": "90"}, 100, "It can hardly be eliminated."),
        ("barndomen", "vaccin", {"copies": "30"}, 100, "It makes the game too hard."),
        ("barndomen", "mateo", {}, 100, "It is fair."),
    ],
)
def test_the_bots_call_a_card_what_it_is(game, card, cells, games, verdict):
    sheet = check_file(game, "standard").sheet.to_dict()
    rows = [row | cells if row["id"] == card else row for row in sheet["rows"]]
    edited = EditedSet(game, sheet | {"rows": rows})
    unhurried = TimedGames(ExperimentRunner(Runner()), math.inf, games)
    assert str(edited.editor.questions.fairness(edited.sheet_to_try()[0], card, unhurried).verdict) == verdict
