"""A table as markup, for a browser."""

from typing import Final
from weakref import WeakKeyDictionary

from pydantic import BaseModel, Field
from starlette.requests import HTTPConnection

from ludoteca.core.events import Json
from ludoteca.locale import translator
from ludoteca.pages.game_page import board_of
from ludoteca.pages.qr import qr_svg
from ludoteca.pages.rendering import render
from ludoteca.pages.changed_parts import ChangedParts, Drawings, WholePage
from ludoteca.pages.players import players_at
from ludoteca.pages.table_view import Stage
from ludoteca.play.table import Table
from ludoteca.play.viewer import Viewer
from ludoteca.server.addresses import public_address, reaches_others
from ludoteca.storage.codes import in_groups

_DRAWINGS: Final[WeakKeyDictionary[Table, Drawings]] = WeakKeyDictionary()


class Snapshot(BaseModel):
    """The table as one browser sees it."""

    entries: int = Field(description="Grows with every action, so that a late snapshot can be dropped.")
    moves_played: int
    html: str


class Screen:
    """Each call gives a `Snapshot` for orjson to write. `in_parts` leaves out what the last one held."""

    def __init__(
        self, viewer: Viewer, language: str, connection: HTTPConnection, *, in_parts: bool = False
    ) -> None:
        self._viewer = viewer
        self._language = language
        self._connection = connection
        self._parts = ChangedParts(_DRAWINGS.setdefault(viewer.table, {})) if in_parts else None
        self._stage = Stage(viewer, language)

    def __call__(self) -> Json:
        table, language = self._viewer.table, self._language
        numbers = {"entries": len(table.match.entries), "moves_played": table.match.moves_played}
        if table.config.waiting:
            return numbers | {"html": render("table/seats.html", language, **self.waiting_room())}
        stage = self._stage if self._parts else Stage(self._viewer, language)
        html = render(
            f"{table.match.game.name}/board.html",
            language,
            scene=stage.scene(),
            parts=self._parts or WholePage(),
        )
        return numbers | {"html": html} | (self._parts.take() if self._parts else {})

    def waiting_room(self) -> Json:
        table, mine, connection = self._viewer.table, self._viewer.mine, self._connection
        config, game = table.config, table.match.game
        link = public_address(connection, f"/tables/{table.id}")
        return {
            "table_id": table.id,
            "game": game.name,
            "rules": board_of(game.name).rules_of(game),
            "config": config,
            "players": players_at(config, table.present, mine, translator(self._language)),
            "seated": bool(mine),
            "hosting": config.host in mine,
            "code": in_groups(config.code),
            "link": link,
            "qr": qr_svg(link),
            "home": public_address(connection, "/"),
            "reaches_others": reaches_others(connection),
        }
