"""`ludoteca site`, on a plain file server under a sub-path."""

import json
import re
import shutil
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import httpx
import pypdf
import pytest
from PIL import Image
from playwright.sync_api import expect

import ludoteca
from ludoteca.cli.site import site
from ludoteca.games.oratorio.card_sheet import DATA
from ludoteca.site.building import site_files
from ludoteca.site.building.pdfs import make_pdfs
from tests.browser.app import FRAME, SUB_PATH, AppPlayer, build, file_server
from tests.browser.chromium import CHROMIUM, FEWER_FEATURES
from tests.browser.conftest import UNGUARDED
from tests.browser.drivers import firefox, webkit
from tests.browser.player import LAPTOP, LOW_PRIORITY_MS, PHONE
from tests.browser.test_access import findings
from tests.play.helpers import TOKENS
from tests.server.helpers import bearer
from tests.server.watching import eventually

# Nobody waits for the bots' pauses.
SKIPPING = """setInterval(() => document.querySelector("[data-action=skip]")?.click(), 30)"""


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    build((root := tmp_path_factory.mktemp("host")) / SUB_PATH)
    return root


@pytest.fixture
def host(built):
    with file_server(built) as server:
        yield server


@pytest.fixture
def open_app(browser):
    """Opens the app in a new browser, or in another tab of a player's."""
    players = []

    def opened(host, path="", screen=LAPTOP, beside=None, **settings):
        context = beside and beside.tab.context
        if not context:
            context = browser.new_context(
                viewport=screen, reduced_motion="reduce", **{"locale": "en"} | settings
            )
            context.add_init_script(UNGUARDED)
            context.add_init_script(SKIPPING)
        players.append(AppPlayer(context.new_page(), host.address))
        players[-1].tab.goto(f"{host.address}#{path}")
        players[-1].page.locator("body").wait_for()
        return players[-1]

    yield opened
    errors = [error for player in players for error in player.errors]
    for player in players:
        player.tab.context.close()
    assert errors == []


def start(player, game, button="Start playing", bambini=250):
    player.wait_until_offline_ready()
    player.go("/")
    player.page.locator("[name=rule-bambini]").evaluate("(field, n) => field.value = n", bambini)
    player.press(button, f"form.{game}")
    assert player.wait_for_my_move()


def give_up(player):
    player.from_the_menu("Give up")
    player.page.get_by_role("button", name="Yes, give up").click()
    player.page.locator("#ending[open]").wait_for()


def test_a_game_of_each_is_finished_with_the_network_off_and_a_reload(open_app, host, tmp_path):
    asked, player = [], open_app(host, screen=PHONE)
    player.tab.context.on("request", lambda request: asked.append(request.url))
    player.wait_until_offline_ready()
    expect(player.status).to_contain_text("now works without a network")
    assert sum(size for _path, size in host.sent) <= 10_000_000
    host.is_down = lambda _path: True
    player.tab.context.set_offline(True)

    for game in ("barndomen", "oratorio"):
        start(player, game, "Short game", bambini=50)
        player.make_a_move()
        assert player.wait_for_my_move()
        before = player.moves_played, player.hand
        player.tab.reload()
        player.wait_for_my_move()
        assert (player.moves_played, player.hand) == before
        assert player.fits_the_screen()
        player.play_to_the_end()
        player.download("Download this game").save_as(file := tmp_path / f"{game}.json")
        # It plays every move again, and compares each checksum with the browser's.
        replay = subprocess.run(
            [sys.executable, "-m", "ludoteca", "replay", file, "--json"], capture_output=True
        )
        assert replay.returncode == 0, replay.stderr
        assert ludoteca.open_record(file).match.state.ending not in (None, "resigned")
    assert [
        each for each in asked if not each.removeprefix("blob:").startswith(host.address.split(SUB_PATH)[0])
    ] == []

    player.go("/print/oratorio")
    player.page.get_by_role("link", name="PDF").first.click()
    expect(player.status).to_contain_text("needs the network the first time")
    player.excuse("net::ERR_")


