"""What a load balancer and a monitor ask for."""

import asyncio
from typing import Final

from fastapi import APIRouter, Request
from sqlalchemy import Engine, select
from starlette.responses import PlainTextResponse, Response

from ludoteca.play.errors import StoreFailed
from ludoteca.server.metrics import exposition
from ludoteca.server.refusals import Refusal
from ludoteca.server.visitor import TheOpenTables
from ludoteca.storage.database import transaction
from ludoteca.storage.schema import tables

PATIENCE_SECONDS: Final = 3

router = APIRouter()


@router.get("/healthz", responses={503: {"model": Refusal}})
@router.head("/healthz", include_in_schema=False)
async def health(request: Request, open_tables: TheOpenTables) -> dict[str, str]:
    """200 while the database answers and is whole."""
    try:
        async with asyncio.timeout(PATIENCE_SECONDS):
            await asyncio.to_thread(_read_a_row, open_tables.store.engine)
    except TimeoutError:
        raise StoreFailed from None
    await request.app.state.retention_task.damage_check.require_whole()
    return {"status": "ok"}


@router.get("/metrics", response_class=PlainTextResponse)
def metrics() -> Response:
    """In Prometheus's text format."""
    return Response(exposition(), media_type="text/plain; version=0.0.4")


def _read_a_row(engine: Engine) -> None:
    with transaction(engine) as connection:
        connection.execute(select(tables.c.game).limit(1)).first()
