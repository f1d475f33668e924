"""Sets at the limits, made to loop or to swell. Every game of them ends."""

import pytest

import ludoteca
from ludoteca.games.oratorio.game import Oratorio
from tests.games.barndomen.positions import card, small_game
from tests.games.oratorio.cards import animatore, gioco, imprevisto, luogo, small_set


def times(step, count=12):
    return "; ".join([step] * count)


SWELLING = " | ".join([f"while in play: {times('everything x 3', 9)}"] * 3)
LOOPING = {
    "swelling": {
        "one": animatore(SWELLING, hit="gain 990 Bambini; draw 12; steal 12 cards; search 12 card; cost -12"),
        "two": luogo(SWELLING),
        "three": imprevisto("recover 12 card; ready 12 Materiali; opponent cost +12; damage everyone 990"),
    },
    "returning": {
        "one": animatore("on entry: return self; draw 1"),
        "two": gioco("recover 12 card; return all friends"),
        "three": animatore(f"on entry: {times('return all friends')} | on turn start: recover 12 card"),
    },
    "chain of k.o.": {
        "one": animatore(f"on ko: {times('damage everyone 10', 6)}; gain 40 Bambini; recover 3 card", bs=10),
        "two": luogo(" | ".join([f"on ko: {times('gain 990 Bambini', 8)}"] * 3)),
        "three": animatore("on entry: damage everyone 10; recover 12 card", bs=10),
    },
    "stealing back and forth": {
        "one": animatore("on attacked: steal attacker", hit="steal all enemies"),
        "two": animatore("on entry: steal all enemies; ready 12 Materiali", hit="return self"),
        "three": gioco(f"on attacked: {times('steal 12 Materiali')}"),
    },
}


def decisions_to_the_end(game, level):
    state, player, decisions = game.new(seed=1), ludoteca.bot(level, game, 1), 0
    while (seat := state.to_move) is not None and decisions < 100_000:
        state.play(player.choose(state.view(seat)))
        decisions += 1
    assert state.ending is not None
    return decisions


def looping_game(name):
    deck = dict.fromkeys([*LOOPING[name], "meeting", "quiz", "helper"], 3) | {"sportivo": 32}
    return Oratorio(small_set(**LOOPING[name]), [deck, deck], {"bambini": 2000})


@pytest.mark.parametrize("level", ["random", "normal"])
@pytest.mark.parametrize("name", LOOPING)
def test_no_oratorio_set_hangs_the_engine_or_a_bot(name, level):
    assert decisions_to_the_end(looping_game(name), level) > 20


def huge_game(asked):
    needs = dict.fromkeys(("halsa", "trygghet", "kunskap"), asked)
    children = [card(f"c{n}", "child", klimat=40, bonus_category="halsa", bonus_amount=9) for n in range(300)]
    threats = [card(f"t{n}", "threat", copies=30, type="klimat", **needs) for n in range(4)]
    resources = [
        card(f"r{n}", "resource", category=list(needs)[n % 3], value=1 + n // 100) for n in range(300)
    ]
    return small_game([*children, *threats, *resources])


@pytest.mark.parametrize("level", ["random", "normal"])
@pytest.mark.parametrize("asked", [1, 20, 99])
@pytest.mark.slow
def test_a_huge_barndomen_set_is_played_to_its_end(asked, level):
    assert decisions_to_the_end(huge_game(asked), level) >= 120 * 3


@pytest.mark.parametrize("which", [*LOOPING, 1, 99])
def test_the_search_gives_a_legal_move_and_a_chance_in_each_of_these_sets(which):
    game = looping_game(which) if which in LOOPING else huge_game(which)
    state, guide = game.new(seed=1), ludoteca.bot("normal", game, 1)
    for number in range(60):
        view = state.view(state.to_move)
        if number % 20 == 19:
            best = ludoteca.weigh(game, view, playouts=2, seed=1)[0]
            assert best.steps[0] in view.legal_moves() and 0 <= best.chance <= 1
        state.play(guide.choose(view))
