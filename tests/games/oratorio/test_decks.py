import csv
import itertools
from collections import Counter
from fractions import Fraction

import pytest

import ludoteca
from ludoteca import BadDeck
from ludoteca.games.oratorio.decks import READY_DECKS, READY_FOLDER, legal_deck, problems
from ludoteca.games.oratorio.decks.codes import share_code
from ludoteca.games.oratorio.decks.facts import facts, sample_hand
from ludoteca.games.oratorio.decks.sources import read_deck, ready_deck, ready_decks, usual_rivals
from tests.games.oratorio.cards import BASIC, animatore, rows_of, small_set
from tests.games.oratorio.random_games import real_rows, set_of

SMALL = small_set(
    **{name: animatore(carica="responsabile") for name in ("second", "third")}, chief=animatore(carica="boss")
)
REAL = ludoteca.load("oratorio").cards


def said(deck, cards):
    return [str(problem) for problem in problems(deck, cards)]


def filled(**counts):
    return counts | {"sportivo": 50 - sum(counts.values())}


def test_o3_a_deck_at_every_limit_is_legal():
    assert said(filled(helper=3, leader=3, second=3, boss=2), SMALL) == []


@pytest.mark.parametrize(
    ("deck", "problem"),
    [
        ({"helper": 1, "sportivo": 48}, "The deck has 49 cards, and needs exactly 50."),
        ({"helper": 1, "sportivo": 50}, "The deck has 51 cards, and needs exactly 50."),
        (filled(helper=1, quiz=4), "The deck has 4 copies of Quiz, and may have 3."),
        (filled(leader=3, second=3, third=1), "The deck has 7 Responsabili, and may have 6."),
        (filled(boss=2, chief=1), "The deck has 3 Boss, and may have 2."),
    ],
)
def test_o3_each_limit_is_held(deck, problem):
    assert said(deck, SMALL) == [problem]
    with pytest.raises(BadDeck, match=problem):
        legal_deck(deck, SMALL)


def test_or2_a_deck_needs_an_animatore_and_the_rank_limits_count_copies():
    assert said(filled(quiz=3), SMALL) == ["The deck needs at least one Animatore."]
    assert said(filled(boss=3), SMALL) == ["The deck has 3 Boss, and may have 2."]


def test_o4_there_are_four_different_legal_ready_decks():
    decks = [legal_deck(name, REAL) for name in READY_DECKS]
    assert len({frozenset(deck) for deck in decks}) == 4
    assert sorted(READY_DECKS) == sorted(path.stem for path in READY_FOLDER.iterdir())


@pytest.mark.parametrize("name", READY_DECKS)
def test_a_ready_deck_holds_every_type_that_its_attacks_need(name):
    cards = [REAL.by_id[card_id] for card_id in legal_deck(name, REAL)]
    held = sum(card.type_bits() for card in cards if not card.bs)
    assert [card.id for card in cards if card.type_bits() & ~held] == []


def test_the_order_of_a_deck_list_does_not_change_the_deal(tmp_path):
    lines = (READY_FOLDER / "tornei.txt").read_text("utf-8").splitlines()
    (tmp_path / "mine.txt").write_text("\r\n".join(reversed(lines)), "utf-8-sig")
    games = [ludoteca.load("oratorio", decks=(deck, "musica")) for deck in ("tornei", tmp_path / "mine.txt")]
    assert games[0].new(5).checksum() == games[1].new(5).checksum()


@pytest.mark.parametrize(
    ("decks", "message"),
    [
        (("tornei",), "two decks"),
        (("torney", "musica"), 'Did you mean "tornei"'),
        (({"Sara": -1}, "musica"), "copies"),
        (({"Sara": 1.5}, "musica"), "copies"),
        (({"Sara": 3, "Sportivo": 198}, "musica"), "more than 200"),
        (({"Sarah": 1}, "musica"), 'Did you mean "Sara"'),
        ((None, "musica"), "A deck is"),
        (("", "musica"), "neither a ready deck"),
    ],
)
def test_bad_decks_are_named(decks, message):
    with pytest.raises(BadDeck, match=message):
        ludoteca.load("oratorio", decks=decks)


def test_the_facts_count_copies_costs_and_symbols():
    found = facts({"runner": 2, "cook": 3, "leader": 1, "sportivo": 9, "quiz": 1, "boss": 0}, SMALL)
    assert (found.size, found.most_copies, found.responsabili, found.bosses) == (16, 3, 1, 0)
    assert +Counter(found.kinds) == {"animatore": 6, "materiale": 9, "gioco": 1}
    assert found.costs == {0: 1, 1: 2, 2: 3}
    assert found.needed == {"sportivo": 2, "ristoro": 3, "creativo": 0, "musicale": 0, "qualsiasi": 3}
    assert found.held == {"sportivo": 9, "ristoro": 0, "creativo": 0, "musicale": 0}


