"""The general parts of the effect language, a case for each. `it` is the card under test."""

import pytest

from ludoteca.games.oratorio.preview import previews
from tests.games.oratorio.cards import animatore, gioco, imprevisto, luogo, tema
from tests.games.oratorio.positions import ids, position

FIELD = {
    "mine": "it helper:20 runner bar sportivo ~ristoro",
    "theirs": "boss:100 quiz",
    "hand": "rain rain",
    "scarti": "boss quiz",
    "bambini": (200, 250),
}


@pytest.mark.parametrize(
    ("amount", "gained"),
    [
        ("1 Bambini for each friend", 2),
        ("1 Bambini for each Animatore with damage", 2),
        ("1 Bambini for each non-Tornei friend", 1),
        ("1 Bambini for each Materiale that is turned you have", 1),
        ("1 Bambini for each Gioco opponent has", 1),
        ("1 Bambini for each card in your hand", 2),
        ("1 Bambini for each 3 cards in opponent's deck", 6),
        ("1 Bambini for each Boss or Gioco in your Scarti", 3),
        ("10 Bambini for each 20 Bambini behind", 20),
        ("10 Bambini for each card in your deck up to 50", 50),
        ("half the gap Bambini", 25),
        ("10 Bambini for each Luogo opponent has", 0),
    ],
)
def test_an_amount_counts(amount, gained):
    assert position(**FIELD, it=gioco(f"gain {amount}")).play("activate 1").mine.bambini == 200 + gained


@pytest.mark.parametrize(
    ("condition", "holds"),
    [
        ("you have an Interno Luogo", True),
        ('you have "Teatro"', False),
        ("you have no Boss", True),
        ("you have exactly 2 Animatori", True),
        ("you have at most 1 card in hand", False),
        ("opponent has 20 cards in deck", True),
        ("you have a Boss in Scarti", True),
        ("you have more Animatori than opponent", True),
        ("you have fewer cards in hand than opponent", False),
        ("you have at most 200 Bambini", True),
        ("not behind", False),
        ("ahead or behind by 50", True),
        ("ahead and behind or your turn", True),
        ("your turn or ahead and gate open", True),
        ("behind and opponent's gate open", False),
        ("you played a Gioco this turn", True),
        ("you had a ko", False),
        ("turn at least 4", False),
    ],
)
def test_a_condition_is_judged(condition, holds):
    table = position(**FIELD, it=gioco(f"if {condition} then gain 10 Bambini")).play("activate 1")
    assert table.mine.bambini == 200 + 10 * holds


@pytest.mark.parametrize(("die", "gained"), [(1, 1), (2, 1), (4, 2), (5, 3)])
def test_a_chain_of_else_if_rolls_one_die(die, gained):
    effect = "if die 1-2 then gain 1 Bambini else if die 3-4 then gain 2 Bambini else gain 3 Bambini"
    table = position("it", rolls=[die], it=gioco(effect)).play("activate 1")
    assert (table.mine.bambini, table.rolled) == (250 + gained, [die])


@pytest.mark.parametrize(
    ("attacker", "defender", "left"),
    [
        ("attack -10 for self", "", 40),
        ("", "attack -10 for all enemies", 40),
        ("", "shield -10", 20),
        ("", "half damage", 40),
        ("", "immune", 50),
        ("pierce", "immune; shield +10", 30),
        ("attack +10 for each card in your deck up to 20", "", 10),
        ("attack x 3", "last stand", 10),
        ("attack +10 for all friends with a Sportivo attack", "", 30),
    ],
)
def test_a_modifier_changes_the_damage(attacker, defender, left):
    one, other = (animatore(effect and f"while in play: {effect}") for effect in (attacker, defender))
    table = position("one", "other", one=one, other=other)
    (low, high) = previews(table.state.view(0))[table.state.parse("attack 1 1")]
    assert table.play("attack 1 1").theirs.bs == [left]
    assert low == high and not low.knocks_out


@pytest.mark.parametrize(
    ("mine", "theirs", "legal"),
    [
        ("sneak", "", ["attack 1 1", "attack 1 gate"]),
        ("sneak", "guard", ["attack 1 1"]),
        ("", "hidden", []),
        ("cannot attack", "", []),
        ("", "cost +1 for all enemies", []),
    ],
)
def test_a_modifier_changes_who_may_attack_whom(mine, theirs, legal):
    one, other = (animatore(effect and f"while in play: {effect}") for effect in (mine, theirs))
    assert position("one", "other", one=one, other=other).legal == [*legal, "next"]


