"""What people stored with the cards of release a69a922, whose sheet and ready decks are in `released/`."""

from pathlib import Path

import pytest

import ludoteca
from ludoteca.encodings import Encoding
from ludoteca.games.oratorio.decks import READY_DECKS, problems
from ludoteca.games.oratorio.decks.codes import set_mark_in
from ludoteca.games.oratorio.decks.sources import any_deck, ready_decks
from tests.encodings.test_encodings import ROOT, digest, states
from tests.games.oratorio.random_games import REAL

FOLDER = Path(__file__).with_name("released")
SHEET = FOLDER / "standard.csv"
RELEASED = ludoteca.load("oratorio", cards=SHEET).cards
# That release wrote these codes of its ready decks, and this digest.
CODES = {
    "tornei": "OR1UBFJalY3szezgoFLRbrhgqPFD6Dn5OHZd0dVUgbOhRk8j55fBuo83CGWuZprQa",
    "merenda": "OR11WGAJnJU58OrTT8nYVxEqpat7ZfYw4afnRJt5L9NfaDvJCbwhXmBpb9EcYkIytTtl",
    "laboratori": "OR12r8ZkY9nZSyfzvMNR34cd7hVjdWcLJqwHKTeNbxGqmBPZzRSrwSdarnOcqo5GyKcf1vmxJkc",
    "musica": "OR118SOSqPfic0wMvF5wXZuRHn3hqBtbQMgk1WNnf19PmFWvJNQmTsHpuumPK4gGgxfQ2zqn9",
}
ENCODED_GAMES = "1001691105f85a0a"


def test_the_released_sheet_is_encoded_exactly_as_in_version_1():
    game = ludoteca.load("oratorio", cards=SHEET, decks=(FOLDER / "tornei.txt", FOLDER / "musica.txt"))
    encoding = Encoding(game)
    assert (encoding.observation_version, encoding.action_version) == (1, 1)
    assert (encoding.size, len(encoding.actions)) == (1734, 452)
    seen = [
        encoding.observe(state.view(state.to_move))
        for seed in (1, 2)
        for state in states(game, seed)
        if state.to_move is not None
    ]
    assert digest([encoding.describe()["fields"], encoding.actions, seen]) == ENCODED_GAMES


def test_every_released_card_keeps_all_that_a_deck_list_and_the_deck_rules_go_by():
    def facts(card):
        return card.kind, card.carica, card.name.by_language

    assert {card.id: facts(REAL.by_id[card.id]) for card in RELEASED.cards} == {
        card.id: facts(card) for card in RELEASED.cards
    }


def test_todays_ready_decks_are_legal_in_the_released_sheet():
    assert ready_decks(RELEASED) == ready_decks(REAL)
    assert [problems(ready_decks(RELEASED)[name], RELEASED) for name in READY_DECKS] == [[]] * 4


@pytest.mark.parametrize("name", READY_DECKS)
def test_a_released_ready_deck_opens_from_its_list_and_its_code_and_is_legal(name):
    deck = any_deck(FOLDER / f"{name}.txt", REAL)
    assert problems(deck, REAL) == []
    assert any_deck(CODES[name], REAL) == deck == any_deck(CODES[name], RELEASED)
    assert set_mark_in(CODES[name]) is None, "It must open in the built-in set."


def test_a_released_saved_game_replays_with_its_own_cards_and_its_decks_are_legal():
    record = ludoteca.open_record(ROOT / "tests/core/records/oratorio-format-1.json")
    assert record.match.state.scores() == record.result["scores"]
    assert record.game.cards.by_id["sara"].bs == RELEASED.by_id["sara"].bs != REAL.by_id["sara"].bs
    assert [problems(deck, REAL) for deck in record.game.setup()["decks"]] == [[], []]