def test_hard_plays_and_a_hint_and_a_review_are_worked_out(open_app, host):
    player = open_app(host)
    player.wait_until_offline_ready()
    player.page.locator("form.barndomen summary").click()
    player.page.locator("form.barndomen [name=level][value=hard]").check(force=True)
    player.press("Start playing", "form.barndomen")
    player.wait_for_my_move()
    player.make_a_move()
    player.wait_for_my_move()
    player.page.locator("[data-asks-hint]").click()
    expect(player.page.locator("#hint span")).not_to_be_empty(timeout=LOW_PRIORITY_MS)
    give_up(player)
    player.press("Look back at the game", role="link")
    player.page.get_by_role("button", name="On a step").click()
    expect(player.tab).to_have_url(re.compile(r"#/reviews/\w+\?seat=0&step=1$"))
    player.page.locator(".moment").first.wait_for(timeout=LOW_PRIORITY_MS)
    player.page.get_by_role("button", name="Play on from here").click()
    player.press("Start playing", "#play-on")
    assert player.wait_for_my_move()


def test_two_tabs_share_one_game_and_a_killed_tab_loses_nothing(open_app, host):
    first = open_app(host)
    start(first, "oratorio")
    second = open_app(host, first.tab.url.partition("#")[2], beside=first)
    for mover, other in ((first, second), (second, first)):
        mover.tab.bring_to_front()
        mover.wait_for_my_move()
        mover.make_a_move()
        mover.wait_for_my_move()
        expect(other.page.locator(".board")).to_have_attribute("data-moves-played", str(mover.moves_played))
    first.tab.close()
    second.make_a_move()
    shown = second.moves_played
    second.tab.close()
    third = open_app(host, beside=first)
    third.page.locator(".latest-game a").click()
    third.wait_for_my_move()
    assert third.moves_played >= shown


def test_a_full_storage_is_told_and_the_move_is_not_shown(open_app, host):
    player = open_app(host)
    start(player, "barndomen")
    wire, origin = player.tab.context.new_cdp_session(player.tab), host.address.split(f"/{SUB_PATH}")[0]
    player.tab.workers[0].evaluate(
        """() => { self.put = IDBObjectStore.prototype.put;
        IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError"); }; }"""
    )
    player.click(player.page.locator(".hand .legal").first)
    player.page.get_by_role("button", name="Show this card").click()
    expect(player.page.locator("#toast")).to_contain_text("storage is full")
    assert player.moves_played == 0
    player.tab.workers[0].evaluate("() => { IDBObjectStore.prototype.put = self.put; }")
    player.make_a_move()

    player.tab.workers[0].evaluate(
        "() => { indexedDB.open = () => { throw new DOMException('', 'SecurityError'); }; }"
    )
    wire.send("Storage.clearDataForOrigin", {"origin": origin, "storageTypes": "indexeddb"})
    player.go("/")
    expect(player.status).to_contain_text("does not let Ludoteca save anything")
    player.go("/rules/barndomen")
    expect(player.page.locator("h1")).to_contain_text("Rules")


def test_a_download_that_fails_is_told_and_tried_again(open_app, host):
    host.is_down = lambda path: "/bundles/" in path
    player = open_app(host, locale="sv")
    expect(player.status).to_contain_text("Spelen kunde inte hämtas")
    host.is_down = lambda _path: False
    player.press("Börja spela", "form.barndomen")
    assert player.wait_for_my_move()
    player.excuse("net::ERR_")


def test_a_game_is_not_begun_for_someone_who_went_on_while_it_loaded(open_app, host):
    arrived = threading.Event()
    host.is_down = lambda path: "/bundles/" in path and not arrived.wait(60)
    player = open_app(host)
    player.page.locator("form.oratorio .ways button").first.click()
    expect(player.status).to_have_class("awaited")
    player.press("Rules", "form.oratorio", role="link")
    expect(player.status).not_to_have_class("awaited")
    expect(player.page.get_by_role("link", name="Svenska")).to_have_attribute(
        "href", "./#/rules/oratorio?lang=sv"
    )
    arrived.set()
    player.go("/me")
    expect(player.page.locator(".counts")).to_contain_text("0 games")
    with player.tab.expect_download():
        player.go("/me/file")


def test_it_plays_where_there_is_no_service_worker(open_app, host):
    player = open_app(host, service_workers="block")
    player.press("Learn to play", "form.oratorio")
    player.page.get_by_role("button", name="Let’s go!").click()
    player.wait_for_my_move()
    player.make_a_move()
    with player.next_page():
        player.tab.go_back()
    expect(player.page.locator("h1")).to_have_text("What shall we play?")


