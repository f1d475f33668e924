"""A short game is a real one, with far fewer moves."""

import itertools
import random

import pytest

import ludoteca
from ludoteca.core.registry import GAMES, restore, spec_of


def shortened(game):
    return spec_of(game.name).shortened(game)


def played(game, seed):
    state, bot = game.new(seed), ludoteca.bot("normal", game, seed)
    while state.to_move is not None:
        state.play(bot.choose(state.view(state.to_move)))
    return state


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.slow
def test_it_is_shorter_and_can_go_either_way(name):
    whole = ludoteca.load(name)
    long, short = ([played(game, seed) for seed in range(20)] for game in (whole, shortened(whole)))
    assert sum(state.turn for state in short) < 0.75 * sum(state.turn for state in long)
    assert {0, 1} <= {state.scores()[0] for state in short}


def test_decks_and_other_house_rules_stay():
    duel = ludoteca.load("oratorio", decks=("musica", "merenda"), rules={"stallo": 4})
    assert (shortened(duel).decks, shortened(duel).rules["stallo"]) == (duel.decks, 4)
    assert shortened(ludoteca.load("barndomen", rules={"refill": True})).rules["refill"]


def test_a_chosen_number_of_bambini_stays():
    assert shortened(ludoteca.load("oratorio", rules={"bambini": 60})).rules["bambini"] == 60


@pytest.mark.parametrize("cards", ["gentle", "standard", "hard"])
def test_a_short_barndomen_is_cut_from_the_chosen_set(cards):
    whole = ludoteca.load("barndomen", cards=cards)
    short = shortened(whole)
    assert [sum(child.needs) for child in short.cards.children] == [3, 3, 3]
    assert [child.face.id for child in short.cards.children] == [
        child.face.id for child in whole.cards.children
    ]
    others = [card for card in short.card_list().values() if card["kind"] != "child"]
    assert len(short.cards.threat_deck) == 12 and all(card in whole.card_list().values() for card in others)


@pytest.mark.parametrize("seed", range(20))
def test_any_own_set_has_a_short_game_that_can_be_dealt(seed):
    """Its rows have no ids, and its threats come in copies."""
    luck, types = random.Random(seed), ("klimat", "katastrof", "konflikt")
    rows = [{"kind": "resource", "name_en": "Tea", "copies": "20", "category": "halsa", "value": "2"}]
    for number in range(luck.randint(3, 6)):
        needs = dict(zip(types, luck.sample(range(7), 3), strict=True))
        rows.append(
            {"kind": "child", "name_en": f"Kid {number}", "bonus_category": "halsa", "bonus_amount": 1}
            | needs
        )
    for kind, number in itertools.product(types, range(3)):
        threat = {"type": kind, "halsa": luck.randint(1, 5), "copies": luck.randint(6, 20)}
        rows.append({"kind": "threat", "name_en": f"{kind} {number}"} | threat)
    whole = restore("barndomen", {"rules": {}, "cards": {"name": "own", "rows": rows}})
    short = shortened(whole)
    assert set(short.card_list()) <= set(whole.card_list())
    assert len(short.cards.threat_deck) < len(whole.cards.threat_deck) / 1.5
    assert {sum(child.needs) for child in short.cards.children} == {3}
