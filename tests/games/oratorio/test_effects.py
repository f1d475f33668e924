"""What each part of the effect language does, and the rulings on effects."""

import pytest

from tests.games.oratorio.cards import animatore, gioco, imprevisto, luogo
from tests.games.oratorio.positions import ids, position


def using(effect, mine="", theirs="", *, hand="", **more):
    return position(mine, theirs, hand=f"card {hand}", card=imprevisto(effect), **more).play("event card")


def test_or6_a_draw_or_a_steal_into_a_full_hand_does_not_happen():
    for effect in ("draw 1", "steal 1 card", "search 1 card", "recover 1 card", "return all friends"):
        duel = position(
            "helper it", hand="sportivo " * 12, their_hand="rain", scarti="cook", it=gioco(effect)
        )
        duel.play("activate 1")
        assert (duel.mine.hand, duel.mine.deck_size, duel.mine.animatori) == (
            ["sportivo"] * 12,
            20,
            ["helper"],
        )
        assert (duel.theirs.hand, duel.mine.scarti, duel.view["asking"]) == (
            ["rain"],
            ["cook", "it"],
            "action",
        )


def test_or6_a_search_shows_its_player_the_matches_sorted_and_then_shuffles():
    deck = "boss quiz cook sportivo helper cook rain ristoro bar space"
    duel = using("search 1 Animatore", deck=deck)
    assert duel.legal == ["choose helper", "choose cook", "choose boss"]
    assert ids(duel.view["choice"]["cards"]) == ["helper", "cook", "boss"]
    assert duel.state.view(1).to_dict()["choice"]["cards"] == []
    duel.play("choose boss")
    assert (duel.mine.hand, duel.events[-1].seen_by(1)) == (["boss"], {"kind": "found", "seat": 0})
    left = [duel.game.cards.of(piece).id for piece in reversed(duel.state.position.players[0].deck)]
    assert sorted(left) == sorted(deck.split()[1:]) and left != deck.split()[1:]


def test_a_search_that_finds_nothing_is_still_the_players_decision():
    duel = using("search 2 Boss; gain 10 Bambini")
    assert duel.legal == ["choose none"]
    assert (duel.play("choose none").mine.bambini, duel.view["asking"]) == (260, "action")


def test_or15_a_steal_from_a_hand_is_random():
    duel = position("it", their_hand="helper cook rain", it=gioco("steal 1 card"))
    view = duel.state.view(1)
    taken = set()
    for seed in range(40):
        state = duel.state.copy()
        state.position.rng = duel.game.sample(view, seed).position.rng
        state.play(state.parse("activate 1"))
        taken.add(state.view(0).to_dict()["hand"][0]["id"])
    assert taken == {"helper", "cook", "rain"}


def test_or15_a_stolen_materiale_arrives_turned():
    duel = using("steal 1 Materiale", theirs="sportivo ~sportivo ristoro").play("choose materiale sportivo")
    assert (duel.mine.turned, duel.theirs.turned, duel.theirs.ready) == (
        ["sportivo"],
        ["sportivo"],
        ["ristoro"],
    )


def test_or15_a_stolen_animatores_ko_is_paid_by_its_holder_and_it_goes_to_its_owners_scarti():
    duel = using("steal an enemy; damage all friends 20", theirs="boss:20").play("choose enemy 1")
    assert (duel.mine.bambini, duel.theirs.bambini) == (210, 250)
    assert (duel.mine.scarti, duel.theirs.scarti) == (["card"], ["boss"])


def test_or15_a_stolen_card_goes_to_its_first_owners_scarti_which_both_can_read():
    duel = position("it", hand="icecream", their_hand="icecream", it=gioco("steal 1 card"))
    duel.play("activate 1", "event icecream")
    assert (duel.mine.scarti, duel.mine.hand) == (["it"], ["icecream"])
    assert ids(duel.view["seats"][1]["scarti"]) == ["icecream"]


def test_or15_the_opponents_deck_list_is_no_part_of_a_view():
    assert position(their_deck="boss " * 2).state.view(0) == position(their_deck="rain quiz").state.view(0)


def test_an_animatore_is_not_stolen_without_a_free_slot():
    duel = using("steal an enemy; steal all enemies", "helper " * 4, "boss")
    assert (duel.theirs.animatori, duel.view["asking"]) == (["boss"], "action")


def test_or16_an_effect_does_as_much_as_it_can():
    duel = using("heal a friend 10; damage an enemy 10; discard 2; ready 1 Materiale; draw 3", deck="quiz")
    assert (duel.mine.hand, duel.view["asking"]) == (["quiz"], "action")


def test_or16_a_card_whose_condition_fails_cannot_be_played():
    late = imprevisto("on attacked, if behind: cancel")
    duel = position(
        "helper", hand="snack", their_hand="late", snack=imprevisto("if behind: draw 1"), late=late
    )
    assert duel.refusal("event snack") == "The condition on Snack is not met."
    assert duel.play("attack 1 gate").refusal("react late") == "The condition on Late is not met."


def test_or16_turn_start_abilities_come_after_the_draw_in_slot_order():
    wakes = {name: animatore("on turn start: draw 1") for name in ("one", "two")}
    duel = position(theirs="two one hall", hall=luogo("on turn start: draw 1"), **wakes).end_turns()
    assert duel.told("drew", "ability") == [
        *("drew", "ability two", "drew", "ability one", "drew", "ability hall", "drew")
    ]


