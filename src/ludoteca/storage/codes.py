"""What each short code leads to."""

from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from typing import Final, Literal

from sqlalchemy import Engine, delete, insert, select
from sqlalchemy.exc import IntegrityError

from ludoteca.core.short_codes import as_issued, random_code
from ludoteca.play.errors import Overtaken
from ludoteca.play.seats import hashed
from ludoteca.storage.database import transaction
from ludoteca.storage.errors import NoSuchCode
from ludoteca.storage.schema import codes

LENGTH: Final = 6
LIFE: Final = timedelta(days=7)
# For a code that works until it is withdrawn.
LASTING: Final = timedelta(days=36_500)
# A code that hands over a seat is longer, and soon worthless.
SEAT_LENGTH: Final = 9
SEAT_LIFE: Final = timedelta(minutes=10)

CodeKind = Literal["table", "room", "seat"]


@dataclass(frozen=True)
class Destination:
    kind: CodeKind
    target: str


class Codes:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine

    def issue(self, kind: CodeKind, target: str, life: timedelta = LIFE) -> str:
        length, life = (SEAT_LENGTH, SEAT_LIFE) if kind == "seat" else (LENGTH, life)
        while True:
            code, now = random_code(length), datetime.now(UTC)
            row = {"digest": hashed(code), "kind": kind, "target": target, "expires_at": now + life}
            try:
                with transaction(self._engine) as connection:
                    connection.execute(delete(codes).where(codes.c.expires_at < now))
                    try:
                        connection.execute(insert(codes), row)
                    except IntegrityError:
                        raise Overtaken("That code is in use.") from None
            except Overtaken:
                continue
            return code

    def find(self, typed: str) -> Destination:
        query = select(codes.c.kind, codes.c.target).where(
            codes.c.digest == hashed(as_issued(typed)), codes.c.expires_at > datetime.now(UTC)
        )
        with transaction(self._engine) as connection:
            row = connection.execute(query).first()
        if row is None:
            raise NoSuchCode
        return Destination(*row)

    def withdraw(self, typed: str) -> None:
        with transaction(self._engine) as connection:
            connection.execute(delete(codes).where(codes.c.digest == hashed(as_issued(typed))))
