"""Finding puzzles in bot games: positions with a sure win that greedy play misses."""

import hashlib
import json
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from typing import Any, Final

from ludoteca.core.errors import BadDeck, BadSetting, IllegalMove
from ludoteca.core.events import Json
from ludoteca.core.protocols import Game, State
from ludoteca.core.rng import Rng, seeded
from ludoteca.core.seeds import derived_seed
from ludoteca.learning.exercise import LEARNER
from ludoteca.learning.mined_puzzles import LEVELS, MinedPuzzle, PuzzleRules

# A solution must win in this many deals of all that the player cannot see.
DEALS: Final = 300
CARELESS_TRIES: Final = 400
MOST_BY_LUCK: Final = 0.5


class PuzzleMiner(ABC):
    """A game's part of mining, for one card set."""

    def __init__(self, rules: PuzzleRules, sheet: Json) -> None:
        self.rules = rules
        self.cards = rules.cards_from(sheet)

    @abstractmethod
    def positions(self, seed: int) -> list[Json]:
        """Plays one bot game, and gives the positions near its end."""

    @abstractmethod
    def solve(self, state: Any) -> list[str] | None:
        """The player's whole moves, if it finds a way to win that needs no luck. It may change `state`."""

    @abstractmethod
    def greedy_move(self, state: Any) -> int:
        """What does most at once. It is no bot's, so that it stays the same."""

    @abstractmethod
    def careless_move(self, state: Any, rng: Rng) -> int: ...

    def possible_reply(self, state: Any, rng: Rng) -> str:
        """Any that the player has to reckon with."""
        return self.rules.reply(state)

    def is_lost(self, start: Any, state: Any) -> bool:
        """Though the game goes on."""
        return False


def mine(miner: PuzzleMiner, seed: int, most_games: int) -> Iterator[MinedPuzzle | None]:
    """For each game its puzzle, if it has a new one. `with_levels` then grades them."""
    seen = set()
    for number in range(most_games):
        game_seed = derived_seed(seed, number)
        tried = (_puzzle_at(miner, position, game_seed % 10**6) for position in miner.positions(game_seed))
        puzzle = next((each for each in tried if each and each.id not in seen), None)
        if puzzle:
            seen.add(puzzle.id)
        yield puzzle


def with_levels(puzzles: Sequence[MinedPuzzle]) -> list[MinedPuzzle]:
    """Equally many at each. The less often luck solves a puzzle, and the longer it is, the harder it is."""
    ranked = sorted(puzzles, key=lambda puzzle: (-puzzle.by_luck, len(puzzle.solution), puzzle.id))
    return [puzzle._replace(level=1 + place * LEVELS // len(ranked)) for place, puzzle in enumerate(ranked)]


def _puzzle_at(miner: PuzzleMiner, position: Json, seed: int) -> MinedPuzzle | None:
    try:
        game, rng = miner.rules.game_of(miner.cards, position), seeded(seed, "mining")
    except (BadDeck, BadSetting):
        # Not every position can be set up again: stolen cards can pass a deck's limits.
        return None
    start = game.new(seed)

    def wins(moves: Sequence[str], then: Callable[[State], int]) -> bool:
        return _wins(miner, start, moves, then, miner.rules.reply)

    if wins([], miner.greedy_move) or (solution := miner.solve(start.copy())) is None:
        return None
    if not _is_sure(miner, game, start, solution, rng):
        return None
    lucky = sum(wins([], lambda state: miner.careless_move(state, rng)) for _ in range(CARELESS_TRIES))
    if lucky > MOST_BY_LUCK * CARELESS_TRIES:
        return None
    key_move = next(move for at, move in enumerate(solution, 1) if wins(solution[:at], miner.greedy_move))
    digest = hashlib.sha256(json.dumps(position, sort_keys=True).encode()).hexdigest()[:10]
    return MinedPuzzle(digest, 0, lucky / CARELESS_TRIES, position, seed, solution, key_move)


def _is_sure(miner: PuzzleMiner, game: Game, start: State, solution: Sequence[str], rng: Rng) -> bool:
    view = start.view(LEARNER)
    return _wins(miner, start, solution, None, miner.rules.reply) and all(
        _wins(miner, game.sample(view, deal), solution, None, lambda state: miner.possible_reply(state, rng))
        for deal in range(DEALS)
    )


def _wins(
    miner: PuzzleMiner,
    start: State,
    moves: Sequence[str],
    then: Callable[[State], int] | None,
    reply: Callable[[State], str],
) -> bool:
    """The player makes these moves, and `then` chooses any further steps."""
    state, left = start.copy(), list(moves)
    try:
        while state.to_move is not None and not miner.is_lost(start, state):
            if state.to_move != LEARNER or left:
                for step in (left.pop(0) if state.to_move == LEARNER else reply(state)).split(", "):
                    state.play(state.parse(step))
            elif then is None:
                return False
            else:
                state.play(then(state))
    except IllegalMove:
        return False
    return state.scores()[LEARNER] == 1
