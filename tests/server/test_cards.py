"""Card sets on the server."""

import html
import re

import pytest

from ludoteca.core.registry import GAMES
from ludoteca.server.visitor import TOKEN_COOKIE
from ludoteca.sheets.archives import unpacked
from ludoteca.sheets.limits import MAX_PACKED_BYTES
from ludoteca.storage import set_store
from tests.play.helpers import TOKENS
from tests.server.deck_helpers import (
    change,
    decks_on_shelf,
    keep_address,
    kept_set,
    new_deck,
    state_of,
    upload,
)
from tests.server.helpers import text_of
from tests.sheets.saving import edited, exported, picture

ODD_NAME = "=<i>Ami</i>{n}"
FIRST = {"barndomen": "amina", "oratorio": "giorgio"}

pytestmark = pytest.mark.usefixtures("database_url")


def mine(game, **cells):
    return edited(exported(game), **{FIRST[game]: {"name_en": ODD_NAME, **cells}})


def own_pictures(page):
    return set(re.findall(r"/picture\?of=[0-9a-f]{32}\.\w+", page))


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("form", ["xlsx", "csv", "csv?lang=sv"])
def test_an_exported_set_uploads_clean(client, game, form):
    sheet = client.get(f"/cards/{game}/standard/export.{form}")
    assert sheet.headers["content-disposition"].startswith(
        f'attachment; filename="{game}-standard.{form[:3]}'
    )
    assert (b"id;kind" in sheet.content) == form.endswith("=sv")
    preview = upload(client, game, sheet.content)
    assert preview.text.count('class="card ') == len(exported(game)) - 1


@pytest.mark.parametrize("game", GAMES)
def test_an_upload_shows_its_faces_and_is_played_only_once_it_is_kept(client, open_tables, game):
    preview = upload(client, game, mine(game))
    assert html.escape(ODD_NAME) in preview.text
    address = keep_address(preview)
    form = {"game": game, "cards": address.split("/")[3]}
    assert client.post("/tables", data=form).status_code == 400
    client.post(address, data={"name": "Klass <4B>"})
    assert "Klass &lt;4B&gt;" in client.get("/").text
    table = client.post("/tables", data=form)
    assert table.status_code == 200
    assert "<i>Ami" not in table.text
    assert (
        open_tables.store.load(table.url.path.rpartition("/")[2]).setup["cards"]["rows"][0]["name_en"]
        == ODD_NAME
    )


@pytest.mark.parametrize("game", GAMES)
def test_a_sets_page_offers_a_short_game(client, game):
    assert 'name="short" value="on"' in client.get(f"/cards/{game}/standard").text


def test_an_upload_with_problems_lists_them_all_and_keeps_nothing(client):
    lines = edited(exported("oratorio"), giorgio={"ruolo": "<Merende>"}, sara={"bs": "x"})
    response = upload(client, "oratorio", lines)
    assert response.status_code == 400
    assert 'row 2 · ruolo "<Merende>" is not a Ruolo. Did you mean "Merenda"? row 3 · bs' in text_of(
        response.text
    )
    assert "/keep" not in response.text


@pytest.mark.parametrize(
    ("sheet", "name", "status", "cause"),
    [
        (picture(), "a.png", 400, "No sheet is among the files"),
        (b"hello", "a.csv", 400, "no row names the columns"),
        (bytes(MAX_PACKED_BYTES + 400_000), "a.xlsx", 413, "A request is at most"),
    ],
    ids=range(3),
)
def test_an_upload_that_is_no_sheet_is_refused_with_the_cause(client, sheet, name, status, cause):
    response = upload(client, "oratorio", sheet, name=name)
    assert (response.status_code, cause in response.text) == (status, True)


def test_a_set_and_its_pictures_are_its_uploaders(client):
    own = kept_set(client, "barndomen", mine("barndomen", picture="a.png"), {"a.png": picture()})
    (address,) = own_pictures(client.get(f"/cards/barndomen/{own}").text)
    assert client.get(address).headers["content-type"] == "image/png"
    client.cookies = {TOKEN_COOKIE: TOKENS[1]}
    assert client.get(address).headers["content-type"] == "image/svg+xml"
    assert (
        "is missing" in upload(client, "barndomen", mine("barndomen", picture=address.partition("=")[2])).text
    )
    for path in ("", "/export.csv"):
        assert client.get(f"/cards/barndomen/{own}{path}").status_code == 404
    assert client.post(f"/cards/barndomen/{own}/keep", data={"name": "x"}).status_code == 404
    stolen = client.post(keep_address(upload(client, "barndomen", mine("barndomen"))), data={"replaces": own})
    assert stolen.status_code == 404
    client.post(f"/cards/barndomen/{own}/delete")
    client.cookies = {TOKEN_COOKIE: TOKENS[0]}
    assert own_pictures(client.get(f"/cards/barndomen/{own}").text) == {address}


def test_a_csv_export_is_zipped_with_its_pictures_and_uploads_with_or_without_them(client):
    own = kept_set(client, "barndomen", mine("barndomen", picture="a.png"), {"a.png": picture()})
    shown = own_pictures(client.get(f"/cards/barndomen/{own}").text)
    zipped = client.get(f"/cards/barndomen/{own}/export.csv").content
    assert own_pictures(upload(client, "barndomen", zipped, name="Mine.zip").text) == shown
    assert own_pictures(upload(client, "barndomen", unpacked(zipped, "")["Mine.csv"]).text) == shown


