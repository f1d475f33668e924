"""One suite that every game passes."""

import copy
import json
import pickle
import random
from unittest.mock import patch

import pytest

import ludoteca
from ludoteca import BadSetting, IllegalMove
from ludoteca.core import playing
from ludoteca.core.registry import GAMES, restore
from tests.highcard import REGISTRY_LINE

BOTS = ("random", "easy", "normal", "hard:12")
SEEDS = range(3)


@pytest.fixture(scope="module", params=GAMES | REGISTRY_LINE)
def game(request):
    with patch.dict(GAMES, REGISTRY_LINE):
        yield ludoteca.load(request.param)


def walk(game, seed, events=False):
    """The one state, before each decision and at the end. A bot makes half the moves, to get somewhere."""
    state, rng, bot = game.new(seed, events=events), random.Random(seed), ludoteca.bot("normal", game, seed)
    while state.to_move is not None:
        yield state
        state.play(
            rng.choice(state.legal_moves()) if rng.random() < 0.5 else bot.choose(state.view(state.to_move))
        )
    yield state


def viewers(game):
    return [*range(game.seats), None]


def everything(game, state):
    return state.checksum(), state.legal_moves(), [state.view(seat).to_dict() for seat in viewers(game)]


def play_out(state, seed):
    rng = random.Random(seed)
    while state.to_move is not None:
        state.play(rng.choice(state.legal_moves()))
    return state.checksum(), state.scores(), state.ending


@pytest.mark.parametrize("seed", SEEDS)
def test_there_is_a_legal_move_until_the_game_ends_with_a_score_for_each_seat(game, seed):
    for state in walk(game, seed):
        running = state.to_move is not None
        assert bool(state.legal_moves()) == running == (state.ending is None)
        assert all(type(move) is int and 0 <= move < game.move_count for move in state.legal_moves())
    assert len(state.scores()) == game.seats and set(state.scores()) <= {0, 0.5, 1}


def test_one_seed_gives_one_game_with_events_on_or_off_and_another_seed_another(game):
    assert play_out(game.new(7), 1) == play_out(game.new(seed=7, events=True), 1) != play_out(game.new(8), 1)
    seeds = (0, 1, -1, 2**64, 2**127, 2**127 + 2**100, None, None)
    assert len({game.new(seed).checksum() for seed in seeds}) == len(seeds)


def test_events_are_plain_data_that_end_with_the_reason_and_cost_nothing_when_off(game):
    events = [event for state in walk(game, 0, events=True) for event in state.take_events()]
    whole = [event.to_dict() for event in events]
    assert json.loads(json.dumps(whole)) == whole
    assert [event.kind for event in events].count("ended") == 1 and events[-1].facts["ending"]
    assert not any(state.take_events() for state in walk(game, 0))


@pytest.mark.parametrize("seed", SEEDS)
def test_notation_goes_both_ways(game, seed):
    for state in walk(game, seed):
        assert [state.parse(state.notation(move)) for move in state.legal_moves()] == state.legal_moves()


@pytest.mark.parametrize(
    "text", ["", "  ", "dance", "show", "deploy nobody", "attack 9 9", "hide {x}", "\0", "x" * 9999]
)
def test_text_that_is_no_move_is_refused(game, text):
    with pytest.raises(IllegalMove):
        game.new(0).parse(text)


def test_an_illegal_move_gives_its_reason_and_changes_nothing(game):
    rng = random.Random(0)
    for state in list(map(copy.copy, walk(game, 0)))[::7]:
        before = everything(game, state)
        wrong = set(rng.sample(range(game.move_count), min(25, game.move_count))) - set(state.legal_moves())
        for move in (*wrong, -1, game.move_count, 2**70, "next", None, 0.0):
            with pytest.raises(IllegalMove, match=r"\w+ \w+"):
                state.play(move)
        assert everything(game, state) == before