def test_a_sneak_takes_bambini_and_an_unstoppable_attack_gets_no_answer():
    table = position(
        "it", "helper trap", their_hand="rain", it=animatore("while in play: sneak; unstoppable")
    )
    assert (table.play("attack 1 gate").theirs.bambini, table.theirs.giochi) == (230, ["trap"])


@pytest.mark.parametrize(("boon", "left"), [("free ko", 250), ("ko x 2", 230), ("ko +20", 220)])
def test_the_price_of_a_ko_can_change(boon, left):
    assert (
        position("boss", "it", it=animatore(f"while in play: {boon}")).play("attack 1 1").theirs.bambini
        == left
    )


@pytest.mark.parametrize(
    ("duration", "turns"),
    [
        ("this turn", [3]),
        ("until your next turn", [3, 4]),
        ("in opponent's next turn", [4]),
        ("in your next turn", [5]),
        ("for 2 turns", [3, 4, 5, 6]),
        ("for good", [3, 4, 5, 6, 7, 8]),
    ],
)
def test_a_duration(duration, turns):
    table = position("it helper", it=gioco(f"give a friend BS +10 {duration}")).play(
        "activate 1", "choose friend 1"
    )
    assert [turn for turn in range(3, 9) if table.end_turns(int(turn > 3)).mine.bs == [60]] == turns


def test_a_bonus_for_one_attack_is_spent_by_it():
    table = position("it helper helper", "boss", it=gioco("give all friends attack +20 for one attack"))
    assert table.play("activate 1").end_turns(2).to_afternoon().play(
        "attack 1 1", "pass", "attack 2 1", "pass"
    ).theirs.bs == [60]


def test_a_lasting_effect_leaves_with_its_animatore_and_cure_takes_only_the_harmful():
    effect = "give a friend attack +10 for good; give it shield -10 for good; block it; cure it"
    table = position("it helper", it=gioco(effect)).play("activate 1", "choose friend 1")
    assert [one["type"] for one in table.view["seats"][0]["animatori"][0]["lasting"]] == ["more_damage"]
    assert table.mine.blocked == []
    table = position("it helper", it=gioco("give a friend guard for good; return it")).play(
        "activate 1", "choose friend 1"
    )
    assert table.state.position.board.statuses == []


def test_a_silenced_animatore_has_no_passiva():
    cards = {
        "it": gioco("give an enemy silenced this turn"),
        "wall": animatore("while in play: immune | on attacked: cancel"),
    }
    assert position("it helper", "wall", **cards).play(
        "activate 1", "choose enemy 1", "attack 1 1"
    ).theirs.bs == [30]


def test_steps_can_be_put_off():
    effect = (
        "at turn end: gain 1 Bambini; next turn: gain 10 Bambini; each turn for 2 turns: gain 100 Bambini"
    )
    table = position("it", it=gioco(effect)).play("activate 1")
    assert [table.end_turns().mine.bambini - 250 for _ in range(6)] == [1, 111, 111, 211, 211, 211]


@pytest.mark.parametrize(
    ("rule", "refused"),
    [("play Imprevisti", "event meeting"), ("play Interno", "build bar"), ("fire Giochi", "activate 1")],
)
def test_a_rule_forbids(rule, refused):
    table = position("quiz", "it", hand="meeting bar", it=luogo(f"while in play: opponent cannot {rule}"))
    assert {"event meeting", "build bar", "activate 1"} - set(table.legal) == {refused}
    assert table.refusal(refused) == "A card’s effect does not allow that now."


def test_a_rule_stops_drawing_gaining_and_healing():
    rules = luogo("while in play: opponent cannot draw; nobody can gain Bambini; opponent cannot heal")
    table = position(
        "all helper:10", "it", it=rules, all=gioco("draw 1; gain 10 Bambini; heal all friends 10")
    )
    mine = table.play("activate 1").end_turns(2).mine
    assert (mine.hand, mine.bambini, mine.bs) == ([], 250, [10])


