"""What a table tells a player before a move, and that it is true."""

import json
import re

import pytest

import ludoteca
from ludoteca.games.barndomen.ui.tally import meters_of
from ludoteca.games.oratorio.preview import previews
from tests.play.helpers import (
    after,
    afternoon,
    legal,
    match_where,
    offers,
    play,
    random_positions,
    small_game,
)
from tests.server.helpers import board, text_of


def advice(kind, match, seat=0):
    return json.loads(re.search(f"data-{kind}='([^']*)'", board(match, seat))[1])


@pytest.mark.parametrize(
    ("mine", "theirs", "bambini", "told"),
    [
        ("giorgio sportivo", "amina", 200, "−20 BS"),
        ("sara sportivo", "ilaria", 200, "−10 BS"),
        ("giorgio sportivo", "ilaria", 200, "No damage"),
        ("giorgio mister-hamid sportivo", "amina", 200, "−30 BS"),
        ("matteo sportivo sportivo", "don-paolo:100", 200, "−70 BS"),
        ("giorgio sportivo", "don-paolo:20", 200, "−20 BS\nK.O.!\n−40 Bambini"),
        ("samuele musicale musicale", "don-paolo", 200, "🎲 −10…60 BS"),
        ("jacopo musicale", "sara:50", 200, "🎲 −30…50 BS\nK.O.?\n🎲 −0…10 Bambini"),
        ("giorgio sportivo", "", 200, "−20 Bambini"),
        ("giorgio sportivo", "", 20, "−20 Bambini\nYou win!"),
        ("giorgio sportivo", "amina nascondino secchio-sulla-porta", 200, "−20 BS"),
    ],
)
def test_an_attack_is_forecast_from_what_lies_open(mine, theirs, bambini, told):
    forecasts = advice("forecasts", afternoon(mine, theirs, their_bambini=bambini))
    assert forecasts["animatore:0:1"] == {"animatore:1:1" if theirs else "gate": told}


def is_before_the_damage(match):
    attack = match.state.view(0).to_dict()["attack"]
    return bool(legal(match) and attack and attack["stage"] not in ("own_effect", "done"))


@pytest.mark.parametrize("decks", [["tornei", "merenda"], ["musica", "laboratori"]])
@pytest.mark.slow
def test_an_unanswered_attack_does_what_was_forecast(decks):
    checked = 0
    for seed in range(6):
        for match in random_positions(ludoteca.load("oratorio", decks=decks), seed):
            me = match.state.to_move
            if me is None or any(match.state.view(me).to_dict()["seats"][1 - me]["giochi"]):
                continue
            for attack, (low, high) in previews(match.state.view(me)).items():
                notation = match.state.notation(attack)
                twin = after(match, notation)
                while is_before_the_damage(twin):
                    play(twin, "pass" if "pass" in legal(twin) else legal(twin)[checked % len(legal(twin))])
                events = [event for entry in twin.entries[len(match.entries) :] for event in entry.events]
                hits = [each.facts for each in events if each.kind == "damaged" and each.seat != me]
                lost = sum(hit["amount"] for hit in hits if str(hit["slot"]) == notation.split()[2])
                assert min(low.bs, high.bs) <= lost <= max(low.bs, high.bs)
                checked += 1
    assert checked > 200


@pytest.mark.parametrize(
    ("field", "hand", "pick", "words"),
    [
        ("sara", "", "animatore:0:1", "Materiali"),
        ("sara", "luca", "hand:0", "when the leaders arrive"),
        ("sara", "sportivo", "hand:0", "when the children arrive"),
        ("sara", "pirati", "hand:0", "Gioco"),
        ("sara", "pioggia-estiva", "hand:0", "Reazione"),
        ("sara nascondino", "", "gioco:0:1", "by itself"),
    ],
)
def test_a_card_that_cannot_be_played_has_its_reason(field, hand, pick, words):
    given = advice("reasons", afternoon(field, "amina", hand))
    (reason,) = [reason for reason, picks in given.items() if pick in picks]
    assert words in reason


@pytest.mark.slow
def test_each_card_in_hand_is_playable_or_has_a_reason():
    for match in random_positions(ludoteca.load("oratorio"), 3):
        if match.state.to_move == 0 and "next" in legal(match):
            playable = {path["picks"][0] for path in advice("paths", match)}
            refused = {pick for picks in advice("reasons", match).values() for pick in picks}
            for place in range(len(match.state.view(0).to_dict()["hand"])):
                assert (f"hand:{place}" in playable) != (f"hand:{place}" in refused)


@pytest.mark.parametrize(
    ("phase", "field", "hand", "undone"),
    [
        ("animatori", "sara", "luca", "bring in an Animatore"),
        ("bambini", "sara", "sportivo", "stock a Materiale"),
        ("pomeriggio", "sara sportivo", "", "attack"),
        ("pomeriggio", "sara torneo-di-calcetto", "", "activate a Gioco"),
        ("pomeriggio", "sara", "teatro", None),
    ],
)
def test_leaving_a_phase_is_questioned_only_if_something_would_be_lost(phase, field, hand, undone):
    asked = re.findall(r"You can still (.*?)\.", text_of(board(afternoon(field, "amina", hand, phase=phase))))
    assert asked == ([undone] if undone else [])


@pytest.mark.slow
def test_the_meters_bound_what_the_hidden_cards_turn_out_to_be():
    unsure = 0
    for seed in range(10):
        for match in random_positions(small_game("barndomen"), seed):
            views = [match.state.view(seat).to_dict("en") for seat in range(3)]
            if views[0]["phase"] != "play":
                continue
            done = {1, 2} - {match.state.to_move}
            others = [card for seat in done for card in views[seat]["seats"][seat]["hidden_cards"]]
            for meter in meters_of(views[0], None):
                values = [card["value"] for card in others if card["category"] == meter.category]
                known = views[0]["totals"][meter.category]
                assert (meter.sure, meter.most) == (known + len(values), known + 3 * len(values))
                assert meter.sure <= known + sum(values) <= meter.most
                unsure += bool(values)
    assert unsure > 20


def test_hidden_cards_turn_up_one_to_a_beat():
    def both_hidden(match):
        view = match.state.view(0).to_dict()
        return offers((view["first_player"] + 2) % 3, "done")(match) and hidden(view) == 3

    def hidden(view):
        return sum(len(seat["hidden"]) for seat in view["seats"])

    page = board(after(match_where("barndomen", both_hidden), "done"))
    assert sorted(re.findall(r'<span class="beat-([1-9])"', page)) == ["1", "2", "3"]
