import pytest

from ludoteca.core.rng import seeded
from ludoteca.games.oratorio.bots.masher import Masher
from tests.games.oratorio.cards import animatore, imprevisto
from tests.games.oratorio.positions import position
from tests.lab.report.sets import CLUB, DECK, LEADERS, figure, found, oratorio_report

RAIN = imprevisto("on attacked: cancel")


def test_a_masher_ends_a_phase_only_when_nothing_else_is_left():
    duel, masher = position("helper sportivo", "helper"), Masher(seeded(1))
    assert "next" in duel.legal
    for expected in ("attack 1 1", "next"):
        while duel.state.to_move != 0:
            duel.play("pass")
        assert {duel.state.notation(masher.choose(duel.state.view(0))) for _ in range(20)} == {expected}
        duel.play(expected)


@pytest.mark.slow
def test_mashing_is_found_only_where_playing_everything_is_right(tmp_path):
    blunders = {f"blunder{number}": imprevisto("lose 50 Bambini") for number in range(4)}
    tricky = dict.fromkeys([*LEADERS, *blunders], 3) | {"sportivo": 18, "rain": 2}
    cards, decks = CLUB | blunders | {"rain": RAIN}, {"plain": DECK, "tricky": tricky}
    report = oratorio_report(tmp_path, cards, decks, games=300, only=["decks"])
    assert {subject for kind, subject in found(report.findings) if kind == "mashing pays"} == {"plain"}
    assert figure(report, "masher", "tricky", "normal").estimate().high < 25
    for deck in decks:
        assert figure(report, "first_player", deck, deck).estimate().games == 150
        assert figure(report, "median_turns", deck, deck).estimate().value > 1
    assert figure(report, "first_player", "plain", "tricky").estimate().games == 300
    (section,) = (one for one in report.body.sections if one.title == "Does thinking win?")
    assert [cell.text for cell in section.tables[1].rows[-1]] == ["Reazioni", "0", "2"]


@pytest.mark.slow
def test_an_open_gate_is_found_where_an_animatore_is_only_a_burden(tmp_path):
    burdens = dict.fromkeys(LEADERS, animatore(damage=0, effect="on entry: lose 20 Bambini"))
    report = oratorio_report(tmp_path, CLUB | burdens, games=300, only=["decks"])
    assert ("open gate", "plain") in found(report.findings)
