"""Decks and card sets, made as a browser makes them."""

import re
import time

from tests.sheets.saving import as_csv


def new_deck(client, start="empty", **fields):
    """Its address."""
    response = client.post("/decks", data={"start": start, **fields}, follow_redirects=False)
    assert response.status_code == 303, response.text
    return response.headers["location"]


def state_of(client, deck):
    return client.get(f"{deck}/state").json()


def change(client, deck, **changes):
    return client.put(f"{deck}/state", json=state_of(client, deck) | {"parts": None} | changes)


def decks_on_shelf(client):
    found = re.findall(r'<a href="(/decks/[0-9a-f]{16})">', client.get("/decks").text)
    return [state_of(client, deck) for deck in found]


def upload(client, game, sheet, pictures=None, name="mine.csv"):
    files = {name: sheet if isinstance(sheet, bytes) else as_csv(sheet), **(pictures or {})}
    return client.post("/cards", data={"game": game}, files=[("files", each) for each in files.items()])


def keep_address(preview):
    assert preview.status_code == 200, preview.text
    return re.search(r'action="(/cards/\w+/\w+/keep)"', preview.text)[1]


def kept_set(client, game, sheet, pictures=None, **fields):
    """Its id."""
    address = keep_address(upload(client, game, sheet, pictures))
    response = client.post(address, data={"name": "Mine", **fields}, follow_redirects=False)
    assert response.status_code == 303, response.text
    return response.headers["location"].rpartition("/")[2]


def finished_trial(client, deck):
    for _ in range(1200):
        if not (answer := client.get(f"{deck}/trial").json())["running"]:
            return answer["html"]
        time.sleep(0.1)
    raise AssertionError("The trial never ended.")