def a_tour(player, group):
    """Yields at every kind of page that only the app has, or that differs there."""
    page = player.page
    for path in (
        "/",
        "/about",
        "/together?game=barndomen",
        "/print/oratorio",
        "/reviews",
        "/nowhere",
        "/campaigns/oratorio",
        "/drafts",
        "/lessons",
    ):
        player.go(path)
        yield path
    player.press("Make a deal")
    code, link = page.locator(".big-code").inner_text(), page.locator("#link").input_value()
    assert link.startswith(f"{player.address}#/deal/")

    group.page.get_by_label("Have a code?").fill(code.lower())
    group.press("Go")
    assert group.tab.url == link
    group.press("Start playing")
    for _move in range(5):
        group.page.locator("#cover[open] [data-action=uncover]").click()
        group.page.locator(".uncovered.my-move").wait_for()
        group.make_a_move()
    group.page.locator("#cover[open]").press("Escape")
    give_up(group)
    result = group.page.locator(".result-code b").inner_text()
    assert findings(group.page) == []

    page.get_by_label("The code of table 1").fill(result[::-1])
    player.press("Add")
    expect(page.get_by_role("alert")).to_contain_text("is no result of this deal")
    yield "a wrong code"
    page.get_by_label("The code of table 1").fill(result)
    player.press("Add")
    expect(page.get_by_label("The code of table 2")).to_be_focused()
    yield "a result"
    player.press("Compare the groups", role="link")
    expect(page.get_by_role("heading", name="0 of 1 table made every child safe")).to_be_visible()
    page.locator(".threat-result").first.wait_for()
    yield "the comparison"
    player.go(link.partition("#")[2])
    yield "a group's page"
    player.go("/decks")
    player.press("Build one for me")
    page.get_by_role("searchbox").fill("gi tornei")
    yield "the builder"
    player.go("/me")
    yield "my data"


def test_a_lesson_is_held_and_every_page_is_open_to_all(open_app, host):
    teacher, group = open_app(host), open_app(host)
    teacher.wait_until_offline_ready()
    group.wait_until_offline_ready()
    found = {name: findings(teacher.page) for name in a_tour(teacher, group)}
    assert {name: each for name, each in found.items() if each} == {}
    teacher.press("Italiano", role="link")
    expect(teacher.page.locator("h1")).to_have_text("I miei dati")
    teacher.go("/guides/barndomen")
    expect(teacher.page.locator("html")).to_have_attribute("lang", "it")


def test_my_data_goes_to_another_browser_and_to_a_server(open_app, host, server, tmp_path):
    player = open_app(host)
    start(player, "oratorio")
    player.make_a_move()
    player.wait_for_my_move()
    hand = player.hand
    player.go("/decks")
    player.press("Start from nothing")
    player.page.locator("#cards [data-add=giorgio]").last.click()
    player.page.get_by_role("button", name="Help me").click()
    player.page.get_by_role("button", name="Complete my deck").click()
    player.page.locator("#builder.legal:not([aria-busy=true])").wait_for()
    link = player.page.locator("#share-link").input_value()
    player.go("/me")
    player.download("Save the file").save_as(file := tmp_path / "mine.ludoteca")

    other = open_app(host, link.partition("#")[2])
    expect(other.page.get_by_role("button", name="Save to my decks")).to_be_visible()
    other.go("/me")
    for said in ("Added from the file: 1 game and 1 deck.", "Here already, and left as they were: 2."):
        other.page.get_by_label("The file").set_input_files(file)
        other.press("Load the file")
        expect(other.page.get_by_role("status")).to_contain_text(said)
    other.go("/")
    other.page.locator(".latest-game a").click()
    other.wait_for_my_move()
    assert other.hand == hand

    sent = {"files": (file.name, file.read_bytes())}
    answer = httpx.post(f"{server.address}/me/load", files=sent, headers=bearer(TOKENS[1]), timeout=60)
    assert "Added from the file: 1 game and 1 deck." in answer.text


