"""Playing a draft. The app and a server share all of this but their routes."""

import re

import pytest

from ludoteca.games.oratorio.drafts.codes import CODE_LENGTH
from ludoteca.site.local_tables import TOKEN
from tests.site.helpers import Tab, text_of

pytestmark = pytest.mark.anyio


def offer_in(page):
    return re.findall(r'name="card" value="([^"]+)"', page)


async def drafted(tab, **form):
    return await tab.post(f"{await tab.post('/drafts', **form)}/picks", number="0")


async def finish(tab, draft, loser):
    table = await tab.table(await tab.post(f"{draft}/play"))
    await table.declare(loser, "resign")
    return table


async def test_a_pick_counts_once_and_must_be_on_offer(tab):
    draft = await tab.post("/drafts")
    first = offer_in(await tab.page(draft))
    for _double_tap in range(2):
        await tab.post(f"{draft}/picks", number="0", card=first[0])
    page = await Tab(tab.storage).page(draft)
    assert "2 / 38" in page
    assert set(re.findall(r'class="card [^>]*data-key="([^"]+)"', page)) == {first[0], *offer_in(page)}
    refused = await tab.ask("POST", f"{draft}/picks", {"number": "1", "card": first[1]})
    assert "not one of those that are offered" in text_of(refused)
    assert "Pick all the cards first" in text_of(await tab.ask("POST", f"{draft}/play"))


async def test_five_wins_end_it_and_the_rivals_get_better(tab):
    draft = await drafted(tab)
    assert await tab.post(f"{draft}/play") == await tab.post(f"{draft}/play")
    tables = [await finish(tab, draft, loser) for loser in (1, 0, 1, 1, 0, 1, 1)]
    assert [table.seats[1].bot for table in tables] == [*["easy"] * 3, *["normal"] * 3, "hard"]
    assert len({str(table.match.game.decks[1]) for table in tables}) == 7
    page = await tab.page(draft)
    assert "You have won the draft!" in page
    assert "This draft is over" in text_of(await tab.ask("POST", f"{draft}/play"))
    record = text_of(await tab.ask("GET", "/me/record"))
    assert "Drafted deck 5 2" in record and "Easy 2 1 Normal 2 1 Hard 1 0" in record
    assert "Campaign Puzzles Draft My record" in record
    assert "Missions Puzzles My record" in text_of(await tab.ask("GET", "/me/record?game=barndomen"))
    assert "Save to my decks" in await tab.page(re.search(r'/decks/shared/[^"]+', page)[0])


async def test_three_losses_end_it(tab):
    draft = await drafted(tab)
    for _game in range(3):
        assert "Your rival" in await tab.page(draft)
        await finish(tab, draft, 0)
    assert "The draft is over" in await tab.page(draft)


async def test_a_draft_goes_along_in_the_my_data_file_and_can_be_deleted(tab):
    draft, other = await drafted(tab), Tab()
    await finish(tab, draft, 1)
    await other.load(await tab.saved())
    assert await other.page(draft) == await tab.page(draft)
    await other.post(f"{draft}/delete")
    assert "Your drafts" not in await other.page("/drafts")


@pytest.mark.parametrize("damage", [{"picks": "sara"}, {"picks": [1]}, {"began_at": "x"}, {"other": 1}])
async def test_a_damaged_draft_can_be_begun_again(tab, damage):
    draft = await tab.post("/drafts")
    await tab.app.tables.progress(TOKEN).change(f"draft:{draft[-CODE_LENGTH:]}", lambda old: old | damage)
    assert "Your drafts" not in await tab.page("/drafts")
    assert len(offer_in(await tab.page(await tab.post("/drafts", code=draft[-CODE_LENGTH:])))) == 3


async def test_a_friend_at_the_same_device_gets_the_same_offers(tab):
    draft = await tab.post("/drafts")
    offer = offer_in(await tab.page(draft))
    assert offer_in(await tab.page(f"{draft}/friend/picks")) == offer
    for picks, card in ((f"{draft}/picks", offer[0]), (f"{draft}/friend/picks", offer[1])):
        await tab.post(picks, number="0", card=card)
        await tab.post(picks, number="1")
    table = await tab.table(await tab.post(f"{draft}/friend/here"))
    assert [deck.keys() & set(offer) for deck in table.match.game.decks] == [{offer[0]}, {offer[1]}]
    await table.declare(1, "resign")
    assert "Your deck is ready!" in await tab.page(draft)


async def test_a_friend_with_another_app_types_the_code_and_brings_a_deck(tab):
    draft, friend = await tab.post("/drafts"), Tab()
    assert (await friend.ask("GET", f"/join?code={draft[-CODE_LENGTH:].lower()}")).redirect == draft
    await friend.post("/drafts", code=draft[-CODE_LENGTH:])
    offer = offer_in(await tab.page(draft))
    assert offer_in(await friend.page(draft)) == offer
    for each, card in ((tab, offer[0]), (friend, offer[1])):
        await each.post(f"{draft}/picks", number="0", card=card)
        await each.post(f"{draft}/picks", number="1")
    code = re.search(r'id="my-deck"[^>]*>([^<]+)', await friend.page(f"{draft}/friend"))[1]
    assert (
        offer[1] in (await tab.table(await tab.post(f"{draft}/friend/here", deck=code))).match.game.decks[1]
    )
    assert "not a deck’s code" in text_of(await tab.ask("POST", f"{draft}/friend/here", {"deck": "hello"}))
