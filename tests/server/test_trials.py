"""A deck's trial with two servers on one database."""

import threading

import pytest
from starlette.testclient import TestClient

from ludoteca.games.oratorio.ui.routes import trials
from ludoteca.server.app import create_app
from ludoteca.server.visitor import TOKEN_COOKIE
from tests.play.helpers import NEVER, TOKENS, open_tables_in
from tests.server.deck_helpers import finished_trial, new_deck
from tests.server.helpers import text_of
from tests.server.watching import eventually

pytestmark = pytest.mark.slow

LONG = {"rivals": ["musica"], "games": 100_000}


@pytest.fixture
def other_server(tmp_path, database_url):
    app = create_app(open_tables_in(tmp_path, NEVER, database_url))
    with TestClient(app, cookies={TOKEN_COOKIE: TOKENS[0]}) as client:
        yield client


def runs_at(server):
    return list(server.app.state.trials._runs.values())


def test_a_trial_is_replaced_followed_and_stopped_from_another_server(client, other_server):
    deck = new_deck(client, "tornei")
    client.post(f"{deck}/trial", json=LONG)
    (first,) = runs_at(client)
    other_server.post(f"{deck}/trial", json={"rivals": ["merenda"], "games": 100})
    eventually(lambda: first.cancelled)
    assert "Second Helpings" in finished_trial(client, deck)
    assert "Second Helpings" not in client.get(f"{deck}/trial?lang=sv").json()["html"]

    client.post(f"{deck}/trial", json=LONG)
    (last,) = runs_at(client)
    eventually(lambda: "of 100,000" in text_of(other_server.get(f"{deck}/trial?lang=en").json()["html"]))
    other_server.delete(f"{deck}/trial")
    eventually(lambda: last.cancelled)
    assert client.get(f"{deck}/trial").json() == {"html": "", "running": False}


def test_a_trial_whose_server_has_fallen_silent_counts_as_stopped(client, monkeypatch):
    deck = new_deck(client, "tornei")
    monkeypatch.setattr(trials.Trials, "_report", lambda *_: None)
    assert client.post(f"{deck}/trial", json=LONG).json()["running"]
    monkeypatch.setattr(trials, "SILENT_SECONDS", 0)
    assert not client.get(f"{deck}/trial").json()["running"]


def test_a_failure_is_shown_in_the_readers_language_and_logged(client, monkeypatch, caplog):
    deck = new_deck(client, "tornei")
    monkeypatch.setattr(trials, "try_deck", lambda *_: 1 / 0)
    client.post(f"{deck}/trial?lang=it", json=LONG)
    client.cookies["ludoteca_language"] = "en"
    assert "could not be played" in finished_trial(client, deck)
    assert "ZeroDivisionError" in caplog.text


@pytest.fixture
def endless(monkeypatch):
    """Trials play no games, and end only by being cancelled."""

    def run(_request, _cards, _runner, on_progress):
        while not threading.Event().wait(0.01):
            on_progress(3, 10)

    monkeypatch.setattr(trials.TrialRequest, "run", run)


def start_as(client, owner):
    client.cookies = {TOKEN_COOKIE: owner * 43}
    return client.post(f"{new_deck(client, 'tornei')}/trial", json=LONG)


def test_trials_wait_their_turn_and_too_many_are_refused(client, endless, monkeypatch):
    monkeypatch.setattr(trials, "MOST_UNFINISHED", 3)
    assert [start_as(client, owner).status_code for owner in "abcd"] == [200, 200, 200, 400]
    first, second, third = runs_at(client)
    eventually(lambda: first.report.begun and second.report.begun)
    assert not third.report.begun
    # An owner's new trial stops their last one, and goes to the back of the queue.
    assert start_as(client, "a").status_code == 200
    eventually(lambda: third.report.begun)
    assert (first.cancelled, len(runs_at(client))) == (True, 3)
