"""A request's own card set, open in the editor, and what its pages show."""

from collections.abc import Callable, Mapping
from datetime import UTC, datetime
from types import MappingProxyType
from typing import Annotated, Final

from babel.dates import format_timedelta
from fastapi import Depends, Path
from starlette.requests import HTTPConnection
from starlette.responses import Response

from ludoteca.card_sets.user_cards import MAX_NAME_LENGTH
from ludoteca.core.events import Json
from ludoteca.editor.changes import Change
from ludoteca.editor.edited_set import EditedSet
from ludoteca.editor.history import History
from ludoteca.editor.lab_tasks import CARD, digest_for
from ludoteca.faces.portraits import portrait_choices
from ludoteca.locale import translator
from ludoteca.pages.assets import root
from ludoteca.pages.rendering import render
from ludoteca.play.seats import hashed
from ludoteca.server.lab_runs import LabRuns
from ludoteca.server.responses import page, see_other
from ludoteca.server.visitor import KnownGame, ThisVisitor, open_tables_of
from ludoteca.sheets.limits import MAX_PICTURE_BYTES
from ludoteca.storage.edited_sets import EditedSets
from ludoteca.storage.sharing_store import SharingStore

NO_PHOTOS: Final[Mapping[str, bytes]] = MappingProxyType({})


class OpenedSet:
    def __init__(
        self,
        game: KnownGame,
        set_id: Annotated[str, Path(max_length=32)],
        connection: HTTPConnection,
        visitor: ThisVisitor,
    ) -> None:
        self.game, self.id, self.visitor = game, set_id, visitor
        self.owner, self.translate = hashed(visitor.token), translator(visitor.language)
        self.path = f"/editor/{game}/{set_id}"
        self.lab: LabRuns = connection.app.state.lab_runs
        engine = open_tables_of(connection).store.engine
        self.sets, self._sharing = EditedSets(engine, self.owner), SharingStore(engine, self.owner)
        self.name, self.history = self.sets.open(game, set_id)
        self.edited = EditedSet(game, self.history.sheet)
        self._was_refused = "changed" in connection.query_params

    def change(
        self, make: Callable[[EditedSet, History], Change], photos: Mapping[str, bytes] = NO_PHOTOS
    ) -> None:
        """From the set as it is at that moment, which is also what this then shows if `make` refuses."""

        def made(history: History) -> Change:
            self._see(history)
            return make(self.edited, history)

        self._see(self.sets.change(self.game, self.id, made, photos))

    def page(self, template: str, **context: object) -> Response:
        return page(f"editor/{template}.html", self.visitor, **self._context(), **context)

    def part(self, template: str, **context: object) -> str:
        return render(f"editor/{template}.html", self.visitor.language, **self._context(), **context)

    def see(self, below: str = "") -> Response:
        return see_other(self.path + below, self.visitor)

    def overview_context(self) -> Json:
        return {
            "cards": self.edited.cards(self.translate),
            "missing": self.edited.set_problems,
            "is_small": bool(self.edited.editor.missing_rows(self.edited.finished_sheet())),
            "longest_name": MAX_NAME_LENGTH,
            "has_changes": self._has_changes_to_publish(),
        }

    def card_context(self, card_id: str) -> Json:
        place = self.edited.place_of(card_id)
        cards = self.edited.cards(self.translate)
        names = [each.name.casefold() for each in cards]
        peers = [each.id for each in cards if each.kind == cards[place].kind]
        return {
            "card": cards[place],
            "shares_its_name": names.count(names[place]) > 1 and bool(names[place]),
            "next_card": peers[(peers.index(card_id) + 1) % len(peers)],
            "fields": self.edited.fields(card_id, self.translate),
            "portrait": portrait_choices(cards[place].row.get("picture", "")),
            "run": self.run(CARD + card_id),
            "most_photo_bytes": MAX_PICTURE_BYTES,
        }

    def history_context(self) -> Json:
        now, language = datetime.now(UTC), self.visitor.language
        ages = [
            format_timedelta(edit.saved_at - now, add_direction=True, locale=language)
            for edit in self.history.edits
        ]
        return {"edits": list(zip(self.history.edits, ages, strict=True))}

    def run(self, subject: str) -> Json:
        """`report` is `None` if the lab has not been asked."""
        report = self.lab.read(self.id, subject)
        return {
            "subject": subject,
            "report": report,
            "answer": report and report["answers"] and report["answers"][self.visitor.language],
            "is_old": report and report["digest"] != digest_for(self.edited, subject),
        }

    def _has_changes_to_publish(self) -> bool:
        if (published := self._sharing.of(self.id)) is None:
            return False
        saved, sheet = self.sets.find(self.id)
        return published.differs_from(saved, sheet.with_only(self.edited.vocabulary))

    def _see(self, history: History) -> None:
        if history.revision != self.history.revision:
            self.history, self.edited = history, EditedSet(self.game, history.sheet)

    def _context(self) -> Json:
        return {
            "game": self.game,
            "set_id": self.id,
            "set_title": self.name,
            "address": root() + self.path,
            "history": self.history,
            "edited": self.edited,
            "was_refused": self._was_refused,
        }


ThisSet = Annotated[OpenedSet, Depends(OpenedSet)]
