"""What each built-in card does, and the complaints about a bad sheet."""

import pytest

from ludoteca import BadCards, load
from ludoteca.core.text import LANGUAGES
from ludoteca.faces.pictures import picture_svg
from ludoteca.games.barndomen.game import SETS
from tests.games.barndomen.positions import CHILDREN, RESOURCES, THREATS, card, position, small_game

ROWS = {
    name: {row.text("id"): row.cells for row in load("barndomen", cards=name).sheet.rows} for name in SETS
}
CATEGORIES = ("halsa", "trygghet", "kunskap")
TYPES = ("klimat", "katastrof", "konflikt")


def each(kind):
    rows = [(name, row) for name in SETS for row in ROWS[name].values() if row["kind"] == kind]
    return pytest.mark.parametrize("row", [pytest.param(row, id=f"{name}-{row['id']}") for name, row in rows])


def numbers(row, columns):
    return {column: int(row[column]) for column in columns if column in row}


@each("resource")
@pytest.mark.parametrize("move", ["open", "hide"])
def test_a_resource_gives_its_value_in_its_category_alone(row, move):
    game = small_game([*CHILDREN, *THREATS, *RESOURCES, row])
    played = position(f"{row['id']} h1 | t1 | k1", game=game)
    played.play(f"show {row['id']}" if move == "open" else "show h1").show_any()
    played.play("open" if move == "open" else f"hide {row['id']}").play("done, done, done")
    (totals,) = [event["totals"] for event in played.events() if "totals" in event]
    assert totals == dict.fromkeys(CATEGORIES, 0) | {row["category"]: int(row["value"])}


@each("threat")
def test_a_threat_falls_to_exactly_what_it_asks_and_not_to_a_point_less(row):
    ones = [resource | {"copies": 12} for resource in RESOURCES if resource["value"] == 1]
    game = small_game([*CHILDREN, *THREATS, *ones, row | {"id": "tested"}])
    needed = [f"{category[0]}1" for category, n in numbers(row, CATEGORIES).items() for _ in range(n)]

    def falls_to(cards):
        played = position(f"h1 {' '.join(cards)} | t1 | k1", "tested", shown="h1 t1 k1", game=game)
        played.play("".join(f"hide {id}, " for id in cards) + "done, done, done")
        return played.seen["threat_discard"] == []

    assert falls_to(needed)
    for missing in set(needed):
        assert not falls_to(needed[: needed.index(missing)] + needed[needed.index(missing) + 1 :])


@each("child")
def test_a_child_is_safe_after_the_threats_that_it_lists_and_then_gives_its_bonus(row):
    threats = [card(kind, "threat", copies=9, type=kind, halsa=1) for kind in TYPES]
    game = small_game([row, *CHILDREN[:2], *threats, *RESOURCES])
    last, *earlier = [kind for kind, count in numbers(row, TYPES).items() for _ in range(count)]
    played = position(threats=last, shown="h1 t1 k1", under={row["id"]: " ".join(earlier)}, game=game)
    assert not played.child(row["id"])["safe"]
    played.play("open, done, done, done").play(f"place {row['id']}, abstain, abstain")
    assert played.child(row["id"])["safe"]
    assert played.seen["bonus"] == dict.fromkeys(CATEGORIES, 0) | {
        row["bonus_category"]: int(row["bonus_amount"])
    }


@pytest.mark.parametrize("name", SETS)
def test_every_card_has_a_name_and_a_sentence_in_each_language(name):
    columns = {f"{column}_{language}" for column in ("name", "text") for language in LANGUAGES}
    assert [id for id, row in ROWS[name].items() if not columns <= set(row)] == []


def test_each_different_card_has_a_picture_of_its_own_that_can_be_drawn():
    pictures = {(id, row["picture"]) for rows in ROWS.values() for id, row in rows.items()}
    assert len({picture_svg(picture) for _, picture in pictures}) == len(pictures) == len(dict(pictures))


def test_the_default_set_is_standard():
    assert load("barndomen").setup() == load("barndomen", cards="standard").setup()


@pytest.mark.parametrize(
    ("bad_row", "complaint"),
    [
        (card("x", "resorce"), 'row 2, kind: "resorce" is not a kind of card. Did you mean "resource"?'),
        (
            card("x", "resource", category="halsa", value=4),
            "row 2, value: 4 is out of range. Write a whole number from 1 to 3.",
        ),
        (card("x", "resource", category="hälso", value=1), 'Did you mean "Hälsa"?'),
        (card("x", "threat", type="klimat"), "row 2, halsa: The card asks for nothing"),
        (
            card("x", "child", bonus_category="halsa", bonus_amount=1),
            "row 2, klimat: The card asks for nothing",
        ),
        (CHILDREN[0] | {"id": "x", "copies": 2}, "row 2, copies: A vote names a child by id"),
        (
            CHILDREN[0] | {"id": "x", "konflikt": 3},
            "can need 5 threats of the type konflikt, but the set has 3",
        ),
        (CHILDREN[0], 'row 3, id: The id "anna" is taken by row 2'),
        ({"id": "x", "kind": "threat"}, "row 2, name_en: The cell is empty. Give the name"),
    ],
)
def test_a_bad_row_is_named_with_its_cause(bad_row, complaint):
    with pytest.raises(BadCards) as refusal:
        small_game([bad_row, *CHILDREN, *THREATS, *RESOURCES])
    assert complaint in str(refusal.value)


@pytest.mark.parametrize(
    ("rows", "complaint"),
    [
        ([*CHILDREN[:2], *THREATS, *RESOURCES], "Child cards in the set: 2"),
        ([*CHILDREN, *RESOURCES], "Threat cards in the set: 0"),
        ([*CHILDREN, *THREATS, *RESOURCES[:2]], "Resource cards in the set: 6"),
    ],
)
def test_a_set_too_small_to_deal_is_refused(rows, complaint):
    with pytest.raises(BadCards, match=complaint):
        small_game(rows)


def test_a_row_with_no_copies_is_left_out():
    assert "x" not in small_game([card("x", "threat", copies=0), *CHILDREN, *THREATS, *RESOURCES]).card_list()
