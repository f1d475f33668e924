import pytest

import ludoteca
from tests.games.oratorio.cards import animatore, gioco, imprevisto, luogo, tema
from tests.games.oratorio.positions import position


def test_o17_a_gioco_lies_face_down_and_can_be_activated_from_the_next_turn():
    duel = position(hand="quiz").play("lay quiz")
    assert duel.state.view(1).to_dict()["seats"][0]["giochi"][0]["card"] is None
    assert "from your next turn" in duel.refusal("activate 1")
    assert len(duel.end_turns(2).to_afternoon().play("activate 1").mine.hand) == 3


def test_o17_a_self_firing_gioco_fires_when_the_opponent_attacks():
    duel = position("helper", "bucket").play("attack 1 gate")
    assert (duel.mine.bs, duel.theirs.scarti, duel.theirs.bambini) == ([20], ["bucket"], 230)


def test_o18_a_luogo_helps_until_a_new_one_replaces_it():
    duel = position("helper:10 bar parco", hand="teatro").end_turns(2)
    assert duel.mine.bs == [20]
    duel.to_afternoon().play("build teatro").end_turns(2)
    assert (duel.mine.bs, duel.mine.luoghi, duel.mine.scarti) == ([20], ["teatro", "parco"], ["bar"])


def test_o19_a_tema_needs_a_gioco_from_an_earlier_turn_and_makes_it_wait_again():
    duel = position(hand="match space", theirs="boss").play("lay match")
    assert "turn after it was laid" in duel.refusal("theme space 1")
    assert "no Gioco in that slot" in duel.refusal("theme space 2")
    duel.end_turns(2).to_afternoon().play("theme space 1")
    assert "from your next turn" in duel.refusal("activate 1")
    duel.end_turns(2).to_afternoon().play("activate 1", "choose enemy 1")
    assert duel.theirs.bs == [120 - 40]


def test_o20_one_imprevisto_a_turn():
    duel = position(hand="icecream icecream").play("event icecream")
    assert duel.refusal("event icecream") == "Only one Imprevisto can be played in a turn."
    assert duel.end_turns(2).to_afternoon().play("event icecream").mine.scarti == ["icecream"] * 2


def test_o20_a_reazione_answers_an_attack_in_the_opponents_turn():
    duel = position("helper", "helper", their_hand="moan").play("attack 1 1", "react moan")
    assert (duel.theirs.bs, duel.theirs.scarti) == ([40], ["moan"])


@pytest.mark.parametrize("moves", [("lay trap",), ("theme space 1",)])
def test_or10_a_self_firing_gioco_is_live_from_the_end_of_the_turn_it_was_laid_or_themed(moves):
    duel = position("trap" if "theme" in moves[0] else "", "helper", hand="trap space").play(*moves)
    assert duel.end_turns().to_afternoon().play("attack 1 gate").mine.bambini == 250


def test_or10_a_self_firing_gioco_cannot_be_activated_by_hand():
    assert "fires by itself" in position("trap").refusal("activate 1")


def test_or10_a_gioco_whose_condition_fails_can_be_laid_and_stays_face_down():
    snack = gioco("if you have Merenda: draw 1")
    duel = position(hand="snack", snack=snack).play("lay snack").end_turns(2).to_afternoon()
    assert duel.refusal("activate 1") == "The condition on Snack is not met."

    duel = position("helper boss", "prank", prank=gioco("on attacked, if attacker is Boss: cancel"))
    assert duel.play("attack 1 gate").theirs.giochi == ["prank"]
    assert (duel.play("attack 2 gate").theirs.giochi, duel.theirs.bambini) == ([], 230)


