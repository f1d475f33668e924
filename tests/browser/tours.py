"""Ways through every page but the table. A tour yields a name wherever there is something new to look at."""

import re
import time
from contextlib import closing
from dataclasses import dataclass
from itertools import cycle, islice
from pathlib import Path

import httpx
import sqlalchemy
from playwright.sync_api import Page, expect

from ludoteca.play.store import Addition
from ludoteca.server.visitor import TOKEN_COOKIE
from ludoteca.storage.database import open_database
from ludoteca.storage.table_store import TableStore
from tests.browser.player import LAPTOP, LOW_PRIORITY_MS, PHONE
from tests.browser.sharing_tour import sharing_walk
from tests.browser.tables import online
from tests.campaigns.helpers import ROWS, as_csv
from tests.play.games import finished
from tests.play.helpers import DATA, TOKENS
from tests.rooms.helpers import token_of
from tests.server.helpers import bearer, move
from tests.site.helpers import MY_DATA

# Each tour, with the routes that it is to show.
TOURS = {}


def tour(*routes):
    def entered(walk):
        TOURS[walk] = routes
        return walk

    return entered


@dataclass
class Guide:
    page: Page
    address: str
    folder: Path

    def leave(self):
        """A page moves on by itself when its game begins or its owner changes, and calls off any visit."""
        self.page.goto("about:blank")

    def go(self, path, token=TOKENS[0]):
        self.leave()
        self.page.context.add_cookies([{"name": TOKEN_COOKIE, "value": token, "url": self.address}])
        self.page.goto(self.address + path)

    def post(self, path, token=TOKENS[0], **fields):
        """Gives the address that it leads to."""
        answer = httpx.post(self.address + path, data=fields, headers=bearer(token), timeout=60)
        assert answer.status_code == 303, answer.text
        return answer.headers["location"]

    def press(self, *names):
        for name in names:
            self.page.get_by_role("button", name=name).first.click()

    def unfold(self):
        self.page.locator("details").evaluate_all("all => all.forEach(each => each.open = true)")

    def dialogs(self, *ids):
        for name in ids:
            self.page.locator(f"#{name}").evaluate("dialog => dialog.showModal()")
            yield name
            self.page.keyboard.press("Escape")


@tour("GET /", "GET /together", "GET /about", "GET /rules/{game}", "GET /gallery/{game}")
def looking_around(guide):
    for path in ("/", "/together", "/about", "/rules/oratorio", "/nowhere", "/gallery/barndomen"):
        guide.go(path)
        guide.unfold()
        yield path
    guide.page.get_by_role("searchbox").fill("zzz")
    yield "no card fits"
    guide.go("/gallery/oratorio")
    guide.page.get_by_role("searchbox").fill("giorgio")
    guide.page.locator(".holder:visible").first.click()
    guide.page.locator("#zoom dt").first.wait_for()
    yield "a card with its terms"


@tour("GET /guides/{game}")
def reading_the_guides(guide):
    for path in ("/guides/barndomen", "/guides/oratorio"):
        guide.go(path)
        yield path


@tour(
    *(f"GET /campaigns/{{game}}{end}" for end in ("", "/own", "/shared/{digest}", "/{campaign}")),
    *(f"GET /campaigns/{{game}}/{{campaign}}/{end}" for end in ("deck", "days/{day}", "days/{day}/together")),
    "POST /campaigns/{game}/own",
)
def campaigns(guide):
    guide.go("/campaigns/oratorio/own")
    yield "writing a campaign"
    file = {"name": "camp.csv", "mimeType": "text/csv", "buffer": as_csv(ROWS)}
    guide.page.get_by_label("The file").set_input_files(file)
    guide.press("Check and keep it")
    link = guide.page.locator("input[readonly]").input_value()
    guide.unfold()
    yield "a campaign of one's own"
    guide.go(link.removeprefix(guide.address))
    yield "a link to it"
    camp = guide.post(link.removeprefix(guide.address))
    with closing(TableStore(open_database(f"sqlite:///{guide.folder}/ludoteca.sqlite"))) as store:
        table = guide.post(f"{camp}/days/one").rpartition("/")[2]
        saved = store.load(table)
        (match := saved.resume()).act(1, "resign")
        store.append([Addition(table, match, 0, time.time(), config=saved.config)])
    missions = "/campaigns/barndomen"
    for path in (camp, f"{camp}/days/one", f"{camp}/deck", missions, f"{missions}/main/days/water"):
        guide.go(path)
        yield path
    guide.go(f"{missions}/main/days/water/together")
    yield "a mission with others"


