import sqlite3
from contextlib import closing
from dataclasses import dataclass, replace

import pytest

import ludoteca
from ludoteca.core.errors import BadSetting
from ludoteca.lab.experiment import digest_of, effort_of
from ludoteca.lab.experiment_runner import ExperimentRunner, Plan
from ludoteca.lab.results_cache import ResultsCache
from ludoteca.lab.runner import Runner

PLAYED = []


@dataclass(frozen=True)
class Multiples:
    factor: int
    effort: int = 10
    game: object = None

    def play(self, number):
        PLAYED.append((self.factor, number))
        return [number * self.factor, ("a", "pair")]


PLANS = {"twos": Plan(Multiples(2), 23), "sevens": Plan(Multiples(7, effort=400), 4)}
RESULTS = {
    "twos": [[2 * number, ["a", "pair"]] for number in range(23)],
    "sevens": [[7 * number, ["a", "pair"]] for number in range(4)],
}


@pytest.fixture
def results_cache(tmp_path):
    PLAYED.clear()
    with closing(ResultsCache(tmp_path / "kept")) as opened:
        yield opened


def stopping_after(reports):
    countdown = iter(range(reports))

    def on_progress(*_):
        if next(countdown, None) is None:
            raise KeyboardInterrupt

    return on_progress


@pytest.mark.parametrize("reports", range(9))
def test_a_run_stopped_anywhere_goes_on_and_plays_each_game_once(results_cache, reports):
    with pytest.raises(KeyboardInterrupt):
        ExperimentRunner(Runner(), results_cache, stopping_after(reports)).run("", PLANS)
    finished = len(PLAYED)
    experiments = ExperimentRunner(Runner(), results_cache)
    assert experiments.run("", PLANS) == RESULTS
    assert (experiments.games, experiments.resumed, len(PLAYED), len(set(PLAYED))) == (27, finished, 27, 27)


def test_more_games_of_an_experiment_add_to_those_played(results_cache):
    experiments = ExperimentRunner(Runner(), results_cache)
    assert experiments.run("", {1: Plan(Multiples(2), 7), 2: Plan(Multiples(2), 3)})[2] == RESULTS["twos"][:3]
    assert experiments.run("", PLANS) == ExperimentRunner(Runner(), results_cache).run("", PLANS) == RESULTS
    assert (experiments.games, experiments.resumed, len(PLAYED)) == (27, 0, 27)


def test_progress_counts_effort_and_begins_with_what_was_kept(results_cache):
    ExperimentRunner(Runner(), results_cache).run("", {"twos": Plan(Multiples(2), 5)})
    reports = []
    ExperimentRunner(Runner(), results_cache, lambda *report: reports.append(report)).run("Stage", PLANS)
    assert (reports[0], reports[-1]) == (("Stage", 50, 1830), ("Stage", 1830, 1830))
    assert reports == sorted(reports)
    assert effort_of(["normal", "easy"]) < effort_of(["hard:10", "easy"]) < effort_of(["hard:10"] * 2)


def test_games_that_other_code_played_are_played_again(results_cache, monkeypatch):
    ExperimentRunner(Runner(), results_cache).run("", PLANS)
    monkeypatch.setattr("ludoteca.lab.results_cache.code_digest", lambda: "newer")
    assert ExperimentRunner(Runner(), results_cache).run("", PLANS) == RESULTS
    assert len(PLAYED) == 54


def test_an_experiment_is_known_by_its_cards_decks_and_rules():
    def digest(name, **options):
        return digest_of(replace(Multiples(2), game=ludoteca.load(name, **options)))

    digests = [
        digest("barndomen"),
        digest("barndomen", cards="hard"),
        digest("barndomen", rules={"refill": True}),
        digest("oratorio"),
        digest("oratorio", decks=("musica", "tornei")),
    ]
    assert len(set(digests)) == len(digests)
    assert digest("barndomen") == digests[0]


def test_another_file_in_the_notebooks_place_is_left_as_it_is(tmp_path):
    (text := tmp_path / "text").write_text("A designer's notes. " * 20)
    with closing(sqlite3.connect(database := tmp_path / "database")) as other:
        other.execute("CREATE TABLE mine (one)")
    for path in (text, database):
        before = path.read_bytes()
        with pytest.raises(BadSetting, match="Move that file away"):
            ResultsCache(path)
        assert path.read_bytes() == before
