"""Every built-in card of a game, to browse."""

import functools
from dataclasses import dataclass

from fastapi import APIRouter
from starlette.responses import HTMLResponse, Response

from ludoteca.card_sets.check import check_file
from ludoteca.core.events import Json
from ludoteca.core.registry import spec_of
from ludoteca.locale import translator
from ludoteca.server.responses import page
from ludoteca.server.visitor import KnownGame, ThisVisitor

router = APIRouter(prefix="/gallery")


@dataclass(frozen=True)
class GalleryCard:
    card: Json
    # The sets that hold it just like this.
    sets: list[str]


@router.get("/{game}", response_class=HTMLResponse)
def gallery(game: KnownGame, visitor: ThisVisitor) -> Response:
    exhibits = _exhibits(game, visitor.language)
    return page("cards/gallery.html", visitor, game=game, exhibits=exhibits, sets=spec_of(game).page.sets)


@functools.cache
def _exhibits(game: str, language: str) -> dict[str, list[GalleryCard]]:
    """By kind."""
    versions: dict[str, list[tuple[str, Json]]] = {}
    for name in spec_of(game).page.sets:
        for card in check_file(game, name).printed(translator(language)):
            versions.setdefault(card["id"], []).append((name, card))
    by_kind: dict[str, list[GalleryCard]] = {}
    for found in versions.values():
        for place, (_name, card) in enumerate(found):
            if all(card != earlier for _, earlier in found[:place]):
                sets = [name for name, same in found if same == card]
                by_kind.setdefault(card["kind"], []).append(GalleryCard(card, sets))
    return by_kind
