"""The manual stays true: its examples run, its links lead somewhere, and each rule in it has a test."""

import re
from pathlib import Path

import pytest

from ludoteca.games.oratorio.text.rules_text import rules_text
from ludoteca.locale import translator
from tests.games.oratorio import cards

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def found(pattern, *paths):
    return [match for path in paths for match in re.findall(pattern, path.read_text("utf-8"), re.MULTILINE)]


@pytest.mark.parametrize("example", found(r"(?s)^```python\n(.*?)^```", *PAGES), ids=len)
def test_a_python_example_runs(example, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert "assert " in example
    exec(example, {})


def test_the_effect_examples_read_as_the_manual_says():
    examples = found(r"^\| (\w+) \| `(.+)` \| ([A-Z].+) \|$", ROOT / "docs" / "designers" / "oratorio-cards.md")
    assert len(examples) >= 13
    for kind, effect, text in examples:
        card = cards.small_set(it=getattr(cards, kind)(effect.replace("\\|", "|"))).by_id["it"]
        assert rules_text(card, translator("en")) == text


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_to_a_file_and_a_heading(page):
    for path, anchor in found(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = [re.sub(r"[^\w -]", "", heading) for heading in found(r"^#+ (.+)", target)]
            assert anchor in [heading.lower().replace(" ", "-") for heading in headings]


@pytest.mark.parametrize(
    ("game", "language", "counts"),
    [("barndomen", "sv", {"B": 16, "BR": 12}), ("oratorio", "it", {"O": 24, "OR": 19})],
)
def test_each_rule_is_in_both_rulebooks_and_has_a_test_named_for_it(game, language, counts):
    rules = {f"{letters}{number}" for letters, count in counts.items() for number in range(1, count + 1)}
    for page in (f"{game}.md", f"{game}.{language}.md"):
        assert set(found(r"\b[BO]R?\d+\b", ROOT / "docs" / "rules" / page)) == rules
    names = found(r"^def (test_\w+)", *(ROOT / "tests").rglob("test_*.py"))
    assert rules - {word.upper() for name in names for word in name.split("_")} == set()
