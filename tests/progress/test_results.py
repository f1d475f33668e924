"""What is stored of a finished game."""

import pytest

from ludoteca.play.store import Addition
from ludoteca.play.table_config import TableConfig
from ludoteca.progress.results import results_of
from tests.play.games import finished
from tests.play.helpers import people_and_bots


@pytest.mark.parametrize(("game", "reads"), [("oratorio", 1), ("barndomen", 0)])
def test_a_players_decks_are_read_only_in_a_game_with_decks(game, reads):
    match, asked = finished(game), []
    addition = Addition("table", match, 0, 1.0, config=TableConfig(people_and_bots(match, 1)))
    results = results_of(addition, lambda person: asked.append(person) or {})
    assert (len(results), len(asked)) == (1, reads)
