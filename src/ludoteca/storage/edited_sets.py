"""One browser's own card sets as the editor reads and changes them."""

from collections.abc import Callable, Mapping
from datetime import UTC, datetime

from sqlalchemy import select, update

from ludoteca.editor.changes import Change, refuse_growth_past_limits
from ludoteca.editor.history import History
from ludoteca.services.errors import NoSuchSet
from ludoteca.storage.database import insert_for, transaction
from ludoteca.storage.schema import card_sets, pictures
from ludoteca.storage.set_history import history_of, picture_sizes_of, save_sheet
from ludoteca.storage.set_store import SetStore


class EditedSets(SetStore):
    def open(self, game: str, set_id: str) -> tuple[str, History]:
        """With its name."""
        query = select(card_sets.c.name).where(self._kept, card_sets.c.id == set_id, card_sets.c.game == game)
        with transaction(self._engine) as connection:
            if (name := connection.scalar(query)) is None:
                raise NoSuchSet
            return name, history_of(connection, set_id)

    def change(
        self, game: str, set_id: str, make: Callable[[History], Change], photos: Mapping[str, bytes]
    ) -> History:
        """`make` is slow, so no writer waits for it. It is asked again if another change came first."""
        while True:
            _name, history = self.open(game, set_id)
            sheet, summary = make(history)
            if sheet == history.sheet:
                return history
            as_read = update(card_sets).where(
                card_sets.c.id == set_id, card_sets.c.revision == history.revision
            )
            with transaction(self._engine) as connection:
                if not connection.execute(as_read, {"saved_at": datetime.now(UTC)}).rowcount:
                    continue
                before = self._bytes_kept(connection)
                for name, content in photos.items():
                    row = {"set_id": set_id, "name": name, "content": content}
                    connection.execute(insert_for(self._engine, pictures).on_conflict_do_nothing(), row)
                refuse_growth_past_limits(history.sheet, sheet, picture_sizes_of(connection, set_id))
                saved = save_sheet(connection, set_id, sheet, summary)
                self._refuse_growth_past_limit(connection, before)
                return saved
