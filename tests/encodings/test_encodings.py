import hashlib
import json
import re
from pathlib import Path

import pytest

from ludoteca import BadSetting, bot, load, open_record
from ludoteca.core.registry import GAMES, restore
from ludoteca.encodings import ACTION_VERSION, LIMIT, OBSERVATION_VERSION, Encoding
from ludoteca.games.oratorio.game import Oratorio
from tests.games.barndomen.positions import card, small_game
from tests.games.oratorio.cards import gioco, small_set
from tests.games.oratorio.positions import position
from tests.games.test_extreme_sets import LOOPING

ROOT = Path(__file__).parents[2]
MANUAL = (ROOT / "docs" / "bot-writers" / "training.md").read_text("utf-8")

# Add a line for a new version. Never change one: people's models and files rely on it.
OBSERVATION_DIGESTS = {1: {"barndomen": "7d8e43e108495456", "oratorio": "ebbd24b066c6633c"}}
ACTION_DIGESTS = {1: {"barndomen": "39af7bcadb283d29", "oratorio": "0ebc3b0a12f7f9be"}}


def states(game, seed, level="random"):
    state, player = game.new(seed), bot(level, game, seed)
    yield state
    while (seat := state.to_move) is not None:
        state.play(player.choose(state.view(seat)))
        yield state


def stored_game(name):
    """With the cards as a saved game has them, so that rebalancing the real ones changes no digest."""
    return restore(name, open_record(ROOT / "tests/core/records" / f"{name}-format-1.json").game.setup())


def digest(data):
    return hashlib.sha256(json.dumps(data).encode()).hexdigest()[:16]


def field(encoding, view, name):
    place = encoding.fields[name]
    numbers = encoding.observe(view)[place.start : place.stop]
    return {k: n for k, n in zip(place.labels, numbers, strict=True) if n} if place.labels else numbers[0]


@pytest.mark.parametrize("name", GAMES)
def test_the_numbers_change_only_with_a_new_version(name):
    game = stored_game(name)
    encoding = Encoding(game)
    seen = [encoding.observe(state.view(state.to_move)) for seed in (1, 2) for state in states(game, seed)]
    assert digest([encoding.describe()["fields"], seen]) == OBSERVATION_DIGESTS[OBSERVATION_VERSION][name]
    assert digest(encoding.actions) == ACTION_DIGESTS[ACTION_VERSION][name]


@pytest.mark.parametrize("name", GAMES)
def test_equal_views_encode_equally_whatever_the_hidden_cards(name):
    game = load(name)
    encoding, secrets_that_differed = Encoding(game), 0
    for number, state in enumerate(states(game, 3, "normal")):
        seat, other = number % game.seats, (number + 1) % game.seats
        view = state.view(seat)
        twin = game.sample(view, number)
        assert encoding.observe(twin.view(seat)) == encoding.observe(view)
        assert encoding.mask(twin.view(seat)) == encoding.mask(view)
        assert [move for move, legal in enumerate(encoding.mask(view)) if legal] == sorted(view.legal_moves())
        secrets_that_differed += twin.view(other) != state.view(other)
    assert secrets_that_differed > 50


def test_the_opponents_deck_list_changes_nothing():
    one, other = (load("oratorio", decks=("tornei", rival)) for rival in ("musica", "merenda"))
    assert Encoding(one).describe() == Encoding(other).describe()
    seen = [[Encoding(game).observe(game.new(5).view(seat)) for game in (one, other)] for seat in (0, 1)]
    assert seen[0][0] == seen[0][1]
    assert seen[1][0] != seen[1][1]


def test_the_viewer_is_the_first_of_the_seats():
    game = load("barndomen")
    encoding, state = Encoding(game), game.new(1)
    state.play(shown := state.legal_moves()[0])
    view = state.view(1)
    assert [field(encoding, view, name) for name in ("seat", "to_move", "first_player")] == [
        {1: 1},
        {0: 1},
        {2: 1},
    ]
    assert field(encoding, view, "seats.2.open") == {state.notation(shown).split()[1]: 1}
    assert [field(encoding, view, f"seats.{seat}.hand_size") for seat in range(3)] == [3, 3, 2]


@pytest.mark.parametrize("name", LOOPING)
def test_an_oratorio_set_at_the_limits_fits(name):
    deck = dict.fromkeys([*LOOPING[name], "meeting", "quiz", "helper"], 3) | {"sportivo": 32}
    game = Oratorio(small_set(**LOOPING[name]), [deck, deck], {"bambini": 9990})
    encoding = Encoding(game)
    for _, state in zip(range(300), states(game, 1), strict=False):
        seen = encoding.observe(state.view(state.to_move))
        assert len(seen) == encoding.size and -LIMIT <= min(seen) <= max(seen) <= LIMIT


def test_a_barndomen_set_with_spare_children_fits_and_takes_no_other_sets_view():
    children = [card(f"c{n}", "child", klimat=1, bonus_category="halsa", bonus_amount=1) for n in range(7)]
    others = [
        card("t", "threat", copies=9, type="klimat", halsa=1),
        card("r", "resource", copies=12, category="halsa", value=1),
    ]
    game = small_game([*children, *others])
    encoding = Encoding(game)
    for state in states(game, 1):
        dealt = [child["id"] for child in state.view(0).to_dict()["children"]]
        assert [field(encoding, state.view(0), f"children.{n}.id") for n in range(3)] == [
            {c: 1} for c in dealt
        ]
    with pytest.raises(BadSetting, match="not of the barndomen card set"):
        encoding.observe(load("barndomen").new(1).view(0))


@pytest.mark.parametrize("name", GAMES)
def test_the_manual_explains_every_field_and_gives_the_sizes(name):
    encoding = Encoding(load(name))
    sections = "".join(part for part in MANUAL.split("### ") if part.startswith(name.title()))
    tables = "".join(line for line in sections.splitlines() if line.startswith("|"))
    explained = set(re.findall(r"`([\w.]+)`", tables))
    assert {re.sub(r"\.\d", ".N", field) for field in encoding.fields} == explained
    assert f"| {name.title()}, `standard` | {encoding.size} | {len(encoding.actions)} |" in MANUAL


def test_an_extended_set_adds_moves_and_the_fields_that_the_manual_explains():
    table = position("it helper", it=gioco("give a friend attack +20 for 2 turns"))
    encoding, basic = Encoding(table.game), Encoding(position(it=gioco("draw 1")).game)
    assert (
        encoding.actions[: len(basic.actions)] == basic.actions
        and len(encoding.actions) == len(basic.actions) + 34
    )
    explained = set(re.findall(r"`([\w.]+)`", MANUAL.split("### Oratorio's extended sets")[1]))
    assert {re.sub(r"\.\d", ".N", name) for name in encoding.fields.keys() - basic.fields.keys()} <= explained
    view = table.play("activate 1", "choose friend 1").state.view(0)
    lasting = [field(encoding, view, f"seats.0.animatori.0.lasting_{part}") for part in ("amounts", "turns")]
    assert lasting == [{"more_damage": 20}, {"more_damage": 4}]
