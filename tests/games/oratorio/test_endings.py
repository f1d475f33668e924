import pytest

import ludoteca
from ludoteca import IllegalMove, Match
from tests.games.oratorio.cards import animatore, imprevisto, luogo
from tests.games.oratorio.positions import dealt, position


def test_o1_each_club_starts_with_250_bambini_and_closes_at_zero():
    assert [side["bambini"] for side in dealt(0).view["seats"]] == [250, 250]
    duel = position("helper", bambini=(10, 20)).play("attack 1 gate")
    assert (duel.state.ending, duel.state.scores(), duel.state.to_move) == ("closed", [1, 0], None)
    assert (duel.legal, duel.refusal("next")) == ([], "The game is over.")


@pytest.mark.parametrize(("bambini", "scores"), [((100, 90), [1, 0]), ((90, 100), [0, 1])])
def test_o22_at_stallo_the_club_with_more_bambini_wins(bambini, scores):
    duel = position(bambini=bambini).end_turns(10)
    assert (duel.state.ending, duel.state.scores()) == ("stallo", scores)


def test_or17_stallo_takes_ten_turns_and_equal_bambini_is_a_draw():
    duel = dealt(0).play("call pari").end_turns(9).to_afternoon()
    assert (duel.state.ending, duel.view["quiet_turns"]) == (None, 9)
    assert (duel.play("next").state.ending, duel.state.scores(), duel.state.turn) == (
        "stallo",
        [0.5, 0.5],
        10,
    )


@pytest.mark.parametrize("change", ["attack 1 1", "event icecream"])
def test_or17_a_change_to_bs_or_bambini_resets_the_count(change):
    duel = position("helper", "boss", hand="icecream", their_deck="").end_turns(8).to_afternoon().play(change)
    assert duel.end_turns(10).state.ending is None
    assert duel.end_turns().state.ending == "stallo"


def test_or17_healing_the_healthy_and_entering_play_reset_nothing():
    duel = position("helper bar", hand="cook").end_turns(8).play("deploy cook")
    assert duel.end_turns(2).state.ending == "stallo"


def test_or17_turn_200_ends_any_game():
    duel = position("fair", turn=199, fair=luogo("on turn start: gain 10 Bambini"), bambini=(30, 20))
    assert duel.end_turns().state.ending is None
    assert (duel.end_turns().state.ending, duel.state.scores(), duel.state.turn) == (
        "turn_limit",
        [1, 0],
        200,
    )


YOYO = animatore("on entry: gain 10 Bambini; return self")


def test_or17_a_turn_goes_to_its_saluti_after_300_decisions():
    duel = position(hand="yoyo", phase="animatori", yoyo=YOYO).play(*["deploy yoyo"] * 299)
    assert duel.state.turn == 3
    assert (duel.play("deploy yoyo").state.turn, duel.state.to_move) == (4, 1)


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_no_bot_loops_on_an_animatore_that_returns_itself(level):
    bouncer = animatore("on entry: return a friend")
    for card in (YOYO, bouncer):
        duel = position(hand="it", phase="animatori", it=card)
        bot = ludoteca.bot(level, duel.game, 1)
        while duel.state.turn == 3:
            duel.play(duel.state.notation(bot.choose(duel.state.view(0))))
        assert duel.told("turn_cut") == []


def test_or17_a_chain_of_abilities_stops_after_100_steps():
    long = "on ko: " + "; ".join(["gain 1 Bambini"] * 12)
    duel = position(
        "it it it it hall yard",
        hand="storm",
        storm=imprevisto("damage all friends 50"),
        it=animatore(long),
        hall=luogo(long),
        yard=luogo(long, "esterno"),
    ).play("event storm")
    assert (duel.mine.bambini, duel.told("chain_cut"), duel.legal) == (250 - 40 + 99, ["chain_cut"], ["next"])


def test_or17_a_cut_chain_leaves_the_rest_of_its_attack_alone():
    long = "on ko: " + "; ".join(["gain 1 Bambini"] * 12)
    duel = position(
        "hero it it it hall yard",
        their_hand="rain",
        hero=animatore("on attack: damage all friends 50", bs=90),
        it=animatore(long),
        hall=luogo(long),
        yard=luogo(long, "esterno"),
    ).play("attack 1 gate", "react rain")
    assert (duel.told("chain_cut"), duel.theirs.bambini) == (["chain_cut"], 250)


def test_or18_the_end_is_checked_after_each_step():
    duel = position(hand="it", bambini=(10, 10), it=imprevisto("lose 10 Bambini; opponent loses 10 Bambini"))
    assert duel.play("event it").state.scores() == [0, 1]
    duel = position("helper", "it:10", bambini=(10, 10), it=animatore("on ko: gain 50 Bambini"))
    assert duel.play("attack 1 1").state.scores() == [1, 0]


def test_or18_one_step_that_empties_both_clubs_is_a_draw():
    duel = position("helper", "helper", hand="it", bambini=(10, 10), it=imprevisto("damage everyone 50"))
    assert (duel.play("event it").state.ending, duel.state.scores()) == ("closed", [0.5, 0.5])


def test_o23_a_player_can_surrender():
    match = Match(dealt(0).game, 0)
    match.act(0, "resign")
    assert (match.state.ending, match.state.scores()) == ("resigned", [0, 1])


def test_o23_a_draw_can_be_offered_and_accepted_or_declined():
    match = Match(dealt(0).game, 0)
    match.act(1, "offer")
    declined = match.copy()
    declined.act(0, "decline")
    match.act(0, "accept")
    assert (match.state.ending, match.state.scores()) == ("agreed", [0.5, 0.5])
    assert (declined.state.ending, declined.agreed) == (None, ())


@pytest.mark.parametrize("move", ["activate 1", "attack 1 1", "attack 2 1"])
@pytest.mark.parametrize("seat", [0, 1])
def test_or19_surrender_ends_the_game_while_anyone_chooses_a_target_a_payment_or_a_reazione(move, seat):
    duel = position("helper cook match ristoro sportivo creativo", "boss", their_hand="rain").play(move)
    assert duel.view["asking"] != "action"
    duel.state.resign(seat)
    assert (duel.state.to_move, duel.legal, duel.state.scores()[seat]) == (None, [], 0)
    assert (duel.view["phase"], duel.view["attack"], duel.view["choice"]) == ("over", None, None)


def test_or19_one_offer_a_turn_which_lapses_with_the_turn():
    match = Match(dealt(0).game, 0)
    match.act(0, "move", "call pari")
    active = match.state.to_move
    match.act(1 - active, "offer")
    assert match.moves_played == 1
    for seat, action, reason in ((active, "offer", "one offer"), (1 - active, "accept", "no offer")):
        with pytest.raises(IllegalMove, match=reason):
            match.act(seat, action)
    for _ in range(3):
        assert match.agreed == (1 - active,)
        match.act(active, "move", "next")
    with pytest.raises(IllegalMove, match="no offer"):
        match.act(active, "accept")
    assert match.may_offer()


@pytest.mark.parametrize("level", ["random", "easy", "normal"])
def test_or19_a_bot_accepts_a_draw_only_if_it_is_not_ahead(level):
    for duel in (position(bambini=(200, 100)), position("boss boss", bambini=(240, 250))):
        bot = ludoteca.bot(level, duel.game, 0)
        assert [bot.agrees_to_end(duel.state.view(seat)) for seat in (0, 1)] == [False, True]