def test_or11_a_gioco_fires_once_and_goes_to_the_scarti_with_its_one_open_tema():
    duel = position("quiz+space", hand="space")
    assert duel.state.view(1).to_dict()["seats"][0]["giochi"][0]["tema"]["id"] == "space"
    assert duel.refusal("theme space 1") == "That Gioco already has a Tema."
    assert duel.legal == ["activate 1", "next"]
    duel.play("activate 1")
    assert (duel.mine.giochi, duel.mine.scarti, len(duel.mine.hand)) == ([], ["quiz", "space"], 1 + 3)


def test_or11_a_temas_own_steps_follow_its_gioco_even_one_that_cancels():
    duel = position("helper", "trap+circus", circus=tema("gain 20 Bambini")).play("attack 1 gate")
    assert duel.theirs.bambini == 270


def test_or11_a_tema_does_not_raise_the_price_that_its_gioco_asks():
    duel = position(
        "helper risk+space",
        "boss",
        risk=gioco("damage everyone 10; damage all enemies 10; lose 10 Bambini"),
    )
    assert (duel.play("activate 1").mine.bs, duel.theirs.bs, duel.mine.bambini) == (
        [40],
        [120 - 10 - 20],
        240,
    )


def test_or12_damage_from_a_card_is_no_attack():
    duel = position("match", "helper trap", their_hand="rain").play("activate 1", "choose enemy 1")
    assert (duel.theirs.bs, duel.theirs.giochi, duel.state.to_move) == ([20], ["trap"], 0)
    assert position("match").play("activate 1").theirs.bambini == 250


def test_or12_the_language_can_take_bambini_but_our_cards_never_do():
    duel = position(hand="lure", lure=imprevisto("opponent loses 30 Bambini")).play("event lure")
    assert duel.theirs.bambini == 220
    cards = ludoteca.load("oratorio").cards.cards
    verbs = {step.verb.name for card in cards for one in card.abilities for step in one.program}
    assert not {"lose", "opponent_loses", "steal_bambini"} & verbs


def test_or13_a_luogo_helps_only_its_owner():
    assert position(theirs="parco", hand="icecream").play("event icecream").mine.bambini == 270


def test_or13_one_luogo_of_each_kind_is_built_in_a_turn():
    duel = position(hand="bar teatro parco").play("build bar", "build parco")
    assert "one Luogo of each kind" in duel.refusal("build teatro")


@pytest.mark.parametrize(
    ("cost", "paid"),
    [
        ("2 Creativo", ["creativo"]),
        ("1 Musicale + 1 Sportivo", ["sportivo"]),
        ("1 Musicale", ["musicale"]),
        ("2 Sportivo", ["sportivo", "sportivo"]),
    ],
)
def test_or13_the_teatro_takes_one_creativo_or_musicale_off_down_to_a_total_of_one(cost, paid):
    duel = position("actor teatro creativo creativo musicale sportivo sportivo", actor=animatore(cost=cost))
    assert duel.play("attack 1 gate").mine.turned == paid


def test_or13_the_payer_chooses_what_the_teatro_takes_off():
    duet = animatore(cost="1 Creativo + 1 Musicale")
    duel = position("duet teatro creativo musicale", duet=duet).play("attack 1 gate")
    assert duel.legal == ["pay creativo", "pay musicale"]
    assert duel.play("pay musicale").mine.ready == ["creativo"]
    assert position("duet teatro creativo", duet=duet).play("attack 1 gate").theirs.bambini == 230


def test_or13_the_teatro_leaves_qualsiasi_alone():
    assert "attack 1 gate" not in position("any teatro creativo", any=animatore(cost="2 Qualsiasi")).legal


def test_or13_additions_come_before_doubling():
    duel = position("cake+space parco", cake=gioco("gain 20 Bambini")).play("activate 1")
    assert duel.mine.bambini == 250 + (20 + 10) * 2
    duel = position(
        "cake+twice hall",
        cake=gioco("gain 20 Bambini"),
        twice=tema("while in play: everything x 2"),
        hall=luogo("while in play: gain +10"),
    )
    assert duel.play("activate 1").mine.bambini == 250 + (20 + 10) * 2