def test_a_rule_allows_more():
    rules = luogo("while in play: stock +1; Imprevisti +1; Giochi at once")
    table = position("it", hand="sportivo " * 4 + "icecream " * 3 + "quiz", phase="bambini", it=rules)
    assert table.play(*["stock sportivo"] * 3).legal == ["next"]
    assert (
        "event icecream"
        not in table.play("next", "event icecream", "event icecream", "lay quiz", "activate 1").legal
    )


@pytest.mark.parametrize(
    ("trigger", "moves", "times"),
    [
        ("when another friend enters", ["deploy helper", "deploy runner"], 2),
        ("when a Tornei friend enters", ["deploy helper", "deploy runner"], 1),
        ("when a friend enters, once a turn", ["deploy helper", "deploy runner"], 1),
        ("when a friendly Sportivo enters", ["next", "stock sportivo"], 1),
        ("when you play an Imprevisto", ["next", "next", "event meeting"], 1),
        ("when a friendly Gioco fires", ["next", "next", "activate 1"], 1),
        ("when you draw", ["next", "next", "activate 1"], 1),
        ("when a friendly Luogo leaves", ["next", "next", "build teatro"], 1),
        ("when an enemy is ko", ["next", "next", "attack 1 1"], 1),
        ("when an enemy leaves", ["next", "next", "attack 1 1"], 1),
        ("when self knocks out", ["next", "next", "attack 1 1"], 1),
        ("when self knocks out", ["next", "next", "attack 1 2"], 0),
        ("when an enemy is damaged", ["next", "next", "attack 1 2"], 1),
        ("when a friend is attacked", ["next", "next", "attack 1 2"], 0),
        ("when opponent loses Bambini", ["next", "next", "attack 1 1"], 1),
        ("on opponent's turn start", ["next", "next", "next"], 1),
        ("on every turn end", ["next"] * 6, 2),
    ],
)
def test_a_trigger_waits_for_other_cards(trigger, moves, times):
    hand, it = "helper runner sportivo meeting teatro", animatore(f"{trigger}: gain 1 Bambini")
    table = position("it quiz bar", "helper:10 boss", hand=hand, phase="animatori", it=it)
    assert table.play(*moves).mine.bambini == 250 + times


def test_a_face_down_gioco_can_wait_for_an_animatore_and_no_move_before_it_is_undone():
    it = gioco("when an enemy enters, if it is Boss: damage it 30")
    table = position("", "it", hand="helper boss", phase="animatori", it=it)
    before = table.state.copy()
    assert not table.game.may_take_back(before, table.play("deploy helper").events, table.state)
    assert table.theirs.giochi == ["it"]
    assert (table.play("deploy boss").mine.bs, table.theirs.scarti) == ([50, 90], ["it"])


def test_a_card_can_answer_its_own_leaving_and_come_back_from_a_ko():
    it = animatore("on ko: move this card to hand | on leaving: gain 5 Bambini")
    theirs = position("boss", "it", it=it).play("attack 1 1").theirs
    assert (theirs.hand, theirs.scarti, theirs.bambini) == (["it"], [], 245)


def test_once_a_game_stays_used():
    table = position("it", it=animatore("activated, once a game: gain 10 Bambini")).play("use animatore 1")
    assert "use animatore 1" not in table.end_turns(2).to_afternoon().legal
    assert table.view["seats"][0]["used"] == [1]


def test_you_may_asks_only_what_can_be_paid_unless_that_is_a_secret():
    def asked(cost, hand):
        return position("it", hand=hand, it=gioco(f"you may {cost} then gain 10 Bambini")).play("activate 1")

    assert asked("discard 1", "").view["asking"] == "action"
    assert asked("discard 1 Boss", "rain").legal == ["choose none"]
    assert asked("discard 1", "rain").play("choose none").mine.bambini == 250
    assert asked("discard 1", "rain").play("choose option 1", "choose rain").mine.bambini == 260


def test_a_forecast_spans_a_choice():
    table = position("it", "boss", hand="rain", it=animatore(hit="you may discard 1 then boost 30"))
    assert [blow.bs for blow in previews(table.state.view(0))[table.state.parse("attack 1 1")]] == [20, 50]


