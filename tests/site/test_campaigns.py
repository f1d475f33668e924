"""Playing a campaign. The app and a server share all of this but their routes."""

import json
import re

import pytest

from ludoteca.services import own_campaigns
from ludoteca.site.local_tables import TOKEN
from tests.campaigns.helpers import ROWS, as_csv, play_out, win
from tests.site.helpers import DATA, Tab, text_of

pytestmark = pytest.mark.anyio


async def upload(tab, rows=ROWS):
    answer = await tab.ask("POST", "/campaigns/oratorio/own", {"cards": "standard"}, {"c.csv": as_csv(rows)})
    assert "The campaign can be played." in text_of(answer)
    return re.search(r"/campaigns/oratorio/[0-9a-f]{12}", answer.html)[0]


async def refusal(tab, address, **form):
    answer = await tab.ask("POST", address, form)
    assert answer.status >= 400
    return text_of(answer)


async def deck_of(tab, camp):
    found = re.findall(r'name="card-(\S+)" value="([1-9]\d*)"', await tab.page(f"{camp}/deck"))
    return {card: int(count) for card, count in found}


async def test_a_win_opens_the_next_day_and_gives_one_prize(tab):
    camp = await upload(tab)
    assert "Win the days before" in await refusal(tab, f"{camp}/days/two")
    assert "no such prize" in await refusal(tab, f"{camp}/days/one/prize", prize="0")
    table = await tab.post(f"{camp}/days/one")
    assert await tab.post(f"{camp}/days/one") == table
    await win(await tab.table(table))
    assert f'{camp}/days/one">Go on' in await tab.page(table)
    for _double_tap in range(2):
        await tab.post(f"{camp}/days/one/prize", prize="0")
    assert "no such prize" in await refusal(tab, f"{camp}/days/one/prize", prize="1")
    assert "They took the place of" in await tab.page(f"{camp}/days/one")
    second = await tab.table(await tab.post(f"{camp}/days/two"))
    assert second.match.game.decks[0] == await deck_of(tab, camp)
    assert (second.match.game.decks[0]["tommaso"], second.seats[1].name) == (2, "Giorgio")
    await win(await tab.table(await tab.post(f"{camp}/days/one")))
    await tab.post(f"{camp}/days/one/prize", prize="1")
    assert "zanzare" in await deck_of(tab, camp)
    record = text_of(await tab.ask("GET", "/me/record"))
    assert "Campaign deck 1 0" in record and "Giorgio 2 0" in record


async def test_a_loss_costs_nothing_and_leads_to_the_review(tab):
    camp = await upload(tab)
    deck, table = await deck_of(tab, camp), await tab.table(await tab.post(f"{camp}/days/one"))
    await table.declare(0, "resign")
    assert f'data-review="/reviews/{table.id}"' in await tab.page(f"{camp}/days/one")
    assert await deck_of(tab, camp) == deck
    assert table.id not in await tab.post(f"{camp}/days/one")


async def test_a_day_that_was_won_leads_on_also_after_a_later_loss(tab):
    camp = await upload(tab)
    for has_won in (False, True):
        await (await tab.table(await tab.post(f"{camp}/days/one"))).declare(0, "resign")
        assert (f"{camp}/days/two" in await tab.page(f"{camp}/days/one")) == has_won
        await win(await tab.table(await tab.post(f"{camp}/days/one")))
        await tab.post(f"{camp}/days/one/prize", prize=str(int(has_won)))


async def test_the_deck_is_made_of_won_cards_and_any_materiali(tab):
    camp = await upload(tab)
    deck = await deck_of(tab, camp)

    def swapped(card):
        return {
            f"card-{each}": str(n) for each, n in (deck | {"sportivo": deck["sportivo"] - 1, **card}).items()
        }

    assert "not won yet" in await refusal(tab, f"{camp}/deck", **swapped({"tommaso": 1}))
    assert "The deck has 49 cards" in await refusal(tab, f"{camp}/deck", **swapped({}))
    assert await deck_of(tab, camp) == deck
    await tab.post(f"{camp}/deck", **swapped({"musicale": 1}))
    assert (await deck_of(tab, camp))["musicale"] == 1


