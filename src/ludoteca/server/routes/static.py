"""Styles, scripts and drawings at the addresses that `assets` gives them."""

import mimetypes
from typing import Final

from fastapi import APIRouter, HTTPException
from starlette.responses import Response

from ludoteca.pages import assets

KEEP_FOR_EVER: Final = {"Cache-Control": "public, max-age=31536000, immutable"}

router = APIRouter(include_in_schema=False)


@router.get("/static-{version}/{name:path}")
async def static_file(version: str, name: str) -> Response:
    if (content := assets.content(name)) is None:
        raise HTTPException(404)
    # While servers are updated one by one, a page may ask one of them for another's version.
    headers = KEEP_FOR_EVER if version == assets.version() else None
    return Response(content, media_type=mimetypes.guess_type(name)[0], headers=headers)