def test_a_requirement_a_sacrifice_and_the_price_of_an_attack():
    cards = {
        "it": animatore("play only if you have Tornei | to play: ko a friend | to attack: lose 30 Bambini")
    }
    assert "condition" in position("helper", hand="it", phase="animatori", **cards).refusal("deploy it")
    table = position("runner", "boss", hand="it", phase="animatori", bambini=(70, 250), **cards).play(
        "deploy it"
    )
    assert table.legal == ["choose friend 1"]
    assert table.play("choose friend 1").to_afternoon().play("attack 2 1").mine.bambini == 30
    assert "cannot pay" in table.end_turns(2).to_afternoon().refusal("attack 2 1")


def test_later_steps_use_what_earlier_ones_did():
    table = position(
        "it:10", "helper:10", it=animatore(hit="heal self the damage; if target is ko then draw 1")
    )
    assert (table.play("attack 1 1").mine.bs, table.mine.hand) == ([20], ["musicale"])
    table = position("it", hand="rain rain", it=gioco("discard hand; draw that many")).play("activate 1")
    assert table.mine.hand == ["musicale"] * 2


def test_several_targets_the_weakest_and_the_others():
    table = position("it", "helper leader boss", it=gioco("damage 2 enemies 10")).play(
        "activate 1", "choose enemy 2"
    )
    assert table.legal == ["choose enemy 1", "choose enemy 3"]
    table = position(
        "it",
        "boss helper leader",
        it=gioco("damage an enemy with the least BS 30; damage all other enemies 10"),
    )
    assert table.play("activate 1").legal == ["choose enemy 2"] and table.play(
        "choose enemy 2"
    ).theirs.bs == [110, 20, 70]
    table = position("it", "boss helper", it=gioco("return an enemy of the opponent's choice")).play(
        "activate 1"
    )
    assert table.state.to_move == 1 and table.play("choose friend 2").theirs.hand == ["helper"]


def test_an_untouchable_animatore_is_out_of_the_opponents_reach():
    cards = {"it": gioco("damage everyone 10"), "safe": animatore("while in play: untouchable")}
    table = position("it safe", "safe helper", **cards).play("activate 1")
    assert (table.mine.bs, table.theirs.bs) == ([40], [50, 40])


def test_an_attack_can_be_turned_aside_and_animatori_swapped():
    table = position(
        "helper", "helper boss", their_hand="it", it=imprevisto("on attacked: redirect to another friend")
    )
    assert table.play("attack 1 1", "react it", "choose friend 2").theirs.bs == [50, 100]
    table = position("it helper", "boss", it=gioco("pick a friend; swap it with an enemy"))
    table.play("activate 1", "choose friend 1", "choose enemy 1")
    assert (table.mine.animatori, table.theirs.animatori) == (["boss"], ["helper"])


def tops(table, seat):
    return [ids(club["deck_top"]) for club in table.state.view(seat).to_dict()["seats"]]


def test_the_top_of_a_deck_is_known_to_whoever_looked_and_samples_keep_it():
    table = position("it", deck="boss quiz rain helper", it=gioco("look at top 3; reorder them")).play(
        "activate 1"
    )
    table.play("choose rain", "choose boss")
    assert (tops(table, 0)[0], tops(table, 1)[0], tops(table, None)[0]) == (["rain", "boss", "quiz"], [], [])
    sampled = table.game.sample(table.state.view(0), 1)
    assert [
        sampled.position.board.cards.of(one).id for one in sampled.position.players[0].deck[::-1][:3]
    ] == ["rain", "boss", "quiz"]
    assert tops(table.end_turns(2), 0)[0] == ["boss", "quiz"]


def test_a_card_seen_on_their_deck_is_followed_into_their_hand():
    table = position("it", their_deck="boss quiz", it=gioco("look at opponent's top 1")).play("activate 1")
    assert (tops(table, 0)[1], tops(table, 1)[1]) == (["boss"], [])
    assert ids(table.end_turns().view["seats"][1]["seen_in_hand"]) == ["boss"]


