import itertools
from collections import Counter

import pytest

from tests.games.oratorio.cards import TYPES, animatore, gioco, imprevisto, luogo
from tests.games.oratorio.positions import position


@pytest.mark.parametrize(("card", "left"), [("helper", 240), ("leader", 230), ("boss", 210)])
def test_o2_a_ko_costs_its_club_bambini_by_carica(card, left):
    duel = position("helper", f"{card}:20").play("attack 1 1")
    assert (duel.mine.bambini, duel.theirs.bambini) == (250, left)


def test_o2_damage_short_of_a_ko_costs_no_bambini():
    duel = position("helper", "boss").play("attack 1 1")
    assert (duel.theirs.bs, duel.theirs.bambini) == ([100], 250)


def test_o13_an_attack_turns_its_cost_until_the_owners_next_turn():
    duel = position("runner runner sportivo ristoro").play("attack 1 gate")
    assert (duel.mine.turned, duel.mine.ready) == (["sportivo"], ["ristoro"])
    assert "do not pay for Nudge" in duel.refusal("attack 2 gate")
    assert duel.end_turns().mine.turned == ["sportivo"]
    assert duel.end_turns().mine.turned == []


def test_o13_the_player_picks_what_pays_for_qualsiasi():
    duel = position("cook ristoro sportivo creativo").play("attack 1 gate")
    assert duel.legal == ["pay sportivo", "pay creativo"]
    assert "First pay" in duel.refusal("pay ristoro")
    duel.play("pay creativo")
    assert (duel.mine.turned, duel.theirs.bambini) == (["creativo", "ristoro"], 230)


@pytest.mark.parametrize(
    "stock", ["ristoro sportivo", "ristoro sportivo sportivo", "ristoro ristoro ristoro"]
)
def test_o13_nobody_is_asked_to_pay_where_the_choice_makes_no_difference(stock):
    assert position(f"cook {stock}").play("attack 1 gate").theirs.bambini == 230


@pytest.mark.parametrize(
    "cost", ["2 Qualsiasi", "1 Sportivo + 2 Qualsiasi", "2 Ristoro + 1 Creativo + 1 Qualsiasi"]
)
def test_o13_the_payments_offered_are_exactly_those_that_meet_the_cost(cost):
    typed = Counter({name.lower(): int(count) for count, name in map(str.split, cost.split("+"))})
    size = typed.total()
    del typed["qualsiasi"]

    def payments(duel):
        if duel.view["asking"] != "payment":
            return {tuple(duel.mine.turned)}
        assert len(duel.legal) > 1
        forks = [(type(duel)(duel.game, duel.state.copy()), move) for move in duel.legal]
        return set().union(*(payments(fork.play(move)) for fork, move in forks))

    for stock in itertools.combinations_with_replacement(sorted(TYPES), 5):
        duel = position("payer " + " ".join(stock), payer=animatore(cost=cost))
        right = {way for way in itertools.combinations(stock, size) if Counter(way) >= typed}
        assert (payments(duel.play("attack 1 gate")) if "attack 1 gate" in duel.legal else set()) == right


def test_o14_an_animatore_shows_its_bs_carica_ruolo_and_attack():
    card = position("cook").view["seats"][0]["animatori"][0]["card"]
    assert (card["bs"], card["carica"], card["ruolo"]) == (50, "manovalanza", "merenda")
    assert (card["attack"]["cost"], card["attack"]["damage"]) == ({"ristoro": 1, "qualsiasi": 1}, 20)


def test_o14_some_cards_work_only_with_a_ruolo():
    snack = imprevisto("if you have Merenda: draw 1")
    assert "event snack" in position("cook", hand="snack", snack=snack).legal
    assert "event snack" not in position("runner", "cook", hand="snack", snack=snack).legal


def test_o15_an_animatore_attacks_once_a_turn_also_in_the_turn_it_arrives():
    duel = (
        position(hand="helper", phase="animatori").play("deploy helper").to_afternoon().play("attack 1 gate")
    )
    assert "already attacked" in duel.refusal("attack 1 gate")
    assert "attack 1 gate" in duel.end_turns(2).to_afternoon().legal


