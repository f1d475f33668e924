"""Writes one of each thing that the app stores: `python -m tests.site.write_fixtures VERSION`.

Run it once for each new format version. The files of a released version never change.
"""

import asyncio
import json
import re
import sys

from ludoteca.site.building.sets import app_sets, for_the_worker
from tests.campaigns.helpers import ROWS, as_csv, win
from tests.play.helpers import DATA as SHEETS
from tests.site.helpers import DATA, Tab


async def write(version):
    tab = Tab(built=for_the_worker(app_sets({"oratorio": str(SHEETS / "oratorio.csv")})))
    await tab.play(await tab.post("/tables", game="oratorio", cards="standard"), 20)
    await tab.play(await tab.post("/tables", game="barndomen", kind="device", name="Åsa", short="on"))
    await tab.play(await tab.post("/daily/barndomen"), 5)
    await tab.post("/learn/oratorio")
    await tab.post("/decks", cards="standard", start="tornei", name="Sportivi")
    await tab.post("/decks", cards=tab.app.own_sets["oratorio"], start="automatic", name="Più belli")
    lesson = await tab.post("/lessons", game="barndomen", cards="gentle", short="on")
    await tab.play(table := await tab.post(lesson.replace("lessons", "deal")))
    await tab.post(lesson, result=re.search(r"result-code.*?<b[^>]*>([^<]+)", await tab.page(table))[1])
    await tab.ask("POST", "/campaigns/oratorio/own", {"cards": "standard"}, {"camp.csv": as_csv(ROWS)})
    day = (
        re.search(r"/campaigns/oratorio/[0-9a-f]{12}", await tab.page("/campaigns/oratorio/own"))[0]
        + "/days/one"
    )
    await win(await tab.table(await tab.post(day)))
    await tab.post(f"{day}/prize", prize="0")
    DATA.mkdir(exist_ok=True)
    (DATA / f"storage-{version}.json").write_text(json.dumps(tab.storage.items, indent=0, sort_keys=True))
    (DATA / f"my-data-{version}.ludoteca").write_bytes(await tab.saved())


if __name__ == "__main__":
    asyncio.run(write(int(sys.argv[1])))
