"""A designer shares a set by a code, publishes new versions and stops. A room shares its set too."""

import re
from datetime import UTC, datetime
from html import unescape

import pytest
from sqlalchemy import select

from ludoteca.card_sets.user_cards import SavedDeck
from ludoteca.play.seats import hashed
from ludoteca.server.limits import WRONG_CODES
from ludoteca.sheets.rows import Sheet
from ludoteca.storage import sharing_store
from ludoteca.storage.deck_store import DeckStore
from ludoteca.storage.set_store import SetStore
from ludoteca.storage.user_data import UserData, last_visits
from tests.play.helpers import TOKENS
from tests.server.deck_helpers import kept_set, new_deck, state_of, upload
from tests.server.helpers import text_of
from tests.server.identity_helpers import SURE, become, everything_in, holdings, new_code, recover
from tests.sheets.saving import edited, exported, picture

DESIGNER, READER, STRANGER = TOKENS
ON_BOTH_DATABASES = pytest.mark.usefixtures("database_url")
PAGES = {"Accept": "text/html"}


def version(client, game="oratorio", colour="red", without="", **fields):
    """The first card has a photo, and there is a column of the designer's own. Gives the set's address."""
    header, *rows = exported(game)
    lines = edited([header, *rows], **{rows[0][0]: {"picture": "a.png", "name_en": f"In {colour}"}})
    lines = [[*line, "my secret" if at else "notes"] for at, line in enumerate(lines) if line[0] != without]
    return f"/cards/{game}/" + kept_set(client, game, lines, {"a.png": picture(colour)}, **fields)


def id_in(address):
    return address.rpartition("/")[2]


def publish(client, own):
    """Gives the code."""
    return re.search(r'"big-code">([^<]+)', client.post(f"{own}/publish").text)[1]


def join(client, code, token=READER):
    """Gives the set's address for that browser."""
    become(client, token)
    return client.post("/cards/join", data={"code": code}).url.path


def photo_on(client, address):
    return re.search(r"/picture\?of=[0-9a-f]{32}\.png", client.get(address).text)[0]


def sees(client, photo):
    return client.get(photo).headers["content-type"] == "image/png"


def link_of(client, deck):
    return unescape(re.search(r"/decks/shared/[^<]+", state_of(client, deck)["parts"]["sharing"])[0])


@pytest.mark.parametrize("game", ["barndomen", "oratorio"])
def test_a_code_gives_the_set_to_read_and_play_but_not_to_change(client, game):
    own = version(client, game)
    code, photo = publish(client, own), photo_on(client, own)
    assert client.get("/join", params={"code": code}).url.path == own
    become(client, READER)
    assert "Add them to my sets" in client.get("/join", params={"code": code.lower()}).text
    assert not sees(client, photo)
    assert client.get(own).status_code == client.get(f"{own}/sharing").status_code == 404

    read = join(client, code)
    assert "Version 1, shared with you" in text_of(client.get(read).text)
    assert sees(client, photo)
    assert b"my secret" not in client.get(f"{read}/export.csv").content
    assert client.get(f"/print/{game}?cards={id_in(read)}").status_code == 200
    for kind in ("solo", "online"):
        assert client.post("/tables", data={"game": game, "cards": id_in(read), "kind": kind}).is_success
    assert client.post("/rooms", data={"game": game, "cards": id_in(read)}).is_success
    for action, status in (("publish", 403), ("stop-sharing", 404), ("keep", 404)):
        assert client.post(f"{read}/{action}").status_code == status
    client.post(f"{read}/delete")
    assert client.get(read).is_success
    client.post(f"{read}/leave")
    assert client.get(read).status_code == 404


