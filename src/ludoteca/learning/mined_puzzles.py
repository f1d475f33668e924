"""Puzzles that were mined from bot games, and their file.

The file holds the cards and each solution, and the other seats follow a fixed rule. So no later change of a
bot or of a card can spoil a puzzle.
"""

import functools
import json
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Final, NamedTuple

from ludoteca.core.events import Json
from ludoteca.core.protocols import Game
from ludoteca.core.registry import spec_of
from ludoteca.core.text import Text
from ludoteca.learning.exercise import Exercise, Failure

LEVELS: Final = 5
FILE: Final = "data/puzzles.json"


class MinedPuzzle(NamedTuple):
    # It follows from the position.
    id: str
    # From 1 to LEVELS.
    level: int
    # The share of tries in which a careless player solves it.
    by_luck: float
    position: Json
    seed: int
    # The player's whole moves, each with commas between its steps, and the one that greedy play misses.
    solution: list[str]
    key_move: str


class PuzzleRules(ABC):
    """A game's part of playing a mined puzzle."""

    # What every puzzle asks for, and a line on that for their page.
    task: Text
    about: Text
    failure: Failure

    @abstractmethod
    def cards_from(self, sheet: Json) -> Any: ...

    @abstractmethod
    def game_of(self, cards: Any, position: Json) -> Game:
        """It begins there, with the first seat to move."""

    @abstractmethod
    def reply(self, state: Any) -> str:
        """The whole move of any other seat."""

    @abstractmethod
    def goal(self, cards: Any, puzzle: MinedPuzzle) -> Text: ...

    @abstractmethod
    def clue(self, cards: Any, puzzle: MinedPuzzle) -> Text: ...


@dataclass(frozen=True)
class PuzzleFile:
    sheet: Json
    # By id, the easiest level first.
    puzzles: Mapping[str, MinedPuzzle]

    @classmethod
    def of(cls, sheet: Json, puzzles: Sequence[MinedPuzzle]) -> "PuzzleFile":
        return cls(sheet, {puzzle.id: puzzle for puzzle in puzzles})

    def text(self) -> str:
        """A line for each puzzle."""
        cards, *puzzles = (
            json.dumps(each, ensure_ascii=False, separators=(",", ":"))
            for each in (self.sheet, *(puzzle._asdict() for puzzle in self.puzzles.values()))
        )
        return f'{{"cards":{cards},\n"puzzles":[\n' + ",\n".join(puzzles) + "\n]}\n"


@functools.cache
def mined_puzzles(game: str) -> PuzzleFile:
    if spec_of(game).puzzle_rules is None:
        return PuzzleFile({}, {})
    data = json.loads((spec_of(game).folder / FILE).read_text("utf-8"))
    return PuzzleFile.of(data["cards"], [MinedPuzzle(**each) for each in data["puzzles"]])


@functools.cache
def mined_exercise(game: str, puzzle_id: str) -> Exercise:
    puzzle, rules = mined_puzzles(game).puzzles[puzzle_id], spec_of(game).puzzle_rules
    assert rules is not None
    cards = rules.cards_from(mined_puzzles(game).sheet)
    return Exercise(
        puzzle.id,
        Text("Level {n}", n=puzzle.level),
        rules.goal(cards, puzzle),
        functools.partial(rules.game_of, cards, puzzle.position),
        puzzle.seed,
        clue=rules.clue(cards, puzzle),
        task=rules.task,
        failure=rules.failure,
        level=puzzle.level,
        reply=rules.reply,
        solution=tuple(puzzle.solution),
    )
