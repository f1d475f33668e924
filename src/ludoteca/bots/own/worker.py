"""The process in which one bot runs. It reads pickled requests, and answers each with a line of JSON."""

import faulthandler
import hashlib
import json
import operator
import os
import random
import reprlib
import sys
import traceback
from collections.abc import Callable
from pathlib import Path
from typing import Any, Final

from ludoteca.bots.own.ipc import unpacked
from ludoteca.bots.own.loading import NoSuchBot, find_maker, make
from ludoteca.core.events import Json
from ludoteca.core.protocols import Bot, Game, View

# By then the parent has ended this process, unless it was killed itself.
GRACE_SECONDS: Final = 3.0
LONGEST_CAUSE: Final = 300
OUR_FOLDER: Final = Path(__file__).parents[2]


class BotWorker:
    """Each public method is a request."""

    def __init__(self, name: str, game: Game) -> None:
        self._name = name
        self.game = game
        self._opened: set[str] = set()
        self._maker: Callable[..., Bot]
        self._bot: Bot

    def load(self, _: None) -> Json:
        sys.addaudithook(self._note_opened_file)
        self._maker = find_maker(self._name)
        return {}

    def change_game(self, game: Game) -> Json:
        self.game = game
        return {}

    def files_digest(self, _: None) -> Json:
        """Of the size and the time of each file that the bot has imported or read, such as its weights."""
        modules = {getattr(module, "__file__", None) or "" for module in list(sys.modules.values())}
        files = [Path(name) for name in sorted(modules | self._opened) if not _is_library(name)]
        stats = [
            (str(each), each.stat()) for each in files if each.is_file() and each.parent.name != "__pycache__"
        ]
        facts = [(name, stat.st_size, stat.st_mtime_ns) for name, stat in stats]
        return {"digest": hashlib.blake2b(ascii(facts).encode(), digest_size=8).hexdigest()}

    def make(self, seed: int) -> Json:
        # So that a bot that calls `random.choice` repeats its games too.
        random.seed(seed)
        self._bot = make(self._maker, self._name, self.game, seed)
        return {}

    def choose(self, view: View) -> Json:
        move: Any = self._bot.choose(view)
        try:
            if not isinstance(move, bool) and abs(number := operator.index(move)) < 2**31:
                return {"move": number}
        except TypeError:
            pass
        return {"not_a_move": reprlib.repr(move)}

    def agrees_to_end(self, view: View) -> Json:
        return {"agrees": hasattr(self._bot, "agrees_to_end") and bool(self._bot.agrees_to_end(view))}

    def _note_opened_file(self, event: str, arguments: tuple[Any, ...]) -> None:
        if event == "open" and isinstance(arguments[0], str | os.PathLike):
            self._opened.add(os.fsdecode(arguments[0]))


def serve() -> None:
    # The bot gets no input, and what it prints goes to standard error, also from C.
    with os.fdopen(os.dup(0), "rb") as requests, os.fdopen(os.dup(1), "wb", buffering=0) as answers:
        nowhere = os.open(os.devnull, os.O_RDWR)
        os.dup2(nowhere, 0)
        os.dup2(2, 1)
        try:
            name, game = unpacked(requests)
            worker = BotWorker(name, game)
            answers.write(b"{}\n")
            while True:
                request, argument, seconds = unpacked(requests, worker.game)
                # This watchdog is a thread in C, which works even while the bot holds the interpreter.
                faulthandler.dump_traceback_later(seconds + GRACE_SECONDS, file=nowhere, exit=True)
                answer = _answer(getattr(worker, request), argument)
                faulthandler.cancel_dump_traceback_later()
                answers.write(json.dumps(answer).encode() + b"\n")
        except (EOFError, BrokenPipeError):
            faulthandler.dump_traceback_later(GRACE_SECONDS, file=nowhere, exit=True)


def _answer(request: Callable[[Any], Json], argument: object) -> Json:
    try:
        return request(argument)
    except NoSuchBot as refusal:
        return {"no_such_bot": str(refusal)}
    except BaseException as error:
        return {"raised": _cause_of(error)}


def _cause_of(error: BaseException) -> str:
    """With the last line of the bot's own that it passed."""
    told = traceback.TracebackException.from_exception(error)
    if isinstance(error, SyntaxError):
        return f"{type(error).__name__}: {error}"[:LONGEST_CAUSE]
    what = " ".join("".join(told.format_exception_only()).split())[:LONGEST_CAUSE]
    for frame in reversed(told.stack):
        if not _is_library(frame.filename):
            return f"{what} ({Path(frame.filename).name}, line {frame.lineno})"
    return what


def _is_library(filename: str) -> bool:
    homes = (OUR_FOLDER, Path(random.__file__).parent)
    return filename.startswith("<") or any(map(Path(filename).is_relative_to, homes))


if __name__ == "__main__":
    serve()
