"""A designer makes one of their decks a ready deck of the set."""

import re

from ludoteca.card_sets import ready_decks
from tests.games.oratorio.test_own_ready_decks import with_decks
from tests.server.deck_helpers import change, kept_set, new_deck, state_of, upload
from tests.server.helpers import text_of
from tests.server.test_sharing import id_in, join, publish
from tests.sheets.saving import exported

NAME = "<b>Pirati - 1"


def make_ready(client, deck, **fields):
    return client.post("/decks/ready", data={"deck": id_in(deck), **fields})


def test_it_is_offered_everywhere_and_travels_with_the_set(client):
    cards = kept_set(client, "oratorio", exported("oratorio"))
    deck = new_deck(client, "musica", cards=cards, name=NAME)
    assert "&lt;b&gt;Pirati- 1" in make_ready(client, deck, plan="All’arrembaggio - subito!").text
    change(client, deck, cards=(counts := {"sara": 3, "sportivo": 47}))
    own = make_ready(client, deck).url.path
    assert "deck: <b>Pirati- 1 – All'arrembaggio - subito!" in client.get(f"{own}/export.csv").text

    read = id_in(join(client, publish(client, own)))
    room = client.post("/rooms", data={"game": "oratorio", "cards": read}).url.path.removesuffix("/host")
    client.post(f"{room}/join", data={"name": "Ada"})
    for address in (f"/together?game=oratorio&cards={read}", f"/decks?cards={read}", room):
        assert "<b>Pirati- 1 All'arrembaggio - subito!" in text_of(client.get(address).text), address
    assert 'value="b-pirati-1"' in client.get(f"/print/oratorio?cards={read}").text
    assert client.post(
        "/tables", data={"game": "oratorio", "cards": read, "other_deck": "b-pirati-1"}
    ).is_success
    copy = new_deck(client, "b-pirati-1", cards=read)
    assert state_of(client, copy)["cards"] == counts
    assert make_ready(client, copy).status_code == 403
    assert client.post("/decks/ready/remove", data={"cards": read, "name": NAME}).status_code == 404


def test_only_so_many_legal_decks_are_taken_and_one_can_be_removed(client, monkeypatch):
    cards = kept_set(client, "oratorio", exported("oratorio"))
    before = client.get(f"/cards/oratorio/{cards}/export.csv").text
    assert "is not legal" in make_ready(client, new_deck(client, cards=cards)).text
    monkeypatch.setattr(ready_decks, "MOST_READY_DECKS", 1)
    first, second = (new_deck(client, "tornei", cards=cards, name=name) for name in "AB")
    assert [make_ready(client, deck).status_code for deck in (first, second)] == [200, 400]
    client.post("/decks/ready/remove", data={"cards": cards, "name": "A"})
    assert client.get(f"/cards/oratorio/{cards}/export.csv").text == before


def test_an_illegal_one_keeps_the_set_from_being_published_until_it_is_mended_in_the_builder(client):
    refused = upload(
        client, "oratorio", with_decks({"Mazzo: Più Pirati - Forte.": {"sara": 3, "sportivo": 46}})
    )
    own = client.post(re.search(r'href="([^"]+)/preview"', refused.text)[1] + "/keep").url.path
    assert "Deck: Più Pirati – Forte.: The deck has 49 cards" in client.post(f"{own}/publish").text
    deck = new_deck(client, "Più Pirati", cards=id_in(own))
    change(client, deck, cards=state_of(client, deck)["cards"] | {"sportivo": 47})
    assert "Più Pirati Forte." in text_of(make_ready(client, deck).text)
    assert client.post(f"{own}/publish").is_success