def test_a_seed_a_move_or_a_seat_may_be_any_kind_of_integer(game):
    class Wrapped:
        def __init__(self, number):
            self.number = number

        def __index__(self):
            return self.number

    plain, wrapped = game.new(3), game.new(Wrapped(3))
    plain.play(plain.legal_moves()[0])
    wrapped.play(Wrapped(wrapped.legal_moves()[0]))
    assert plain.checksum() == wrapped.checksum()
    assert len({plain.view(1), wrapped.view(Wrapped(1))}) == 1


def test_changing_the_list_of_legal_moves_changes_nothing_else(game):
    state = game.new(0)
    view = state.view(state.to_move)
    state.legal_moves().clear()
    view.legal_moves().clear()
    assert state.legal_moves() == view.legal_moves() != []


def through_pickle(thing):
    return pickle.loads(pickle.dumps(thing))


@pytest.mark.parametrize("duplicate", [lambda state: state.copy(), copy.copy, copy.deepcopy, through_pickle])
@pytest.mark.slow
def test_a_duplicate_of_a_state_is_equal_and_independent(game, duplicate):
    for number, state in enumerate(walk(game, 1, events=True)):
        twin = duplicate(state)
        before = everything(game, state)
        assert everything(game, twin) == before
        if number % 25 == 0:
            assert play_out(twin, 0) == play_out(state.copy(), 0)
            assert everything(game, state) == before
        state.take_events()


@pytest.mark.parametrize(
    "duplicate",
    [copy.deepcopy, through_pickle, lambda game: restore(game.name, json.loads(json.dumps(game.setup())))],
)
def test_a_duplicate_of_a_game_plays_the_same(game, duplicate):
    assert play_out(duplicate(game).new(5), 5) == play_out(game.new(5), 5)


def test_a_match_can_be_sent_to_the_worker_that_reviews_it(game):
    match = ludoteca.Match(game, 1)
    match.act(0, "resign")
    assert through_pickle(match).entries == match.entries


@pytest.mark.many_playouts
@pytest.mark.parametrize("duplicate", [copy.deepcopy, through_pickle])
def test_views_and_bots_survive_duplication(game, duplicate):
    for state in list(map(copy.copy, walk(game, 2)))[:-1:9]:
        view = state.view(state.to_move)
        assert duplicate(view) == view
        assert game.sample(duplicate(view), 1).checksum() == game.sample(view, 1).checksum()
        for bot in (ludoteca.bot(name, game, 1) for name in BOTS):
            assert duplicate(bot).choose(duplicate(view)) == bot.choose(view)


@pytest.mark.slow
def test_a_view_is_plain_data_that_does_not_move_with_the_game(game):
    kept = []
    for state in walk(game, 0):
        for seat in viewers(game):
            view = state.view(seat)
            assert view.seat == seat
            assert view.legal_moves() == (state.legal_moves() if seat == state.to_move else [])
            kept.append((view, json.dumps(view.to_dict())))
    assert all(view.to_dict() == json.loads(text) for view, text in kept)
    assert kept[0][0] != kept[1][0] and kept[0][0] != kept[-len(viewers(game))][0]


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.slow
def test_a_sample_has_the_view_that_it_came_from_and_a_legal_move_at_every_decision(game, seed):
    for number, state in enumerate(walk(game, seed)):
        for seat in viewers(game):
            view = state.view(seat)
            sample = game.sample(view, number)
            assert sample.view(seat) == view
            assert sample.to_move == state.to_move and bool(sample.legal_moves()) == bool(state.legal_moves())
        if number % 30 == 0:
            assert play_out(sample, number)[2] is not None


@pytest.mark.slow
def test_the_unknown_cards_of_a_sample_vary_with_its_seed_in_every_phase(game):
    hands_by_phase = {}
    for seed in range(8):
        for state in walk(game, seed):
            view = state.view(0)
            if len(hands := hands_by_phase.setdefault(view.to_dict()["phase"], set())) < 2:
                hands.clear()
                hands.update(
                    json.dumps(game.sample(view, fresh).view(1).to_dict()["hand"]) for fresh in range(8)
                )
                assert game.sample(view, 1).checksum() == game.sample(view, 1).checksum()
    assert len(hands_by_phase) > 1 and all(len(hands) > 1 for hands in hands_by_phase.values())


