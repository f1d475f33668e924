"""Our rulings, BR1 to BR12, the house rules and surrender."""

import pytest

from ludoteca import IllegalMove, Match, bot
from ludoteca.core.entry import ACTIONS
from tests.games.barndomen.positions import (
    CHILDREN,
    ONLY_CIA_LEFT,
    RESOURCES,
    THREATS,
    card,
    ids,
    position,
    small_game,
    unneeded_feber,
    vote_on_torka,
)


def test_br1_each_category_must_be_reached_on_its_own():
    game = position(threats="flod", shown="h3 t3 k1").play("open, done, open, done, done")
    assert ids(game.seen["threat_discard"]) == ["flod"]


def test_br1_surplus_is_not_kept_for_the_next_threat():
    game = position(threats="feber torka", shown="h3 t1 k1").play("open, done, done, done").pass_round()
    assert ids(game.seen["threat_discard"]) == ["torka"]


def test_br2_all_may_see_the_bonuses_from_the_start_but_none_counts_yet():
    game = position()
    assert game.child("bo")["bonus"] == {"trygghet": 2}
    assert game.seen["bonus"] == {"halsa": 0, "trygghet": 0, "kunskap": 0}


def test_br2_bonuses_add_up_and_alone_can_eliminate_a_threat():
    game = position(threats="torka", under={"anna": "torka skalv", "cia": "flykt"}).pass_round()
    assert ids(game.child("bo")["under"]) == ["torka"]


def test_br2_a_bonus_does_not_count_against_the_threat_that_would_earn_it():
    game = position(threats="feber", under={"anna": "torka"}).pass_round()
    assert not game.child("anna")["safe"]


@pytest.mark.parametrize(("health", "threat_discard"), [("h2", []), ("h1", ["torka"])])
def test_br3_any_card_may_be_played_and_is_spent_whether_or_not_the_threat_falls(health, threat_discard):
    game = position(threats="torka", shown=f"{health} t1 k1", under={"anna": "torka"})
    game.play("open, done, hide t3, done, open, done")
    assert ids(game.seen["resource_discard"]) == [health, "t3", "k1"]
    assert ids(game.seen["threat_discard"]) == threat_discard


def test_br4_everyone_draws_exactly_one_card_however_many_they_played():
    game = position(threats="skalv", shown="h1 t1 k1").play("open, hide h2, hide h3, done, done, open, done")
    assert [len(game.hand(seat)) for seat in range(3)] == [1, 4, 3]


def test_br4_there_is_no_hand_limit():
    game = position()
    for _ in range(6):
        game.pass_round()
    assert len(game.hand(0)) == 9


def test_br4_the_discard_is_not_reshuffled_until_a_draw_finds_the_pile_empty():
    game = position(pile="h1 h1 h2", spent="t1").pass_round()
    assert (game.seen["resources_left"], ids(game.seen["resource_discard"])) == (0, ["t1"])


def test_br4_this_rounds_cards_are_reshuffled_and_with_both_piles_empty_nothing_is_drawn():
    game = position("h1 | t1 | k1", "skalv", shown="h1 t1 k1", pile="", spent="")
    game.play("done, done, open, done")
    assert [game.hand(seat) for seat in range(3)] == [["h1", "k1"], ["t1"], []]


def test_br4_a_player_without_cards_shows_nothing_and_can_only_pass():
    game = position("h1 | | k1").play("show h1")
    assert game.state.to_move == 2
    game.play("show k1, done")
    assert (game.state.to_move, game.legal) == (1, {"done"})


def test_br5_nothing_of_an_unfinished_move_shows_to_the_others():
    game = position(shown="h1 t1 k1")
    before = [game.state.view(seat) for seat in (1, 2, None)]
    game.play("open, hide h3")
    assert [game.state.view(seat) for seat in (1, 2, None)] == before
    assert game.state.take_events() == []


def test_br5_a_player_sees_their_own_unfinished_move():
    mine = position(shown="h1 t1 k1").play("open, hide h3").seen_by(0)
    assert (ids(mine["hand"]), mine["seats"][0]["hidden"]) == (["h2"], ["halsa"])
    assert (mine["seats"][0]["open_played"], mine["totals"]["halsa"]) == (True, 4)


def test_br5_the_finished_move_is_told_at_once_with_categories_in_a_fixed_order():
    game = position("h1 h3 t2 k1 | t1 | k1", shown="h1 t1 k1").play("hide k1, open, hide t2, hide h3, done")
    hidden = ["halsa", "trygghet", "kunskap"]
    assert game.events(1) == [{"kind": "committed", "seat": 0, "open": "h1", "hidden": hidden}]
    assert game.seen_by(1)["seats"][0]["hidden"] == hidden


def test_br5_a_move_cut_short_by_surrender_never_shows():
    game = position(shown="h1 t1 k1")
    before = game.seen["seats"]
    game.play("open, hide h3").state.resign(2)
    assert game.seen["seats"] == before


def test_br6_both_discards_and_the_list_of_cards_are_open_to_all():
    game = position(discarded="flod", pile="h1", spent="k3")
    for seat in (0, 1, 2, None):
        assert ids(game.seen_by(seat)["threat_discard"] + game.seen_by(seat)["resource_discard"]) == [
            "flod",
            "k3",
        ]
    assert game.game.card_list()["torka"]["copies"] == 3


@pytest.mark.parametrize("vote", ["keep", "swap flykt"])
def test_br7_a_threat_that_no_child_needs_is_set_aside_for_good_exchanged_or_not(vote):
    game = unneeded_feber("feber feber", discarded="flykt flod").play(f"{vote}, abstain, abstain")
    assert ids(game.seen["set_aside"]) == ["feber"]
    game.play("show h2, show t1, show k1, open, done, done, done")
    assert "swap flod" in game.legal
    assert "swap feber" not in game.legal


