"""What My record is drawn from."""

from ludoteca.core.events import Json
from ludoteca.core.registry import GAMES
from ludoteca.progress.record import GameRecord
from ludoteca.progress.store import ProgressStore


async def record_context(progress: ProgressStore) -> Json:
    results = await progress.results()
    records = [(game, GameRecord(game, results)) for game in GAMES]
    # A phone shows only the first.
    return {"records": dict(sorted(records, key=lambda each: -sum(each[1].total)))}
