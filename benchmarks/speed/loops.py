"""What is timed. One loop drives every engine: ask who moves, list the moves, pick one, play it."""

import itertools
import random
import time
from collections.abc import Callable
from typing import Any, Final

import ludoteca

Pick = Callable[[list[int]], int]
# Plays one game with that way to pick, and gives the number of the players' decisions.
Player = Callable[[Pick], int]

CHANCE: Final = -1


def ours(name: str) -> Player:
    game, seeds = ludoteca.load(name), itertools.count()

    def play(pick: Pick) -> int:
        state, decisions = game.new(next(seeds)), 0
        while state.to_move is not None:
            state.play(pick(state.legal_moves()))
            decisions += 1
        return decisions

    return play


def open_spiel(name: str) -> Player:
    """Its deals are moves too. They are drawn evenly, the cheapest way, and count as no decision."""
    import pyspiel

    game = pyspiel.load_game(name)

    def play(pick: Pick) -> int:
        state, decisions = game.new_initial_state(), 0
        while (player := state.current_player()) >= CHANCE:
            state.apply_action(pick(state.legal_actions()))
            decisions += player != CHANCE
        return decisions

    return play


def rlcard_uno() -> Player:
    """The game itself, without the environment that encodes each state."""
    from rlcard.games.uno.game import UnoGame

    game = UnoGame()

    def play(pick: Pick) -> int:
        game.init_game()
        decisions = 0
        while not game.is_over():
            game.step(pick(game.get_legal_actions()))
            decisions += 1
        return decisions

    return play


def random_play(player: Player, seconds: float) -> dict[str, float]:
    pick, games, decisions = random.Random(1).choice, 0, 0
    began = time.process_time()
    while (spent := time.process_time() - began) < seconds:
        for _ in range(10):
            decisions += player(pick)
        games += 10
    return {"decisions": decisions / spent, "games": games / spent}


def calls_a_second(call: Callable[[Any], object], arguments: list[Any], seconds: float) -> float:
    began, calls = time.process_time(), 0
    while (spent := time.process_time() - began) < seconds:
        for argument in arguments:
            call(argument)
        calls += len(arguments)
    return calls / spent
