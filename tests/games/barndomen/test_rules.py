"""The game's own rules, B1 to B16."""

from collections import Counter

import pytest

import ludoteca
from ludoteca import IllegalMove
from ludoteca.games.barndomen.game import SETS
from tests.games.barndomen.positions import ONLY_CIA_LEFT, Position, ids, position, small_game, unneeded_feber


@pytest.mark.parametrize("name", SETS)
def test_b1_the_box_holds_3_children_21_threats_and_30_resources(name):
    counts = Counter()
    for card in ludoteca.load("barndomen", cards=name).card_list().values():
        counts[card["kind"]] += card["copies"]
    assert counts == {"child": 3, "threat": 21, "resource": 30}


def test_b2_a_child_lists_the_threats_that_it_needs_by_type():
    assert position().child("anna")["needs"] == {"klimat": 1, "katastrof": 1, "konflikt": 0}


def test_b3_a_threat_has_a_type_and_lists_what_it_takes():
    threat = position(threats="skalv", shown="h1 t1 k1").seen["threat"]
    assert (threat["type"], threat["needs"]) == ("katastrof", {"trygghet": 3})


@pytest.mark.parametrize("name", SETS)
def test_b4_a_resource_has_one_category_and_a_value_of_1_to_3_and_notkram_is_halsa_2(name):
    cards = ludoteca.load("barndomen", cards=name).card_list("sv").values()
    resources = {card["name"]: (card["category"], card["value"]) for card in cards if "value" in card}
    assert {value for _, value in resources.values()} == {1, 2, 3}
    assert resources["Nötkräm"] == ("halsa", 2)


def test_b5_set_up_lays_out_three_children_and_deals_three_secret_resources_each():
    game = small_game()
    start = Position(game, game.new(seed=4))
    assert ids(start.seen["children"]) == ["anna", "bo", "cia"]
    assert (start.seen["threats_left"], start.seen["resources_left"], start.seen["hand"]) == (11, 18, [])
    assert [len(start.hand(seat)) for seat in range(3)] == [3, 3, 3]


def test_b5_both_piles_are_shuffled():
    states = [small_game().new(seed) for seed in range(5)]
    assert len({tuple(state.threat_pile) for state in states}) == 5
    assert len({tuple(state.resource_pile) for state in states}) == 5


def test_b6_players_act_in_seat_order_in_both_halves():
    game, movers = position(), []
    for move in ("show h1", "show t1", "show k1", "done", "done", "done"):
        movers.append(game.state.to_move)
        game.play(move)
    assert movers == [0, 1, 2, 0, 1, 2]


def test_b6_a_finished_move_cannot_be_changed():
    game = position(shown="h1 t1 k1").play("hide h2, done")
    assert game.seen_by(0)["legal_moves"] == []
    with pytest.raises(IllegalMove):
        game.play("hide h3")


def test_b7_each_player_must_lay_one_card_face_up():
    game = position("h1 h1 k3 | t1 | k1")
    assert game.legal == {"show h1", "show k3"}
    game.play("show k3")
    assert game.seen_by(1)["seats"][0]["open"]["id"] == "k3"
    assert (game.hand(0), game.state.to_move) == (["h1", "h1"], 1)


def test_b8_the_threat_is_turned_up_only_after_the_third_card_is_shown():
    game = position(threats="skalv").play("show h1, show t1")
    assert game.seen_by(2)["threat"] is None
    game.play("show k1")
    assert (game.seen["threat"]["id"], game.seen["threats_left"]) == ("skalv", 10)


def test_b9_a_player_may_commit_any_mix_of_cards_or_nothing():
    game = position(shown="h1 t1 k1")
    assert game.legal == {"done", "open", "hide h2", "hide h3"}
    assert game.play("hide h3, open").legal == {"done", "hide h2"}
    assert game.play("hide h2").legal == {"done"}


def test_b9_of_a_hidden_card_the_others_learn_the_category_and_never_the_value():
    low, high = (position(shown="h1 t1 k1").play(f"hide {card}, done") for card in ("h2", "h3"))
    assert low.seen_by(1)["seats"][0]["hidden"] == ["halsa"]
    assert low.seen_by(1) == high.seen_by(1)
    assert low.events(1) == high.events(1)


