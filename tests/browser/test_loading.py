"""What a first table weighs. How long it takes is for `benchmarks/first_table.py`."""

import pytest

from ludoteca.core.registry import GAMES
from ludoteca.pages import assets
from ludoteca.pages.linking import linked
from tests.browser.player import PHONE

MOST_BYTES = 500_000

_FETCHED = """["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type))
    .map((each) => [each.name, each.transferSize])"""
_SYNTAX_ERROR = """source => {
    try { new Function(source.replaceAll("import.meta", "window")); } catch (error) { return error.message; }
}"""


@pytest.mark.parametrize("game", GAMES)
def test_the_home_page_and_a_first_table_weigh_under_500_kb_in_all(visit, server, game):
    player = visit(server.address, PHONE, token=None)
    page = player.page
    page.wait_for_load_state("networkidle")
    at_home = page.evaluate(_FETCHED)
    page.locator(f".box.{game}").get_by_role("button", name="Start playing").click()
    player.wait_for_my_move()
    page.wait_for_load_state("networkidle")
    at_the_table = page.evaluate(_FETCHED)

    assert 50_000 < sum(size for _address, size in at_home + at_the_table) < MOST_BYTES
    # Each round trip counts too: the table's script and sheet are the only code that is not cached.
    code = [address for address, size in at_the_table if size and address.endswith(("js", "css"))]
    assert len(code) == 2, code


def test_every_script_is_still_javascript_once_it_is_linked(visit):
    """A linked module is a function, in which an `await` at the top is no longer allowed."""
    page, faults = visit("about:blank").page, {}
    for name in (each for each in assets.static_files() if each.startswith("js/")):
        faults[name] = page.evaluate(_SYNTAX_ERROR, assets.content(f"{name[:-3]}.mjs").decode())
    assert len(faults) > 30 and {name: fault for name, fault in faults.items() if fault} == {}
    assert page.evaluate(_SYNTAX_ERROR, linked(["a.js"], lambda _name: "await fetch('/');"))
