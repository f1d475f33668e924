"""A card set's history in the database. Every change of a kept set's sheet goes through `save_sheet`."""

from dataclasses import asdict
from datetime import UTC, datetime

from sqlalchemy import Connection, delete, func, insert, select, update

from ludoteca.core.events import Json
from ludoteca.editor.history import Action, Edit, History, Summary
from ludoteca.storage.picture_access import pictures_in_play
from ludoteca.storage.schema import card_sets, decks, pictures, set_edits
from ludoteca.storage.trial_store import trials


def history_of(connection: Connection, set_id: str) -> History:
    now = connection.execute(select(card_sets).where(card_sets.c.id == set_id)).one()
    query = select(set_edits).where(set_edits.c.set_id == set_id, set_edits.c.revision <= now.revision)
    edits = [
        Edit(
            row.revision,
            # SQLite forgets the time zone.
            row.saved_at if row.saved_at.tzinfo else row.saved_at.replace(tzinfo=UTC),
            **row.change | {"summary": Summary(**row.change["summary"])},
        )
        for row in connection.execute(query.order_by(set_edits.c.revision.desc()))
    ]
    return History(now.sheet, now.revision, edits)


def picture_sizes_of(connection: Connection, set_id: str) -> dict[str, int]:
    query = select(pictures.c.name, func.length(pictures.c.content)).where(pictures.c.set_id == set_id)
    return {row[0]: row[1] for row in connection.execute(query)}


def save_sheet(connection: Connection, set_id: str, sheet: Json, what: Summary | Action) -> History:
    """Call it once the transaction has written to the set's row, and has added the sheet's new pictures."""
    picture_sizes = picture_sizes_of(connection, set_id)
    summary = what if isinstance(what, Summary) else Summary(what)
    history = history_of(connection, set_id).after(sheet, summary, datetime.now(UTC)).trimmed(picture_sizes)

    connection.execute(
        update(card_sets).where(card_sets.c.id == set_id), {"sheet": sheet, "revision": history.revision}
    )
    kept = [edit.revision for edit in history.edits]
    connection.execute(
        delete(set_edits).where(set_edits.c.set_id == set_id, set_edits.c.revision.not_in(kept))
    )
    change = asdict(history.edits[0])
    row = {"set_id": set_id, "revision": change.pop("revision"), "saved_at": change.pop("saved_at")}
    connection.execute(insert(set_edits), row | {"change": change})
    if unused := picture_sizes.keys() - history.pictures():
        unused -= pictures_in_play(connection, set_id)
        connection.execute(delete(pictures).where(pictures.c.set_id == set_id, pictures.c.name.in_(unused)))
    # What the bots found of a deck held for the old cards.
    connection.execute(
        delete(trials).where(trials.c.deck_id.in_(select(decks.c.id).where(decks.c.set_id == set_id)))
    )
    return history
