import random
from collections import Counter

import pytest

from ludoteca import BadDeck
from ludoteca.games.oratorio import terms
from ludoteca.games.oratorio.decks.auto import STYLES, Wish, build_deck
from ludoteca.games.oratorio.decks.codes import read_share_code, share_code
from ludoteca.games.oratorio.decks.facts import facts
from ludoteca.games.oratorio.decks.rules import problems
from ludoteca.games.oratorio.decks.sources import ready_decks
from ludoteca.games.oratorio.decks.wishes import suits
from ludoteca.lab.runner import Runner
from ludoteca.lab.trial import try_deck
from tests.games.oratorio.cards import BASIC, animatore, gioco, rows_of, small_set
from tests.games.oratorio.random_games import REAL, random_deck, real_rows, set_of, wild_set

SEEDS = range(8)


def built(cards, seed, wish=None, keep=None):
    deck = build_deck(cards, seed, wish or Wish(), keep)
    assert problems(deck, cards) == []
    assert Counter(keep) <= Counter(deck)
    return deck


def copies(deck, test):
    return sum(count for card_id, count in deck.items() if test(REAL.by_id[card_id]))


def test_o4_each_seed_builds_its_own_legal_deck_that_pays_for_its_attacks():
    decks = [built(REAL, seed) for seed in range(40)]
    assert len({frozenset(deck.items()) for deck in decks}) == 40
    assert [card_id for deck in decks for card_id in facts(deck, REAL).unpayable] == []
    assert decks[7] == build_deck(REAL, 7)


def test_a_seed_gives_the_same_deck_on_every_machine():
    code = "OR13pLbTdQdCU5Opj5q0dQFlge6jw3OdKyZrLiLalweq9vzO29lTpQZjVvMeMfoZ"
    assert share_code(build_deck(small_set(), 1), small_set()) == code


def test_the_code_of_a_deck_that_the_release_built_still_opens():
    # The first is as the release wrote it, and the second has the set's mark too.
    codes = (
        "OR1HInQQ0tCBbcJ1in3qZFcucmYHHba5LWIry086qdhZwpViD6QMdZRzF",
        "OR1NDoR4W66IkBR8lLqCrNcQ6JxBSVxhksr8Z8ZReiyE38dkXDhevtP1AGFPF",
    )
    deck = {
        "helper": 3,
        "runner": 3,
        "cook": 3,
        "leader": 3,
        "boss": 2,
        "sportivo": 6,
        "ristoro": 6,
        "quiz": 3,
        "match": 2,
        "trap": 1,
        "bucket": 3,
        "bar": 3,
        "space": 3,
        "meeting": 3,
        "icecream": 3,
        "rain": 3,
    }
    assert [read_share_code(code, small_set()) for code in codes] == [deck, deck]
    assert share_code(deck, small_set()) == codes[1]


@pytest.mark.parametrize("types", [("sportivo",), ("creativo", "musicale"), terms.MATERIALI])
def test_a_deck_holds_just_the_materiali_wished_for(types):
    for seed in SEEDS:
        found = facts(built(REAL, seed, Wish(materiali=types)), REAL)
        assert ({kind for kind, count in found.held.items() if count}, found.unpayable) == (set(types), [])


@pytest.mark.parametrize("ruolo", terms.RUOLI)
def test_the_ruolo_wished_for_is_the_commonest(ruolo):
    for seed in SEEDS:
        deck = built(REAL, seed, Wish(ruolo=ruolo))
        counts = {word: copies(deck, lambda card, n=n: card.ruolo == n) for n, word in enumerate(terms.RUOLI)}
        assert counts[ruolo] == max(counts.values())


def test_a_ruolo_gets_its_materiale_beside_the_one_wished_for():
    found = facts(built(REAL, 1, Wish(materiali=("ristoro",), ruolo="tornei")), REAL)
    assert {kind for kind, count in found.held.items() if count} == {"ristoro", "sportivo"}


@pytest.mark.parametrize("style", STYLES)
def test_a_style_at_least_doubles_the_cards_that_suit_it(style):
    def suited(wish):
        return sum(copies(built(REAL, seed, wish), lambda card: suits(card, style)) for seed in SEEDS)

    assert suited(Wish(style=style)) >= max(2 * suited(Wish()), 15 * len(SEEDS))


def test_any_card_can_be_the_favourite():
    for card in REAL.cards:
        deck = built(REAL, card.index, Wish(favourite=card.id))
        assert deck[card.id] >= 2
        assert facts(deck, REAL).unpayable == []


