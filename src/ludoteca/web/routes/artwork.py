"""The pictures and the typeface, served from the packages that hold them."""

from importlib.resources import files
from typing import Annotated, Final

from fastapi import APIRouter, Query
from starlette.responses import Response

from ludoteca.faces.pictures import MAX_LENGTH, picture_svg

KEEP_FOR_A_WEEK: Final = {"Cache-Control": "public, max-age=604800"}

router = APIRouter()


@router.get("/picture", response_class=Response)
def picture(of: Annotated[str, Query(max_length=MAX_LENGTH)]) -> Response:
    """The SVG for a card's `picture` cell: an emoji, or a portrait."""
    return Response(picture_svg(of), media_type="image/svg+xml", headers=KEEP_FOR_A_WEEK)


@router.get("/typeface.ttf", include_in_schema=False)
def typeface() -> Response:
    font = files("fontpkg_fredoka") / "files" / "Fredoka[wdth,wght].ttf"
    return Response(font.read_bytes(), media_type="font/ttf", headers=KEEP_FOR_A_WEEK)