def test_a_replaced_set_keeps_its_decks_and_a_card_that_it_lost_is_a_problem(client):
    own = kept_set(client, "oratorio", mine("oratorio"))
    deck = new_deck(client, "tornei", cards=own)
    no_animatore = dict.fromkeys(["carica", "ruolo", "bs", "cost", "damage", "effect"], "")
    no_animatore |= {f"attack_{language}": "" for language in ("en", "sv", "it")}
    on_paper = mine("oratorio", kind="gioco", free_text_en="Sing!", **no_animatore)
    assert kept_set(client, "oratorio", on_paper, replaces=own) == own
    state = state_of(client, deck)
    assert state["cards"]["giorgio"] == 1
    assert '"=<i>Ami</i>{n}" can no longer be played in this set' in text_of(state["parts"]["verdict"])
    assert "Paper only" in client.get(f"/cards/oratorio/{own}").text
    mended = client.post(f"{deck}/automatic", json={"keep": state["cards"]}).json()["cards"]
    assert "Ready to play" in change(client, deck, cards=mended).json()["parts"]["verdict"]


def test_a_set_cannot_be_replaced_by_another_games(client):
    own = kept_set(client, "oratorio", mine("oratorio"))
    address = keep_address(upload(client, "barndomen", mine("barndomen")))
    assert client.post(address, data={"replaces": own}).status_code == 404


def test_a_deleted_set_takes_its_decks_and_pictures_but_its_games_go_on(client):
    own = kept_set(client, "oratorio", mine("oratorio", picture="a.png"), {"a.png": picture()})
    (address,) = own_pictures(client.get(new_deck(client, cards=own)).text)
    table = client.post("/tables", data={"game": "oratorio", "cards": own}).url
    client.post(f"/cards/oratorio/{own}/delete")
    assert decks_on_shelf(client) == []
    assert client.get(address).headers["content-type"] == "image/svg+xml"
    assert client.get(table).status_code == 200


def test_a_renamed_materiale_has_its_name_at_the_table_and_in_the_builder(client):
    own = kept_set(client, "oratorio", edited(exported("oratorio"), sportivo={"name_en": "Frisbees"}))
    table = client.post("/tables", data={"game": "oratorio", "cards": own})
    for page in (table.text, client.get(new_deck(client, "tornei", cards=own)).text):
        assert ("Frisbees" in page, "Sports Gear" in page) == (True, False)


def test_a_full_shelf_takes_no_more_sets(client, monkeypatch):
    monkeypatch.setattr(set_store, "MOST_SETS", 1)
    own = kept_set(client, "barndomen", mine("barndomen"))
    address = keep_address(upload(client, "barndomen", mine("barndomen")))
    assert "Delete one first" in client.post(address).text
    assert client.post(address, data={"replaces": own}).status_code == 200


def test_a_browsers_sets_take_no_more_bytes_than_the_limit_but_may_be_renamed_and_shrink(client, monkeypatch):
    lines, large = mine("barndomen", picture="a.jpg"), {"a.jpg": picture(size=(744, 744), form="JPEG")}
    own = kept_set(client, "barndomen", lines, large)
    monkeypatch.setattr(set_store, "MOST_BYTES", 1000)
    address = keep_address(upload(client, "barndomen", lines, {"a.jpg": picture()}))
    assert "MB in all. Delete one first." in client.post(address).text
    assert client.post(f"/cards/barndomen/{own}/keep", data={"name": "Ours"}).status_code == 200
    assert client.post(address, data={"replaces": own}).status_code == 200
    address = keep_address(upload(client, "barndomen", lines, large))
    assert client.post(address, data={"replaces": own}).status_code == 400


def test_replacing_says_what_will_change_takes_the_typed_name_and_may_be_sent_twice(client):
    own = kept_set(client, "oratorio", exported("oratorio"))
    for start in ("tornei", "empty"):
        new_deck(client, start, cards=own, name=f"My {start}")
    lines = edited(exported("oratorio"), giorgio={"id": "", "name_en": "George"}, sara={"bs": 990})
    address = keep_address(upload(client, "oratorio", lines))
    asking = address.replace("/keep", f"/replace?replaces={own}&name=")
    assert (
        "1 deck cannot be played until you mend it: My tornei 1 card goes: Giorgio 1 card is new: George "
        "1 card changes: Sara "
    ) in text_of(client.get(asking).text)
    assert 'name="name" value="Mine"' in client.get(f"{asking}mine").text
    assert 'name="name" value="Typed"' in client.get(f"{asking}Typed").text
    for _ in range(2):
        assert "<h1>Typed</h1>" in client.post(address, data={"replaces": own, "name": "Typed"}).text


def test_an_upload_that_a_later_one_pushed_out_replaces_nothing(client):
    own = kept_set(client, "barndomen", mine("barndomen"))
    first, _second = (keep_address(upload(client, "barndomen", mine("barndomen"))) for _ in range(2))
    assert client.post(first, data={"replaces": own}).status_code == 404


def test_two_sets_never_share_a_name(client):
    kept_set(client, "barndomen", mine("barndomen"))
    second = kept_set(client, "barndomen", mine("barndomen"), name="MINE")
    assert "<h1>MINE (2)</h1>" in client.get(f"/cards/barndomen/{second}").text


def test_a_browser_gets_a_preview_that_it_can_come_back_to(client):
    client.headers["accept"] = "text/html"
    preview = upload(client, "barndomen", mine("barndomen", picture="??"))
    assert "En emoji" in client.get(preview.url, params={"lang": "sv"}).text
    client.post(keep_address(preview), data={"name": "Klass 4B"})
    back = client.get(preview.url)
    assert (back.status_code, "Klass 4B" in back.text, "/keep" in back.text) == (200, True, False)
