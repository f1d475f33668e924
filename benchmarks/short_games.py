"""How long a game is for the first seat, with `normal` bots in every seat: whole, short and guided.

python -m benchmarks.short_games [--games N]
"""

import argparse
import itertools
import statistics
from collections.abc import Callable
from typing import NamedTuple

import ludoteca
from ludoteca.core.match import Match
from ludoteca.core.protocols import Game
from ludoteca.core.registry import GAMES, spec_of
from ludoteca.games.oratorio.decks import READY_DECKS
from ludoteca.learning import FIRST_GAME, exercise_of


class Length(NamedTuple):
    turns: int
    # The moves that the table would ask the first seat for, and its pauses before all the others.
    asked: int
    pause_seconds: float
    score: float


def played(game: Game, seed: int, begun: Match | None = None) -> Length:
    match, turn_policy, asked, pauses = begun or Match(game, seed), spec_of(game.name).turn_policy, 0, 0.0
    bot, state = ludoteca.bot("normal", game, seed), match.state
    while (seat := state.to_move) is not None:
        forced = len(state.legal_moves()) == 1 and turn_policy.may_take(state, among_people=False)
        if seat and (abstention := game.courteous_move(state.view(seat))) is not None:
            match.act(seat, "move", state.notation(abstention))
            continue
        if seat or forced:
            pauses += turn_policy.pause(match, by_bot=seat != 0)
        else:
            asked += 1
        steps: list[str] = []
        while not steps or not turn_policy.is_one_move(steps):
            steps.append(match.act(seat, "move", state.notation(bot.choose(state.view(seat)))).move)
    return Length(state.turn, asked, pauses, state.scores()[0])


def guided(name: str, seed: int) -> Length:
    """The script, and then the free turns."""
    exercise = exercise_of(name, FIRST_GAME)
    assert exercise is not None
    match, pauses = exercise.deal(), 0.0
    for cue in exercise.script:
        seat = match.state.to_move or 0
        policy = spec_of(name).turn_policy
        pauses += 0 if cue.task or policy.is_abstention(cue.move) else policy.pause(match, by_bot=seat != 0)
        for step in cue.steps:
            match.act(seat, "move", step)
    asked = sum(cue.task is not None for cue in exercise.script)
    rest = played(match.game, seed, match)
    return rest._replace(asked=asked + rest.asked, pause_seconds=pauses + rest.pause_seconds)


def report(title: str, lengths: list[Length]) -> None:
    def spread(figure: Callable[[Length], float]) -> str:
        figures = sorted(map(figure, lengths))
        return f"{statistics.median(figures):.0f} ({figures[len(figures) * 9 // 10]:.0f})"

    print(
        f"{title:18} turns {spread(lambda each: each.turns):9} asked {spread(lambda each: each.asked):9}"
        f" pauses {spread(lambda each: each.pause_seconds):10}"
        f" score {statistics.mean(each.score for each in lengths):.0%}"
    )


def whole_games(name: str) -> list[Game]:
    if name != "oratorio":
        return [ludoteca.load(name)]
    return [ludoteca.load(name, decks=pair) for pair in itertools.permutations(READY_DECKS, 2)]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=600)
    count = parser.parse_args().games
    print("Medians, with the 90th percentile in brackets. Pauses are in seconds.")
    for name in GAMES:
        whole = whole_games(name)
        for kind, games in (
            ("whole", whole),
            ("short", [spec_of(game.name).shortened(game) for game in whole]),
        ):
            report(f"{name} {kind}", [played(games[seed % len(games)], seed) for seed in range(count)])
        for cards in ("gentle", "hard") if name == "barndomen" else ():
            game = spec_of(name).shortened(ludoteca.load(name, cards=cards))
            report(f"short {cards}", [played(game, seed) for seed in range(count)])
        report(f"{name} guided", [guided(name, seed) for seed in range(count)])
