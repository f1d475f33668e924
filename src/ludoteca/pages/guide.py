"""What a first game or a puzzle adds to a table's page."""

from itertools import takewhile
from typing import NamedTuple

from ludoteca.core.match import Match
from ludoteca.core.registry import spec_of
from ludoteca.learning import Cue, Exercise, puzzle_after
from ludoteca.learning.exercise import LEARNER
from ludoteca.learning.mined_puzzles import mined_puzzles
from ludoteca.locale import Translator
from ludoteca.pages.choices import Choices
from ludoteca.play.turn_policy import TurnPolicy


class Guide(NamedTuple):
    exercise: Exercise
    # A puzzle's place in its game's list, from 1. The mined ones come last.
    number: int
    # The path that begins the next puzzle.
    next_puzzle: str
    # Nothing has been played yet, so the goal is shown.
    at_the_start: bool
    won: bool
    # The script's next move, whoever makes it, and how many of the learner's tasks lie behind, of how many.
    cue: Cue | None
    done: int
    tasks: int
    script_is_done: bool


def guide_for(exercise: Exercise, match: Match, cue: Cue | None) -> Guide:
    behind = takewhile(lambda each: each is not cue, exercise.script)
    puzzle = exercise.solves or exercise
    game, following = match.game.name, puzzle_after(puzzle)
    listed = [
        *(each.id for each in spec_of(game).puzzles),
        *(mined_puzzles(game).puzzles if puzzle.level else ()),
    ]
    return Guide(
        exercise,
        number=listed.index(puzzle.id) + 1 if puzzle.is_puzzle else 0,
        next_puzzle=f"/puzzles/{following.id}" if following else f"/puzzles/{game}/next",
        at_the_start=not match.entries,
        won=match.state.scores()[LEARNER] == 1,
        cue=cue,
        done=sum(each.task is not None for each in behind),
        tasks=sum(each.task is not None for each in exercise.script),
        script_is_done=match.moves_played >= sum(len(each.steps) for each in exercise.script),
    )


def narrowed(choices: Choices, cue: Cue, policy: TurnPolicy, translate: Translator) -> Choices:
    """Only the taught move. A move's optional steps are in no path, and the page narrows those."""
    steps = [step for step in cue.steps if policy.is_one_move([step])]
    paths = [path for path in choices.paths if path["steps"] == steps]
    picks = {pick for path in paths for pick in path["picks"]}
    task = translate.say(cue.task)
    begun = [" ".join(path["picks"][:length]) for path in paths for length in range(len(path["picks"]))]
    buttons = {pick: label for pick, label in choices.buttons.items() if pick in picks}
    return Choices(paths, buttons, dict.fromkeys(begun, task), forecasts=choices.forecasts)
