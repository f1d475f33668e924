"""What only a server has: a secret behind the offers, own sets, and meeting online."""

import io
import zipfile

from ludoteca.games.oratorio.drafts.codes import CODE_LENGTH
from tests.play.helpers import DATA, TOKENS
from tests.server.deck_helpers import kept_set
from tests.server.identity_helpers import become
from tests.site.test_drafts import offer_in


def test_two_friends_meet_with_the_decks_that_they_drafted(client, open_tables):
    draft = client.post("/drafts").url.path
    offer = offer_in(client.get(draft).text)

    def draft_and_meet(card):
        client.post(f"{draft}/picks", data={"number": 0, "card": card})
        client.post(f"{draft}/picks", data={"number": 1})
        return client.post(f"{draft}/friend/online").url.path

    address = draft_and_meet(offer[0])
    become(client, TOKENS[1])
    assert "for drafted decks" in client.post(f"{address}/join").json()["reason"]
    assert f'name="code" value="{draft[-CODE_LENGTH:]}"' in client.get(address).text
    assert offer_in(client.post("/drafts", data={"code": draft[-CODE_LENGTH:]}).text) == offer
    assert draft_and_meet(offer[1]) == address == client.post(f"{draft}/friend/online").url.path
    table = client.portal.call(open_tables.table, address.rpartition("/")[2])
    assert [deck.keys() & set(offer) for deck in table.match.game.decks] == [{offer[0]}, {offer[1]}]

    client.portal.call(table.declare, 0, "resign")
    assert "1 win" in client.get(f"{draft}/friend").text
    assert "Your deck is ready!" in client.get(draft).text
    assert client.post(f"{draft}/friend/online").url.path != address


def test_the_offers_follow_from_the_servers_secret_and_not_from_the_code_alone(
    client, open_tables, monkeypatch
):
    async def another_secret():
        return "another"

    def two_offers():
        return [offer_in(client.post("/drafts", data={"code": sign * CODE_LENGTH}).text) for sign in "CD"]

    here = two_offers()
    monkeypatch.setattr(open_tables, "daily_secret", another_secret)
    assert two_offers() != here


def test_an_own_set_can_be_drafted_and_goes_along_in_my_data(client):
    cards = kept_set(client, "oratorio", (DATA / "oratorio.csv").read_bytes()).rpartition("/")[2]
    draft = client.post("/drafts", data={"cards": cards}).url.path
    client.post(f"{draft}/picks", data={"number": 0})
    assert client.post(f"{draft}/play").url.path.startswith("/tables/")
    assert f"{draft}?cards={cards}" in client.get(f"{draft}/friend").text
    saved = client.get("/me/file").content
    assert zipfile.ZipFile(io.BytesIO(saved)).namelist() == ["contents.json"]
    deck = deck_in(client.get(draft).text)

    become(client, TOKENS[1])
    assert "a card set that you do not have" in client.get(f"{draft}?cards={cards}").text
    assert "no card set" in client.post("/drafts", data={"cards": cards}).json()["reason"]
    client.post("/me/load", files={"files": ("mine.ludoteca", saved)})
    assert deck_in(client.get(draft).text) == deck


def deck_in(page):
    return page[page.index('<section class="drafted">') : page.index("</main>")]
