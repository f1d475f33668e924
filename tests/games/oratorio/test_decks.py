import pytest

import ludoteca
from ludoteca import BadDeck
from ludoteca.games.oratorio import READY_DECKS
from ludoteca.games.oratorio.decks import READY_FOLDER, legal_deck, problems, read_deck_list
from tests.games.oratorio.cards import animatore, small_set

SMALL = small_set(
    **{name: animatore(carica="responsabile") for name in ("second", "third")}, chief=animatore(carica="boss")
)
REAL = ludoteca.load("oratorio").cards


def filled(**counts):
    return counts | {"sportivo": 50 - sum(counts.values())}


def test_o3_a_deck_at_every_limit_is_legal():
    assert problems(filled(helper=3, leader=3, second=3, boss=2), SMALL) == []


@pytest.mark.parametrize(
    ("deck", "problem"),
    [
        ({"helper": 1, "sportivo": 48}, "It has 49 cards, and needs exactly 50."),
        ({"helper": 1, "sportivo": 50}, "It has 51 cards, and needs exactly 50."),
        (filled(helper=1, quiz=4), "It has 4 copies of Quiz, and may have 3."),
        (filled(leader=3, second=3, third=1), "It has 7 Responsabili, and may have 6."),
        (filled(boss=2, chief=1), "It has 3 Boss, and may have 2."),
    ],
)
def test_o3_each_limit_is_held(deck, problem):
    assert problems(deck, SMALL) == [problem]
    with pytest.raises(BadDeck, match=problem):
        legal_deck(deck, SMALL)


def test_or2_a_deck_needs_an_animatore_and_the_rank_limits_count_copies():
    assert problems(filled(quiz=3), SMALL) == ["It needs at least one Animatore."]
    assert problems(filled(boss=3), SMALL) == ["It has 3 Boss, and may have 2."]


def test_o4_there_are_four_different_legal_ready_decks():
    decks = [legal_deck(name, REAL) for name in READY_DECKS]
    assert len({frozenset(deck) for deck in decks}) == 4
    assert sorted(READY_DECKS) == sorted(path.stem for path in READY_FOLDER.iterdir())


@pytest.mark.parametrize("name", READY_DECKS)
def test_a_ready_deck_holds_every_type_that_its_attacks_need(name):
    cards = [REAL.by_id[card_id] for card_id in legal_deck(name, REAL)]
    held = sum(card.type_bits() for card in cards if not card.bs)
    assert [card.id for card in cards if card.type_bits() & ~held] == []


def test_a_line_with_no_count_is_one_copy_of_the_whole_name():
    assert read_deck_list("Torneo di Calcetto\nUn, Due, Tre, Stella!", REAL, "deck.txt") == {
        "torneo-di-calcetto": 1,
        "un-due-tre-stella": 1,
    }


def test_a_name_is_found_in_any_language_and_spelling():
    text = "# Mine\n2 BAR DELL’ORATORIO\n1x  club cafe\n3\u00a0Caffe\u0300 Doppio\n"
    text += "\n0 Giorgio\n1 fotbollsturnering"
    assert read_deck_list(text, REAL, "deck.txt") == {
        "bar-dell-oratorio": 3,
        "caffe-doppio": 3,
        "torneo-di-calcetto": 1,
    }


def test_a_misspelt_name_is_not_guessed():
    with pytest.raises(
        BadDeck, match=r'deck.txt, row 2: no card is called "Giorgo". Did you mean "Giorgio"\?'
    ):
        read_deck_list("1 Sara\n3 Giorgo", REAL, "deck.txt")


def test_a_name_that_two_cards_share_is_refused():
    twins = small_set(twin=animatore() | {"name_en": "Helper"})
    with pytest.raises(BadDeck, match="Use an id: helper, twin"):
        read_deck_list("2 Helper", twins, "deck.txt")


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
    ],
)
def test_bad_decks_are_named(decks, message):
    with pytest.raises(BadDeck, match=message):
        ludoteca.load("oratorio", decks=decks)
