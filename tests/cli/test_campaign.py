"""`ludoteca campaign`."""

import json

from tests.campaigns.helpers import ROWS, as_csv


def test_an_exported_campaign_checks_as_the_built_in_one(ludoteca):
    assert ludoteca("campaign export barndomen -o mine.xlsx").code == 0
    mine, ours = (ludoteca(f"campaign check barndomen {file} --json") for file in ("mine.xlsx", ""))
    assert (mine.code, len(json.loads(mine.out)["days"]), mine.out) == (0, 12, ours.out)


def test_a_swedish_export_is_split_as_swedish_excel_expects(ludoteca, tmp_path):
    ludoteca("campaign export barndomen -o mine.csv --cards gentle --lang sv")
    assert (tmp_path / "mine.csv").read_text("utf-8-sig").startswith("kind;id;name_sv;")


def test_a_bad_campaign_is_told_and_not_played(ludoteca, tmp_path):
    (tmp_path / "camp.csv").write_bytes(as_csv([ROWS[0], ROWS[1] | {"level": "x"}]))
    checked, climbed = (ludoteca(f"campaign {command} oratorio camp.csv") for command in ("check", "climb"))
    assert (checked.code, climbed.code) == (1, 1)
    assert "camp.csv, row 3, level" in checked.out
    assert "camp.csv, row 3, level" in climbed.err


def test_the_climb_tells_a_pushover_from_a_rival_far_ahead(ludoteca, tmp_path):
    ahead = ROWS[2] | {"deck": "tornei", "rival_bambini": "5000", "my_bambini": "1"}
    (tmp_path / "camp.csv").write_bytes(as_csv([*ROWS[:2], ahead]))
    first, second = json.loads(ludoteca("campaign climb oratorio camp.csv --games 4 --json").out)["days"]
    assert (first["wins"]["rate"], second["wins"]["rate"], second["with_first_deck"]["games"]) == (1, 0, 4)
