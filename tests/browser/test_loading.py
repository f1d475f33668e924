"""What a first table weighs. How long it takes is for `benchmarks/first_table.py`."""

import pytest

from ludoteca.core.registry import GAMES
from tests.browser.player import PHONE

MOST_BYTES = 500_000

_FETCHED = """["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type))
    .map((each) => [each.name, each.transferSize])"""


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
    # A module that the page does not name would wait a round trip for the one that imports it.
    named = page.evaluate("[...document.head.children].map((each) => each.src ?? each.href)")
    scripts = {address for address, _size in at_the_table if address.endswith(".js")}
    assert len(scripts) > 20 and scripts <= set(named)
