"""What holds at every decision of seeded games, on the real cards and on a set that runs out of resources."""

import random
from collections import Counter

import pytest

from ludoteca import IllegalMove, bot, load
from tests.games.barndomen.positions import CHILDREN, RESOURCES, THREATS, small_game

VIEWERS = (0, 1, 2, None)
SCARCE = [*CHILDREN, *THREATS, *(resource | {"copies": 1} for resource in RESOURCES)]
GAMES = {
    "standard": load("barndomen"),
    "gentle-house-rules": load("barndomen", cards="gentle", rules={"refill": True, "rotate": True}),
    "scarce": small_game(SCARCE),
}
pytestmark = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


def states(game, games):
    """Every state of some games. Random moves are mixed with sensible ones, which reach the votes."""
    for seed in range(games):
        state, chance, player = game.new(seed, events=True), random.Random(seed), bot("easy", game, seed)
        while state.to_move is not None:
            yield state
            view = state.view(state.to_move)
            careless = chance.random() < (0.05, 0.3, 1)[seed % 3]
            state.play(chance.choice(view.legal_moves()) if careless else player.choose(view))
        yield state


def assert_whole_box(game, state):
    board = state.board
    resources = [*state.resource_pile, *board.resource_discard]
    for player in state.players:
        resources += [*player.hand, *player.hidden, player.open]
    threats = [*state.threat_pile, *board.threat_discard, *board.set_aside, board.threat]
    threats += [threat for child in board.children for threat in child.under]
    assert sorted(card for card in resources if card >= 0) == list(game.cards.resource_deck)
    assert sorted(card for card in threats if card >= 0) == list(game.cards.threat_deck)


def test_no_card_appears_or_vanishes_and_no_limit_is_passed(game):
    for state in states(game, 12):
        assert_whole_box(game, state)
        assert state.turn <= 2 * len(game.cards.threat_deck)
        assert all(count >= 0 for child in state.board.children for count in child.missing)
        assert bool(state.legal_moves()) == (state.to_move is not None)


def test_exactly_the_listed_moves_are_accepted(game):
    for state in states(game, 1):
        accepted = []
        for move in range(-1, game.move_count + 1):
            try:
                state.copy().play(move)
            except IllegalMove:
                continue
            accepted.append(move)
        assert accepted == state.legal_moves()


def test_a_hopeless_game_stays_so_and_is_never_won(game):
    hopeless = set()
    for state in states(game, 12):
        if state.may_agree_to_end():
            hopeless.add(state)
        elif state in hopeless:
            assert state.ending == "threats_out"
    assert hopeless


def test_what_a_view_remembers_is_true(game):
    for state in states(game, 6):
        board = state.board
        assert list(board.returned[::-1]) == state.threat_pile[: len(board.returned)]
        for player in state.players:
            assert Counter(player.known) <= Counter(player.hand + player.hidden)
            if board.reshuffled:
                assert Counter(state.resource_pile) + Counter(player.drawn) <= Counter(board.reshuffled)


@pytest.mark.slow
def test_a_sample_is_a_whole_state_that_fits_the_view_of_any_seat_at_any_decision(game):
    for number, state in enumerate(states(game, 3)):
        for seat in VIEWERS:
            view = state.view(seat)
            sampled = game.sample(view, number)
            assert sampled.view(seat) == view
            assert_whole_box(game, sampled)
            assert bool(sampled.legal_moves()) == (state.to_move is not None)
            assert game.sample(sampled.view(number % 3), 0).view(number % 3) == sampled.view(number % 3)


def disguised(state, seat, chance):
    """The state with what `seat` cannot know changed by hand, without the engine's sampling."""
    twin, resources = state.copy(), state.board.cards.resources
    board = twin.board
    places = [(twin.resource_pile, at) for at in range(len(twin.resource_pile))]
    hidden_places = []
    for other, player in enumerate(twin.players):
        if other == seat:
            continue
        places += [(player.hand, at) for at, card in enumerate(player.hand) if card not in player.known]
        if not board.turned_up:
            hidden_places += [
                (player.hidden, at) for at, card in enumerate(player.hidden) if card not in player.known
            ]
    places += hidden_places
    for _ in range(20 if places else 0):
        (one, at), (another, other_at) = chance.choice(places), chance.choice(places)
        touches_hidden = any(cards is one or cards is another for cards, _ in hidden_places)
        if not touches_hidden or resources[one[at]].category == resources[another[other_at]].category:
            one[at], another[other_at] = another[other_at], one[at]
    for player in twin.players:
        player.hand.sort()
        player.hidden.sort()
    unknown = twin.threat_pile[len(board.returned) :]
    twin.threat_pile[len(board.returned) :] = chance.sample(unknown, len(unknown))
    twin.rng.die()
    return twin


@pytest.mark.slow
def test_changing_what_a_seat_cannot_know_changes_neither_its_view_nor_its_bots_move(game):
    chance, changed = random.Random(1), 0
    for state in states(game, 3):
        for seat in VIEWERS:
            twin = disguised(state, seat, chance)
            changed += [player.hand for player in twin.players] != [player.hand for player in state.players]
            assert twin.view(seat) == state.view(seat)
            if seat is not None and seat == state.to_move:
                assert twin.view(seat).to_dict() == state.view(seat).to_dict()
                for level in ("random", "easy", "normal"):
                    moves = {bot(level, game, 5).choose(each.view(seat)) for each in (state, twin)}
                    assert len(moves) == 1
    assert changed > 100


def test_changing_what_a_seat_cannot_know_changes_no_event_that_it_sees_until_cards_are_turned_up(game):
    chance, compared = random.Random(2), Counter()
    for state in states(game, 3):
        state.take_events()
        for seat in VIEWERS if state.to_move is not None else ():
            pair = [state.copy(), disguised(state, seat, chance)]
            move = state.legal_moves()[0]
            if move not in pair[1].legal_moves():
                continue
            told = []
            for each in pair:
                each.play(move)
                told.append([event.seen_by(seat) for event in each.take_events()])
            for real, other in zip(*told, strict=False):
                if real["kind"] in ("threat", "revealed") or (real["kind"], real["seat"]) == ("drew", seat):
                    break
                assert real == other
                compared[real["kind"]] += 1
    assert compared["committed"] and compared["drew"]
