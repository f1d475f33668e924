"""Someone at the table who knows no rules, and clicks on what glows."""

import json
import random

from playwright.sync_api import expect

PHONE = {"width": 360, "height": 640}
LAPTOP = {"width": 1366, "height": 768}
SCREENS = {
    "phone": PHONE,
    "phone on its side": {"width": 640, "height": 360},
    "tablet": {"width": 768, "height": 1024},
    "laptop": LAPTOP,
    "projector": {"width": 1920, "height": 1080},
}
PATIENCE_MS = 30_000
# Trials and reviews run at a low priority, so they crawl while other tests keep the cores busy.
LOW_PRIORITY_MS = 300_000
# So that a move that never ends fails its test, and does not hang it.
MOST_PICKS = 40

IDLE = "#table:not([aria-busy=true])"
MOVING_ON = '[data-pick="do:next"], [data-pick="do:pass"]'


class Player:
    def __init__(self, page):
        self.page = page
        self.errors = []
        self._luck = random.Random(0)
        page.set_default_timeout(PATIENCE_MS)
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", self._note_error)

    def _note_error(self, message):
        if message.type == "error":
            self.errors.append(f"{message.text} at {message.location['url']}")

    @property
    def moves_played(self):
        return int(self.page.locator(".board").get_attribute("data-moves-played"))

    @property
    def hand(self):
        return self.page.locator(".hand .card .name").all_text_contents()

    def wait_for_my_move(self):
        """False if the game has ended instead."""
        board = self.page.locator(f"{IDLE} :is(.my-move:has(.legal), .board:has(#ending[open]))")
        return "my-move" in board.get_attribute("class")

    def click(self, element):
        """Near the left edge, which is what shows of a card in a full hand."""
        element.click(position={"x": 12, "y": 20})

    def make_a_move(self):
        page, before = self.page, self.moves_played
        for extra in page.locator("[data-step]").all():
            if self._luck.random() < 0.5:
                self.click(extra)
        for _pick in range(MOST_PICKS):
            glowing = page.locator("[data-pick].legal")
            useful = page.locator(f".legal[data-pick]:not({MOVING_ON}, .slot, .magazzino)")
            self.click(self._luck.choice(useful.all() or glowing.all()))
            if not page.locator(f"{IDLE} .picking").count():
                break
        expect(page.locator(f"{IDLE} .board")).not_to_have_attribute("data-moves-played", str(before))

    def play(self, move):
        """By the first way of clicking that begins with this step."""
        board, before = self.page.locator(f"{IDLE} .board.my-move"), self.moves_played
        paths = json.loads(board.get_attribute("data-paths"))
        for pick in next(path["picks"] for path in paths if path["steps"][0] == move):
            self.click(self.page.locator(f'.legal[data-pick="{pick}"]').last)
        if self.page.locator(".picking .caution-asked:visible").count():
            self.click(self.page.locator(".buttons .picked"))
        expect(self.page.locator(f"{IDLE} .board")).not_to_have_attribute("data-moves-played", str(before))

    def type_a_move(self):
        """With the arrows and Enter."""
        page, before = self.page, self.moves_played
        stops = page.locator("main button.legal:visible")
        cards = page.locator("main button.legal:not(.picked, .buttons *):visible")
        buttons = page.locator(".buttons .legal:visible")
        for _pick in range(MOST_PICKS):
            takes_a_card = cards.count() and (self._luck.random() < 0.8 or not buttons.count())
            wanted = cards.first if takes_a_card else buttons.last
            page.keyboard.press("ArrowLeft")
            for _stop in range(stops.count()):
                if wanted.evaluate("stop => stop === document.activeElement"):
                    break
                page.keyboard.press("ArrowRight")
            page.keyboard.press("Enter")
            if not page.locator(f"{IDLE} .board:is(.picking, :has(.picked))").count():
                break
        expect(page.locator(f"{IDLE} .board")).not_to_have_attribute("data-moves-played", str(before))
        assert page.evaluate("document.activeElement.closest('.board') !== null"), "The focus was lost."

    def tab_to(self, element):
        for _stop in range(100):
            self.page.keyboard.press("Tab")
            if element.evaluate("stop => stop === document.activeElement"):
                return
        raise AssertionError(f"Tab never reaches {element}.")

    def play_to_the_end(self, move=make_a_move):
        while self.wait_for_my_move():
            move(self)

    def fits_the_screen(self):
        return self.page.evaluate(
            "document.body.scrollHeight <= innerHeight && document.body.scrollWidth <= innerWidth"
        )

    def look_away(self, hidden=True):
        """A browser without a window hides no tab, so the page is told that it has."""
        self.page.evaluate(
            """hidden => {
                Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
                document.dispatchEvent(new Event("visibilitychange"));
            }""",
            hidden,
        )

    def excuse(self, words):
        """The console reports every request that was refused or lost, also those that a test means to be."""
        self.errors[:] = [error for error in self.errors if words not in error]

    def excuse_outage(self):
        """Whatever was on its way fails too, and how depends on the instant: refused, reset or cut short."""
        self.excuse("Failed to load resource: net::ERR_")
        self.excuse("WebSocket connection")

    def from_the_menu(self, name):
        self.page.get_by_role("button", name="Menu").click()
        self.page.get_by_role("button", name=name).click()
