import itertools
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ludoteca import BadDeck
from ludoteca.games.oratorio.decks import codes
from ludoteca.games.oratorio.decks.codes import read_share_code, share_code
from ludoteca.games.oratorio.decks.sources import ready_decks
from tests.games.oratorio.cards import gioco, rows_of, small_set
from tests.games.oratorio.random_games import REAL, real_rows, set_of

TORNEI = ready_decks(REAL)["tornei"]


def twin_of(card_id):
    """Another id with the same short hash."""
    wanted = codes._hashed(card_id, 16)
    return next(twin for number in itertools.count() if codes._hashed(twin := f"t{number}", 16) == wanted)


def test_a_code_of_the_first_format_keeps_its_meaning():
    deck = {"helper": 3, "boss": 1, "sportivo": 14, "quiz": 2}
    assert read_share_code("OR1g9scHQIs0hdodPubzDnhShr", small_set()) == deck


def test_a_usual_deck_has_a_short_code_of_letters_and_digits():
    for deck in ready_decks(REAL).values():
        code = share_code(deck, REAL)
        assert (len(code) < 100, code.isascii(), code.isalnum()) == (True, True, True)
        assert code == share_code(dict(reversed(deck.items())), REAL)


@settings(derandomize=True, database=None, deadline=None, max_examples=60)
@given(st.dictionaries(st.sampled_from(list(REAL.by_id)), st.integers(1, 5), max_size=40))
def test_any_deck_reads_back_legal_or_not(deck):
    assert read_share_code(share_code(deck, REAL), REAL) == deck


def test_the_largest_decks_read_back_and_a_larger_one_is_refused():
    cards = small_set(**{f"g{number}": gioco("draw 1") for number in range(970)})
    for deck in ({"sportivo": 200}, {f"g{number}": 1 for number in range(200)}):
        assert read_share_code(share_code(deck, cards), cards) == deck
    with pytest.raises(BadDeck, match="more than 200"):
        share_code({"sportivo": 200, "helper": 1}, cards)


def test_a_code_outlives_a_set_that_grows_shrinks_and_is_reordered():
    newcomers = rows_of({card_id: gioco("draw 1") for card_id in ("new", twin_of("sara"), twin_of("luca"))})
    rows = [row for row in real_rows() if row["id"] in TORNEI] + newcomers
    random.Random(1).shuffle(rows)
    assert read_share_code(share_code(TORNEI, REAL), set_of(rows)) == TORNEI


def test_a_missing_card_is_not_replaced_by_one_with_its_hash():
    rows = [row | {"id": twin_of("sara")} if row["id"] == "sara" else row for row in real_rows()]
    with pytest.raises(BadDeck, match="this card set lacks"):
        read_share_code(share_code(TORNEI, REAL), set_of(rows))


def test_a_set_full_of_equal_hashes_gets_wider_ones_and_refuses_an_endless_search():
    by_hash = {}
    for number in range(2500):
        by_hash.setdefault(codes._hashed(f"t{number}", 16), []).append(f"t{number}")
    twins = [ids for ids in by_hash.values() if len(ids) > 1]
    deck = {ids[0]: 1 for ids in twins}
    few = small_set(**dict.fromkeys(deck, gioco("draw 1")))
    crowded = small_set(**dict.fromkeys(itertools.chain(*twins), gioco("draw 1")))
    assert read_share_code(share_code(deck, crowded), crowded) == deck
    with pytest.raises(BadDeck, match="too many cards that fit"):
        read_share_code(share_code(deck, few), crowded)


def test_a_mistyped_or_cut_code_is_refused():
    code = share_code(TORNEI, REAL)
    for place in range(len(code)):
        other = "7" if code[place] != "7" else "8"
        for bad in (code[:place], code[:place] + other + code[place + 1 :], code[:place] + code[place + 1 :]):
            with pytest.raises(BadDeck, match="mistyped"):
                read_share_code(bad, REAL)
    with pytest.raises(BadDeck, match="mistyped"):
        read_share_code(code * 1000, REAL)