@tour("GET /drafts", *(f"GET /drafts/{{code}}{end}" for end in ("", "/friend", "/friend/picks")))
def drafting(guide):
    draft = guide.post("/drafts")
    guide.post(f"{draft}/picks", number=0)
    guide.go(f"{draft}/friend/picks")
    guide.press("Pick it")
    guide.page.locator(".drafted").wait_for()
    yield "a pick"
    for path in (draft, f"{draft}/friend", "/drafts"):
        guide.go(path)
        yield path


@tour("GET /me", "GET /me/record", "POST /me/code", "POST /me/new", "POST /me/load")
def my_data(guide):
    guide.post("/decks", token_of(40), start="empty")
    guide.go("/me", token_of(40))
    guide.press("Start as a new player")
    guide.page.get_by_text("Are these yours too?").wait_for()
    guide.unfold()
    yield "a new player"
    guide.press("Sign out")
    guide.page.get_by_text("You are signed out").wait_for()
    guide.go("/me")
    guide.press("Make a recovery code")
    guide.page.locator(".recovery-code").wait_for()
    yield "a recovery code"
    guide.go("/me/record")
    yield "my record"
    guide.go("/me")
    guide.unfold()
    yield "my data"
    guide.page.get_by_label("The file").set_input_files(MY_DATA)
    guide.press("Load the file")
    guide.page.get_by_text("Added from the file").wait_for()
    yield "a loaded file"


@tour("GET /join", "GET /tables/{table_id}")
def getting_a_seat(guide):
    guide.go("/join?code=NOSUCH")
    yield "a wrong code"
    table = guide.post("/tables", game="oratorio", kind="online", timer="60", name="Ada")
    guide.go(table)
    yield "inviting"
    guide.go(table, TOKENS[1])
    yield "invited"
    guide.leave()
    guide.post(f"{table}/join", TOKENS[1])
    carrying = httpx.post(f"{guide.address}{table}/carry", headers=bearer(TOKENS[0])).json()
    guide.go(f"/join?code={carrying['code']}", TOKENS[2])
    yield "taking a seat over"
    old = online(guide.folder, finished("barndomen"))
    engine = open_database(f"sqlite:///{guide.folder}/ludoteca.sqlite")
    with engine.begin() as connection:
        damage = sqlalchemy.text("UPDATE entries SET checksum = 'x' WHERE table_id = :id")
        connection.execute(damage, {"id": old.rpartition("/")[2]})
    engine.dispose()
    guide.go(old)
    yield "a game that cannot go on"


@tour("GET /decks", "GET /decks/{deck_id}", "GET /decks/shared/{code}")
def building_a_deck(guide):
    page, deck = guide.page, guide.post("/decks", start="tornei")
    guide.go("/decks")
    yield "the list of decks"
    guide.go(deck)
    # A hundred cards are alike in all but their words, and axe takes its time over each.
    page.get_by_role("searchbox").fill("gi tornei")
    yield "a legal deck"
    page.locator("#cards [data-add=giorgio]").last.click()
    page.locator(".tally.over").first.wait_for()
    page.locator("[data-turns-to=charts]").click()
    guide.press("Draw six cards")
    page.locator("#hand .card").first.wait_for()
    yield "charts and a hand"
    page.locator("[data-turns-to=deck]").click()
    yield "too many cards"
    guide.press("Undo")
    page.locator("[data-turns-to=test]").click()
    for rival in page.locator("[name=rivals]").all()[1:]:
        rival.uncheck()
    guide.press("Try my deck")
    page.locator("#trial .rates").wait_for(timeout=LOW_PRIORITY_MS)
    yield "a trial"
    yield from guide.dialogs("menu", "wish", "share", "play", f"delete-{deck.rpartition('/')[2]}")
    page.goto(page.locator("#share-link").input_value())
    yield "a shared deck"
    page.goto(f"{page.url}&cards=lost&set=Klass+4B")
    yield "a deck whose set is missing"


