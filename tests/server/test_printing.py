import re
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import unquote

import pytest

from ludoteca.play.seats import new_token
from ludoteca.printing.print_data import Printed
from ludoteca.server.print_queue import PRINTS
from tests.printing.pages import pages_of
from tests.printing.sheets import ONE_OF_EACH_KIND, animatore, sheet_of
from tests.server.deck_helpers import change, kept_set, new_deck
from tests.server.helpers import bearer
from tests.sheets.saving import picture

PDF = "/print/oratorio/cards.pdf"


@pytest.fixture
def press(monkeypatch):
    """Puts another press in Typst's place, in a thread."""
    return lambda make_pdf: monkeypatch.setattr("ludoteca.server.print_queue.make_pdf", make_pdf)


@pytest.fixture
def orders(press):
    """What each manuscript held."""
    held = []

    def note(print_data):
        held.append(print_data.content)
        return Printed(b"", print_data.notes)

    press(note)
    return held


def link_to_print(page):
    return re.search(r'href="(/print/[^"]+)"', page.text)[1].replace("&amp;", "&")


@pytest.mark.slow
def test_a_set_of_ones_own_comes_as_a_pdf_with_its_picture_and_under_a_safe_name(client, real_workers):
    sheet = sheet_of(animatore("Åsa \U00018b00", picture="me.png"), *ONE_OF_EACH_KIND)
    own = kept_set(client, "oratorio", sheet, {"me.png": picture()}, name='Å"; x=<b>\\/')
    form = client.get(link_to_print(client.get(f"/cards/oratorio/{own}")))
    assert "<b>\\/" not in form.text and f'name="cards" value="{own}"' in form.text
    asked = {"cards": own, "copies": "one", "paper": "letter", "language": "sv", "parts": "cards"}
    response = client.get(PDF, params=asked)
    assert response.headers["content-type"] == "application/pdf"
    disposition = r"""attachment; filename="[a-z.-]+"; filename\*=UTF-8''[\w%.-]+"""
    assert re.fullmatch(disposition, response.headers["content-disposition"])
    assert "(U+18B00)" in unquote(response.headers["ludoteca-notes"])
    front, _back = pages_of(response.content)
    assert front.size == (215.9, 279.4) and "Åsa" in front.text and "Hjälpreda" in front.text
    assert (255, 0, 0) in {colour for _count, colour in front.picture().getcolors(10**6)}
    assert client.get(PDF, params=asked, headers=bearer(new_token())).status_code == 404


def test_the_forms_choices_reach_the_press_and_the_language_is_the_pages_unless_chosen(client, orders):
    client.get("/print/barndomen/cards.pdf?cards=gentle&lang=it&backs=false&backs=true")
    client.get(f"{PDF}?lang=it&language=sv&paper=letter&bleed=true&ink_saving=true&backs=false&parts=extras")
    assert (orders[0]["name"], orders[0]["game"]) == ("Facile", "barndomen")
    assert [tuple(order["layout"].values()) for order in orders] == [
        ("it", "a4", False, False, True, "all"),
        ("sv", "letter", True, True, False, "extras"),
    ]


def test_ready_own_and_shared_decks_are_printed_from_their_pages(client, orders):
    ready = link_to_print(client.get("/decks"))
    deck = new_deck(client)
    change(client, deck, name="Mine", cards={"giorgio": 2})
    code = re.search(r'id="share-code"[^>]*>(\w+)', client.get(deck).text)[1]
    shared = link_to_print(client.get(f"/decks/shared/{code}?name=Yours"))
    for link in (ready, link_to_print(client.get("/decks")), shared):
        assert client.get(link).text.count(" selected>") == 1
        notes = client.get(link.replace("?", "/cards.pdf?")).headers["ludoteca-notes"]
        assert ("not legal" in unquote(notes)) == (link != ready)
    assert sum(count for _card, count in orders[0]["counts"]) == 50
    assert [(order["name"], order["counts"]) for order in orders[1:]] == [
        (name, [("giorgio", 2)]) for name in ("Mine", "Yours")
    ]


def test_what_cannot_be_printed_is_refused_and_a_deck_is_never_a_file(client, orders, tmp_path):
    (tmp_path / "deck.txt").write_text("3 Giorgio")
    empty = new_deck(client).rpartition("/")[2]
    for address, status in (
        (f"{PDF}?deck={tmp_path}/deck.txt", 404),
        (f"{PDF}?cards=nothing", 404),
        (f"{PDF}?deck={empty}", 400),
        (f"{PDF}?paper=a3", 422),
        ("/print/barndomen/cards.pdf?deck=tornei", 400),
        ("/print/chess", 422),
    ):
        response = client.get(address)
        assert (response.status_code, "reason" in response.json()) == (status, True), address
    assert orders == []


def test_while_a_pdf_is_made_the_server_answers_and_its_browser_gets_no_second_place(
    client, press, monkeypatch
):
    begun, may_end = threading.Event(), threading.Event()

    def slowly(_print_data):
        begun.set()
        assert may_end.wait(60)
        return Printed(b"", [])

    press(slowly)
    with ThreadPoolExecutor(1) as browser:
        first = browser.submit(client.get, PDF)
        assert begun.wait(60)
        statuses = [client.get(address).status_code for address in ("/healthz", PDF)]
        monkeypatch.setattr("ludoteca.server.print_queue.MOST_ORDERS", 1)
        statuses.append(client.get(PDF, headers=bearer(new_token())).status_code)
        may_end.set()
    assert (statuses, first.result().status_code, client.get(PDF).status_code) == ([200, 429, 503], 200, 200)


def test_one_who_overdoes_it_waits_while_another_prints(client, orders):
    address = "/print/barndomen/cards.pdf"
    statuses = [client.get(address).status_code for _ in range(2 * PRINTS.browser.times)]
    assert (statuses[PRINTS.browser.times - 1], statuses[-1]) == (200, 429)
    assert client.get(address, headers=bearer(new_token())).status_code == 200


def test_the_description_says_that_the_answer_is_a_pdf(client):
    operation = client.get("/openapi.json").json()["paths"]["/print/{game}/cards.pdf"]["get"]
    assert list(operation["responses"]["200"]["content"]) == ["application/pdf"]
    assert {"deck", "paper", "bleed"} <= {parameter["name"] for parameter in operation["parameters"]}


def test_without_typst_the_pages_say_so(client, monkeypatch):
    monkeypatch.setitem(sys.modules, "typst", None)
    for address in ("/print/oratorio", PDF):
        assert "Printing needs the Python package typst" in client.get(address).json()["reason"]