def test_one_of_the_top_cards_is_taken_in_secret_and_the_rest_go_under():
    effect = "look at top 3; move 1 Animatore from them to hand; move all cards from them to deck bottom"
    table = position("it", deck="quiz boss rain helper", it=gioco(effect)).play("activate 1")
    assert table.legal == ["choose boss"] and table.play("choose boss").mine.hand == ["boss"]
    assert table.end_turns(2).mine.hand == ["helper", "boss"]
    assert "boss" not in repr([event.seen_by(1) for event in table.events]) + repr(
        table.state.view(1).to_dict()
    )


def test_cards_are_put_into_play_from_any_pile():
    effect = "; ".join(
        f"move 1 {each} to play" for each in ("Boss from Scarti", "Materiale from deck", "Gioco from hand")
    )
    table = position("it", scarti="boss", hand="quiz", it=gioco(effect))
    mine = table.play("activate 1", "choose boss", "choose musicale", "choose quiz").mine
    assert (mine.animatori, mine.ready, mine.giochi) == (["boss"], ["musicale"], ["quiz"])
    assert table.state.view(1).to_dict()["seats"][0]["giochi"][0]["card"] is None


def test_a_revealed_card_can_be_tested_and_counted():
    table = position("it", deck="boss", it=gioco("reveal top 1; if that card is Boss then draw 1")).play(
        "activate 1"
    )
    assert table.mine.hand == ["boss"] == ids(table.state.view(1).to_dict()["seats"][0]["seen_in_hand"])
    table = position(
        "it",
        hand="boss helper rain",
        it=gioco("reveal all Animatori in hand; gain 10 Bambini for each of them"),
    )
    assert table.play("activate 1").mine.bambini == 270


def test_a_gioco_can_be_revealed_sent_back_in_secret_stolen_or_delayed():
    def done(step):
        return position("it helper", "trap", it=gioco(f"{step} an enemy Gioco")).play(
            "activate 1", "choose enemy gioco 1"
        )

    assert done("reveal").view["seats"][1]["giochi"][0]["card"]["id"] == "trap"
    table = done("return")
    assert table.theirs.hand == ["trap"] and "trap" not in repr(
        [table.view, [event.seen_by(0) for event in table.events]]
    )
    assert done("steal").mine.giochi == ["trap"]
    assert done("delay").play("attack 1 gate").theirs.bambini == 230


def test_materiali_can_be_destroyed_kept_turned_and_readied():
    effect = "destroy an enemy Creativo; lock all enemy Materiali; ready all friendly Materiali"
    table = position(
        "it ~ristoro ~ristoro",
        "sportivo creativo",
        it=gioco(effect),
    )
    table.play("activate 1", "choose enemy materiale creativo")
    assert (table.mine.ready, table.theirs.scarti) == (["ristoro"] * 2, ["creativo"])
    assert table.end_turns().theirs.turned == ["sportivo"] and table.end_turns(2).theirs.ready == ["sportivo"]


def test_a_tema_can_repeat_its_gioco_and_raise_a_lasting_bonus():
    assert len(position("quiz+it", it=tema("repeat its Gioco")).play("activate 1").mine.hand) == 4
    table = position("it+space helper", "boss", it=gioco("give all friends attack +20 this turn"))
    assert table.play("activate 1", "attack 1 1").theirs.bs == [70]


def test_two_cards_that_set_each_other_off_stop_after_100_steps():
    table = position("it", hand="icecream", it=luogo("when you gain Bambini: gain 1 Bambini")).play(
        "event icecream"
    )
    assert table.told("chain_cut") == ["chain_cut"] and table.mine.bambini == 250 + 20 + 99


@pytest.mark.parametrize(
    ("rolls", "bambini"), [([5, 2], (260, 250)), ([2, 5], (250, 260)), ([3, 3], (250, 250))]
)
def test_each_player_rolls(rolls, bambini):
    effect = (
        "if you roll higher then gain 10 Bambini else if opponent rolls higher then opponent gains 10 Bambini"
    )
    table = position("it", rolls=rolls, it=gioco(effect)).play("activate 1")
    assert ((table.mine.bambini, table.theirs.bambini), table.rolled) == (bambini, rolls)


def test_a_copied_attack_rolls_its_die():
    cards = {"it": animatore(damage=0, hit="boost attack of target"), "roller": animatore(damage="die x 10")}
    assert position("it", "roller", rolls=[3], **cards).play("attack 1 1").theirs.bs == [20]


