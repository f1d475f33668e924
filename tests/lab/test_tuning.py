import math
import random

import pytest

import ludoteca
from ludoteca.card_sets.check import check_file
from ludoteca.lab.tuning.forecast import Forecast, miss
from ludoteca.lab.tuning.limits import Limits
from ludoteca.lab.tuning.model import Model, rate_from
from ludoteca.lab.tuning.numbers import Change, Number, changed, free_numbers
from ludoteca.lab.tuning.series import SCORE, Pairing
from ludoteca.lab.tuning.targets import Part, Target, duel_targets
from ludoteca.sheets.rows import Sheet
from tests.games.oratorio.cards import BASIC, animatore, rows_of
from tests.lab.short_sets import steep_box

TEAM = Pairing(("normal",) * 3)


def sheet_of(**cards):
    return Sheet.from_dict({"name": "small", "rows": rows_of(cards)})


def number_of(game, sheet, card, column):
    return next(one for one in free_numbers(game, sheet, ()) if (one.card, one.column) == (card, column))


def test_every_number_of_a_card_can_move_by_its_own_step():
    effect = "on entry, if behind by 25: heal a friend 30; draw 2"
    sheet = sheet_of(odd=animatore(effect, bs="40,0", cost="1 Sportivo + 2.0 Qualsiasi", damage="die x 10"))
    more = changed(sheet, [Change(number, 1) for number in free_numbers("oratorio", sheet, ())]).rows[0]
    assert [more.text(column) for column in ("bs", "cost", "damage", "effect")] == [
        "50",
        "2 Sportivo + 3 Qualsiasi",
        "die x 20",
        "on entry, if behind by 30: heal a friend 40; draw 3",
    ]


def test_a_threats_needs_move_by_ones_and_copies_stay(tmp_path):
    sheet = check_file("barndomen", steep_box(tmp_path / "box.csv", flood={"halsa": 10})).sheet
    numbers = [one for one in free_numbers("barndomen", sheet, ()) if one.card in ("flood", "soap")]
    assert [(one.column, one.step) for one in numbers] == [("halsa", 1), ("value", 1)]


def test_pinned_cards_and_those_only_for_paper_have_no_free_numbers():
    sheet = sheet_of(
        ticked=animatore() | {"pinned": "x"},
        unticked=animatore() | {"pinned": "FALSE"},
        named=animatore() | {"name_sv": "Ägg"},
        paper={"kind": "gioco", "effect": "draw 2", "free_text_en": "Sing."},
    )
    assert {number.card for number in free_numbers("oratorio", sheet, ["ägg"])} == {"unticked"}


@pytest.mark.parametrize(
    ("game", "name", "given"),
    [("oratorio", "standard", {"giorgio", "teatro", "parco-giochi"})]
    + [("barndomen", name, {"notkram"}) for name in ("gentle", "standard", "hard")],
)
def test_the_cards_whose_numbers_the_rules_give_are_pinned(game, name, given):
    sheet = check_file(game, name).sheet
    assert {row.text("id") for row in sheet.rows if row.text("pinned")} == given
    assert given.isdisjoint(number.card for number in free_numbers(game, sheet, ()))


def test_no_change_breaks_a_card_or_the_order_of_the_ranks():
    sheet = sheet_of(**BASIC, lucky=animatore("on entry, if die 6+: draw 1", bs=60))
    limits = Limits("oratorio", sheet, 2)

    def values(column):
        return [change.value for change in limits.changes_of(number_of("oratorio", sheet, "lucky", column))]

    assert (values("effect"), values("bs"), values("damage")) == ([4, 5], [40, 50, 70], [10, 30, 40])


def test_no_change_makes_a_threat_unbeatable_but_one_that_was_may_stay(tmp_path):
    sheet = check_file(
        "barndomen", steep_box(tmp_path / "box.csv", flood={"halsa": 7}, quake={"kunskap": 9})
    ).sheet
    flood = number_of("barndomen", sheet, "flood", "halsa")
    assert [Limits("barndomen", sheet, 1).allow([Change(flood, steps)]) for steps in (-1, 1)] == [True, False]


def model_of(effects, unchanged=-1.0):
    """Learnt from games in which one step up of each number has that effect."""
    ups = [Change(Number(row, "bs", 0, f"card-{row}", 50, 10), 1) for row in range(len(effects))]
    model, luck = Model(), random.Random(5)
    for _ in range(300):
        rows = luck.sample(range(len(effects)), luck.randrange(3))
        rate = rate_from(unchanged + sum(effects[row] for row in rows))
        model.add([ups[row] for row in rows], sum(luck.random() < rate for _ in range(200)), 200)
    model.fit()
    return model, ups


def test_the_model_shares_results_out_among_the_changes():
    effects = [0.8, 0.0, -0.4, 0.2]
    model, ups = model_of(effects)
    assert list(map(model.effect, ups)) == pytest.approx(effects, abs=0.06)
    assert model.log_odds([]) == pytest.approx(-1.0, abs=0.06)


@pytest.mark.parametrize(
    ("low", "high", "rows"), [(0.44, 0.52, [4]), (0.57, 0.67, [2, 4]), (0.95, 1, [1, 2, 4])]
)
def test_the_forecast_takes_the_fewest_changes_or_comes_nearest(low, high, rows):
    model, ups = model_of([0.2, 0.3, 0.6, -0.5, 0.9])
    forecast = Forecast([Target("", (Part(TEAM),), low, high)], {(TEAM, SCORE): model}, ups)
    assert forecast.best(3, lambda _: True)[0] == tuple(ups[row] for row in rows)


def test_a_margin_holds_only_at_the_ends_that_a_rate_could_pass():
    targets = [Target("", (), 0.5, 1.0), Target("", (), 0.0, 0.5)]
    assert miss(targets, [1.0, 0.0], 0.2) == miss(targets, [0.5, 0.5]) == 0
    assert miss(targets, [0.5, 0.5], 0.2) == pytest.approx(math.hypot(0.1, 0.1))


def test_a_decks_overall_rate_takes_its_own_side_of_each_matchup():
    deck = ludoteca.load("oratorio").decks[0]
    (target,) = duel_targets(["wins:b = 40,5% – 60%"], "normal", {"a": deck, "b": deck, "c": deck})
    assert ([part.is_reversed for part in target.parts], target.low, target.high) == (
        [True, False],
        0.405,
        0.6,
    )
