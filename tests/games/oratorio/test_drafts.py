"""A draft's offers, and the decks that they make."""

import random
from collections import Counter

import pytest

import ludoteca
from ludoteca.games.oratorio.decks.facts import facts
from ludoteca.games.oratorio.decks.rules import problems
from ludoteca.games.oratorio.drafts.bot_picks import drafted_deck
from ludoteca.games.oratorio.drafts.picking import Picking
from tests.games.oratorio.random_games import real_rows, set_of, wild_set

CARDS = ludoteca.load("oratorio").cards


def offers_seen(picking, luck):
    seen = []
    while picking.offer:
        seen.append([card.id for card in picking.offer])
        picking.pick(luck.choice(picking.offer))
    return seen


@pytest.mark.parametrize("seed", range(10))
def test_friends_get_the_same_19_offers_of_three_whatever_they_pick(seed):
    mine, theirs = (offers_seen(Picking(CARDS, seed), random.Random(who)) for who in "ab")
    assert mine == theirs != offers_seen(Picking(CARDS, seed + 1), random.Random(0))
    assert (len(mine), len({card for offer in mine for card in offer})) == (19, 57)


def test_the_materiali_are_those_that_the_attacks_need():
    for seed in range(10):
        found = facts(drafted_deck(CARDS, seed, 50), CARDS)
        assert (found.size, found.kinds["materiale"], found.unpayable) == (50, 12, [])
        assert all(bool(count) == bool(found.needed[kind]) for kind, count in found.held.items())


def some_of(**most):
    """The built-in set, with only so many cards of these kinds."""
    rows, seen = [], Counter()
    for row in real_rows():
        seen[row["kind"]] += 1
        if seen[row["kind"]] <= most.get(row["kind"], 100):
            rows.append(row | {"effect": "", "attack_effect": ""} if row["kind"] == "animatore" else row)
    return set_of(rows)


def test_any_set_gives_a_legal_deck():
    no_support = dict.fromkeys(("gioco", "luogo", "tema", "imprevisto"), 0)
    sets = [some_of(animatore=1, **no_support), some_of(materiale=1, **no_support), some_of(**no_support)]
    sets += [some_of(materiale=0, **no_support), *(wild_set(random.Random(seed)) for seed in range(3))]
    for cards in sets:
        for care in (0, 100):
            assert problems(drafted_deck(cards, care, care), cards) == []


def test_picks_that_no_longer_fit_the_set_are_passed_over():
    picking = Picking(CARDS, 0, ["sara", "gone", "sportivo", "sara", "sara"])
    assert (picking.picks, picking.picked.deck) == (["sara", "sara"], {"sara": 3})