def test_or16_ko_abilities_come_after_the_loss_of_bambini_and_the_active_players_first():
    sad = animatore("on ko: draw 1")
    duel = using("damage everyone 50", "helper two one", "three", one=sad, two=sad, three=sad)
    assert duel.told("bambini", "ability") == [
        *["bambini"] * 4,
        "ability two",
        "ability one",
        "ability three",
    ]


def test_a_passiva_does_not_fire_once_its_animatore_has_left():
    rowdy, calm = animatore("on turn start: damage all friends 10"), animatore("on turn start: draw 5")
    assert len(position(theirs="rowdy calm:10", rowdy=rowdy, calm=calm).end_turns().theirs.hand) == 1


@pytest.mark.parametrize(
    ("condition", "where_it_holds", "where_it_fails"),
    [
        ("you have Boss", {"mine": "boss"}, {"mine": "leader", "theirs": "boss"}),
        ("you have 2 Tornei", {"mine": "runner runner"}, {"mine": "runner cook"}),
        ("opponent has 2 Animatori", {"theirs": "cook boss"}, {"mine": "cook", "theirs": "boss"}),
        ("behind", {"bambini": (249, 250)}, {}),
        ("behind by 50", {"bambini": (200, 250)}, {"bambini": (210, 250)}),
        ("gate open", {"theirs": "cook"}, {"mine": "cook"}),
        ("hand at most 1", {"hand": "rain"}, {"hand": "rain rain"}),
        ("die 4+", {"rolls": [4]}, {"rolls": [3]}),
    ],
)
def test_a_condition_picks_between_two_steps(condition, where_it_holds, where_it_fails):
    effect = f"if {condition} then draw 3 else draw 1"
    assert using(effect, **where_it_holds).mine.deck_size == 17
    assert using(effect, **where_it_fails).mine.deck_size == 19


def test_a_hand_condition_does_not_count_the_card_being_played():
    assert using("if hand at most 0: draw 1").mine.hand == ["musicale"]


@pytest.mark.parametrize(("roll", "bambini", "drawn"), [(5, 260, 1), (4, 250, 0)])
def test_a_die_over_a_whole_ability_is_rolled_after_the_card_is_played(roll, bambini, drawn):
    duel = using("if die 5+: gain 10 Bambini; draw 1", rolls=[roll])
    assert (duel.mine.bambini, len(duel.mine.hand), duel.mine.scarti) == (bambini, drawn, ["card"])


@pytest.mark.parametrize(("target", "bs"), [("boss", 80), ("leader", 60)])
def test_an_attack_can_depend_on_its_target(target, bs):
    duel = position("david", target, david=animatore("on attack, if target is Boss: boost 20"))
    assert duel.play("attack 1 1").theirs.bs == [bs]


def test_the_player_chooses_a_target_among_those_with_the_trait_even_if_there_is_one():
    duel = using("damage a Boss enemy 10", theirs="helper boss")
    assert duel.legal == ["choose enemy 2"]
    assert "choices that Card gives" in duel.refusal("choose enemy 1")
    assert duel.play("choose enemy 2").theirs.bs == [50, 110]


def test_each_player_chooses_their_own_discards():
    duel = using("discard 1; opponent discards 2", hand="quiz bar", their_hand="cook rain rain")
    assert duel.play("choose bar").state.to_move == 1
    duel.play("choose rain", "choose cook")
    assert (duel.mine.hand, duel.theirs.hand, duel.state.to_move) == (["quiz"], ["rain"], 0)


def test_the_opponent_can_be_made_to_draw():
    assert len(using("opponent draws 2").theirs.hand) == 2


def test_materiali_are_readied_and_turned_by_the_players_choice():
    duel = using("ready 1 Materiale; turn 2 Materiali", "~sportivo ~ristoro", "creativo ~ristoro")
    assert duel.legal == ["choose materiale sportivo", "choose materiale ristoro"]
    duel.play("choose materiale ristoro", "choose materiale creativo")
    assert (duel.mine.ready, duel.theirs.ready, duel.view["asking"]) == (["ristoro"], [], "action")


def test_a_lowered_cost_lasts_for_the_turn():
    duel = using("cost -1", "cook sportivo").play("attack 1 gate")
    assert duel.mine.turned == ["sportivo"]
    assert "attack 1 gate" not in duel.end_turns(2).to_afternoon().legal


def test_a_raised_cost_lasts_through_the_opponents_next_turn():
    duel = using("opponent cost +1", theirs="runner sportivo")
    assert "attack 1 gate" not in duel.end_turns().to_afternoon().legal
    assert "attack 1 gate" in duel.end_turns(2).to_afternoon().legal


def test_boosts_and_additions_come_before_doubling_and_reductions_after():
    duel = position(
        "hero pitch",
        "boss wall",
        their_hand="moan",
        hero=animatore("on attack: boost 10 | while in play: attack +10"),
        pitch=luogo("while in play: attack x 2; attack +50 for Tornei"),
        wall=luogo("while in play: shield +20 for Boss; shield +50 for Merenda"),
    )
    assert duel.play("attack 1 1", "react moan").theirs.bs == [120 - ((20 + 10 + 10) * 2 - 10 - 20)]


def test_an_attack_reduced_below_zero_heals_nobody_and_keeps_its_effect():
    duel = position(
        "hero", "helper:20 hide", hero=animatore(hit="draw 1"), hide=gioco("on attacked: reduce 90")
    )
    assert (duel.play("attack 1 1").theirs.bs, duel.mine.hand) == ([20], ["musicale"])
