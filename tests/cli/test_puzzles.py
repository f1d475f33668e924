"""`ludoteca puzzles`."""

import json

from ludoteca.core import registry
from ludoteca.core.record import read_record
from ludoteca.games.oratorio.vocabulary import DATA


def test_puzzles_are_mined_from_an_own_set_and_saved_as_games(ludoteca, tmp_path):
    (tmp_path / "mine.csv").write_text(
        (DATA / "standard.csv").read_text("utf-8").replace(",70,", ",60,"), "utf-8"
    )
    done = ludoteca("puzzles mine oratorio --cards mine.csv --count 1 -o p.json --saves games --json")
    mined = json.loads((tmp_path / "p.json").read_text("utf-8"))
    (puzzle,), strengths = mined["puzzles"], {row.get("bs") for row in mined["cards"]["rows"]}
    assert strengths & {"60", "70"} == {"60"}
    state = read_record(tmp_path / json.loads(done.out)["files"][1], registry.restore).match.state
    steps = ", ".join(puzzle["solution"]).split(", ")
    while state.to_move is not None:
        state.play(state.legal_moves()[0] if state.to_move else state.parse(steps.pop(0)))
    assert state.scores() == [1, 0]


def test_a_file_that_cannot_be_written_is_refused_before_the_mining(ludoteca):
    done = ludoteca("puzzles mine barndomen --games 1 -o missing/p.json")
    assert (done.code, "there is no folder missing" in done.err) == (1, True)


def test_finding_none_is_an_error_that_writes_nothing(ludoteca, tmp_path):
    done = ludoteca("puzzles mine barndomen --cards gentle --games 2 -o p.json")
    assert (done.code, "No puzzle was found in 2 games" in done.err) == (1, True)
    assert not (tmp_path / "p.json").exists()
