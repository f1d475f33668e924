"""Taking back moves: what may be undone, and what the record and its readers make of it."""

import random

import pytest

import ludoteca
from ludoteca.core import registry
from ludoteca.core.record import parse_record, record_text
from ludoteca.play.review.timeline import Timeline
from tests.play.helpers import after, legal, match_where, offers, play, random_positions, small_game


def with_undos(seed):
    """A whole game in which the players often think again, and the same game without the undos."""
    match, luck = ludoteca.Match(ludoteca.load("oratorio", rules={"bambini": 60}), seed), random.Random(seed)
    while (seat := match.state.to_move) is not None:
        if match.may_undo(seat) and luck.random() < 0.4:
            match.act(seat, "undo")
        else:
            moves = legal(match)
            play(match, luck.choices(moves, [0.2 if move == "next" else 1 for move in moves])[0])
    plain = ludoteca.Match(match.game, seed)
    for entry in match.standing_entries():
        plain.act(entry.seat, entry.action, entry.move)
    return match, plain


def test_undos_go_back_one_choice_at_a_time_and_erase_nothing():
    start = match_where("oratorio", offers(0, "stock ball", "stock bun"))
    once = after(start, "stock ball")
    match = after(once, "stock bun", "next")
    written = list(match.entries)
    assert match.act(0, "undo").checksum == once.state.checksum()
    assert match.act(0, "undo").checksum == start.state.checksum()
    assert match.entries[:-2] == written
    assert match.moves_played == start.moves_played + 5


def test_an_undo_in_a_copy_leaves_the_original_as_it_was():
    start = match_where("oratorio", offers(0, "stock ball", "stock bun"))
    match = after(start, "stock ball")
    twin = match.copy()
    twin.act(0, "undo")
    play(twin, "stock bun")
    assert match.act(0, "undo").checksum == start.state.checksum()


def test_what_may_be_undone_comes_out_the_same_whatever_is_hidden():
    game, undoable = ludoteca.load("oratorio", decks=["laboratori", "musica"]), set()
    for seed in range(4):
        view = None
        for match in random_positions(game, seed):
            if view is not None and match.may_undo(view.seat):
                move, imagined = match.entries[-1].move, game.sample(view, seed)
                imagined.play(imagined.parse(move))
                assert imagined.view(view.seat) == match.state.view(view.seat)
                assert (match.state.view(view.seat).to_dict()["choice"] or {}).get("step") != "search"
                undoable.add(move.split()[0])
            view = match.state.view(match.state.to_move)
    assert {"deploy", "stock", "lay", "next"} <= undoable
    assert not undoable & {"attack", "pay", "pass", "react", "call"}


def test_only_the_mover_can_undo_and_not_past_an_offer():
    match = after(match_where("oratorio", offers(0, "stock ball")), "stock ball")
    with pytest.raises(ludoteca.IllegalMove, match="take back"):
        match.act(1, "undo")
    match.act(0, "offer")
    match.act(1, "decline")
    assert not match.may_undo(0)


def test_b6_no_move_of_barndomen_can_be_undone():
    positions = random_positions(small_game("barndomen"), 1)
    assert not any(match.may_undo(match.state.to_move) for match in positions)


def test_a_record_with_undos_replays_and_its_review_leaves_them_out():
    match, plain = with_undos(3)
    assert sum(entry.action == "undo" for entry in match.entries) > 5
    assert plain.state.checksum() == match.state.checksum()
    opened = parse_record(record_text(match), registry.restore).match
    assert opened.entries == match.entries
    review, plain_review = Timeline(opened), Timeline(plain)
    assert review.steps == plain_review.steps
    late = review.last - 1
    assert review.events_of(late) == plain_review.events_of(late)
    assert review.match_at(late).state.checksum() == plain_review.state_at(late).checksum()


@pytest.mark.parametrize("seed", range(3))
def test_a_resumed_match_is_the_replayed_one_and_may_undo_the_same(seed):
    whole, _plain = with_undos(seed)
    for count in range(0, len(whole.entries), 7):
        replayed, resumed = (ludoteca.Match(whole.game, seed) for _ in range(2))
        replayed.replay(whole.entries[:count])
        resumed.resume(whole.entries[:count])
        assert (resumed.entries, resumed.moves_played) == (replayed.entries, replayed.moves_played)
        assert resumed.state.checksum() == replayed.state.checksum()
        seat = replayed.state.to_move
        while replayed.may_undo(seat):
            assert resumed.act(seat, "undo") == replayed.act(seat, "undo")
        assert not resumed.may_undo(seat)


def test_a_packed_entry_has_the_same_events():
    match, _plain = with_undos(0)
    before = [entry.events for entry in match.entries]
    for entry in match.entries:
        entry.pack()
    assert [entry.events for entry in match.entries] == before
