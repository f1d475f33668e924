import pytest

import ludoteca
from ludoteca import BadSetting
from tests.games.oratorio.cards import animatore, imprevisto
from tests.games.oratorio.positions import dealt, position

LONELY = {"helper": 1, "sportivo": 49}


def test_o5_each_side_has_four_animatore_slots_three_gioco_slots_and_two_luoghi():
    for side in dealt(1).view["seats"]:
        assert side["animatori"] == [None] * 4
        assert side["giochi"] == [None] * 3
        assert side["luoghi"] == {"interno": None, "esterno": None}
        assert side["magazzino"] == []


def test_o6_each_player_draws_six_before_the_call():
    duel = dealt(1)
    assert [(side["hand_size"], side["deck_size"]) for side in duel.view["seats"]] == [(6, 44), (6, 44)]
    assert (duel.view["turn"], duel.view["phase"]) == (0, "sorteggio")
    assert duel.refusal("next") == "First call pari or dispari."


@pytest.mark.parametrize("call", ["pari", "dispari"])
def test_or3_seat_one_calls_and_starts_if_right(call):
    dice = set()
    for seed in range(40):
        duel = dealt(seed)
        assert (duel.state.to_move, duel.legal) == (0, ["call pari", "call dispari"])
        die = next(event.facts["die"] for event in duel.play(f"call {call}").events if event.kind == "called")
        right = (die in (2, 4, 6)) == (call == "pari")
        assert duel.state.to_move == duel.state.first_player == (0 if right else 1)
        dice.add(die)
    assert dice == {1, 2, 3, 4, 5, 6}


def test_o7_a_hand_without_an_animatore_is_redrawn_and_the_opponent_draws_one_more_each_time():
    seen = set()
    for seed in range(60):
        duel = dealt(seed, deck=LONELY).play("call pari")
        redraws = [sum(e.kind == "chiuso" and e.seat == seat for e in duel.events) for seat in (0, 1)]
        assert "helper" in duel.mine.hand
        for seat, side in enumerate((duel.mine, duel.theirs)):
            assert len(side.hand) == min(12, 6 + redraws[1 - seat] + (duel.state.first_player == seat))
            assert len(side.hand) + side.deck_size == 50
        seen.add(redraws[0])
    assert {0, 1, 2} <= seen and max(seen) > 6


def test_or3_a_rejected_hand_stays_secret():
    duel = dealt(2, deck=LONELY).play("call pari")
    assert duel.told("chiuso")
    assert all("cards" not in event.seen_by(1) for event in duel.events if event.seat == 0)


def test_o8_the_apertura_draws_one_card_and_readies_only_ones_own_materiali():
    duel = position("~sportivo", "~ristoro ~ristoro", their_deck="quiz helper").end_turns()
    assert duel.theirs.hand == ["quiz"]
    assert (duel.theirs.ready, duel.mine.turned) == (["ristoro", "ristoro"], ["sportivo"])


def test_o9_any_number_of_animatori_go_into_free_slots():
    duel = position("boss", hand="helper helper runner cook", phase="animatori")
    duel.play("deploy helper", "deploy runner", "deploy helper")
    assert duel.mine.animatori == ["boss", "helper", "runner", "helper"]
    assert duel.refusal("deploy cook") == "All four Animatore slots are taken."


def test_o9_a_passiva_fires_on_entry():
    duel = position(hand="host", phase="animatori", host=animatore("on entry: draw 1; gain 10 Bambini"))
    duel.play("deploy host")
    assert (duel.mine.hand, duel.mine.bambini) == (["musicale"], 260)


def test_o10_up_to_two_materiali_are_stocked_and_arrive_ready():
    duel = position(hand="sportivo sportivo ristoro", phase="bambini").play("stock sportivo", "stock ristoro")
    assert duel.mine.ready == ["ristoro", "sportivo"]
    assert duel.refusal("stock sportivo") == "Only two Materiali can be stocked in a turn."
    assert duel.end_turns(2).play("next", "stock sportivo").mine.ready.count("sportivo") == 2


def test_o11_the_afternoon_offers_every_kind_of_action_in_any_order():
    actions = ["build bar", "lay trap", "theme space 2", "activate 1", "event icecream", "attack 1 gate"]
    for order in (actions, actions[::-1]):
        duel = position("helper quiz match", hand="bar trap space icecream")
        assert set(actions) <= set(duel.legal)
        duel.play(*order)
        assert (duel.mine.bambini, duel.theirs.bambini, duel.mine.luoghi) == (270, 230, ["bar"])


