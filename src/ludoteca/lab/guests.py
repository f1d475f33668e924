"""People's own bots in many games. Each keeps its process from one game to the next."""

import contextlib
from collections.abc import Callable, Generator, Iterable
from contextvars import ContextVar
from typing import Final, Generic

from ludoteca.bots import bot
from ludoteca.bots.own.client import BotClient, BotFault
from ludoteca.bots.own.loading import is_own
from ludoteca.core.errors import LudotecaError
from ludoteca.core.protocols import Bot, Game
from ludoteca.lab.runner import Batch, Result, Workers


class Guests:
    """`seconds` is for each decision."""

    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        self._clients: dict[tuple[str, int], BotClient] = {}

    def player(self, name: str, place: int, game: Game, seed: int) -> Bot:
        """For a new game. `place` tells apart two bots of one name. A built-in bot needs no process."""
        if not is_own(name):
            return bot(name, game, seed)
        if (name, place) not in self._clients:
            self._clients[name, place] = BotClient(name, game, self._seconds)
        self._clients[name, place].begin(seed, game)
        return self._clients[name, place]

    def close(self) -> None:
        for client in self._clients.values():
            client.close()


# Only `WorkersWithGuests` sets it, so no experiment that a server runs can import a bot.
current_guests: Final[ContextVar[Guests | None]] = ContextVar("current_guests", default=None)


class WorkersWithGuests:
    """Lets the work seat own bots. A fault ends the run, since a forfeit would falsify what is measured."""

    def __init__(self, workers: Workers, seconds: float) -> None:
        self._workers = workers
        self._seconds = seconds

    def map(
        self,
        work: Callable[[Batch], Result],
        batches: Iterable[Batch],
        while_waiting: Callable[[], object] = lambda: None,
    ) -> Generator[Result, None, None]:
        with contextlib.closing(Guests(self._seconds)) as guests:
            yield from self._workers.map(_Work(work, guests), batches, while_waiting)


class _Work(Generic[Batch, Result]):
    def __init__(self, work: Callable[[Batch], Result], guests: Guests) -> None:
        self._work = work
        self._guests = guests

    def __call__(self, batch: Batch) -> Result:
        token = current_guests.set(self._guests)
        try:
            return self._work(batch)
        except BotFault as fault:
            raise _stopped_by(fault) from None
        finally:
            current_guests.reset(token)


def files_digest(name: str, game: Game, seconds: float) -> str:
    """It changes with any file that the bot reads while it is imported and made."""
    with contextlib.closing(BotClient(name, game, seconds)) as client:
        try:
            return client.files_digest()
        except BotFault as fault:
            raise _stopped_by(fault) from None


def _stopped_by(fault: BotFault) -> LudotecaError:
    return LudotecaError(f"Your bot failed, so the run has stopped: {fault.cause}.")