async def test_progress_outlasts_its_games_a_new_version_and_a_move_until_it_is_started_again(tab):
    camp, friend = await upload(tab), Tab()
    await win(table := await tab.table(await tab.post(f"{camp}/days/one")))
    await tab.post(f"{camp}/days/one/prize", prize="0")
    await tab.app.tables.remove(table.id)
    assert await upload(tab, [*ROWS, ROWS[2] | {"id": "three"}]) == camp
    await friend.load(await tab.saved())
    assert "1 / 3" in await friend.page(camp)
    assert "tommaso" in await deck_of(friend, camp)
    await friend.post(f"{camp}/restart")
    assert "tommaso" not in await deck_of(friend, camp)
    assert "Win the days before" in await refusal(friend, f"{camp}/days/two")


async def test_a_loaded_file_brings_a_newer_version_and_never_an_older_one(tab):
    files = []
    for number in range(1, 6):
        camp = await upload(tab, [ROWS[0] | {"text_en": f"Version {number}"}, *ROWS[1:]])
        files.append(await tab.saved())
    friend = Tab()
    for number, content in enumerate(files, 1):
        for each in (tab, friend):
            await each.load(content)
        assert "Version 5" in await tab.page(camp)
        assert f"Version {number}" in await friend.page(camp)


async def test_a_campaign_can_be_mended_when_a_file_has_brought_too_many(tab, monkeypatch):
    monkeypatch.setattr(own_campaigns, "MOST_OWN", 1)
    await upload(friend := Tab(), [ROWS[0] | {"name_en": "Other"}, *ROWS[1:]])
    await upload(tab)
    await tab.load(await friend.saved())
    await upload(tab, ROWS[:2])
    third = {"c.csv": as_csv([ROWS[0] | {"name_en": "Third"}, *ROWS[1:]])}
    refused = await tab.ask("POST", "/campaigns/oratorio/own", {"cards": "standard"}, third)
    assert "Delete one first" in text_of(refused)


@pytest.mark.parametrize("from_file", [False, True])
async def test_what_version_2_stored_opens_whole(tab, from_file):
    if from_file:
        await tab.load((DATA / "my-data-2.ludoteca").read_bytes())
    else:
        tab.storage.items = json.loads((DATA / "storage-2.json").read_text())
    camp = re.search(r"/campaigns/oratorio/[0-9a-f]{12}", await tab.page("/campaigns/oratorio/own"))[0]
    assert (await deck_of(tab, camp))["tommaso"] == 2
    assert "Giorgio 1 0" in text_of(await tab.ask("GET", "/me/record"))


@pytest.mark.parametrize("junk", [None, 5, "x", [1], {"one": "x", "day": "one", "in": 3, "sara": -1}])
async def test_a_damaged_state_is_passed_over(tab, junk):
    camp, progress = await upload(tab), tab.app.tables.progress(TOKEN)
    deck = await deck_of(tab, camp)
    damaged = dict.fromkeys(("since", "prizes", "deck", "swap", "tables", "sheet"), junk)
    await progress.add({f"campaign:{camp}": json.dumps(damaged), "own-campaign:x": json.dumps(damaged)})
    assert "Day 1" in await tab.page(f"{camp}/days/one")
    assert await deck_of(tab, camp) == deck


async def test_any_mission_can_be_played_on_one_device(tab):
    day = "/campaigns/barndomen/main/days/storm"
    assert "After the storm" in await tab.page(f"{day}/together")
    table = await tab.table(await tab.post(day, kind="device", **{"player-2": "bot"}))
    await play_out(table)
    (result,) = await tab.app.tables.progress(TOKEN).results(day)
    assert (result.level, result.deck, table.match.game.rules["refill"]) == ("", "missions", True)
    assert ("1 / 12" in await tab.page("/campaigns/barndomen")) == (result.score == 1)