def test_o15_the_gate_is_shut_until_the_last_animatore_is_gone():
    duel = position("helper leader", "helper:20")
    assert "gate is shut" in duel.refusal("attack 2 gate")
    assert "no Animatore in that slot" in duel.refusal("attack 2 2")
    assert duel.play("attack 1 1", "attack 2 gate").theirs.bambini == 250 - 10 - 40


def test_o16_an_attack_can_heal_draw_block_and_roll():
    star = animatore(damage="die x 10", hit="heal self 10; draw 1; block target")
    duel = position("star:20", "boss", star=star, rolls=[5]).play("attack 1 1")
    assert (duel.mine.bs, duel.mine.hand) == ([30], ["musicale"])
    assert (duel.theirs.bs, duel.theirs.blocked) == ([70], ["boss"])


def test_o16_an_animatore_at_zero_bs_goes_to_the_scarti():
    duel = position("helper", "runner:20 cook").play("attack 1 1")
    assert (duel.theirs.animatori, duel.theirs.scarti) == (["cook"], ["runner"])


def test_or1_the_magazzino_has_no_limit_and_only_attacks_cost():
    duel = position(
        "quiz " + "sportivo ristoro creativo musicale " * 20, hand="sportivo bar meeting", phase="bambini"
    )
    duel.play("stock sportivo", "next", "build bar", "event meeting", "activate 1")
    assert (len(duel.mine.ready), duel.mine.turned) == (81, [])


def test_or7_bambini_rise_above_the_start_and_stop_at_zero():
    duel = position("boss", hand="icecream", bambini=(250, 10)).play("event icecream", "attack 1 gate")
    assert (duel.mine.bambini, duel.theirs.bambini) == (270, 0)


def test_or7_healing_stops_at_the_printed_bs_and_damage_stays():
    duel = position("helper:45 boss:20 bar", "helper:30").end_turns(2)
    assert (duel.mine.bs, duel.theirs.bs) == ([50, 30], [30])


def test_or7_damage_beyond_a_ko_is_lost():
    assert position("boss", "helper:10").play("attack 1 1").theirs.bambini == 240


def test_or8_an_attack_runs_in_its_order():
    duel = position(
        "hero sportivo",
        "victim:10 second first",
        their_hand="moan",
        hero=animatore("on attack: draw 1", cost="1 Sportivo", damage="die x 10", hit="gain 10 Bambini"),
        victim=animatore("on attacked: draw 1 | on ko: draw 1"),
        first=gioco("on attacked: draw 1"),
        second=gioco("on attacked: draw 1"),
        rolls=[6],
    ).play("attack 1 1", "react moan")
    assert duel.told(
        "attacked", "paid", "ability", "fired", "reacted", "rolled", "damaged", "knocked_out"
    ) == [
        *("attacked hero", "paid", "ability hero", "ability victim", "fired second", "fired first"),
        *("reacted moan", "rolled", "damaged victim", "knocked_out victim", "ability victim", "ability hero"),
    ]


def test_or8_the_oldest_gioco_fires_first_whatever_its_slot():
    duel = position("quiz bucket", "boss", hand="trap").play("activate 1", "lay trap").end_turns()
    duel.to_afternoon().play("attack 1 gate")
    assert duel.told("fired")[1:] == ["fired bucket", "fired trap"]


def test_or8_a_cancelled_attack_is_paid_for_and_spent_and_later_giochi_stay_face_down():
    hero = animatore(cost="1 Sportivo", hit="draw 1")
    duel = position("hero sportivo sportivo", "helper trap bucket", their_hand="rain", hero=hero).play(
        "attack 1 1"
    )
    assert (duel.theirs.bs, duel.theirs.giochi, duel.state.to_move) == ([50], ["bucket"], 0)
    assert (duel.mine.turned, duel.mine.hand) == (["sportivo"], [])
    assert "already attacked" in duel.refusal("attack 1 1")


