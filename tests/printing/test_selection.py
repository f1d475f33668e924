"""Which cards are printed, and what is refused."""

import itertools
from collections import Counter

import pytest

from ludoteca.card_sets.check import check_file
from ludoteca.core.errors import BadCards, BadSetting
from ludoteca.core.registry import spec_of
from ludoteca.games.oratorio.decks.sources import ready_decks
from ludoteca.printing.layout import Layout
from ludoteca.printing.print_data import print_data
from ludoteca.printing.selection import of_decks, refuse_unreadable, whole_set
from tests.printing.sheets import ONE_OF_EACH_KIND, animatore, card, checked, resource


def counts(source, copies):
    return dict(whole_set(source, "", False, copies).counts)


def test_a_whole_oratorio_set_has_every_card_and_makes_any_two_ready_decks_at_once():
    source = check_file("oratorio", "standard")
    box, decks = Counter(counts(source, "play")), ready_decks(source.cards).values()
    duels = [Counter(one) + Counter(other) for one, other in itertools.combinations(decks, 2)]
    assert len(duels) == 6 and all(duel <= box for duel in duels)
    assert box.keys() == source.cards.by_id.keys()
    assert all(count == 1 or any(duel[card] == count for duel in duels) for card, count in box.items())


def test_full_is_all_that_a_deck_may_hold_and_stands_in_where_no_ready_deck_fits():
    source = checked("oratorio", *ONE_OF_EACH_KIND)
    full = counts(source, "full")
    assert (full["bea"], full["carlo"], full["sportivo"], full["sing"]) == (3, 2, 20, 3)
    assert counts(source, "play") == full
    assert counts(source, "one") == dict.fromkeys(full, 1)


def test_a_barndomen_set_has_the_copies_of_its_sheet():
    source = checked("barndomen", resource("Soup", copies=4), resource("Gone", copies=0), resource("Tent"))
    assert (counts(source, "play"), counts(source, "one")) == ({"soup": 4, "tent": 1}, {"soup": 1, "tent": 1})


def test_a_paper_deck_may_hold_cards_with_free_text(tmp_path):
    source = checked("oratorio", *ONE_OF_EACH_KIND)
    (tmp_path / "deck.txt").write_text("3 Sing\n3 Bea\n44 Sportivo\n")
    selection = of_decks(
        source, False, [spec_of("oratorio").print_layout.deck_from(source, str(tmp_path / "deck.txt"))]
    )
    assert (selection.counts, selection.notes) == ([("bea", 3), ("sportivo", 44), ("sing", 3)], [])


def test_a_set_that_makes_no_game_is_printed_with_a_note_and_a_bad_cell_is_refused():
    trial = checked("oratorio", card("gioco", "Sing", free_text_en="Everyone sings."))
    refuse_unreadable(trial)
    assert "No legal deck" in print_data(whole_set(trial, "", False), Layout()).notes[0]
    with pytest.raises(BadCards, match="row 2, bs"):
        refuse_unreadable(checked("oratorio", animatore("Bea", bs="lots")))


@pytest.mark.parametrize(
    ("rows", "complaint"),
    [
        ([resource(f"R{n}", copies=30) for n in range(50)] + [resource("Last")], "1501 cards"),
        ([resource(f"R{n}", text_en="a" * 500, free_text_en="b" * 500) for n in range(500)], "characters"),
        ([resource("Gone", copies=0)], "no cards"),
    ],
)
def test_too_much_or_nothing_is_refused_before_any_typesetting(rows, complaint):
    with pytest.raises(BadSetting, match=complaint):
        print_data(whole_set(checked("barndomen", *rows), "", False), Layout())