def test_a_new_version_with_an_owner_s_cards_arrives_whole_and_not_in_mid_game(
    open_app, built, tmp_path, monkeypatch
):
    # The others' PDFs would only take time.
    monkeypatch.setattr(site_files, "make_pdfs", lambda sets, pool: make_pdfs(sets[:1], pool))
    monkeypatch.setattr("ludoteca.site.building.pdfs.LANGUAGES", ["en"])
    sheet = (DATA / "standard.csv").read_text("utf-8-sig")
    portrait = re.search(r"(?m)^giorgio,.*?(portrait[^,\n]*)", sheet)[1]
    (tmp_path / "Estate.csv").write_text(
        sheet.replace(portrait, "foto.png").replace("Giorgio", "Gigi"), "utf-8"
    )
    Image.new("RGB", (300, 300), "teal").save(tmp_path / "foto.png")
    shutil.copytree(built, root := tmp_path / "host")
    (root / SUB_PATH / "CNAME").write_text("games.example")

    def update(player):
        """Whether the new version could be stored."""
        return player.tab.evaluate(
            """async () => {
                const registration = await navigator.serviceWorker.getRegistration();
                await registration.update();
                const coming = registration.installing;
                if (coming) await new Promise((resolve) => (coming.onstatechange = resolve));
                return coming?.state !== "redundant";
            }"""
        )

    def version(player):
        return json.loads(player.tab.locator("html").get_attribute("data-site"))["version"]

    with file_server(root) as host:
        player = open_app(host)
        start(player, "oratorio")
        old, hand = version(player), player.hand
        # Playwright has this thread's event loop.
        with ThreadPoolExecutor() as threads:
            threads.submit(site, root / SUB_PATH, [f"oratorio={tmp_path / 'Estate.csv'}"]).result()
        assert (root / SUB_PATH / "CNAME").exists() and not (root / SUB_PATH / f"app-{old}").exists()
        host.is_down = lambda path: "/bundles/files" in path
        assert not update(player)
        host.is_down, host.sent = lambda _path: False, []
        assert update(player)
        assert not any("/bundles/python" in path for path, _size in host.sent)

        other = open_app(host, beside=player)
        other.wait_until_offline_ready()
        player.tab.reload()
        player.wait_for_my_move()
        assert version(player) == version(other) == old
        other.tab.close()
        with player.tab.expect_event("load"):
            player.page.get_by_role("button", name="Menu").click()
            player.page.get_by_role("link", name="All games").click()
        assert version(player) != old
        player.page.locator(".latest-game a").click()
        player.wait_for_my_move()
        assert player.hand == hand

        player.go("/gallery/oratorio")
        player.page.get_by_role("searchbox").fill("gigi")
        photo = player.page.locator("img[src$='.jpg']:visible, img[src$='.png']:visible").first
        expect(photo).to_have_js_property("naturalWidth", 300)
        player.go("/print/oratorio")
        player.download("Estate").save_as(pdf := tmp_path / "cards.pdf")
        assert any("Gigi" in page.extract_text() for page in pypdf.PdfReader(pdf).pages)
        player.go("/decks")
        player.press("Start from nothing")
        expect(player.page.locator("#cards [data-card=giorgio]")).to_contain_text("Gigi")
        start(player, "oratorio")
        give_up(player)
        assert "Gigi" in player.download("Download this game").path().read_text("utf-8")


def test_it_can_be_installed(browser, host, tmp_path):
    settings = {"executable_path": CHROMIUM, "args": [FEWER_FEATURES]}
    with browser.browser_type.launch_persistent_context(tmp_path, **settings) as context:
        player = AppPlayer(context.new_page(), host.address)
        player.tab.goto(host.address)
        player.wait_until_offline_ready()
        wire = context.new_cdp_session(player.tab)
        assert wire.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
        assert wire.send("Page.getAppManifest")["manifest"]["startUrl"] == host.address


@pytest.mark.parametrize("other_browser", [firefox, webkit])
def test_a_game_starts_in(other_browser, host, tmp_path):
    def found(selector):
        inner = f"document.querySelector({json.dumps(FRAME)})?.contentDocument"
        return f"{inner}?.querySelector({json.dumps(selector)})"

    def tap(selector):
        eventually(lambda: driver.run(f"!!{found(selector)}"))
        driver.run(f"{found(selector)}.click() ?? null")

    with other_browser(tmp_path) as driver:
        driver.go(host.address)
        tap("form.barndomen .ways button")
        tap(".my-move .hand .legal")
        tap('.legal[data-pick="do:show"]')
        eventually(lambda: driver.run(f"{found('.my-move')}?.dataset.movesPlayed > 0"))
        eventually(lambda: driver.run("!!document.documentElement.dataset.offline"))
        table, host.is_down = driver.run("location.href"), lambda _path: True
        driver.go("about:blank")
        driver.go(table)
        eventually(lambda: driver.run(f"!!{found('.my-move .legal')}"))
        assert driver.run(f"{found('.board')}.dataset.movesPlayed") != "0"
