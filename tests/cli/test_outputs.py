"""One rule for every `-o`: a file that is already there is kept under another name."""

import json
from pathlib import Path

import pytest

MINE = "# Written by hand\n3 Omar\n"


@pytest.mark.parametrize(
    ("command", "name"),
    [
        ("deck auto", "mine.txt"),
        ("deck show tornei", "mine.txt"),
        ("deck improve tornei --against musica --games 100 --jobs 1", "mine.txt"),
        ("cards export barndomen", "mine.xlsx"),
        ("print barndomen --parts extras", "mine.pdf"),
    ],
)
@pytest.mark.slow
def test_a_file_that_is_already_there_is_kept(ludoteca, command, name):
    Path(name).write_text(MINE)
    kept = name.replace(".", ".old-1.")
    assert f"is kept as {kept}" in ludoteca(f"{command} -o {name}").out
    assert Path(kept).read_text() == MINE
    assert Path(name).read_bytes() != MINE.encode()


def test_an_earlier_copy_is_never_replaced_and_json_names_the_new_one(ludoteca):
    assert json.loads(ludoteca("deck auto -o mine.txt --json").out)["earlier"] is None
    Path("mine.old-1.txt").write_text(MINE)
    assert json.loads(ludoteca("deck auto -o mine.txt --json").out)["earlier"] == "mine.old-2.txt"
    assert Path("mine.old-1.txt").read_text() == MINE
