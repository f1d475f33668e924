"""Someone's bot, kept in a process of its own so that nothing it does can stop the games."""

from typing import Final, Literal

from ludoteca.bots.own.ipc import packed
from ludoteca.bots.own.loading import NoSuchBot
from ludoteca.bots.own.process import ProcessEnded, WorkerProcess
from ludoteca.core.errors import IllegalMove, LudotecaError
from ludoteca.core.events import Json
from ludoteca.core.protocols import Game, View

# Importing a library or reading a model takes longer than a move.
LOADING_FACTOR: Final = 4
LEAST_LOADING_SECONDS: Final = 2.0
# Python's own start, which is not the bot's doing.
STARTING_SECONDS: Final = 120.0

FaultKind = Literal["crash", "timeout", "illegal_move", "withdrawn"]
OCCASIONS: Final = {"load": "at import", "make": "in its constructor"}


class BotFault(Exception):
    """`strike`: it cost the bot its process, which is slow to replace. `final`: it cannot be imported."""

    def __init__(self, kind: FaultKind, cause: str, strike: bool = False, final: bool = False) -> None:
        super().__init__(kind, cause, strike, final)
        self.kind = kind
        self.cause = cause
        self.strike = strike
        self.final = final


class BotClient:
    """Its methods raise `BotFault` for whatever the bot does wrong. It can be asked again afterwards."""

    def __init__(self, name: str, game: Game, seconds: float) -> None:
        self.name = name
        self._given_game = game
        self._game = game.without_secrets()
        self._seconds = seconds
        self._process: WorkerProcess | None = None
        self._seed = 0
        self._is_made = False

    def begin(self, seed: int, game: Game | None = None) -> None:
        """A new instance of the bot, for a new game. With `game`, the cards or the rules may be others."""
        self._seed, self._is_made = seed, False
        if game is not None and game is not self._given_game:
            self._given_game, told = game, game.without_secrets()
            try:
                if self._process is not None:
                    self._ask("change_game", told, STARTING_SECONDS)
            finally:
                self._game = told
        self._prepare()

    def files_digest(self) -> str:
        self._prepare()
        return str(self._ask("files_digest", None, STARTING_SECONDS)["digest"])

    def choose(self, view: View) -> int:
        self._prepare()
        answer = self._ask("choose", view, self._seconds)
        if "move" not in answer:
            raise BotFault("illegal_move", f"it returned {answer['not_a_move']}, which is not a move number")
        move: int = answer["move"]
        if move not in view.legal_moves():
            raise BotFault("illegal_move", f"it chose {_spelled_out(move, view)}, which was not legal")
        return move

    def agrees_to_end(self, view: View) -> bool:
        self._prepare()
        return bool(self._ask("agrees_to_end", view, self._seconds)["agrees"])

    def close(self) -> None:
        if self._process is not None:
            self._process.close()
        self._process, self._is_made = None, False

    def _prepare(self) -> None:
        patience = max(LEAST_LOADING_SECONDS, LOADING_FACTOR * self._seconds)
        if self._process is None:
            self._start()
            try:
                self._ask("load", None, patience)
            except BotFault as fault:
                self.close()
                raise BotFault(fault.kind, fault.cause, strike=True, final=True) from None
        if not self._is_made:
            self._ask("make", self._seed, patience)
            self._is_made = True

    def _start(self) -> None:
        try:
            process = WorkerProcess()
            process.ask(packed((self.name, self._game)), STARTING_SECONDS)
        except (OSError, ProcessEnded) as error:
            cause = str(error) or "it did not answer"
            raise LudotecaError(f"Python could not be started for {self.name}: {cause}.") from None
        self._process = process

    def _ask(self, request: str, argument: object, seconds: float) -> Json:
        assert self._process is not None
        occasion = OCCASIONS.get(request, f"in {request}")
        try:
            answer = self._process.ask(packed((request, argument, seconds), self._game), seconds)
        except TimeoutError:
            self.close()
            raise BotFault("timeout", f"it took over {seconds:g} s {occasion}", strike=True) from None
        except ProcessEnded as manner:
            self.close()
            raise BotFault("crash", f"{manner} {occasion}", strike=True) from None
        if "no_such_bot" in answer:
            self.close()
            raise NoSuchBot(answer["no_such_bot"])
        if "raised" in answer:
            raise BotFault("crash", f"{occasion} it raised {answer['raised']}")
        return answer


def _spelled_out(move: int, view: View) -> str:
    try:
        return f'{move} ("{view.notation(move)}")'
    except IllegalMove:
        return str(move)
