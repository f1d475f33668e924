"""What is timed. One loop drives every engine: ask who moves, list the moves, pick one, play it."""

import itertools
import random
import time

import ludoteca
from benchmarks.playout_count import counted_playouts

CHANCE = -1


def ours(name):
    """Like its peers below, it gives a function that plays one game and counts the players' decisions."""
    game, seeds = ludoteca.load(name), itertools.count()

    def play(pick):
        state, decisions = game.new(next(seeds)), 0
        while state.to_move is not None:
            state.play(pick(state.legal_moves()))
            decisions += 1
        return decisions

    return play


def open_spiel(name):
    """Its deals are moves too. They are drawn evenly, the cheapest way, and count as no decision."""
    import pyspiel

    game = pyspiel.load_game(name)

    def play(pick):
        state, decisions = game.new_initial_state(), 0
        while (player := state.current_player()) >= CHANCE:
            state.apply_action(pick(state.legal_actions()))
            decisions += player != CHANCE
        return decisions

    return play


def rlcard_uno():
    """The game itself, without the environment that encodes each state."""
    from rlcard.games.uno.game import UnoGame

    game = UnoGame()

    def play(pick):
        game.init_game()
        decisions = 0
        while not game.is_over():
            game.step(pick(game.get_legal_actions()))
            decisions += 1
        return decisions

    return play


def random_play(player, seconds):
    pick, games, decisions = random.Random(1).choice, 0, 0
    began = time.process_time()
    while (spent := time.process_time() - began) < seconds:
        for _ in range(10):
            decisions += player(pick)
        games += 10
    return {"decisions": decisions / spent, "games": games / spent}


def tools(name, seconds):
    """Copies, samples and search playouts a second, in positions from all through games between bots."""
    game, states = ludoteca.load(name), []
    for seed in range(3):
        state, guide = game.new(seed), ludoteca.bot("normal", game, seed)
        while (seat := state.to_move) is not None:
            states += [state.copy()] if len(state.legal_moves()) > 1 else []
            state.play(guide.choose(state.view(seat)))
    random.Random(1).shuffle(states)
    views = [state.view(state.to_move) for state in states]
    figures = {
        "copies": calls_a_second(type(state).copy, states, seconds),
        "samples": calls_a_second(lambda view: game.sample(view, 1), views, seconds),
    }
    with counted_playouts(name) as count:
        began, remaining = time.process_time(), itertools.cycle(views)
        while (spent := time.process_time() - began) < seconds:
            ludoteca.weigh(game, next(remaining), playouts=200, seed=1)
    return figures | {"playouts": count.playouts / spent}


def calls_a_second(call, arguments, seconds):
    began, calls = time.process_time(), 0
    while (spent := time.process_time() - began) < seconds:
        for argument in arguments:
            call(argument)
        calls += len(arguments)
    return calls / spent