@ON_BOTH_DATABASES
def test_a_new_version_waits_to_be_published_and_leaves_running_games_their_cards(client, open_tables):
    own = version(client)
    read = join(client, code := publish(client, own))
    deck, red = new_deck(client, "tornei", cards=id_in(read)), photo_on(client, read)
    table = client.post("/tables", data={"game": "oratorio", "cards": id_in(read)}).url.path

    become(client, DESIGNER)
    assert "changes that the others" not in client.get(own).text
    version(client, colour="blue", without="sara", replaces=id_in(own))
    assert "changes that the others" in client.get(own).text
    said = text_of(client.get(f"{own}/sharing").text)
    assert "1 card goes: Sara 1 card changes: In blue 1 deck that someone built will need" in said
    blue = photo_on(client, own)
    become(client, READER)
    assert (photo_on(client, read), sees(client, blue)) == (red, False)

    become(client, DESIGNER)
    assert publish(client, own) == publish(client, own) == code
    become(client, READER)
    assert "Version 2," in client.get(read).text
    assert '"Sara" can no longer be played' in text_of(client.get("/decks").text)
    assert state_of(client, deck)["cards"]["sara"] == 3
    assert "In red" in str(open_tables.store.load(id_in(table)).setup)
    assert sees(client, red) and sees(client, blue)
    client.post(f"{table}/actions", json={"action": "resign"})
    UserData(open_tables.store.engine).sweep(None, None)
    assert (sees(client, red), sees(client, blue)) == (False, True)


@ON_BOTH_DATABASES
def test_stopping_takes_the_set_and_its_photos_away_and_a_new_code_brings_the_decks_back(client):
    own = version(client)
    read = join(client, code := publish(client, own))
    deck, photo = new_deck(client, "tornei", cards=id_in(read), name="Mine"), photo_on(client, read)
    become(client, DESIGNER)
    client.post(f"{own}/stop-sharing")
    new = publish(client, own)

    become(client, READER)
    assert client.get(read).status_code == client.get("/join", params={"code": code}).status_code == 404
    assert not sees(client, photo)
    assert "Mine This deck’s card set is no longer shared" in text_of(client.get("/decks").text)
    assert client.get(deck).status_code == 409
    assert "3 sara" in client.get(f"{deck}/list").text
    assert client.get("/decks/export").is_success
    join(client, new)
    assert "Ready to play" in state_of(client, deck)["parts"]["verdict"]


@ON_BOTH_DATABASES
@pytest.mark.parametrize("deleting", ["{own}/delete", "/me/delete"])
def test_deleting_erases_what_was_published_but_not_the_readers_decks(client, open_tables, deleting):
    own = version(client, name="Estate")
    read = join(client, publish(client, own))
    deck = new_deck(client, "tornei", cards=id_in(read), name="Mine")
    become(client, DESIGNER)
    client.post(deleting.format(own=own), data=SURE)
    assert not re.search("Estate|In red|PNG", everything_in(open_tables))

    become(client, READER)
    assert "no longer shared" in client.get("/decks").text
    client.post(f"{deck}/delete")
    UserData(open_tables.store.engine).sweep(None, None)
    assert id_in(read) not in everything_in(open_tables)


def test_a_decks_link_opens_in_any_version_and_asks_a_stranger_for_the_code(client):
    own = version(client, name="Estate")
    code = publish(client, own)
    version(client, colour="blue", replaces=id_in(own), name="Renamed")
    designers = link_of(client, new_deck(client, "tornei", cards=id_in(own)))
    read = join(client, code)
    assert f'name="cards" value="{id_in(read)}"' in client.get(designers).text
    readers = link_of(client, new_deck(client, "merenda", cards=id_in(read)))
    become(client, DESIGNER)
    assert f'name="cards" value="{id_in(own)}"' in client.get(readers).text

    become(client, STRANGER)
    then = unescape(re.search(r'name="then" value="([^"]+)', client.get(readers).text)[1])
    assert client.post("/cards/join", data={"code": code, "then": "//elsewhere"}).status_code == 422
    link = f"http://testserver/join?code={code}"
    assert "Save to my decks" in client.post("/cards/join", data={"code": link, "then": then}).text


@ON_BOTH_DATABASES
def test_a_rooms_players_build_with_its_cards_as_they_were(client):
    own = version(client, name="Estate")
    room = client.post("/rooms", data={"game": "oratorio", "cards": id_in(own)}).url.path.removesuffix(
        "/host"
    )
    version(client, colour="blue", without="sara", replaces=id_in(own))
    become(client, READER)
    cards = re.search(r"/decks\?cards=(\w+)", client.get(room).text)[1]
    assert client.get(f"/decks?cards={cards}").status_code == 404
    client.post(f"{room}/join", data={"name": "Ada"})
    deck = new_deck(client, "tornei", cards=cards)
    assert client.post(f"{room}/deck", data={"deck": id_in(deck)}).is_success
    assert sees(client, photo_on(client, f"/cards/oratorio/{cards}"))
    become(client, STRANGER)
    assert client.get(f"/cards/oratorio/{cards}").status_code == 404

    become(client, DESIGNER)
    client.post("/me/delete", data=SURE)
    become(client, READER)
    assert "no longer shared" in client.get(deck).text


