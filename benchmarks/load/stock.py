"""The games that the load is made of: played by `normal` bots beforehand, and stored part of the way."""

import itertools
import random
from dataclasses import dataclass

import ludoteca
from ludoteca.core.registry import spec_of
from ludoteca.games.oratorio.decks.sources import ready_decks
from ludoteca.play.seats import Seat, hashed, new_token
from ludoteca.play.table import new_table_id
from ludoteca.play.table_config import TableConfig

NAMES = ("Ada", "Bo", "Cia")


@dataclass(frozen=True)
class Move:
    seat: int
    steps: list[str]
    # The `moves_played` that it is for.
    answers: int


@dataclass(frozen=True)
class LiveTable:
    id: str
    tokens: list[str]
    moves: list[Move]


def scripts(count, least_moves):
    """Whole matches of each game in turn, each with the moves that a table would ask its people for."""
    decks = itertools.permutations(ready_decks(ludoteca.load("oratorio").cards), 2)
    duels = itertools.cycle([ludoteca.load("oratorio", decks=pair) for pair in decks])
    barndomen, seeds = ludoteca.load("barndomen"), itertools.count()
    games = (next(duels) if number % 2 else barndomen for number in range(count))
    return [
        next(played for seed in seeds if len((played := _played(game, seed))[1]) >= least_moves)
        for game in games
    ]


def store_live(store, played, moves_each):
    """Each at any point that leaves so many moves to make."""
    rng, tables = random.Random(0), []
    for match, moves in played:
        first = rng.randint(0, len(moves) - moves_each)
        begun = ludoteca.Match(match.game, match.seed)
        for entry in match.entries[: moves[first].answers]:
            begun.act(entry.seat, entry.action, entry.move)
        tables.append(LiveTable(*_store(store, begun), moves[first : first + moves_each]))
    return tables


def store_finished(store, played, count):
    for match, _moves in itertools.islice(itertools.cycle(played), count):
        _store(store, match)


def _store(store, match):
    table_id, tokens = new_table_id(), [new_token() for _ in range(match.game.seats)]
    # No two tables have the same names or the same game, or a cache would do better here than in real life.
    names = [f"{name} {match.seed}" for name in NAMES]
    seats = tuple(Seat(hashed(token), name=name) for token, name in zip(tokens, names, strict=False))
    # With no window for a Reazione, since that is a delay on purpose.
    store.create(table_id, match, TableConfig(seats, "online", stand_ins=True))
    return table_id, tokens


def _played(game, seed):
    match, turn_policy, moves = ludoteca.Match(game, seed), spec_of(game.name).turn_policy, []
    bots = [ludoteca.bot("normal", game, seed) for _ in range(game.seats)]
    while (seat := match.state.to_move) is not None:
        state, move = match.state, Move(seat, [], match.moves_played)
        if len(state.legal_moves()) > 1 or not turn_policy.may_take(state, among_people=True):
            moves.append(move)
        while not move.steps or not turn_policy.is_one_move(move.steps):
            step = state.notation(bots[seat].choose(state.view(seat)))
            move.steps.append(match.act(seat, "move", step).move)
    return match, moves