def test_or8_an_attack_stops_when_its_attacker_leaves_play():
    duel = position("helper:30", "helper bucket trap").play("attack 1 1")
    assert (duel.mine.bambini, duel.theirs.bs, duel.theirs.giochi) == (240, [50], ["trap"])


def test_or8_an_attack_stops_when_its_target_leaves_play_and_wakes_nothing_more():
    duel = position(
        "hero",
        "helper:10 cook trap alarm",
        hero=animatore("on attack: damage target 10", hit="draw 1"),
        alarm=luogo("on attacked: draw 1"),
    ).play("attack 1 1")
    assert (duel.theirs.bambini, duel.theirs.bs, duel.theirs.giochi) == (240, [50], ["trap"])
    assert duel.mine.hand == duel.theirs.hand == []


def test_or8_an_attack_does_not_pass_to_a_newcomer_in_the_targets_slot():
    swap = gioco("on attacked: return target; steal a Tornei enemy")
    duel = position("helper runner", "cook swap", swap=swap).play("attack 1 1", "choose enemy 2")
    assert (duel.theirs.animatori, duel.theirs.bs) == (["runner"], [50])


def test_or8_an_attack_on_the_gate_stops_if_the_gate_shuts():
    lure = gioco("on attacked: steal a Tornei enemy")
    duel = position("helper runner", "lure", lure=lure).play("attack 1 gate", "choose enemy 2")
    assert (duel.theirs.bambini, duel.theirs.bs) == (250, [50])


def test_or8_after_the_damage_only_steps_aimed_at_a_departed_card_are_skipped():
    duel = position("hero", "helper:20 cook", hero=animatore(hit="block target; draw 1")).play("attack 1 1")
    assert (duel.theirs.blocked, duel.mine.hand) == ([], ["musicale"])


@pytest.mark.parametrize(
    ("hand", "legal"), [("sportivo", ["pass"]), ("rain rain meeting", ["react rain", "pass"])]
)
def test_or9_the_defender_is_asked_whenever_it_holds_any_card(hand, legal):
    duel = position("helper", their_hand=hand).play("attack 1 gate")
    assert (duel.state.to_move, duel.legal) == (1, legal)
    assert duel.refusal("next") == "Answer the attack with a Reazione, or pass."
    assert (duel.play("pass").state.to_move, duel.theirs.bambini) == (0, 230)


def test_or9_a_defender_without_cards_is_not_asked():
    assert position("helper").play("attack 1 gate").theirs.bambini == 230


def test_or9_one_reazione_a_turn_counted_apart_from_ones_own_imprevisto():
    duel = position("helper helper", hand="icecream rain", their_hand="rain rain meeting")
    duel.play("event icecream", "attack 1 gate", "react rain")
    assert duel.state.to_move == 0
    assert duel.play("attack 2 gate").theirs.bambini == 230
    assert "event meeting" in duel.end_turns().to_afternoon().legal


def test_or9_a_reazione_is_not_played_in_ones_own_turn():
    assert "opponent's turn" in position(hand="rain").refusal("react rain")


def test_or14_a_block_lasts_until_the_owners_next_turn_has_ended():
    duel = position(theirs="helper", hand="glue", glue=imprevisto("block all enemies")).play("event glue")
    assert "blocked" in duel.end_turns().to_afternoon().refusal("attack 1 gate")
    assert "attack 1 gate" in duel.end_turns(2).to_afternoon().legal


def test_or14_a_block_does_not_stop_the_attack_under_way_but_the_next_one():
    duel = position("helper", "glue", glue=gioco("on attacked: block attacker")).play("attack 1 gate")
    assert duel.theirs.bambini == 230
    assert "blocked" in duel.end_turns(2).to_afternoon().refusal("attack 1 gate")
    assert "attack 1 gate" in duel.end_turns(2).to_afternoon().legal


def test_or14_two_copies_may_be_in_play_and_none_leaves_by_choice():
    duel = position("helper", hand="helper", phase="animatori").play("deploy helper")
    assert (duel.mine.animatori, duel.legal) == (["helper", "helper"], ["next"])
    assert duel.to_afternoon().legal == ["attack 1 gate", "attack 2 gate", "next"]
