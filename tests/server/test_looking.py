"""Views, samples and copies share parts with the game that they came from. Using them must not change it."""

import pickle

import pytest

import ludoteca
from ludoteca.core.registry import GAMES
from ludoteca.play.hints import hint_for
from tests.play.helpers import afternoon, play, random_positions, small_game
from tests.server.helpers import board


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.slow
def test_no_page_hint_or_bot_changes_the_game(name, monkeypatch):
    monkeypatch.setattr("ludoteca.play.hints.PLAYOUTS", 2)
    game = small_game(name)
    bots = [ludoteca.bot(level, game, 1) for level in ("easy", "normal")]
    for number, match in enumerate(random_positions(game, 2)):
        # A pickle holds everything, and a checksum does not.
        before, seat = pickle.dumps(match.state), match.state.to_move
        board(match, seat)
        if seat is not None and number % 5 == 0:
            view = match.state.view(seat)
            board(match, (seat + 1) % game.seats)
            hint_for(game, view, "en")
            for bot in bots:
                bot.choose(view)
        assert pickle.dumps(match.state) == before, number


def test_a_gioco_fires_at_an_attack_that_was_forecast_without_it():
    match = afternoon("giorgio sportivo", "amina nascondino")
    assert "20 BS" in board(match)
    play(match, "attack 1 1")
    assert "fired" in [event.kind for event in match.entries[-1].events]