@pytest.mark.parametrize("name", [*BOTS[:-1], pytest.param(BOTS[-1], marks=pytest.mark.many_playouts)])
def test_a_seeded_bot_plays_legally_and_the_same_whatever_it_cannot_know(game, name):
    for number, state in enumerate(list(map(copy.copy, walk(game, 1)))[:-1]):
        seat = state.to_move
        move = ludoteca.bot(name, game, number).choose(state.view(seat))
        assert move in state.legal_moves()
        assert ludoteca.bot(name, game, number).choose(game.sample(state.view(seat), 9).view(seat)) == move


@pytest.mark.parametrize("name", BOTS[:-1])
def test_the_quick_loop_plays_the_game_that_views_and_single_steps_give(game, name):
    quick, plain, decisions = game.new(3), game.new(3), 0
    bots = [ludoteca.bot(name, game, seat) for seat in range(game.seats)]
    counted = playing.play_out(quick, copy.deepcopy(bots))
    while (seat := plain.to_move) is not None:
        plain.play(bots[seat].choose(plain.view(seat)))
        decisions += 1
    assert (counted, quick.checksum()) == (decisions, plain.checksum())


@pytest.mark.parametrize("name", BOTS)
def test_a_bot_that_is_not_to_move_says_so(game, name):
    state = game.new(0)
    with pytest.raises(IllegalMove, match="not your move"):
        ludoteca.bot(name, game, 0).choose(state.view(state.to_move + 1))


def test_time_can_be_called_at_any_decision_but_not_after_the_end(game):
    for state in walk(game, 0):
        if state.to_move is not None:
            twin = state.copy()
            twin.call_time()
            assert (twin.to_move, twin.ending, twin.legal_moves()) == (None, "time", [])
            assert len(twin.scores()) == game.seats
    with pytest.raises(IllegalMove):
        state.call_time()


def test_a_view_with_shared_cards_is_equal_and_one_without_can_be_scribbled_on(game):
    for state in walk(game, 0):
        view = state.view(state.to_move)
        written = json.dumps(view.to_dict("sv", shared=True))
        plain = view.to_dict("sv")
        assert json.dumps(plain) == written
        for card in plain["hand"]:
            card["name"] = "Scribble"
        assert json.dumps(view.to_dict("sv", shared=True)) == written


def test_any_seat_can_resign_at_any_decision_but_not_after_the_end(game):
    for number, state in enumerate(walk(game, 0)):
        twin, seat = state.copy(), number % game.seats
        if state.to_move is None:
            with pytest.raises(IllegalMove, match="over"):
                twin.resign(seat)
        else:
            twin.resign(seat)
            assert (twin.to_move, twin.legal_moves(), twin.ending, twin.scores()[seat]) == (
                None,
                [],
                "resigned",
                0,
            )
            assert twin.view(seat).to_dict()["phase"] == "over"


@pytest.mark.parametrize("seat", [-1, 3, "0", 0.5])
def test_a_seat_that_does_not_exist_is_refused(game, seat):
    for ask in (game.new(0).view, game.new(0).resign):
        with pytest.raises(BadSetting, match="no seat"):
            ask(seat)


def test_unknown_names_get_a_suggestion(game):
    with pytest.raises(BadSetting, match=f'Did you mean "{game.name}"'):
        ludoteca.load(game.name[:-1])
    with pytest.raises(BadSetting, match='Did you mean "normal"'):
        ludoteca.bot("norml", game, 0)
    with pytest.raises(ludoteca.BadCards, match='Did you mean "standard"'):
        ludoteca.load(game.name, cards="standrd")