def test_a_reader_builds_for_a_room_in_the_set_that_they_have(client):
    own = version(client)
    room = client.post("/rooms", data={"game": "oratorio", "cards": id_in(own)}).url.path.removesuffix(
        "/host"
    )
    read = join(client, publish(client, own))
    assert f"/decks?cards={id_in(read)}" in client.post(f"{room}/join", data={"name": "Ada"}).text
    assert re.findall(r"/cards/oratorio/[0-9a-f]{16}", client.get("/cards").text) == [read]


@ON_BOTH_DATABASES
def test_a_readers_sets_go_with_their_recovery_code_and_their_data(client, open_tables):
    read = join(client, code := publish(client, version(client, "barndomen")))
    recovery = new_code(client)
    join(client, code, STRANGER)
    recover(client, recovery)
    client.post("/me/merge", data=SURE)
    assert "1 set from others" in holdings(client)
    UserData(open_tables.store.engine).sweep(datetime(2000, 1, 1, tzinfo=UTC), None)
    with open_tables.store.engine.connect() as connection:
        assert set(connection.scalars(select(last_visits.c.token_hash))) == {hashed(DESIGNER), hashed(READER)}
    client.post("/me/delete", data=SURE)
    become(client, READER)
    assert client.get(read).status_code == 404


def test_wrong_codes_and_sets_from_others_are_limited(client, monkeypatch):
    code = publish(client, version(client, "barndomen"))
    become(client, READER)
    monkeypatch.setattr(sharing_store, "MOST_READ", 0)
    assert "Remove one first" in client.post("/cards/join", data={"code": code}).text
    for _ in range(WRONG_CODES.browser.times // 2):
        assert client.get("/join?code=CCCCCDDDDD").status_code == 404
        assert client.post("/cards/join", data={"code": "x"}).status_code == 404
    assert client.post("/cards/join", data={"code": code}).status_code == 429


@pytest.mark.parametrize("game", ["barndomen", "oratorio"])
@pytest.mark.parametrize(
    "rows", [[], [{"id": "a", "kind": "nothing", "name_it": "Gigi"}]], ids=["empty", "bad"]
)
def test_every_page_copes_with_a_set_that_cannot_be_played_yet(client, open_tables, game, rows):
    sets = SetStore(open_tables.store.engine, hashed(DESIGNER))
    cards = sets.add(game, "Half", Sheet.from_dict({"name": "half", "rows": rows}), {})
    own, plain = f"/cards/{game}/{cards}", "The card set Half cannot be played yet."
    for address in ("/", "/cards", "/rooms/new", "/me", f"{own}/sharing", f"{own}/export.xlsx"):
        assert client.get(address).is_success, address
    assert client.get(f"/print/{game}?cards={cards}").status_code in (200, 400)
    assert plain in client.get(own).text
    for form in ("/tables", "/rooms"):
        refused = client.post(form, data={"game": game, "cards": cards}, headers=PAGES).text
        assert plain in refused and f'href="{own}"' in refused
    assert "Mend the set before you publish it." in client.post(f"{own}/publish").text
    if game == "oratorio":
        link = link_of(client, new_deck(client, "tornei"))
        DeckStore(open_tables.store.engine, hashed(DESIGNER)).add([SavedDeck("Old", cards, {"a": 3})])
        assert client.get(link).is_success and client.get("/decks/export").is_success
        assert client.get(f"/decks?cards={cards}").text.count(plain) == 2
    assert ("Gigi, Tipo di carta" in client.get(f"{own}?lang=it").text) == bool(rows)


def test_an_upload_with_bad_cards_can_be_kept_to_mend_but_not_one_that_would_lose_something(client):
    refused = upload(client, "oratorio", edited(exported("oratorio"), sara={"bs": "many"}))
    assert refused.status_code == 400
    draft = re.search(r'href="([^"]+)/preview"', refused.text)[1]
    assert 'Sara, bs "many" is not' in text_of(client.post(f"{draft}/keep").text)
    refused = upload(client, "oratorio", edited(exported("oratorio"), sara={"picture": "lost.png"}))
    assert "/preview" not in refused.text
