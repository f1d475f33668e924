"""What My record is drawn from."""

from ludoteca.core.events import Json
from ludoteca.core.registry import GAMES
from ludoteca.progress.record import GameRecord
from ludoteca.progress.store import ProgressStore


async def record_context(progress: ProgressStore, first: str) -> Json:
    """A phone shows only the first game: the one that is asked for, or else the one played most."""
    results = await progress.results()
    records = [(game, GameRecord(game, results)) for game in GAMES]
    return {"records": dict(sorted(records, key=lambda each: (each[0] != first, -sum(each[1].total))))}
