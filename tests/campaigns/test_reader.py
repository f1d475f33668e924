"""Reading a campaign's sheet, and what is said of a bad one."""

import pytest

from ludoteca.campaigns.files import check_campaign, example_sheet, file_of
from ludoteca.campaigns.reader import cards_text, read_campaign
from ludoteca.core.registry import GAMES, spec_of
from ludoteca.faces.pictures import check_picture
from tests.campaigns.helpers import ROWS, as_csv, checked, its_cards

MISSION = [{"kind": "campaign", "name_en": "M"}, {"kind": "mission", "name_en": "One"}]


def first_day(**cells):
    sheet = checked([ROWS[0], ROWS[1] | cells]).sheet
    return read_campaign("oratorio", sheet, its_cards("oratorio")).days[0]


@pytest.mark.parametrize(
    "written",
    [
        "2 Sara, Un, due, tre, stella!",
        "2x sara; 1 un-due-tre-stella",
        "2 Sara 1X UN DUE TRE STELLA",
        "Sara x 2\nUn, due, tre, stella!",
        "Sara\r\nSara\r\nUn due tre stella",
    ],
)
def test_a_list_of_cards_is_read_as_people_write_it(written):
    assert first_day(prize_1=written).prizes[0] == {"sara": 2, "un-due-tre-stella": 1}


def test_two_cards_are_not_read_as_a_third_that_has_both_names():
    cards = its_cards("oratorio").replace('"name_en": "Omar"', '"name_en": "Sara Luca"')
    raw = as_csv([ROWS[0], ROWS[1] | {"prize_1": "Sara, Luca", "prize_2": "Sara Luca"}])
    sheet = check_campaign("oratorio", "camp.csv", raw, cards).sheet
    assert read_campaign("oratorio", sheet, cards).days[0].prizes == [{"sara": 1, "luca": 1}, {"omar": 1}]


def test_a_day_has_its_rules_its_start_and_the_face_of_its_namesake():
    day = first_day(rules="Bambini = 90; first_turn_attack: off", rival_in_play="Giorgio, 2 ristoro")
    campaign = read_campaign("oratorio", checked(ROWS).sheet, its_cards("oratorio"))
    game = campaign.game_of(day, campaign.deck)
    view = game.new(0).view(0).to_dict()
    mine, theirs = view["seats"]
    assert (mine["bambini"], theirs["bambini"], game.rules["first_turn_attack"]) == (90, 1, False)
    assert (len(view["hand"]), len(theirs["magazzino"])) == (6, 2)
    assert day.picture == game.cards.by_id["giorgio"].picture


@pytest.mark.parametrize(
    ("cells", "said"),
    [
        ({"prize_1": "2 Tomaso"}, 'prize_1: No card is called "Tomaso". Did you mean "Tommaso"?'),
        ({"prize_1": "Sara 2\nLuca"}, 'prize_1: No card is called "Sara 2".'),
        ({"prize_1": "Sara, 2, Luca"}, 'prize_1: No card is called "2".'),
        ({"rules": "first_turn_attack="}, 'rules: The house rule first_turn_attack is "on" or "off"'),
        ({"prize_1": "7 sara"}, "prize_1: A prize has at most 6 cards."),
        ({"prize_1": "0 sara"}, "prize_1: 0 is out of range."),
        ({"deck": "3 sara"}, "deck: The deck has 3 cards, and needs exactly 50."),
        ({"deck": ""}, "deck: The cell is empty."),
        (
            {"rules": "bambino=5"},
            'rules: "bambino" is not a house rule of this game. Did you mean "bambini"?',
        ),
        ({"level": "eazy"}, 'level: "eazy" is not a bot’s level. Did you mean "easy"?'),
        ({"rival_in_play": "sara"}, "rival_in_play: The rival’s deck has too few of Sara."),
        ({"rival_in_play": "3 giorgio"}, "rival_in_play: These cards cannot all be in play."),
        ({"rival_en": "x" * 17}, "rival_en: It is 17 characters long."),
        ({"picture": "sun.png"}, 'picture: "sun.png" is not a picture.'),
        ({"kind": "dya"}, 'kind: "dya" is not a kind of row.'),
        ({"kind": "campaign"}, "kind: A sheet holds one campaign, and row 2 has begun it."),
    ],
)
def test_a_problem_names_its_file_row_column_and_cause(cells, said):
    found = checked([ROWS[0], ROWS[1] | cells, ROWS[2]], check_picture=check_picture)
    assert found.sheet is None
    assert [str(each)[: len(said) + 17] for each in found.problems] == [f"camp.csv, row 3, {said}"]


@pytest.mark.parametrize(
    ("game", "rows", "said"),
    [
        ("oratorio", ROWS[1:], 'No row is of the kind "campaign"'),
        ("barndomen", ROWS, "row 2, deck: This column is for another game"),
        ("oratorio", ROWS * 50, "too many rows. The limit is 121"),
        ("oratorio", [row | {"x" * 60_000: "1"} for row in ROWS], "more than 150 kB of text"),
        # With no check of pictures, as in the app. A My data file could not hold its games.
        ("oratorio", [ROWS[0], ROWS[1] | {"picture": "x" * 201}], "picture: It is 201 characters long"),
        ("oratorio", ROWS[:1], "Days in the campaign: 0"),
        ("oratorio", [*ROWS, ROWS[1]], 'The id "one" is taken by row 3'),
        ("oratorio", [{"kind": "animatore", "name_en": "Sara"}], "holds cards, and no campaign"),
        ("barndomen", [MISSION[0], MISSION[1] | {"children": "Drought"}], '"torka" is not a child card'),
        ("barndomen", [MISSION[0], MISSION[1] | {"children": "Idris"}], "row 3: Child cards in the set: 1"),
        ("barndomen", [MISSION[0], MISSION[1] | {"threats": "Drought"}], "Three children can need"),
    ],
)
def test_a_campaign_that_makes_no_game_is_refused(game, rows, said):
    assert said in str(checked(rows, game).problems[0])


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(("form", "language"), [("csv", "sv"), ("xlsx", "it")])
def test_the_sheet_to_begin_from_can_be_played_as_it_is(game, form, language):
    cards = cards_text(game, spec_of(game).card_sheet.DATA / "standard.csv")
    raw = file_of(game, example_sheet(game, cards, language), form, language)
    found = check_campaign(game, f"mine.{form}", raw, cards, check_picture)
    assert (found.days, found.problems, found.notes) == (3, [], [])
