"""The scripts hold on the real engine. If a built-in card changes, the lesson that rests on it fails here."""

import statistics

import pytest

import ludoteca
from ludoteca.core.playing import play_out
from ludoteca.core.registry import GAMES, spec_of
from ludoteca.core.text import LANGUAGES
from ludoteca.games.oratorio.lessons.first_game import BAMBINI
from ludoteca.games.oratorio.lessons.positions import card
from ludoteca.learning import FIRST_GAME, exercise_of
from ludoteca.locale import translator
from tests.play.helpers import legal, play

MOST_WORDS = 25
each_game = pytest.mark.parametrize("game", GAMES)


def walk(game):
    """Each cue with the match before it, and last None with the match at its end."""
    exercise = exercise_of(game, FIRST_GAME)
    match = exercise.deal()
    for cue in exercise.script:
        assert exercise.cue(match) is cue
        yield cue, match.copy()
        for step in cue.steps:
            play(match, step)
    yield None, match


def tasks(game):
    """The learner's moves, each with their view before it."""
    return [(cue.move, match.state.view(0).to_dict()) for cue, match in walk(game) if cue and cue.task]


@each_game
def test_the_script_leads_to_free_play_or_to_a_win(game):
    *steps, (_, match) = walk(game)
    exercise = exercise_of(game, FIRST_GAME)
    assert match.state.to_move is not None if exercise.free_play else match.state.scores()[0] == 1
    assert exercise.cue(match) is None
    assert {before.state.to_move for cue, before in steps if cue.task} == {0}
    assert all(cue.task for cue, _before in steps if cue.legend or cue.by_hint)


@each_game
def test_each_cue_is_one_move_as_a_table_takes_it(game):
    is_one_move = spec_of(game).turn_policy.is_one_move
    assert [cue.move for cue in exercise_of(game, FIRST_GAME).script if not is_one_move(cue.steps)] == []


def test_a_beginner_mostly_wins_oratorios_free_turns_and_they_are_few():
    *_, (_, match) = walk("oratorio")
    wins, turns = 0, []
    for seed in range(40):
        state, bot = match.state.copy(), ludoteca.bot("easy", match.game, seed)
        while state.to_move is not None:
            state.play(bot.choose(state.view(state.to_move)))
        wins += state.scores()[0]
        turns.append((state.turn - match.state.turn + 1) // 2)
    assert wins >= 36
    assert 2 <= statistics.median(turns) <= 5


def test_o24_is_the_learners_first_turn():
    turn = [(cue.move, match) for cue, match in walk("oratorio") if match.state.turn == 2]
    assert [move for move, _ in turn if move not in ("next", "pass")] == [
        *("deploy giorgio", "stock sportivo", "stock ristoro"),
        *("build bar-dell-oratorio", "lay torneo-di-calcetto", "attack 1 1"),
    ]
    first, last = (turn[place][1].state.view(0).to_dict()["seats"] for place in (0, -1))
    assert first[1]["animatori"][0]["bs"] - last[1]["animatori"][0]["bs"] == 20
    ready = {each["card"]["id"]: each["ready"] for each in last[0]["magazzino"]}
    assert ready == {"sportivo": False, "ristoro": True}
    assert "activate 1" not in legal(turn[-1][1])


def test_the_numbers_that_oratorios_guide_says_are_on_the_table():
    before = {move: view["seats"] for move, view in tasks("oratorio")}
    said = {cue.move: cue.idea.gaps for cue, _match in walk("oratorio") if cue and cue.task and cue.idea}
    assert before["deploy giorgio"][0]["bambini"] == BAMBINI - said["deploy giorgio"]["n"]
    knock_out = "choose enemy 1"
    assert before[knock_out][1]["animatori"][0]["bs"] == said[knock_out]["bs"]
    assert before["attack 2 gate"][1]["bambini"] == BAMBINI - said[knock_out]["n"]
    assert [
        each["ready"] for each in before["attack 1 gate"][0]["magazzino"] if each["card"]["id"] == "sportivo"
    ].count(True) == 1
    assert card("sara").abilities, "The guide says that she has a Passiva."


def test_the_numbers_that_barndomens_guide_says_are_on_the_table():
    views = [view for _move, view in tasks("barndomen")]
    assert views[1]["threat"]["needs"] == {"trygghet": 5}
    assert [views[1]["seats"][seat]["open"]["value"] for seat in (0, 2)] == [3, 2]
    assert [(each["id"], each["bonus"]) for each in views[2]["children"] if each["safe"]] == [
        ("samira", {"kunskap": 1})
    ]
    assert views[3]["threat"]["needs"]["trygghet"] == 4
    assert views[3]["seats"][1]["open"]["value"] == 2
    assert views[6]["threat"]["needs"]["trygghet"] == 3
    assert "trygghet" not in [seat["open"]["category"] for seat in views[6]["seats"]]
    assert views[7]["threats_to_spare"] == 3


def test_everyone_in_barndomens_script_plays_as_the_conventions_allow():
    for cue, match in walk("barndomen"):
        view = match.state.view(match.state.to_move)
        if cue and view.to_dict()["phase"] in ("show", "play"):
            allowed = ludoteca.weigh(match.game, view, playouts=1, seed=1)
            assert any(cue.is_met_by(list(map(view.notation, option.steps))) for option in allowed), cue.move


def test_a_beginner_mostly_wins_barndomens_free_rounds_and_they_are_few():
    *_, (_, match) = walk("barndomen")
    ends = [match.state.copy() for _ in range(20)]
    for seed, state in enumerate(ends):
        play_out(state, [ludoteca.bot(level, match.game, seed) for level in ("easy", "normal", "normal")])
    assert sum(state.scores()[0] for state in ends) >= 18
    assert 3 <= statistics.median(state.turn - match.state.turn + 1 for state in ends) <= 5


@each_game
@pytest.mark.parametrize("language", LANGUAGES)
def test_the_guide_says_little_at_a_time(game, language):
    say = translator(language).say
    ideas = [say(cue.idea) for cue in exercise_of(game, FIRST_GAME).script if cue.idea]
    assert [idea for idea in ideas if len(idea.split()) > MOST_WORDS] == []


def test_a_game_that_has_left_the_script_is_played_freely():
    exercise = exercise_of("oratorio", FIRST_GAME)
    play(match := exercise.deal(), "call dispari")
    assert exercise.cue(match) is None