@pytest.mark.parametrize(
    ("stock", "unpayable"),
    [({"sportivo": 9}, ["cook"]), ({"ristoro": 1}, ["cook"]), ({"ristoro": 1, "musicale": 1}, [])],
)
def test_an_attack_is_unpayable_without_its_type_or_its_total(stock, unpayable):
    assert facts({"cook": 1, "helper": 1, **stock}, SMALL).unpayable == unpayable


def test_the_chance_of_an_oratorio_chiuso_is_that_of_counting_every_hand():
    hands = list(itertools.combinations("AA" + "M" * 10, 6))
    closed = Fraction(sum("A" not in hand for hand in hands), len(hands))
    assert facts({"helper": 2, "sportivo": 10}, SMALL).chiuso == closed
    assert facts({"helper": 2, "sportivo": 3}, SMALL).chiuso is facts({}, SMALL).chiuso is None


def test_a_sample_hand_comes_from_the_deck_and_the_seed():
    deck = ready_deck("tornei", REAL)
    hand = sample_hand(deck, REAL, 1)
    assert len(hand) == 6
    assert Counter(hand) <= Counter(deck)
    assert hand == sample_hand(dict(reversed(deck.items())), REAL, 1) != sample_hand(deck, REAL, 2)
    assert sample_hand({"sara": 2}, REAL) == ["sara", "sara"]


def test_a_paper_only_card_is_refused_however_it_is_named():
    cards, with_it = small_set(), small_set(odd=animatore())
    cards.paper_only.append(with_it.by_id["odd"])
    for text in ("2 Odd", "2 odd", share_code({"odd": 2}, with_it)):
        with pytest.raises(BadDeck, match="cannot be played on screen"):
            read_deck(text, cards, "list")
    with pytest.raises(BadDeck, match="cannot be played on screen"):
        legal_deck(filled(odd=1), cards)


def test_a_deck_can_be_a_code_a_link_or_a_file_that_holds_one(tmp_path):
    deck = ready_deck("musica", REAL)
    code = share_code(deck, REAL)
    link = f"http://club.example:8000/decks/shared/{code}?lang=sv"
    (tmp_path / "sent.txt").write_text(f"{link}\n")
    assert [read_deck(text, REAL, "pasted") for text in (f" {code}\n", link, f"<{link}>")] == [deck] * 3
    assert [legal_deck(source, REAL) for source in (code, link, tmp_path / "sent.txt")] == [deck] * 3
    assert read_deck(f"# {link}\n2 Sara", REAL, "pasted") == {"sara": 2}


def test_what_the_browser_sends_never_names_a_file():
    path = str(READY_FOLDER / "tornei.txt")
    with pytest.raises(BadDeck, match="No card is called"):
        read_deck(path, REAL, "pasted")
    with pytest.raises(BadDeck, match="is not a ready deck"):
        ready_deck("../decks/tornei", REAL)


def test_the_ready_decks_survive_new_names():
    rows = [row | dict.fromkeys(("name_it", "name_en", "name_sv"), f"New {row['id']}") for row in real_rows()]
    assert ready_decks(set_of(rows)) == ready_decks(REAL)


def test_the_ready_decks_survive_new_ids_with_names_in_one_language():
    rows = [row | {"id": f"x-{row['id']}", "name_it": "", "name_en": ""} for row in real_rows()]
    assert ready_decks(set_of(rows))["musica"] == {
        f"x-{card_id}": count for card_id, count in ready_deck("musica", REAL).items()
    }


def test_automatic_decks_stand_in_for_ready_ones_that_do_not_fit():
    cards = set_of([row for row in real_rows() if row["id"] != "giorgio"])
    assert list(usual_rivals(cards)) == ["merenda", "laboratori", "musica", "auto-1"]
    assert legal_deck("auto-1", cards) == usual_rivals(cards)["auto-1"]
    with pytest.raises(BadDeck, match=r'"tornei" does not fit this card set. No card is called "Giorgio"'):
        legal_deck("tornei", cards)


def test_a_set_of_ones_own_loads_without_decks(tmp_path):
    rows = rows_of(BASIC)
    with (tmp_path / "mine.csv").open("w", newline="") as file:
        writer = csv.DictWriter(file, sorted({column for row in rows for column in row}))
        writer.writeheader()
        writer.writerows(rows)
    game = ludoteca.load("oratorio", cards=tmp_path / "mine.csv")
    assert game.decks == [ready_deck(name, game.cards) for name in ("auto-1", "auto-2")]
