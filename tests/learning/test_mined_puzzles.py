"""The mined puzzles, checked with none of the miner's code. `ALL_PUZZLES=1` checks all, and not a share."""

import os
import random
from collections import Counter

import pytest

import ludoteca
from ludoteca.core import registry
from ludoteca.core.record import parse_record, record_text
from ludoteca.learning import exercise_of
from ludoteca.learning.mined_puzzles import LEVELS, mined_puzzles
from ludoteca.learning.puzzle_choice import PlayerLevel, next_puzzle, puzzle_of_the_day
from tests.learning import test_puzzles as by_hand

GAMES = ("oratorio", "barndomen")
EVERY = bool(os.environ.get("ALL_PUZZLES"))
DEALS = range(1_000, 1_200 if EVERY else 1_020)


def share_of(game):
    ids = list(mined_puzzles(game).puzzles)
    return ids if EVERY else random.Random(0).sample(ids, 10)


def played(state, move):
    state = state.copy()
    for step in move.split(", "):
        state.play(state.parse(step))
    return state


def wins_against_every_answer(state, moves, turn):
    if state.to_move is None or state.turn != turn:
        return state.scores() == [1, 0]
    if state.to_move == 1:
        answers = (played(state, state.notation(move)) for move in state.legal_moves())
        return all(wins_against_every_answer(each, moves, turn) for each in answers)
    return bool(moves) and wins_against_every_answer(played(state, moves[0]), moves[1:], turn)


@pytest.mark.parametrize("name", share_of("oratorio"))
def test_an_oratorio_puzzle_needs_no_luck_and_defeats_greedy_play(name):
    puzzle = exercise_of("oratorio", name)
    game, start = puzzle.make_game(), puzzle.deal().state
    rival = start.position.players[1]
    assert (rival.hand, start.position.board.clubs[1].giochi) == ([], [None] * 3)
    for state in [start, *(game.sample(start.view(0), seed) for seed in DEALS)]:
        assert wins_against_every_answer(state, puzzle.solution, start.turn)

    state, bot = start, ludoteca.bot("normal", game, 0)
    while state.ending is None and state.turn == start.turn:
        state = by_hand.settled(by_hand.after(state, by_hand.greedy_move(state, bot)), bot)
    assert state.scores() != [1, 0]


def all_that_fits(state):
    """From the view: every card that the threat asks for, and else the first move that is a choice."""
    view, moves = state.view(state.to_move).to_dict(), [state.notation(move) for move in state.legal_moves()]
    if view["phase"] != "play":
        return "abstain" if state.to_move and "abstain" in moves else next(m for m in moves if m != "abstain")
    needs, shown = view["threat"]["needs"], view["seats"][state.to_move]["open"]
    steps = ["open"] if shown and shown["category"] in needs else []
    return ", ".join(
        [*steps, *(f"hide {one['id']}" for one in view["hand"] if one["category"] in needs), "done"]
    )


def team_wins(state, moves):
    while state.to_move is not None:
        # Lucky draws can eliminate a threat that the solution lets go, and so bring on one more vote.
        is_extra_vote = all_that_fits(state) == "keep" and moves[:1] != ["keep"]
        is_mine = moves and state.to_move == 0 and not is_extra_vote
        state = played(state, moves.pop(0) if is_mine else all_that_fits(state))
    return state.ending == "safe"


@pytest.mark.parametrize("name", share_of("barndomen"))
def test_a_barndomen_puzzle_needs_no_luck_and_defeats_playing_all_that_fits(name):
    puzzle = exercise_of("barndomen", name)
    game, start = puzzle.make_game(), puzzle.deal().state
    seen = start.view(0).to_dict()
    assert len(seen["threats_returned"]) == seen["threats_left"]
    for state in [start, *(game.sample(start.view(0), seed) for seed in DEALS)]:
        assert team_wins(state, list(puzzle.solution))
    assert not team_wins(start, [])


@pytest.mark.parametrize(("game", "name"), [(game, name) for game in GAMES for name in share_of(game)])
def test_the_solution_that_is_offered_wins_and_its_record_replays(game, name):
    solution = exercise_of(game, f"{name}-solution")
    match = solution.deal()
    while cue := solution.cue(match):
        assert bool(cue.task) == (match.state.to_move == 0)
        match = by_hand.whole_move(match, match.state.to_move, cue.steps)
    assert parse_record(record_text(match), registry.restore).result["scores"][0] == 1


@pytest.mark.parametrize("game", GAMES)
def test_they_have_todays_cards_and_rise_in_difficulty(game):
    mined = mined_puzzles(game)
    mine_again = f"Run: ludoteca puzzles mine {game}, as docs/designers/puzzles.md has it."
    assert mined.sheet == ludoteca.load(game).setup()["cards"], mine_again
    assert Counter(each.level for each in mined.puzzles.values()) == dict.fromkeys(
        range(1, LEVELS + 1), {"oratorio": 50, "barndomen": 20}[game]
    )
    ranked = [(each.level, -each.by_luck) for each in mined.puzzles.values()]
    assert [luck for _level, luck in sorted(ranked)] == sorted(luck for _level, luck in ranked)


@pytest.mark.parametrize(
    ("tries", "level"),
    [
        ("", (1, 0)),
        ("nnyy", (1, 2)),
        ("yyy", (2, 0)),
        ("yyyn", (1, 2)),
        ("y" * 40, (5, 3)),
        ("y" * 40 + "nnnn", (4, 2)),
    ],
)
def test_the_level_follows_the_first_tries(tries, level):
    assert PlayerLevel.after(each == "y" for each in tries) == level


def test_the_puzzles_never_run_out():
    puzzles, played_ids, levels = mined_puzzles("barndomen").puzzles.values(), set(), []
    for _ in range(len(puzzles) + 1):
        puzzle = next_puzzle(puzzles, 5, played_ids)
        played_ids.add(puzzle.id)
        levels.append(puzzle.level)
    assert (len(played_ids), levels) == (len(puzzles), [*sorted(levels[:-1], reverse=True), 5])
    assert len({puzzle_of_the_day(puzzles, f"2027-01-{day:02}").id for day in range(1, 32)}) == 31


@pytest.mark.parametrize(
    "damage",
    [{"threat": ""}, {"pile": "torka torka"}, {"children": {}}, {"seats": [{}]}, {"round": 0}, {"missed": 3}],
    ids=str,
)
def test_an_impossible_barndomen_position_is_refused(damage):
    setup = exercise_of("barndomen", share_of("barndomen")[0]).make_game().setup()
    with pytest.raises(ludoteca.BadSetting, match="not a possible one"):
        registry.restore("barndomen", setup | {"position": setup["position"] | damage})
