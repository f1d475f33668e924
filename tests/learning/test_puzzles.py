"""Each puzzle is proven on the engine. If a built-in card changes, the puzzle that rests on it fails here."""

import random

import pytest

import ludoteca
from ludoteca.core import registry
from ludoteca.core.record import parse_record, record_text
from ludoteca.learning import PUZZLES, exercise_of
from ludoteca.play.turn_policy import whole_move

SOLUTIONS = {
    "open-gate": "stock sportivo, next, attack 1 gate, attack 2 gate",
    "make-way": "attack 2 1, attack 1 gate",
    "the-boss": "attack 1 2, attack 2 2",
    "packing": "stock creativo, stock musicale, next, attack 1 gate, attack 2 gate, attack 3 gate",
    "no-luck": "attack 3 gate, attack 4 gate",
    "one-surprise": "event caldo-torrido, attack 2 2, attack 1 gate",
    "last-place": "deploy mister-hamid, next, next, attack 1 gate, attack 2 gate, attack 3 gate",
    "baton": "attack 3 gate, choose materiale creativo, attack 1 gate",
    "curtain-up": "build teatro, attack 1 gate, pay sportivo, attack 2 gate, pay ristoro, attack 3 gate",
    "wet-paint": "attack 4 1, attack 3 2, pay musicale, attack 2 gate, attack 1 gate",
    "not-yet": "build aula-dei-laboratori, choose none, activate 1, choose enemy 1, activate 2, "
    "attack 1 gate",
    "rain-check": "activate 2, activate 1, choose enemy 1, attack 1 gate",
    "new-friend": "activate 1, choose enemy 1, attack 2 2, attack 1 gate, attack 3 gate",
    "step-back": "activate 2, activate 1, choose enemy 1, attack 1 gate, pay creativo, attack 2 gate",
}
BY_ID = {puzzle.id: puzzle for puzzle in PUZZLES}
each_puzzle = pytest.mark.parametrize("name", BY_ID)


def solve(state, name):
    """The rival is never asked, so nothing that they hold can matter."""
    for move in SOLUTIONS[name].split(", "):
        if state.ending is None:
            assert state.to_move == 0
            state.play(state.parse(move))
    return state


def after(state, move):
    twin = state.copy()
    twin.play(move)
    return twin


def harm(state):
    rival = state.view(0).to_dict(shared=True)["seats"][1]
    return -rival["bambini"], -sum(each["bs"] for each in rival["animatori"] if each)


def greedy_move(state, rival):
    """Whatever hurts most at once, and of equals the first. It leaves a phase only when it has to."""
    moves = [move for move in state.legal_moves() if state.notation(move) != "next"]
    return max(moves or state.legal_moves(), key=lambda move: harm(settled(after(state, move), rival)))


def settled(state, rival):
    """After the payments, choices and answers that a move leads to."""
    turn = state.turn
    while (
        state.ending is None
        and state.turn == turn
        and state.view(0).to_dict(shared=True)["asking"] != "action"
    ):
        state.play(greedy_move(state, rival) if state.to_move == 0 else rival.choose(state.view(1)))
    return state


@each_puzzle
def test_the_solution_wins_in_the_turn_whatever_the_dice_and_the_hidden_cards(name):
    game = BY_ID[name].make_game()
    start = BY_ID[name].deal().state
    # A sample deals the rival's hand, both decks and the dice afresh from what the player sees.
    for state in [start.copy(), *(game.sample(start.view(0), seed) for seed in range(100))]:
        assert (solve(state, name).scores(), state.turn) == ([1, 0], start.turn)


@each_puzzle
def test_no_single_move_wins(name):
    state, rival = BY_ID[name].deal().state, ludoteca.bot("normal", BY_ID[name].make_game(), 0)
    assert not any(settled(after(state, move), rival).ending for move in state.legal_moves())


@pytest.mark.parametrize("name", list(BY_ID)[1:])
def test_the_greedy_line_fails(name):
    state, rival = BY_ID[name].deal().state, ludoteca.bot("normal", BY_ID[name].make_game(), 0)
    turn = state.turn
    while state.ending is None and state.turn == turn:
        state = settled(after(state, greedy_move(state, rival)), rival)
    assert state.scores() != [1, 0]


@pytest.mark.slow
def test_at_least_ten_withstand_someone_who_taps_at_random():
    def wins(puzzle, seed):
        state, luck = puzzle.deal().state, random.Random(seed)
        rival, turn = ludoteca.bot("normal", puzzle.make_game(), seed), state.turn
        while state.ending is None and state.turn == turn:
            eager = [move for move in state.legal_moves() if state.notation(move) != "next"]
            mine = state.to_move == 0
            state.play(luck.choice(eager or state.legal_moves()) if mine else rival.choose(state.view(1)))
        return state.scores() == [1, 0]

    assert sum(sum(wins(puzzle, seed) for seed in range(60)) <= 20 for puzzle in PUZZLES) >= 10


@each_puzzle
def test_the_solution_that_is_offered_wins_in_the_turn(name):
    solution = exercise_of("oratorio", f"{name}-solution")
    match = solution.deal()
    turn = match.state.turn
    while cue := solution.cue(match):
        match = whole_move(match, match.state.to_move, cue.steps)
    assert (match.state.scores(), match.state.turn) == ([1, 0], turn)


def test_a_puzzles_record_replays():
    match = BY_ID["not-yet"].deal()
    for move in SOLUTIONS["not-yet"].split(", "):
        match.act(0, "move", move)
    assert parse_record(record_text(match), registry.restore).result == {"ending": "closed", "scores": [1, 0]}


@pytest.mark.parametrize(
    "damage",
    [
        {"field": "giorgio:999"},
        {"field": "giorgio giorgio"},
        {"field": "no-such-card"},
        {"field": "giorgio+sportivo"},
        {"hand": "sportivo ristoro " * 7},
        {"hand": 3},
        {"bambini": 0},
        {"bambini": float("inf")},
    ],
    ids=str,
)
def test_an_impossible_position_is_refused(damage):
    setup = BY_ID["make-way"].make_game().setup()
    mine, theirs = setup["position"]["clubs"]
    with pytest.raises(ludoteca.BadSetting, match="not a possible one"):
        registry.restore(
            "oratorio", setup | {"position": setup["position"] | {"clubs": [mine | damage, theirs]}}
        )
