"""A way through the pages of a shared set, for the access tests."""

import re

import httpx

from tests.play.helpers import TOKENS
from tests.server.deck_helpers import kept_set, new_deck
from tests.server.helpers import bearer
from tests.sheets.saving import edited, exported

# Few cards, since each look at a page checks every face.
HEADER, *ROWS = exported("oratorio")
FEW = [HEADER, *(row for row in ROWS if row[0] in ("giorgio", "sara", "sportivo"))]


def sharing_walk(guide):
    designer, reader = TOKENS[0], TOKENS[1]
    with httpx.Client(base_url=guide.address, headers=bearer(designer), timeout=60) as client:
        cards = kept_set(client, "oratorio", FEW, name="Estate")
        deck, own = new_deck(client, "automatic", cards=cards), f"/cards/oratorio/{cards}"
        guide.go(own)
        guide.press("Add one of my decks")
        yield "adding a ready deck"
        guide.press("Add it to the set")
        guide.page.get_by_role("link", name="Share", exact=True).click()
        guide.press("Share the set")
        code = guide.page.locator(".big-code").inner_text()
        guide.go(f"/join?code={code}", reader)
        yield "an invitation to a set"
        guide.press("Add them to my sets")
        guide.page.get_by_text("Version 1, shared with you").wait_for()
        guide.post("/decks", reader, cards=guide.page.url.rpartition("/")[2], start="automatic")
        kept_set(client, "oratorio", edited(FEW, sara={"bs": 90}), replaces=cards)
        link = re.search(r"/decks/shared/[^<?]+", client.get(deck).text)[0]
    guide.go(f"{own}/sharing")
    yield "a shared set with changes"
    guide.press("Stop sharing", "Yes, stop sharing")
    guide.page.get_by_role("button", name="Share the set").wait_for()
    guide.go("/decks", reader)
    yield "a deck whose set is no longer shared"
    guide.go(link, reader)
    yield "a deck's link without its set"
