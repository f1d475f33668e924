"""A sample keeps what the seat has seen, and deals the rest afresh."""

from tests.games.barndomen.positions import Position, ids, position, unneeded_feber


def samples(game, seat, count=60):
    return [Position(game.game, game.game.sample(game.state.view(seat), seed)) for seed in range(count)]


def test_unknown_cards_and_future_luck_vary_with_the_seed_and_repeat_with_it():
    dealt = samples(position(), 0)
    assert len({tuple(sample.hand(1)) for sample in dealt}) > 20
    assert len({tuple(sample.state.threat_pile) for sample in dealt}) > 20
    assert len({tuple(sample.state.rng.words()) for sample in dealt}) == len(dealt)
    assert dealt[7].state.checksum() == samples(position(), 0)[7].state.checksum()


def test_a_shown_card_that_went_back_stays_in_that_hand():
    game = position(shown="h1 t3 k1").play("done, done, done")
    assert ids(game.seen_by(0)["seats"][1]["known"]) == ["t3"]
    assert all("t3" in sample.hand(1) for sample in samples(game, 0))


def test_a_remembered_card_is_forgotten_once_it_is_turned_up():
    game = position(threats="torka torka", shown="h1 t3 k1").play("done, done, done")
    game.play("show h1, show t1, show k1, done, hide t3, done")
    assert ids(game.seen["seats"][1]["known"]) == ["t3"]
    assert ids(game.play("done").seen["seats"][1]["known"]) == ["t1"]


def test_a_hidden_card_keeps_its_category_and_may_have_any_value():
    game = position(shown="h1 t1 k1").play("hide h3, done")
    hidden = {sample.seen_by(0)["seats"][0]["hidden_cards"][0]["id"] for sample in samples(game, 1)}
    assert hidden == {"h1", "h2", "h3"}


def test_a_returned_threat_stays_at_the_bottom_of_the_pile():
    game = unneeded_feber(discarded="flod").play("swap flod, abstain, abstain")
    assert {game.game.cards.threats[sample.state.threat_pile[0]].face.id for sample in samples(game, 2)} == {
        "flod"
    }


def test_after_a_reshuffle_the_pile_holds_only_cards_from_the_discard():
    game = position("h1 h1 | t3 t3 t3 | k3 k3 k3", pile="").pass_round()
    for sample in samples(game, 0):
        held = sample.hand(1) + sample.hand(2)
        assert (held.count("t3"), held.count("k3")) == (3, 3)


def test_another_seats_unfinished_move_has_not_begun_in_a_sample():
    game = position(shown="h1 t1 k1").play("open, hide h3")
    assert all("open" in sample.legal and len(sample.hand(0)) == 2 for sample in samples(game, 1))
