"""Where the server that plays a deck's trial reports on it, so that any server can show it or stop it."""

import secrets
import time
from dataclasses import dataclass
from typing import Final

from sqlalchemy import (
    JSON,
    Column,
    ColumnElement,
    Double,
    Engine,
    ForeignKey,
    String,
    Table,
    delete,
    insert,
    select,
    update,
)

from ludoteca.core.events import Json
from ludoteca.storage.database import transaction
from ludoteca.storage.schema import decks, metadata

trials: Final = Table(
    "trials",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("deck_id", ForeignKey("decks.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("report", JSON, nullable=False),
    Column("reported_at", Double, nullable=False),
)


@dataclass(frozen=True)
class Notice:
    report: Json
    seconds_old: float


class TrialStore:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine

    def post(self, owner: str, deck_id: str, report: Json) -> str:
        """It takes the place of the owner's last trial. Gives its id."""
        trial_id = secrets.token_hex(8)
        row = {"id": trial_id, "deck_id": deck_id, "report": report}
        with transaction(self._engine) as connection:
            connection.execute(delete(trials).where(_of(owner)))
            connection.execute(insert(trials), row | {"reported_at": time.time()})
        return trial_id

    def report(self, trial_id: str, report: Json) -> bool:
        """False once the trial has been taken down, which is the sign to stop playing."""
        change = update(trials).where(trials.c.id == trial_id)
        with transaction(self._engine) as connection:
            return connection.execute(change, {"report": report, "reported_at": time.time()}).rowcount > 0

    def read(self, owner: str) -> Notice | None:
        with transaction(self._engine) as connection:
            row = connection.execute(select(trials).where(_of(owner)).order_by(trials.c.id)).first()
        return None if row is None else Notice(row.report, time.time() - row.reported_at)

    def keep_proposals(self, owner: str, deck_id: str) -> None:
        """The owner's last trial, a finished search for swaps, now outlasts later trials."""
        last = select(trials.c.report).where(_of(owner), trials.c.deck_id == deck_id)
        with transaction(self._engine) as connection:
            connection.execute(delete(trials).where(trials.c.id == deck_id, last.correlate(None).exists()))
            connection.execute(update(trials).where(_of(owner), trials.c.deck_id == deck_id), {"id": deck_id})

    def proposals(self, deck_id: str) -> Json | None:
        with transaction(self._engine) as connection:
            return connection.execute(select(trials.c.report).where(trials.c.id == deck_id)).scalar()

    def take_down(self, owner: str) -> None:
        with transaction(self._engine) as connection:
            connection.execute(delete(trials).where(_of(owner)))

    def abandon(self, trial_id: str) -> None:
        with transaction(self._engine) as connection:
            connection.execute(delete(trials).where(trials.c.id == trial_id))


def _of(owner: str) -> ColumnElement[bool]:
    """Not the kept proposals, which have their deck's id for their own."""
    owners = select(decks.c.id).where(decks.c.token_hash == owner)
    return trials.c.deck_id.in_(owners) & (trials.c.id != trials.c.deck_id)