def test_o12_the_saluti_pass_the_turn():
    duel = position().play("next")
    assert (duel.view["turn"], duel.view["active"], duel.view["phase"]) == (4, 1, "animatori")
    assert duel.state.to_move == 1


def test_o21_a_hand_holds_at_most_twelve_cards():
    duel = position("quiz", hand="sportivo " * 11).play("activate 1")
    assert (len(duel.mine.hand), duel.mine.deck_size) == (12, 19)


def test_o21_an_empty_deck_only_stops_the_drawing():
    duel = position(deck="", their_deck="").end_turns(4)
    assert (duel.state.ending, duel.mine.hand, duel.mine.bambini) == (None, [], 250)


def test_o24_the_rulebooks_turn_plays_as_it_stands_with_the_real_cards():
    duel = position(
        theirs="don-paolo",
        hand="giorgio sportivo ristoro bar-dell-oratorio torneo-di-calcetto",
        phase="animatori",
        cards=ludoteca.load("oratorio").cards,
    )
    full = duel.theirs.bs[0]
    duel.play("deploy giorgio", "next", "stock sportivo", "stock ristoro", "next")
    duel.play("build bar-dell-oratorio", "lay torneo-di-calcetto", "attack 1 1")
    giorgio = duel.view["seats"][0]["animatori"][0]
    assert (giorgio["card"]["name"], giorgio["bs"]) == ("Giorgio", 30)
    assert giorgio["card"]["attack"]["name"] == "Tackle Scivolato"
    assert (duel.mine.turned, duel.mine.ready) == (["sportivo"], ["ristoro"])
    assert duel.theirs.bs == [full - 20]
    assert "from your next turn" in duel.refusal("activate 1")
    assert "activate 1" in duel.end_turns(2).play("choose friend 1").to_afternoon().legal


def test_or4_the_first_player_draws_and_may_attack_in_the_first_turn():
    duel = dealt(0).play("call pari")
    assert duel.view["seats"][duel.state.first_player]["hand_size"] == 7
    assert position("helper", turn=1).play("attack 1 gate").theirs.bambini == 230


def test_or5_phases_only_go_forward_and_the_arrivo_bambini_gives_no_bambini():
    duel = position(hand="meeting quiz", deck="helper sportivo", phase="animatori")
    assert "in the afternoon" in duel.refusal("lay quiz")
    duel.play("next", "next", "event meeting")
    assert "when the leaders arrive" in duel.refusal("deploy helper")
    assert "when the children arrive" in duel.refusal("stock sportivo")
    assert duel.mine.bambini == 250


def test_or5_only_the_slots_limit_giochi_and_temi_in_a_turn():
    duel = position("quiz quiz quiz", hand="match match match trap space space")
    duel.play("activate 1", "activate 2", "activate 3", "lay match", "lay match", "lay match")
    assert duel.refusal("lay trap") == "All three Gioco slots are taken."
    duel.end_turns(2).to_afternoon().play("theme space 1", "theme space 3")
    assert [bool(slot["tema"]) for slot in duel.view["seats"][0]["giochi"]] == [True, False, True]


def test_a_phase_with_nothing_to_do_is_still_the_players_to_leave():
    duel = position(phase="animatori")
    for phase in ("animatori", "bambini", "pomeriggio"):
        assert (duel.view["phase"], duel.legal) == (phase, ["next"])
        duel.play("next")


def test_the_house_rule_bambini_sets_the_starting_total():
    assert [side["bambini"] for side in dealt(0, rules={"bambini": 100}).view["seats"]] == [100, 100]


def test_the_house_rule_stallo_sets_the_quiet_turns():
    duel = position(rules={"stallo": 2})
    assert duel.end_turns().state.ending is None
    assert duel.end_turns().state.ending == "stallo"


def test_the_house_rule_first_turn_attack_bars_only_the_games_first_turn():
    duel = position("helper", "helper", turn=1, rules={"first_turn_attack": "off"})
    assert "house rule" in duel.refusal("attack 1 1")
    assert "attack 1 1" in duel.end_turns().to_afternoon().legal


@pytest.mark.parametrize(
    "rules", [{"bambini": 0}, {"stallo": "many"}, {"first_turn_attack": 7}, {"refill": 1}]
)
def test_a_bad_house_rule_is_named(rules):
    with pytest.raises(BadSetting, match=next(iter(rules))):
        ludoteca.load("oratorio", rules=rules)


def test_a_move_for_a_card_one_does_not_hold_says_so():
    assert position(zap=imprevisto("draw 1")).refusal("event zap") == "You do not hold Zap."