def test_br8_no_vote_is_held_on_a_single_option():
    assert unneeded_feber().seen["round"] == 2


@pytest.mark.parametrize(
    ("votes", "winner"),
    [
        ("place anna, place bo, place bo", "bo"),
        ("place bo, place anna, abstain", "bo"),
        ("abstain, place anna, place bo", "anna"),
        ("abstain, abstain, place bo", "bo"),
    ],
)
def test_br8_most_votes_win_and_the_earliest_breaks_a_tie(votes, winner):
    assert ids(vote_on_torka().play(votes).child(winner)["under"]) == ["torka"]


def test_br8_the_last_seat_must_vote_if_no_one_has():
    assert vote_on_torka().play("abstain, abstain").legal == {"place anna", "place bo"}


def test_br8_at_a_table_with_people_bots_abstain_whenever_they_may():
    game, owed = vote_on_torka(), []
    for seat in range(3):
        owed.append(game.game.courteous_move(game.state.view(seat)))
        game.state.play(game.state.legal_moves()[0])
    assert owed == [game.state.parse("abstain")] * 2 + [None]


def test_br9_the_last_threat_can_win_the_game():
    game = position(threats="flykt", last_threats=True, shown="h1 t1 k2", under=ONLY_CIA_LEFT)
    assert game.play("done, done, open, done").state.ending == "safe"


@pytest.mark.parametrize(("vote", "ending"), [("swap flykt", None), ("keep", "threats_out")])
def test_br9_an_exchange_on_the_last_threat_keeps_the_game_going(vote, ending):
    game = unneeded_feber(last_threats=True, discarded="flykt").play(f"{vote}, abstain, abstain")
    assert game.state.ending == ending


def test_br10_a_set_with_more_children_deals_three_at_random():
    dan = card("dan", "child", katastrof=1, bonus_category="kunskap", bonus_amount=1)
    game = small_game([*CHILDREN, dan, *THREATS, *RESOURCES])
    dealt = {frozenset(ids(game.new(seed).view(None).to_dict()["children"])) for seed in range(40)}
    assert [len(children) for children in dealt] == [3, 3, 3, 3]


def one_chance_left():
    """Cia needs a konflikt. All are discarded, and only the feber can bring one back."""
    return position(threats="feber", last_threats=True, under=ONLY_CIA_LEFT, discarded="flykt flykt")


def test_br11_threats_that_an_exchange_could_bring_back_still_count():
    game = one_chance_left()
    assert not game.seen["hopeless"]
    assert not game.pass_round().state.may_agree_to_end()
    assert game.seen["phase"] == "swap"
    with pytest.raises(IllegalMove, match="can still be won"):
        game.state.agree_to_end()


def hopeless():
    return position(threats="torka flykt flykt skalv flod", last_threats=True).pass_round()


def test_br11_the_table_says_once_that_too_few_threats_are_left_and_the_game_runs_on():
    game = hopeless()
    assert game.seen["hopeless"]
    assert game.pass_round().state.to_move == 0
    assert [event["kind"] for event in game.events()].count("hopeless") == 1


def test_br11_stopping_takes_every_seats_consent_and_is_a_loss():
    match = Match(small_game(), seed=1)
    match.state = hopeless().state
    match.act(1, "offer")
    match.act(0, "accept")
    assert match.state.ending is None
    match.act(2, "accept")
    assert (match.state.ending, match.state.scores()) == ("agreed", [0, 0, 0])


@pytest.mark.parametrize("level", ["random", "easy", "normal"])
def test_br11_bots_agree_to_stop_only_a_hopeless_game(level):
    player = bot(level, small_game(), 1)
    assert player.agrees_to_end(hopeless().state.view(1))
    assert not player.agrees_to_end(position().state.view(1))


def test_br12_a_seat_has_no_way_to_signal_out_of_turn_but_to_give_up():
    match = Match(small_game(), seed=1)
    for action in set(ACTIONS) - {"resign"} | {"chat"}:
        with pytest.raises(IllegalMove):
            match.act(1, action, "I have Hälsa 3")
    assert match.entries == []


def test_refill_draws_back_up_to_three_cards():
    game = position("h1 h2 h3 | t1 t2 t3 k1 | k1 k2", "skalv", shown="h1 t1 k1", refill=True)
    game.play("open, hide h2, hide h3, done, done, done")
    assert [len(game.hand(seat)) for seat in range(3)] == [3, 4, 3]


def test_rotate_moves_the_first_player_on_for_showing_playing_voting_and_drawing():
    game = position("h2 | t1 | k1", "skalv torka", pile="h1 h1 h1 k2 k3 t3", rotate=True).pass_round()
    movers = []
    for move in ("show t1", "show k1", "show h2", "done", "done", "open", "done", *["place bo"] * 3):
        movers.append(game.state.to_move)
        game.play(move)
    assert movers == [1, 2, 0, 1, 2, 0, 0, 1, 2, 0]
    assert [game.hand(seat) for seat in range(3)] == [["h1", "t3"], ["h1", "k2", "t1"], ["h1", "k1", "k3"]]
    assert game.state.to_move == 2


def test_any_seat_can_surrender_for_the_team_in_the_middle_of_a_vote():
    game = vote_on_torka()
    game.state.resign(2)
    assert game.events()[-1] == {
        "kind": "ended",
        "seat": None,
        "ending": "resigned",
        "scores": [0] * 3,
        "by": 2,
    }
    with pytest.raises(IllegalMove, match="over"):
        game.state.resign(0)
