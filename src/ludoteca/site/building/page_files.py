"""What the app's pages need besides Python: styles, scripts, pictures, and the pages that never change."""

import asyncio
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Final
from urllib.parse import unquote

from ludoteca.campaigns.reader import built_in_campaign
from ludoteca.core.errors import BadCards
from ludoteca.core.events import Json
from ludoteca.core.registry import all_specs
from ludoteca.faces import FALLBACK
from ludoteca.faces.pictures import picture_svg
from ludoteca.locale import translator
from ludoteca.pages import assets
from ludoteca.pages.rendering import picture_file, render
from ludoteca.services.gallery import gallery_context
from ludoteca.site.app import App
from ludoteca.site.building.engine import SOURCE
from ludoteca.site.building.pdfs import Pdf
from ludoteca.site.building.sets import AppSet
from ludoteca.site.storage import MemoryStorage
from ludoteca.site.table_feed import ThisWorker

# In a style sheet.
_PICTURE_ADDRESS: Final = re.compile(r"picture\?of=([%\w]+)")
# In the source: a short text in quotes that may be an emoji, or a portrait.
_MAYBE_A_PICTURE: Final = re.compile(r"""(?<=["'])(?:[#*0-9]?[^\x00-\x7f]{1,12}|portrait [\w= ]+)(?=["'])""")


def static_files() -> dict[str, bytes]:
    def content(name: str) -> bytes:
        raw = assets.static_files()[name].read_bytes()
        if not name.endswith(".css"):
            return raw
        return _PICTURE_ADDRESS.sub(lambda found: picture_file(unquote(found[1])), raw.decode()).encode()

    files = {f"static-{assets.version()}/{name}": content(name) for name in assets.static_files()}
    return files | {"typeface.ttf": assets.typeface_file()}


def picture_files(sets: Sequence[AppSet]) -> dict[str, bytes]:
    """The cards', the campaigns', and all that the source names."""
    pictures, files = {FALLBACK}, dict[str, bytes]()
    for path in SOURCE.rglob("*"):
        if path.suffix in (".py", ".html", ".css"):
            text = path.read_text("utf-8")
            pictures.update(_MAYBE_A_PICTURE.findall(text), map(unquote, _PICTURE_ADDRESS.findall(text)))
    for each in sets:
        pictures.update(card["picture"] or FALLBACK for card in each.checked.printed(translator("en")))
        files |= {picture_file(name): content for name, content in each.checked.pictures.items()}
    for campaign in (built_in_campaign(spec.name) for spec in all_specs() if spec.campaign_rules):
        pictures.update(face["picture"] for face in campaign.faces(translator("en")).values())
        pictures.update([campaign.picture], (day.picture for day in campaign.days))
        pictures.update(day.chapter.picture for day in campaign.days if day.chapter)
    for picture in filter(None, pictures):
        with suppress(BadCards):
            files[picture_file(picture)] = picture_svg(picture).encode()
    return files


def fixed_pages(
    sets: Sequence[AppSet], built: Mapping[str, Json], pdfs: Sequence[Pdf], language: str
) -> Iterator[tuple[str, str]]:
    """By address. The home page is that of a first visit."""
    app, asked = App(MemoryStorage(), built, ThisWorker()), {"method": "GET", "address": "/", "site": ""}
    home = asyncio.run(app.answer(asked | {"language": language}, {})).html
    assert home is not None
    yield "/", home
    yield "/about", render("about.html", language, own_sets=[each["name"] for each in built.values()])
    for spec in all_specs():
        game, its_own = spec.name, spec.name in app.own_sets
        shown = {each.id: each.checked for each in sets if each.game == game and each.built_in != its_own}
        printable = [pdf for pdf in pdfs if (pdf.game, pdf.language) == (game, language)]
        yield f"/rules/{game}", render("rules/page.html", language, game=game)
        yield f"/rules/{game}/text", render("rules/text.html", language, game=game)
        gallery = gallery_context(game, shown, language, built_in=not its_own)
        yield f"/gallery/{game}", render("cards/gallery.html", language, **gallery)
        yield f"/print/{game}", render("app/print.html", language, game=game, pdfs=printable)
        if spec.leader_guide:
            yield f"/guides/{game}", render("leader_guide.html", language, game=game)
