import gzip
import json

import pytest

from ludoteca import BadSetting, load
from ludoteca.core.registry import GAMES, restore
from ludoteca.encodings import Encoding
from ludoteca.lab.simulation import Simulation


def simulation(name="barndomen"):
    game = load(name, rules={"refill": True} if name == "barndomen" else {"bambini": 40})
    return Simulation(game, ["easy"] * game.seats, seed=2)


@pytest.mark.parametrize("name", GAMES)
def test_the_file_alone_plays_each_game_again(name, tmp_path):
    tally = simulation(name).run(2, export=tmp_path / "games.jsonl")
    header, *games = map(json.loads, (tmp_path / "games.jsonl").read_text("utf-8").splitlines())
    game = restore(header["game"], header["setup"], header["rules_version"])
    encoding = Encoding(game)
    assert (header["version"], header["games"], header["encoding"]) == (1, 2, encoding.describe())
    assert tally == simulation(name).run(2)
    assert tally.decisions == sum(len(one["actions"]) for one in games)
    for one in games:
        state = game.new(int(one["seed"]))
        for *decision, action in zip(
            one["seats"], one["observations"], one["masks"], one["actions"], strict=True
        ):
            view = state.view(state.to_move)
            assert decision == [view.seat, encoding.observe(view), encoding.mask(view)]
            state.play(action)
        assert (one["scores"], one["ending"]) == (state.scores(), state.ending)


def test_the_file_is_the_same_for_any_jobs(tmp_path):
    for jobs in (1, 2):
        simulation().run(5, jobs, export=tmp_path / f"{jobs}.gz")
    packed = (tmp_path / "1.gz").read_bytes()
    assert packed == (tmp_path / "2.gz").read_bytes()
    assert [json.loads(line).get("number") for line in gzip.decompress(packed).splitlines()] == [
        None,
        *range(5),
    ]


def test_an_interrupted_run_leaves_no_file_and_never_had_one_under_that_name(tmp_path):
    def interrupt(_):
        assert [path.suffix for path in tmp_path.iterdir()] == [".part"]
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        simulation().run(5, on_progress=interrupt, export=tmp_path / "games.gz")
    assert list(tmp_path.iterdir()) == []


def test_no_file_is_replaced_not_even_one_that_appears_during_the_run(tmp_path):
    path = tmp_path / "games.gz"
    with pytest.raises(BadSetting, match="appeared during the run"):
        simulation().run(1, on_progress=lambda _: path.write_text("mine"), export=path)
    with pytest.raises(BadSetting, match="exists already"):
        simulation().run(1, export=path)
    assert path.read_text() == "mine"
    (games,) = tmp_path.glob("*.part")
    assert len(gzip.decompress(games.read_bytes()).splitlines()) == 2
