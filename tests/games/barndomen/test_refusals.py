"""Moves as text, and the reasons given for bad ones."""

import pytest

from ludoteca import BadSetting, IllegalMove, load
from tests.games.barndomen.positions import position, small_game, unneeded_feber, vote_on_torka


def second_half():
    return position(shown="h1 t1 k1")


@pytest.mark.parametrize(
    ("setting", "move", "reason"),
    [
        (position, "done", "First each player shows a card"),
        (position, "show k1", "You have no K1 in your hand"),
        (second_half, "show h2", "Now you play cards against the threat"),
        (second_half, "hide h1", "H1 is your open card"),
        (second_half, "hide t2", "You have no T2 in your hand"),
        (lambda: second_half().play("open"), "open", "already played your open card"),
        (lambda: position("h1 | | k1", shown="h1 k1").play("done"), "open", "You have no open card"),
        (vote_on_torka, "keep", "which child the threat goes under"),
        (vote_on_torka, "place cia", "Cia does not need a threat of this type"),
        (lambda: vote_on_torka().play("abstain, abstain"), "abstain", "No one else has voted"),
        (lambda: unneeded_feber(discarded="flod"), "place bo", "bringing back a discarded threat"),
        (lambda: unneeded_feber(discarded="flod"), "swap torka", "Torka is not in the threat discard"),
        (position, "", "A move begins with"),
        (position, "show", "needs the id of a card"),
        (position, "done h1", "stands alone"),
        (position, "show torka", 'No resource has the id "torka"'),
        (position, "place {h1}", 'No child has the id "{h1}"'),
        (position, "swap anna", 'No threat has the id "anna"'),
    ],
)
def test_a_bad_move_gets_its_reason_and_changes_nothing(setting, move, reason):
    game = setting()
    before = game.state.checksum()
    with pytest.raises(IllegalMove) as refusal:
        game.play(move)
    assert reason in str(refusal.value)
    assert game.state.checksum() == before


@pytest.mark.parametrize("move", [-1, 10**30, "done", None, 1.0])
def test_what_is_no_move_at_all_is_refused(move):
    with pytest.raises(IllegalMove, match="not a move of this game"):
        second_half().state.play(move)


def test_every_move_has_a_notation_of_its_own_that_reads_back_in_any_case_and_spacing():
    game = small_game()
    state = game.new(1)
    for move in range(game.move_count):
        assert state.parse(f" {state.notation(move).upper().replace(' ', '  ')}\n") == move


def test_decks_are_refused():
    with pytest.raises(BadSetting, match="has no decks"):
        load("barndomen", decks=("a", "b"))


def test_sample_refuses_what_is_not_a_view():
    with pytest.raises(BadSetting, match="takes a view"):
        small_game().sample(position().seen, 1)
