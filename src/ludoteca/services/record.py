"""What My record is drawn from."""

from ludoteca.core.events import Json
from ludoteca.core.registry import GAMES
from ludoteca.progress.record import GameRecord
from ludoteca.progress.store import ProgressStore


async def record_context(progress: ProgressStore) -> Json:
    results = await progress.results()
    return {"records": {game: GameRecord(game, results) for game in GAMES}}
