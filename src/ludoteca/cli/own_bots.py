"""Someone's own bot at the terminal. A person's game goes on whatever the bot does."""

from collections.abc import Callable
from typing import Final, TypeVar

from ludoteca.bots import bot
from ludoteca.bots.own import STRIKES
from ludoteca.bots.own.client import BotClient, BotFault
from ludoteca.cli.console import Console
from ludoteca.core.protocols import Bot, Game, View
from ludoteca.locale import Translator

Answer = TypeVar("Answer")

STAND_IN: Final = "normal"


class OwnBot:
    """Each fault is told, and a built-in bot takes that decision."""

    def __init__(self, name: str, game: Game, seed: int, seconds: float, translate: Translator) -> None:
        self._client = BotClient(name, game, seconds)
        self._stand_in = bot(STAND_IN, game, seed)
        self._ = translate
        self._console = Console()
        self._strikes = 0
        try:
            self._client.begin(seed)
        except BotFault as fault:
            self._tell(fault)

    def choose(self, view: View) -> int:
        return self._ask(lambda player: player.choose(view))

    def agrees_to_end(self, view: View) -> bool:
        return self._ask(lambda player: player.agrees_to_end(view))

    def close(self) -> None:
        self._client.close()

    def _ask(self, question: Callable[[Bot], Answer]) -> Answer:
        if self._strikes < STRIKES:
            try:
                answer = question(self._client)
            except BotFault as fault:
                self._tell(fault)
            else:
                self._strikes = 0
                return answer
        return question(self._stand_in)

    def _tell(self, fault: BotFault) -> None:
        _ = self._
        self._strikes = STRIKES if fault.final else self._strikes + 1 if fault.strike else 0
        failed = _("The bot {name} failed: {cause}.", name=self._client.name, cause=fault.cause)
        if self._strikes < STRIKES:
            sequel = _("A built-in bot decides for it this time.")
        else:
            sequel = _("A built-in bot takes its seat from now on.")
        self._console.show(f"{failed} {sequel}", "red")
