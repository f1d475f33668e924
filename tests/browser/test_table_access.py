"""Every state of the two tables fits its screen, and has nothing that axe or a wide finger objects to."""

import pytest
from playwright.sync_api import expect

from ludoteca import Match
from ludoteca.games.oratorio.lessons.positions import staged
from tests.browser.access import barriers
from tests.browser.player import LAPTOP, PHONE, SCREENS
from tests.browser.tables import on_one_device, online
from tests.play.helpers import afternoon, lost_cause, match_where, offers, small_game

# On a wide screen the log is always open, and has no button.
LOG = "[data-opens=log-panel]"

# What lies outside the window, is cut off by a tray that scrolls, or is under something else.
OUT_OF_SIGHT = """() => [...document.querySelectorAll("main :is(.holder, .counter, .button, .question), h1")]
    .filter((each) => each.checkVisibility())
    .filter((each) => {
        const { left, top, right, bottom } = each.getBoundingClientRect();
        const inside = left > -1 && top > -1 && right < innerWidth + 1 && bottom < innerHeight + 1;
        return !inside || !each.contains(document.elementFromPoint((left + right) / 2, (top + bottom) / 2));
    })
    .map((each) => each.outerHTML.slice(0, 100))"""


def crowded_courtyard():
    """Twelve cards in hand, twenty Materiali, and every slot taken."""
    materiali = "sportivo ristoro creativo musicale " * 5
    field = f"sara luca matteo amina quizzone+pirati tombola karaoke teatro fontanella {materiali}"
    hand = "ilaria chiara pietro nadia sportivo gavettoni staffetta spazio cucina zanzare pisolino mei"
    club = {"bambini": 200, "field": field, "hand": hand}
    return Match(staged(club, club, turn=9, phase="pomeriggio"), 1)


@pytest.mark.parametrize(("crowded", "language"), [(crowded_courtyard, "sv"), (lost_cause, "it")])
def test_the_fullest_table_is_all_in_sight_on_every_screen(sit_down, crowded, language):
    player = sit_down(crowded(), PHONE, language)
    player.wait_for_my_move()
    for name, screen in SCREENS.items():
        player.page.set_viewport_size(screen)
        assert (name, player.fits_the_screen(), player.page.evaluate(OUT_OF_SIGHT)) == (name, True, [])
        assert (name, barriers(player.page)) == (name, [])


@pytest.fixture(params=[(PHONE, "light"), (LAPTOP, "dark")], ids=["phone by day", "laptop by night"])
def look(request):
    """Checks a page as it stands, and then after a click on each of the selectors in turn."""
    screen, scheme = request.param

    def looked(player, *selectors):
        page = player.page
        page.set_viewport_size(screen)
        page.emulate_media(color_scheme=scheme)
        expect(page.locator("html.dark")).to_have_count(int(scheme == "dark"))
        assert barriers(page) == []
        for selector in selectors:
            if selector == "Escape":
                page.keyboard.press("Escape")
            elif page.locator(selector).first.is_visible() or selector != LOG:
                page.locator(selector).first.click()
                expect(page.locator("#table:not([aria-busy=true])")).to_be_attached()
                assert (selector, barriers(page)) == (selector, [])

    return looked


def test_oratorio_has_no_barriers(sit_down, look):
    look(
        sit_down(afternoon("sara luca:10 sportivo ristoro", "amina:10", "teatro mei")),
        *(".hand .holder:not(.legal)", "Escape", ".hand .legal", "Escape", "[data-pick='do:next']", "Escape"),
        *("[data-asks-hint]", ".mine .animatori .legal", ".theirs .legal", "[data-opens=scarti-1]", "Escape"),
        *("[data-opens=help]", "[data-tab=rules]", "[data-tab=terms]", "Escape", LOG, "Escape"),
        *("[data-opens=menu]", "[data-opens=surrender]", "[data-action=resign]"),
    )


def test_barndomen_has_no_barriers(sit_down, look):
    look(
        sit_down(match_where("barndomen", lambda match: match.state.turn > 1 and offers(0, "hide")(match))),
        *(".hand .legal", "[data-opens=used-threats]", "Escape", ".child-mat", "Escape", "[data-pick=done]"),
        *("[data-opens=help]", "Escape", "[data-opens=menu]", "[data-carries]"),
    )
    look(sit_down(match_where("barndomen", offers(0, "place"))), ".child-mat.legal")


def test_tables_of_several_people_have_no_barriers(visit, server, folder, look):
    attacked = match_where("oratorio", offers(0, "react"))
    timed = server.address + online(
        folder, attacked, turn_seconds=600, window_seconds=600, stops=("never",) * 2
    )
    look(visit(timed), "[data-opens=menu]", "[data-action=step_away]")
    look(visit(server.address + on_one_device(folder, attacked)), "[data-opens=cover]", ".uncover:visible")
    look(visit(server.address + online(folder, Match(small_game("barndomen"), 1), paused=True)))
