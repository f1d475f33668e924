"""The app's stand-in for a server: it answers the requests of one tab."""

import logging
import traceback
from collections.abc import Iterator, Mapping
from typing import Final
from urllib.parse import parse_qsl

from ludoteca.core.clock import Clock
from ludoteca.core.errors import LudotecaError
from ludoteca.core.events import Json
from ludoteca.core.registry import all_specs
from ludoteca.core.text import Text
from ludoteca.jobs.errors import Busy
from ludoteca.locale import translator
from ludoteca.pages.assets import APP_ROOT, ROOT
from ludoteca.pages.rendering import render
from ludoteca.play.errors import NotYours
from ludoteca.play.review.analysis import Worker
from ludoteca.play.review.finished_game import Review
from ludoteca.services.analyses import Analyses
from ludoteca.services.errors import NO_PAGE, status_of
from ludoteca.site.local_cards import LocalCards
from ludoteca.site.local_tables import LocalTables
from ludoteca.site.routing import Answer, Request, Routes
from ludoteca.site.storage import Storage

# A full review would take two minutes on a laptop.
REVIEW_THRIFT: Final = 5
FAULT: Final = Text("Something went wrong. Your games are saved. Reload the page, and try again.")

log = logging.getLogger(__name__)


class App:
    """`built` has, by id, the owner's sets that the app was built with. `thinker` runs the long jobs."""

    def __init__(
        self,
        storage: Storage,
        built: Mapping[str, Json],
        thinker: Worker,
        clock: Clock | None = None,
        pace: float = 1,
    ) -> None:
        self.storage = storage
        self.built = built
        # By game, the id of the set that takes the built-in ones' place.
        self.own_sets: dict[str, str] = {each["game"]: set_id for set_id, each in built.items()}
        self.tables = LocalTables(storage, clock or Clock())
        self.analyses = Analyses(thinker, thinker, REVIEW_THRIFT)
        self.pace = pace
        # The one last looked at, since each of its steps is a request.
        self.review: Review | None = None

    async def answer(self, asked: Json, files: Mapping[str, bytes]) -> Answer:
        """`asked` has `method`, `address`, `language` and `site`, and may have `form`, `body` and `page`."""
        outer = ROOT.set(APP_ROOT)
        try:
            return await self._answer(asked, files)
        except LudotecaError as error:
            # `Busy` speaks of a server. Here it means that the second worker failed.
            return _refusal(asked, status_of(error), FAULT if isinstance(error, Busy) else error.reason)
        except Exception as error:
            log_fault(error)
            return _refusal(asked, 500, FAULT)
        finally:
            ROOT.reset(outer)

    async def _answer(self, asked: Json, files: Mapping[str, bytes]) -> Answer:
        path, _mark, query = asked["address"].partition("?")
        found = next(filter(None, (routes.find(asked["method"], path) for routes in all_routes())), None)
        if found is None:
            raise NotYours(NO_PAGE)
        (handler, parts), fields = found, dict(parse_qsl(query)) | asked.get("form", {})
        while True:
            cards = await LocalCards.read(self.storage, self.built)
            request = Request(self, cards, asked["language"], asked["site"], fields, files, asked.get("body"))
            answer = await handler(request, **parts)
            if await cards.save(self.storage, self.tables.store.progress):
                return answer


def log_fault(error: Exception) -> None:
    """Without the error's own words, which could name a player's cards."""
    for each in error.exceptions if isinstance(error, ExceptionGroup) else [error]:
        log.error("%s at:\n%s", type(each).__name__, "".join(traceback.format_tb(each.__traceback__)))


def all_routes() -> Iterator[Routes]:
    """Each is imported when those before it have no answer, so that a table opens sooner."""
    from ludoteca.site.routes import lobby, tables

    yield from (tables.routes, lobby.routes)
    from ludoteca.site.routes import lessons, my_data, reviews

    yield from (reviews.routes, lessons.routes, my_data.routes)
    from ludoteca.site.routes import campaigns

    yield campaigns.routes
    for spec in all_specs():
        yield from spec.app_routes


def _refusal(asked: Json, status: int, reason: Text | str) -> Answer:
    said = translator(asked["language"]).say(reason)
    if not asked.get("page"):
        return Answer(status, json={"reason": said})
    return Answer(status, html=render("refusal.html", asked["language"], reason=said, query=None))
