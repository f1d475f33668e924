"""Where the server that runs the lab for a set reports on it, so that any server can show it or stop it."""

import secrets
import time
from typing import Final

from sqlalchemy import Engine, delete, select, update

from ludoteca.core.events import Json
from ludoteca.storage.database import insert_for, transaction
from ludoteca.storage.schema import lab_runs

# The oldest answers of a set give way.
MOST_FOR_A_SET: Final = 200


class LabRunStore:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine

    def post(self, set_id: str, subject: str, report: Json) -> str:
        """It takes the place of the last run on that subject. Gives its id."""
        run = {"id": secrets.token_hex(8), "report": report, "reported_at": time.time()}
        upsert = insert_for(self._engine, lab_runs).values(run | {"set_id": set_id, "subject": subject})
        its_own = lab_runs.c.set_id == set_id
        latest = select(lab_runs.c.id).where(its_own).order_by(lab_runs.c.reported_at.desc())
        with transaction(self._engine) as connection:
            connection.execute(upsert.on_conflict_do_update(index_elements=["set_id", "subject"], set_=run))
            oldest = connection.scalars(latest.offset(MOST_FOR_A_SET)).all()
            connection.execute(delete(lab_runs).where(its_own, lab_runs.c.id.in_(oldest)))
        return str(run["id"])

    def report(self, set_id: str, run_id: str, report: Json) -> bool:
        """False once the run has been taken down, which is the sign to stop playing."""
        change = update(lab_runs).where(lab_runs.c.set_id == set_id, lab_runs.c.id == run_id)
        with transaction(self._engine) as connection:
            return connection.execute(change.values(report=report, reported_at=time.time())).rowcount > 0

    def read(self, set_id: str, subject: str) -> Json | None:
        """With its `seconds_old`."""
        query = select(lab_runs).where(lab_runs.c.set_id == set_id, lab_runs.c.subject == subject)
        with transaction(self._engine) as connection:
            row = connection.execute(query).first()
        return None if row is None else row.report | {"seconds_old": time.time() - row.reported_at}

    def take_down(self, set_id: str, subject: str) -> None:
        with transaction(self._engine) as connection:
            connection.execute(
                delete(lab_runs).where(lab_runs.c.set_id == set_id, lab_runs.c.subject == subject)
            )