@pytest.mark.parametrize("size", [1, 10, 25, 40, 49, 50])
def test_a_part_of_a_deck_is_kept_and_completed(size):
    for seed in SEEDS:
        rng = random.Random(seed)
        keep = Counter(rng.sample(list(random_deck(REAL, rng).elements()), size))
        unpayable = facts(built(REAL, seed, keep=keep), REAL).unpayable
        assert set(unpayable) <= (set(keep) if size > 40 else set())


@pytest.mark.parametrize("keep", [{"sportivo": 49}, {"ristoro": 46, "quizzone": 3}, {"creativo": 47}])
def test_the_last_places_go_to_an_animatore_that_can_attack(keep):
    for seed in SEEDS:
        assert facts(built(REAL, seed, keep=keep), REAL).unpayable == []


@pytest.mark.parametrize(
    ("wish", "keep", "complaint"),
    [
        (Wish(), {"sara": 4}, "4 copies of Sara"),
        (Wish(), {"don-paolo": 3}, "3 Boss"),
        (Wish(), {"sportivo": 50}, "at least one Animatore"),
        (Wish(), {"sara": 1, "sportivo": 50}, "51 cards"),
        (Wish(), {"nobody": 1}, "No card"),
        (Wish(favourite="suor-teresa"), {"don-paolo": 2}, "no room for"),
        (Wish(favourite="nobody"), {}, "No card"),
        (Wish(ruolo="merende"), {}, 'Did you mean "merenda"'),
        (Wish(materiali=("qualsiasi",)), {}, "not a type of Materiale"),
        (Wish(style="zzz"), {}, "Choose from: rush"),
    ],
)
def test_what_cannot_be_done_is_refused_with_the_cause(wish, keep, complaint):
    with pytest.raises(BadDeck, match=complaint):
        build_deck(REAL, 1, wish, keep)


def test_a_wish_for_what_the_set_lacks_is_refused():
    cards = set_of(rows_of({"one": animatore(), "ball": BASIC["sportivo"]}))
    for wish in (Wish(materiali=("ristoro",)), Wish(ruolo="tornei")):
        with pytest.raises(BadDeck, match="This card set has no"):
            build_deck(cards, 1, wish)


@pytest.mark.parametrize(
    ("cards", "unpayable"),
    [
        ({"one": animatore(carica="boss", cost="8 Qualsiasi"), "ball": BASIC["sportivo"]}, []),
        ({"one": animatore(cost="1 Ristoro"), "ball": BASIC["sportivo"]}, ["one"]),
        ({"one": animatore(cost="1 Ristoro"), "two": animatore(), "ball": BASIC["sportivo"]}, []),
        ({"one": animatore(cost="1 Ristoro"), **{f"g{n}": gioco("discard 1") for n in range(16)}}, ["one"]),
        ({f"a{n}": animatore() for n in range(17)}, []),
        ({"one": animatore(cost="4 Sportivo + 4 Ristoro"), **BASIC, "net": BASIC["sportivo"]}, []),
    ],
)
def test_an_odd_set_gives_a_legal_deck_that_pays_where_it_can(cards, unpayable):
    cards = set_of(rows_of(cards))
    for seed in SEEDS:
        assert facts(built(cards, seed), cards).unpayable == unpayable


@pytest.mark.slow
def test_any_effects_and_a_thousand_cards_can_be_judged():
    many = set_of([row | {"id": f"{row['id']}-{copy}"} for copy in range(10) for row in real_rows()][:1000])
    for cards in (many, small_set(), *(wild_set(random.Random(seed)) for seed in range(4))):
        for style in STYLES:
            assert facts(built(cards, 1, Wish(style=style)), cards).unpayable == []


@pytest.mark.slow
def test_automatic_decks_hold_their_own_against_ready_decks_and_beat_random_ones():
    def rate(rivals):
        trials = [try_deck(REAL, build_deck(REAL, seed), rivals, 2, seed, Runner()) for seed in range(40)]
        return sum(trial.overall.rate for trial in trials) / len(trials)

    assert rate(ready_decks(REAL)) >= 0.45
    assert rate({str(seed): random_deck(REAL, random.Random(seed)) for seed in range(4)}) >= 0.8


@pytest.mark.parametrize("seed", range(8))
def test_in_a_set_of_few_animatori_it_takes_the_materiali_for_all_of_them(seed):
    cards = small_set()
    assert {"runner", "cook"} <= set(build_deck(cards, seed))