@tour(
    *("GET /cards", "POST /cards", "GET /cards/{game}/{set_id}", "GET /print/{game}"),
    *("GET /cards/{game}/{set_id}/preview", "GET /cards/{game}/{set_id}/replace"),
)
def making_cards(guide):
    page, sheet = guide.page, (DATA / "oratorio.csv").read_bytes()
    guide.go("/cards")
    yield "the sets"
    for name, content in (("problems", sheet.replace(b"Tornei", b"Tornej")), ("a preview", sheet)):
        form = page.locator(".oratorio .upload")
        form = form if name == "problems" else page.locator(".upload")
        form.locator("[type=file]").set_input_files({"name": "a.csv", "mimeType": "", "buffer": content})
        with page.expect_navigation():
            form.get_by_role("button", name="Check the cards").last.click()
        yield name
    with page.expect_navigation():
        guide.press("Keep as a new set")
    yield "my set"
    yield from guide.dialogs("play", "change", "delete")
    guide.press("Spreadsheet and more")
    page.locator("[type=file]").set_input_files({"name": "b.csv", "mimeType": "", "buffer": sheet})
    for button in ("Check the cards", "Replace a"):
        with page.expect_navigation():
            guide.press(button)
    yield "replacing it"
    guide.go("/print/oratorio")
    yield "printing"


tour("GET /cards/{game}/{set_id}/sharing")(sharing_walk)


@tour(
    *("GET /editor/{game}/{set_id}", "GET /editor/{game}/{set_id}/cards/{card}"),
    *("GET /editor/{game}/{set_id}/history", "GET /editor/{game}/{set_id}/balance"),
)
def editing_cards(guide):
    page, address = guide.page, guide.post("/editor", game="oratorio", source="empty")
    guide.go(address)
    yield "an empty set"
    guide.press("Add a card", "Animatore")
    page.get_by_label("Name", exact=True).first.fill("")
    page.get_by_text("This must be filled in.").wait_for()
    guide.unfold()
    yield "an unfinished card"
    guide.press("Emoji")
    page.get_by_label("Search by a word").fill("whale")
    expect(page.locator("#emoji-found button")).to_have_count(3)
    yield "emoji"
    page.keyboard.press("Escape")
    guide.go(f"{address}/history")
    yield "the history"
    guide.go(f"{address}/balance")
    yield "the lab"


def room_of(guide, game, format, people):
    room = guide.post("/rooms", game=game, format=format).removesuffix("/host")
    for number in range(1, people + 1):
        guide.post(f"{room}/join", token_of(number), name=f"Player {number}")
    return room


def meet_a_threat(guide, room, people):
    """Those at the first one's table pass, until its first round is over."""
    with httpx.Client(base_url=guide.address) as client:
        tables = {n: client.get(f"{room}/seat", headers=bearer(token_of(n))).json()["table"] for n in people}
        table = tables[people[0]]
        for number in islice(cycle(n for n in people if tables[n] == table), 500):
            client.headers.update(bearer(token_of(number)))
            state = client.get(f"/api/tables/{table}").json()
            if state["view"]["round"] > 1:
                return
            if moves := state["moves"]:
                passing = move(["done"] if "done" in moves else moves[:1], state["moves_played"])
                client.post(f"/api/tables/{table}/actions", json=passing).raise_for_status()


