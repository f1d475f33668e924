"""What only a server has: missions online, workbooks, own sets, and a link to a campaign."""

import asyncio
import re

from tests.campaigns.helpers import ROWS, as_csv, play_out
from tests.play.helpers import DATA, TOKENS
from tests.server.deck_helpers import kept_set
from tests.server.helpers import text_of
from tests.server.identity_helpers import SURE, become
from tests.sheets.saving import exported
from tests.site.helpers import Tab


def upload(client, content, cards="standard"):
    return client.post("/campaigns/oratorio/own", data={"cards": cards}, files={"files": ("camp", content)})


def test_an_online_mission_counts_for_each_player(client, open_tables):
    day = "/campaigns/barndomen/main/days/water"
    table = client.post(day, data={"kind": "online", "player-2": "bot"}).url.path
    become(client, TOKENS[1])
    client.post(f"{table}/join")
    client.portal.call(play_out, client.portal.call(open_tables.table, table.rpartition("/")[2]))
    assert f'{day}">Go on' in client.get(table).text
    for token in TOKENS[:2]:
        assert len(client.portal.call(open_tables.progress(token).results, day)) == 1


def test_a_leader_writes_a_campaign_for_an_own_set_and_plays_it(client):
    cards = kept_set(client, "oratorio", (DATA / "oratorio.csv").read_bytes()).rpartition("/")[2]
    workbook = client.get("/campaigns/oratorio/own/sheet.xlsx", params={"source": cards}).content
    refused = upload(client, workbook)
    assert (refused.status_code, "No card is called" in refused.text) == (400, True)
    camp = re.search(r"/campaigns/oratorio/[0-9a-f]{12}", upload(client, workbook, cards).text)[0]
    assert client.post(f"{camp}/days/day-1").url.path.startswith("/tables/")
    client.post(f"/cards/oratorio/{cards}/delete")
    assert "no card set" in client.get(camp).json()["reason"]


def test_a_campaign_takes_its_set_along_through_the_app_and_two_servers_files(client):
    cards = kept_set(client, "oratorio", exported("oratorio"))
    camp = re.search(r"/campaigns/oratorio/[0-9a-f]{12}", upload(client, as_csv(ROWS), cards).text)[0]

    async def through_the_app(content):
        await (tab := Tab()).load(content)
        await tab.post("/decks")
        assert "Giorgio" in await tab.page(f"{camp}/days/one")
        return await tab.saved()

    content = asyncio.run(through_the_app(client.get("/me/file").content))
    for token in TOKENS[1:3]:
        become(client, token)
        client.post("/me/load", files={"files": ("mine.ludoteca", content)})
        assert "Giorgio" in client.get(f"{camp}/days/one").text
        content = client.get("/me/file").content


def test_a_link_leaves_out_the_writers_own_columns_and_the_writer_keeps_them(client):
    page = upload(client, as_csv([row | {"remarks": "Ask the cook"} for row in ROWS])).text
    link = re.search(r"/campaigns/oratorio/shared/\w+", page)[0]
    for token, has_them in ((TOKENS[0], True), (TOKENS[1], False)):
        become(client, token)
        source = client.post(link).url.path.rpartition("/")[2]
        sheet = client.get("/campaigns/oratorio/own/sheet.csv", params={"source": source}).text
        assert ("Never mind." in sheet, "Ask the cook" in sheet) == (True, has_them)


def test_a_link_gives_a_copy_that_outlasts_its_writer(client):
    page = upload(client, as_csv(ROWS)).text
    link, camp = (
        re.search(rf"/campaigns/oratorio/{end}", page)[0] for end in (r"shared/\w+", "[0-9a-f]{12}")
    )
    become(client, TOKENS[1])
    assert "<Camp>" in text_of(client.get(link).text)
    assert client.get(camp).status_code == 404
    assert client.post(link).url.path == camp
    become(client, TOKENS[0])
    client.post("/me/delete", data=SURE)
    become(client, TOKENS[1])
    assert client.get(camp).status_code == 200
    client.post(f"{camp}/delete")
    assert client.get(link).status_code == 404


def test_a_link_replaces_an_earlier_copy_but_not_a_campaign_of_ones_own(client):
    def written(token, words):
        become(client, token)
        page = upload(client, as_csv(ROWS).replace(b"Never mind.", words.encode())).text
        return re.search(r"/campaigns/oratorio/shared/\w+", page)[0]

    def sheet_after_following(token, link):
        become(client, token)
        status = client.post(link).status_code
        source = re.search(r"oratorio/([0-9a-f]{12})", client.get("/campaigns/oratorio/own").text)[1]
        return status, client.get("/campaigns/oratorio/own/sheet.csv", params={"source": source}).text

    written(TOKENS[2], "My words")
    for words in ("First words", "Later words"):
        link = written(TOKENS[0], words)
        assert words in sheet_after_following(TOKENS[1], link)[1]
    status, sheet = sheet_after_following(TOKENS[2], link)
    assert (status, "My words" in sheet) == (400, True)
