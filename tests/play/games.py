"""Finished games, and hints and reviews that think briefly."""

import functools

from tests.play.helpers import random_positions, small_game


@functools.cache
def finished(name, seed=0):
    *_, match = random_positions(small_game(name), seed)
    return match


def think_briefly(monkeypatch):
    monkeypatch.setattr("ludoteca.play.hints.PLAYOUTS", 20)
    for setting, value in (("MOST_POINTS", 8), ("MOST_DECISIONS", 5), ("FIRST_PLAYOUTS", 10)):
        monkeypatch.setattr(f"ludoteca.play.review.analysis.{setting}", value)