@tour("GET /rooms/new", "GET /rooms/{room_id}", "GET /rooms/{room_id}/host", "GET /rooms/{room_id}/results")
def a_lesson(guide):
    guide.go("/rooms/new")
    guide.unfold()
    yield "a new room"
    room = room_of(guide, "barndomen", "same_deal", 4)
    guide.go(room, TOKENS[1])
    yield "the door"
    guide.go(f"{room}/host")
    yield "gathering"
    guide.press("Player 1")
    guide.page.locator("#person[open]").wait_for()
    yield "a player"
    guide.post(f"{room}/host", action="start", round="1")
    meet_a_threat(guide, room, (1, 2, 3, 4))
    guide.post(f"{room}/host", action="set-time", minutes="5")
    guide.post(f"{room}/join", token_of(5), name="Late")
    guide.post(f"{room}/host", action="pause")
    guide.go(f"{room}/host")
    yield "paused"
    yield from guide.dialogs("invitation", "players", "time", "more", "stop")
    guide.post(f"{room}/host", action="stop", round="1")
    guide.go(f"{room}/results", token_of(1))
    guide.page.locator(".threat-result").first.wait_for()
    yield "the threats compared"


@tour("GET /rooms/{room_id}", "GET /rooms/{room_id}/host")
def a_club(guide):
    room = room_of(guide, "oratorio", "ladder", 4)
    for number in (1, 2):
        guide.post(f"{room}/game", token_of(number))
    with httpx.Client(base_url=guide.address, headers=bearer(token_of(1))) as client:
        table = client.get(f"{room}/seat").json()["table"]
        client.post(f"/api/tables/{table}/actions", json={"action": "resign"}).raise_for_status()
    guide.post(f"{room}/game", token_of(3), want="bots")
    guide.post(f"{room}/host", action="group", members="4", group="1")
    guide.go(f"{room}/host")
    yield "a club"
    yield from guide.dialogs("groups")
    guide.post(f"{room}/game", token_of(1))
    guide.go(room, token_of(1))
    yield "waiting for a game"


@tour("GET /rooms/{room_id}", "GET /rooms/{room_id}/host")
def two_tournaments(guide):
    room = room_of(guide, "oratorio", "swiss", 3)
    guide.go(room, token_of(1))
    yield "choosing a deck"
    guide.leave()
    guide.post(f"{room}/host", action="start", round="1")
    guide.go(f"{room}/host")
    yield "duels under way"
    guide.post(f"{room}/host", action="stop", round="1")
    guide.page.locator(".ranking").wait_for()
    yield "standings"
    room = room_of(guide, "oratorio", "knockout", 2)
    guide.post(f"{room}/host", action="start", round="1")
    guide.post(f"{room}/host", action="stop", round="1")
    guide.go(room, token_of(1))
    expect(guide.page.locator(".podium")).to_be_visible()
    yield "the podium"
    guide.go(f"{room}/results", token_of(1))
    guide.page.get_by_role("link", name="Watch table 1").click()
    guide.page.locator("#ending[open]").press("Escape")
    yield from guide.dialogs("tournament-over")


@tour("GET /reviews", "GET /reviews/{review_id}")
def looking_back(guide):
    review = re.sub("^/tables", "/reviews", online(guide.folder, finished("barndomen")))
    guide.go(guide.post(f"{review}/share"))
    yield "sharing"
    guide.page.keyboard.press("Escape")
    guide.page.locator(".moment").first.click(timeout=LOW_PRIORITY_MS)
    yield "a decision"
    yield from guide.dialogs("play-on")
    guide.page.set_viewport_size(PHONE)
    guide.go(f"{review}?step=8")
    guide.page.locator(".moment").first.wait_for(timeout=LOW_PRIORITY_MS)
    assert abs(guide.page.locator("#table").bounding_box()["y"]) < 2, "The moments pushed the board away."
    guide.page.set_viewport_size(LAPTOP)
    guide.go(re.sub("^/tables", "/reviews", online(guide.folder, finished("oratorio"))) + "?step=20")
    (card := guide.page.locator("#table .holder:has(.card:not(.back)):visible").first).hover()
    expect(guide.page.locator("#card-preview .card")).to_be_visible()
    expect(guide.page.locator("#card-preview .name")).to_have_text(card.locator(".name").first.text_content())
    yield "a duel, with a card in the preview"
    card.click()
    expect(guide.page.locator("#zoom .card")).to_be_visible()
    guide.go("/reviews")
    yield "saved games"
