"""What a phone needs to put Ludoteca on its home screen."""

import json
from typing import Final

from fastapi import APIRouter, HTTPException
from starlette.responses import JSONResponse, Response

from ludoteca.locale import translator
from ludoteca.pages.app_icon import icon_png
from ludoteca.pages.assets import root, static_files
from ludoteca.pages.rendering import render
from ludoteca.server.routes.artwork import KEEP_FOR_A_WEEK
from ludoteca.server.visitor import ThisVisitor

PAPER: Final = "#fff8ec"
# Each icon's side, and its purpose in the manifest. Apple's is named by the pages instead.
ICONS: Final = {"192": (192, "any"), "512": (512, "any"), "maskable": (512, "maskable"), "apple": (180, "")}

router = APIRouter(include_in_schema=False)


@router.get("/manifest.webmanifest")
async def manifest(visitor: ThisVisitor) -> Response:
    _, home = translator(visitor.language), f"{root()}/"
    described = {
        "id": home,
        "name": "Ludoteca",
        "description": _("Two card games about children, to play alone or together."),
        "lang": visitor.language,
        "start_url": home,
        "scope": home,
        "display": "standalone",
        "background_color": PAPER,
        "theme_color": PAPER,
        "icons": [
            {"src": f"{home}icons/{name}.png", "sizes": f"{side}x{side}", "type": "image/png", "purpose": use}
            for name, (side, use) in ICONS.items()
            if use
        ],
    }
    return JSONResponse(described, media_type="application/manifest+json")


@router.get("/icons/{name}.png")
def icon(name: str) -> Response:
    if name not in ICONS:
        raise HTTPException(404)
    side, use = ICONS[name]
    return Response(icon_png(side, rounded=use == "any"), media_type="image/png", headers=KEEP_FOR_A_WEEK)


@router.get("/service-worker.js")
async def service_worker(visitor: ThisVisitor) -> Response:
    """It carries its one page with it, so it needs no cache, and nothing in one can go stale or leak."""
    style = static_files()["css/offline.css"].read_text("utf-8")
    source = static_files()["js/service-worker.js"].read_text("utf-8")
    offline = json.dumps(render("offline.html", visitor.language, style=style))
    return Response(f"self.offlinePage = {offline};\n{source}", media_type="text/javascript")