def test_b10_hidden_cards_are_turned_up_after_the_third_player():
    game = position(threats="torka", shown="h1 t1 k1").play("hide h2, done, done")
    assert game.seen["seats"][0]["hidden_cards"] == []
    assert ids(game.play("done").seen["seats"][0]["hidden_cards"]) == ["h2"]


def test_b10_open_and_hidden_values_of_all_players_add_up():
    game = position("t1 h1 | t1 h1 | t1 h1", "skalv", shown="t1 h1 t1")
    game.play("open, done, hide t1, done, open, done")
    assert ids(game.child("anna")["under"]) == ["skalv"]


def test_b10_an_open_card_counts_only_if_it_is_played():
    game = position(threats="skalv", shown="h1 t3 k1").play("done, done, done")
    assert ids(game.seen["threat_discard"]) == ["skalv"]


def test_b11_an_eliminated_threat_goes_under_the_child_that_needs_its_type():
    game = position(threats="feber", shown="h1 t1 k1").play("open, done, done, done")
    assert game.child("anna")["needs"] == {"klimat": 1, "katastrof": 0, "konflikt": 0}


def test_b11_the_players_choose_when_several_children_need_it():
    game = position(threats="torka", shown="h2 t1 k1").play("open, done, done, done")
    assert (game.seen["phase"], game.legal) == ("place", {"place anna", "place bo", "abstain"})
    game.play("place bo, place bo, place bo")
    assert (game.child("anna")["under"], ids(game.child("bo")["under"])) == ([], ["torka"])


def test_b12_a_threat_that_is_not_met_goes_to_the_threat_discard():
    game = position(threats="torka", shown="h1 t1 k1").play("open, done, done, done")
    assert (ids(game.seen["threat_discard"]), game.seen["round"]) == (["torka"], 2)


def test_b13_a_threat_that_no_child_needs_may_bring_a_discarded_one_to_the_bottom_of_the_pile():
    game = unneeded_feber("feber torka", last_threats=True, discarded="flykt flod")
    assert game.legal == {"swap flykt", "swap flod", "keep", "abstain"}
    game.play("swap flykt, abstain, abstain")
    assert ids(game.seen["threat_discard"]) == ["flod"]
    assert game.show_any().seen["threat"]["id"] == "torka"
    assert game.pass_round().show_any().seen["threat"]["id"] == "flykt"


def test_b13_the_exchange_may_be_declined():
    game = unneeded_feber(discarded="flykt").play("keep, keep, keep")
    assert (ids(game.seen["threat_discard"]), game.seen["threats_returned"]) == (["flykt"], [])


def test_b14_unplayed_open_cards_go_back_played_ones_are_discarded_and_each_player_draws():
    game = position("h1 h2 | t1 t2 | k1", "skalv", shown="h1 t1 k1", pile="h3 t3 k3", spent="")
    game.play("open, done, hide t2, done, done")
    assert ids(game.seen["resource_discard"]) == ["h1", "t2"]
    assert [game.hand(seat) for seat in range(3)] == [["h2", "h3"], ["t1", "t3"], ["k1", "k3"]]


def test_b14_an_empty_resource_pile_is_remade_from_its_discard():
    game = position(pile="", spent="h1 h1 t1 t1 k1").pass_round()
    assert (game.seen["resources_left"], game.seen["resource_discard"]) == (2, [])


def test_b15_a_child_whose_threats_are_all_eliminated_is_safe_and_gives_its_bonus():
    game = position(threats="flykt torka", shown="h1 t1 k2").play("done, done, open, done")
    game.play("place cia, abstain, abstain")
    assert game.child("cia")["safe"]
    game.play("show h1, show t1, show k1, open, done, done, done")
    assert game.seen["phase"] == "place"


def test_b16_the_players_win_when_all_three_children_are_safe():
    game = position(threats="flykt", shown="h1 t1 k2", under=ONLY_CIA_LEFT).play("done, done, open, done")
    assert (game.state.ending, game.state.scores(), game.state.to_move) == ("safe", [1, 1, 1], None)
    assert game.events()[-1] == {"kind": "ended", "seat": None, "ending": "safe", "scores": [1, 1, 1]}


def test_b16_the_players_lose_when_the_threats_run_out_first():
    game = position(threats="flykt", last_threats=True, under=ONLY_CIA_LEFT).pass_round()
    assert (game.state.ending, game.state.scores(), game.legal) == ("threats_out", [0, 0, 0], set())