def test_a_reazione_can_wait_for_a_deadly_attack_on_an_animatore():
    it = imprevisto("when a friend is attacked, if attack would ko: give target last stand for one attack")
    assert position("boss", their_hand="it", it=it).play("attack 1 gate").legal == ["pass"]
    assert position("helper", "helper", their_hand="it", it=it).play("attack 1 1").legal == ["pass"]
    table = position("boss", "helper", their_hand="it", it=it).play("attack 1 1", "react it")
    assert (table.theirs.bs, table.state.position.board.statuses) == ([10], [])


def test_a_gioco_can_stop_an_imprevisto_or_a_gioco_with_its_tema():
    table = position(
        "", "it", hand="meeting", it=gioco("when opponent plays an Imprevisto: cancel that card")
    )
    assert (table.play("event meeting").mine.hand, table.mine.scarti, table.theirs.scarti) == (
        [],
        ["meeting"],
        ["it"],
    )
    cards = {"it": gioco("when an enemy Gioco fires: cancel that card"), "gift": tema("gain 10 Bambini")}
    mine = position("quiz+gift", "it", **cards).play("activate 1").mine
    assert (mine.hand, mine.bambini) == ([], 250)


def test_a_tema_can_protect_its_gioco_and_a_luogo_the_magazzino():
    cards = {
        "it": gioco("destroy all enemy Giochi; steal 1 Materiale"),
        "cover": tema("while in play: protect Gioco"),
    }
    theirs = (
        position(
            "it", "quiz+cover match lock sportivo", lock=luogo("while in play: protect Materiali"), **cards
        )
        .play("activate 1")
        .theirs
    )
    assert (theirs.giochi, theirs.ready) == (["quiz"], ["sportivo"])


def test_an_attack_can_be_paid_with_any_type_and_do_no_damage_but_keep_its_effect():
    cards = {
        "it": animatore("while in play: any Materiali", cost="1 Sportivo", hit="draw 1"),
        "wall": animatore("on attacked: prevent"),
    }
    table = position("it ristoro", "wall", **cards).play("attack 1 1")
    assert (table.mine.turned, table.theirs.bs, table.mine.hand) == (["ristoro"], [50], ["musicale"])


def test_an_attacks_own_damage_is_worked_out_after_the_answers_which_can_foresee_it():
    cards = {"it": animatore(damage=10, hit="boost BS lost by self")}
    assert position("it", "boss bucket", **cards).play("attack 1 1").theirs.bs == [120 - 10 - 30]
    cards = {"it": animatore("on attack: give self attack +10 this turn", hit="if behind then boost 20")}
    cards["save"] = imprevisto("on attacked, if attack would ko: cancel")
    assert (
        "react save"
        in position("it", "helper", their_hand="save", bambini=(9, 250), **cards).play("attack 1 1").legal
    )
    assert position("it", "helper", their_hand="save", **cards).play("attack 1 1").legal == ["pass"]


def test_excess_damage_steps_after_the_damage_and_an_attack_that_misses():
    assert (
        position("it", "helper:10", it=animatore(damage=40, hit="opponent loses the excess damage Bambini"))
        .play("attack 1 1")
        .theirs.bambini
        == 210
    )
    it = imprevisto("on attacked: after the damage: damage attacker the damage")
    table = position("helper:20", "boss", their_hand="it", it=it).play("attack 1 1", "react it")
    assert (table.theirs.bs, table.mine.animatori, table.state.position.board.statuses) == ([100], [], [])
    assert position("it", "boss", it=animatore("while in play: pierce", hit="prevent")).play(
        "attack 1 1"
    ).theirs.bs == [120]


def test_a_die_can_be_rolled_again_or_changed_before_it_counts():
    cards = {
        "it": luogo("when you roll a die, once a turn: you may reroll"),
        "roller": animatore(damage="die x 10"),
    }
    assert position("it roller", "boss", rolls=[1, 5], **cards).play(
        "attack 1 1", "choose option 1"
    ).theirs.bs == [70]
    cards = {
        "it": luogo("when opponent rolls a die: lower the die by 1"),
        "luck": gioco("if die 4+ then draw 1 else gain die Bambini"),
    }
    assert position("luck", "it", rolls=[4, 3], **cards).play("activate 1").mine.bambini == 252


