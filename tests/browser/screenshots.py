"""Takes the manual's screenshots again: `python -m tests.browser.screenshots`."""

import io
import tempfile
import time
from collections import defaultdict
from pathlib import Path

import httpx
from PIL import Image
from playwright.sync_api import sync_playwright

import ludoteca
from ludoteca.play.table_config import TableConfig
from tests.browser.chromium import launch
from tests.browser.player import LAPTOP, PHONE
from tests.browser.tables import stored
from tests.browser.tours import Guide, room_of
from tests.play.helpers import offers, people_and_bots, play
from tests.rooms.helpers import token_of
from tests.server.helpers import bearer, real_server

IMAGES = Path(__file__).parents[2] / "docs" / "images"
GAP = 24


def played_until(name, wanted):
    """A position of the last seat, which has the most to look at."""
    game = ludoteca.load(name)
    for seed in range(100):
        match, bot = ludoteca.Match(game, seed), ludoteca.bot("normal", game, seed)
        while (seat := match.state.to_move) is not None:
            if seat == game.seats - 1 and wanted(match, match.state.view(seat).to_dict("en")):
                return match
            play(match, match.state.notation(bot.choose(match.state.view(seat))))
    raise AssertionError("No game reached such a position.")


def a_busy_afternoon(match, view):
    clubs = view["seats"]
    crowded = all(sum(map(bool, club["animatori"])) >= 3 and any(club["luoghi"].values()) for club in clubs)
    return crowded and len(view["hand"]) >= 4 and any(clubs[0]["giochi"]) and offers(1, "attack")(match)


def a_threat_to_meet(match, view):
    others_have_played = all(seat["hidden"] for seat in view["seats"][:2])
    one_is_safe = any(child["safe"] for child in view["children"])
    return one_is_safe and len(view["hand"]) >= 3 and others_have_played and offers(2, "open")(match)


def shot(page):
    page.mouse.move(0, 0)
    page.wait_for_load_state("networkidle")
    page.wait_for_timeout(3000)
    return Image.open(io.BytesIO(page.screenshot())).convert("RGB")


def tables(guide, language):
    for name, wanted in (("oratorio", a_busy_afternoon), ("barndomen", a_threat_to_meet)):
        match = played_until(name, wanted)
        table = stored(guide.folder, match, TableConfig(people_and_bots(match, 1)[::-1], hints=True))
        guide.go(f"{table}?lang={language[name]}")
        if name == "oratorio":
            guide.page.locator(".mine .animatori .legal").first.click()
        yield name, shot(guide.page)


def on_phones(guide):
    guide.go("/")
    shots = [shot(guide.page)]
    guide.go(guide.post("/learn/oratorio"))
    guide.page.keyboard.press("Escape")
    shots.append(shot(guide.page))
    shots += dict(tables(guide, {"oratorio": "it", "barndomen": "sv"})).values()
    row = Image.new("RGB", ((shots[0].width + GAP) * len(shots) - GAP, shots[0].height), "white")
    for place, each in enumerate(shots):
        row.paste(each, ((each.width + GAP) * place, 0))
    yield "phones", row


def let_bots_play(guide, room, people):
    """At each table a little longer than at the one before."""
    with httpx.Client(base_url=guide.address) as client:
        seated = defaultdict(list)
        for headers in (bearer(token_of(number + 1)) for number in range(people)):
            seated[client.get(f"{room}/seat", headers=headers).json()["table"]].append(headers)
        for place, (table, team) in enumerate(seated.items()):
            for action in ("step_away", "come_back"):
                for headers in team:
                    client.post(f"/api/tables/{table}/actions", json={"action": action}, headers=headers)
                time.sleep(0.3 + place / 20)


def on_a_laptop(guide):
    yield from tables(guide, {"oratorio": "en", "barndomen": "en"})
    guide.go(guide.post("/decks", start="tornei"))
    yield "builder", shot(guide.page)
    room = room_of(guide, "barndomen", "same_deal", 40)
    guide.post(f"{room}/host", action="start", round="1")
    let_bots_play(guide, room, 40)
    guide.go(f"{room}/host")
    yield "projector", shot(guide.page)


def main():
    with (
        tempfile.TemporaryDirectory() as folder,
        real_server(Path(folder)) as server,
        sync_playwright() as pw,
    ):
        browser = launch(pw)
        for walk, screen, scale in ((on_phones, PHONE, 1.5), (on_a_laptop, LAPTOP, 1)):
            page = browser.new_page(viewport=screen, device_scale_factor=scale, reduced_motion="reduce")
            for name, picture in walk(Guide(page, server.address, Path(folder))):
                picture.save(IMAGES / f"{name}.png", optimize=True)


if __name__ == "__main__":
    main()
