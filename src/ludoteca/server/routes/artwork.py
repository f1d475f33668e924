"""The pictures and the typeface."""

import mimetypes
from typing import Annotated, Final

from fastapi import APIRouter, Query, Request
from starlette.responses import Response

from ludoteca.faces import FALLBACK
from ludoteca.faces.pictures import picture_svg
from ludoteca.pages.assets import typeface_file
from ludoteca.play.seats import hashed
from ludoteca.server.visitor import open_tables_of, visitor_of
from ludoteca.sheets.bundles import is_picture_file
from ludoteca.sheets.limits import MAX_PICTURE_CELL_LENGTH
from ludoteca.storage.picture_access import picture_for

KEEP_FOR_A_WEEK: Final = {"Cache-Control": "public, max-age=604800"}
# By cookie, so that the next child at a shared computer gets none from its cache.
KEEP_PRIVATELY: Final = {"Cache-Control": "private, max-age=604800", "Vary": "Cookie"}

router = APIRouter()


@router.get("/picture", response_class=Response)
def picture(of: Annotated[str, Query(max_length=MAX_PICTURE_CELL_LENGTH)], request: Request) -> Response:
    """A card's `picture`: SVG for an emoji or a portrait, or an uploaded file."""
    if not is_picture_file(of):
        return Response(picture_svg(of), media_type="image/svg+xml", headers=KEEP_FOR_A_WEEK)
    own = picture_for(open_tables_of(request).store.engine, hashed(visitor_of(request).token), of)
    if own is None:
        # For a spectator, and for a game that has outlived its set.
        return Response(picture_svg(FALLBACK), media_type="image/svg+xml")
    return Response(own, media_type=mimetypes.guess_type(of)[0], headers=KEEP_PRIVATELY)


@router.get("/typeface.ttf", include_in_schema=False)
def typeface() -> Response:
    return Response(typeface_file(), media_type="font/ttf", headers=KEEP_FOR_A_WEEK)