def test_a_stolen_animatore_neither_leaves_nor_enters():
    cards = {
        "it": gioco("steal an enemy"),
        "host": luogo("when an Animatore enters: draw 1 | when an Animatore leaves: draw 1"),
    }
    assert position("it host", "helper", **cards).play("activate 1", "choose enemy 1").mine.hand == []


def test_a_group_bonus_spares_the_untouchable_and_a_free_choice_is_strengthened():
    cards = {
        "it": gioco("give all enemies BS -10 this turn"),
        "safe": animatore("while in play: untouchable"),
    }
    assert position("it", "safe helper", **cards).play("activate 1").theirs.bs == [50, 40]
    assert position("it+space", "boss", it=gioco("damage an Animatore 30")).play(
        "activate 1", "choose enemy 1"
    ).theirs.bs == [80]


def test_giochi_at_once_does_not_end_a_delay_or_the_wait_for_a_tema():
    cards = {"it": luogo("while in play: Giochi at once"), "wait": gioco("delay an enemy Gioco")}
    assert "activate 1" not in position("it quiz", hand="space", **cards).play("theme space 1").legal
    table = position("wait", "it quiz", **cards).play("activate 1", "choose enemy gioco 1")
    assert "activate 1" not in table.end_turns().to_afternoon().legal


def test_one_who_knew_the_top_cards_does_not_learn_which_was_taken():
    cards = {
        "spy": gioco("look at opponent's top 3"),
        "it": gioco("look at top 2; move 1 card from them to hand"),
    }
    table = (
        position("spy", "it", their_deck="helper boss quiz rain", **cards)
        .play("activate 1")
        .end_turns()
        .to_afternoon()
    )
    views = [table.state.copy() for _ in range(2)]
    for state, card in zip(views, ("boss", "quiz"), strict=True):
        for move in ("activate 1", f"choose {card}"):
            state.play(state.parse(move))
    assert views[0].view(0) == views[1].view(0)


def test_showing_the_top_card_cannot_be_undone_and_being_asked_tells_nothing_of_a_hand():
    table = position("it", it=gioco("discard top 1; move this card to deck bottom"))
    assert not table.game.may_take_back(table.state.copy(), table.play("activate 1").events, table.state)
    it = gioco("you may move 1 card from hand to play then draw 1")
    assert position("it", hand="rain", it=it).play("activate 1").legal == ["choose none"]


def test_a_named_materiale_is_the_one_that_goes():
    cards = {"ball": {"kind": "materiale", "type": "sportivo"}, "it": gioco('destroy an enemy "Ball"')}
    table = position("it", "ball sportivo", **cards).play("activate 1", "choose enemy materiale sportivo")
    assert table.theirs.scarti == ["ball"]


def test_in_a_reazione_it_is_the_one_that_its_trigger_names():
    it = imprevisto("when an enemy attacks: damage it 10")
    assert position("helper", "boss", their_hand="it", it=it).play("attack 1 1", "react it").mine.bs == [40]


def test_a_club_has_attacked_even_if_its_attacker_is_gone():
    cards = {
        "it": luogo("on turn end, if not you attacked: gain 10 Bambini"),
        "shy": animatore(hit="return self"),
    }
    assert position("it shy", "boss", **cards).end_turns().mine.bambini == 260
    assert position("it shy", "boss", **cards).play("attack 1 1").end_turns().mine.bambini == 250


def test_materiali_can_arrive_turned_and_no_attack_is_turned_on_one_who_is_hidden():
    table = position("it", it=gioco("move 1 Materiale from deck to Magazzino turned"))
    assert table.play("activate 1", "choose musicale").mine.turned == ["musicale"]
    cards = {
        "it": imprevisto("on attacked: redirect to another friend"),
        "shy": animatore("while in play: hidden"),
    }
    table = position("helper", "helper shy boss", their_hand="it", **cards).play("attack 1 1", "react it")
    assert table.legal == ["choose friend 3"]


def test_a_spectators_sample_can_be_played_on_while_a_player_picks_from_a_hand():
    table = position(
        "it", their_hand="rain", it=gioco("look at opponent's hand; move 1 card from them to hand")
    )
    assert len(table.game.sample(table.play("activate 1").state.view(None), 0).legal_moves()) == 1
