"""The notice and the manual name the browsers that CI checks the styles and scripts against."""

import json
import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
NAMES = {"chrome": "Chrome", "edge": "Edge", "firefox": "Firefox", "safari": "Safari", "safari_ios": "iOS"}
OLDEST = [
    (NAMES[browser], str(version))
    for browser, version in json.loads((ROOT / ".ci" / "oldest-browsers.json").read_text()).items()
]


@pytest.mark.parametrize(("language", "words"), [("en", "too old"), ("sv", "för gammal"), ("it", "vecchio")])
@pytest.mark.parametrize("address", ["/", "/rooms/new", "/nowhere"])
def test_a_page_has_a_hidden_notice_with_the_oldest_versions(client, address, language, words):
    page = client.get(address, params={"lang": language}, headers={"Accept": "text/html"}).text
    (notice,) = re.findall(r'<p id="old-browser" hidden>(.*?)</p>', page, re.DOTALL)
    assert words in notice
    assert re.findall(r"(\w+) (\d+(?:\.\d+)?)", notice) == OLDEST


def test_the_manual_names_the_same_versions():
    manual = (ROOT / "docs" / "players" / "playing.md").read_text("utf-8")
    assert re.findall(r"^\| (\w+) \| ([\d.]+) \|", manual, re.MULTILINE) == OLDEST
