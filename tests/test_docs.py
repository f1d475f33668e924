"""The manual stays true: its examples run, its links lead somewhere, and each rule in it has a test."""

import re
import runpy
from pathlib import Path

import pytest

from ludoteca.games.oratorio.text.rules_text import rules_text
from ludoteca.locale import translator
from tests.games.oratorio import cards

ROOT = Path(__file__).parents[1]
DOCS = ROOT / "docs"
RULES = DOCS / "players" / "rules"
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(DOCS.rglob("*.md"))]


def found(pattern, *paths):
    return [match for path in paths for match in re.findall(pattern, path.read_text("utf-8"), re.MULTILINE)]


@pytest.mark.parametrize("example", found(r"(?s)^```python\n(.*?)^```", *PAGES), ids=len)
def test_a_python_example_runs(example, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert "assert " in example
    exec(example, {})


def test_the_effect_examples_read_as_the_manual_says():
    examples = found(r"^\| (\w+) \| `(.+)` \| ([A-Z].+) \|$", DOCS / "designers" / "oratorio-cards.md")
    assert len(examples) >= 13
    for kind, effect, text in examples:
        card = cards.small_set(it=getattr(cards, kind)(effect.replace("\\|", "|"))).by_id["it"]
        assert rules_text(card, translator("en")) == text


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_every_link_leads_to_a_file_and_a_heading(page):
    for path, anchor in found(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = [re.sub(r"[^\w -]", "", heading) for heading in found(r"^#+ (.+)", target)]
            assert anchor in [heading.lower().replace(" ", "-") for heading in headings]


def test_the_index_lists_every_page():
    listed = {DOCS / path for path in found(r"\]\(([^)#]+)", DOCS / "README.md")}
    assert set(DOCS.glob("*/**/*.md")) - listed == set()


def test_the_rules_pages_are_generated_from_the_current_rulebooks():
    generated = runpy.run_path(str(DOCS / "make_rules.py"))["pages"]()
    committed = {
        page: page.read_text("utf-8") for page in RULES.iterdir() if not page.stem.endswith("-numbered")
    }
    assert committed == generated, "Run python docs/make_rules.py"


def test_the_list_of_effect_forms_is_generated_from_the_current_grammar():
    script = runpy.run_path(str(DOCS / "make_effect_forms.py"))
    assert script["PAGE"].read_text("utf-8") == script["page"](), "Run python docs/make_effect_forms.py"


@pytest.mark.parametrize(
    ("game", "counts"), [("barndomen", {"B": 16, "BR": 12}), ("oratorio", {"O": 24, "OR": 21})]
)
def test_each_numbered_rule_is_listed_and_has_a_test_named_for_it(game, counts):
    rules = [f"{letters}{number}" for letters, count in counts.items() for number in range(1, count + 1)]
    assert found(r"^\| ([BO]R?\d+) \|", RULES / f"{game}-numbered.md") == rules
    names = found(r"^def (test_\w+)", *(ROOT / "tests").rglob("test_*.py"))
    assert set(rules) - {word.upper() for name in names for word in name.split("_")} == set()
