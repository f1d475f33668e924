"""The log, on standard error. An id is an invitation, so no line holds one, nor a token, a code or a seed."""

import logging
import re
import traceback
from typing import Final

# Ids, hashes, seeds and tokens. We log none, but a library may quote what it was handed.
SECRET_LOOKING: Final = re.compile(r"[\w-]{43,}|[0-9a-f]{16,}")


class Discreet(logging.Formatter):
    """An exception's message may quote a card or a code, so its kind and its place stand for it."""

    def __init__(self, *, with_messages: bool) -> None:
        super().__init__("%(asctime)s %(levelname)s [%(process)d] %(name)s: %(message)s")
        self._with_messages = with_messages

    def format(self, record: logging.LogRecord) -> str:
        # asyncio goes on to describe the failed task, with its exception's message.
        record.message = SECRET_LOOKING.sub("…", record.getMessage().partition("\n")[0])
        record.asctime = self.formatTime(record)
        error = record.exc_info[1] if record.exc_info else None
        return self.formatMessage(record) + ("" if error is None else self._described(error))

    def _described(self, error: BaseException) -> str:
        place = "".join(traceback.format_tb(error.__traceback__))
        message = f": {SECRET_LOOKING.sub('…', str(error))}" if self._with_messages else ""
        inner = error.exceptions if isinstance(error, BaseExceptionGroup) else [error.__cause__]
        causes = "".join(self._described(cause) for cause in inner if cause is not None)
        return f"{causes}\nTraceback (most recent call last):\n{place}{type(error).__name__}{message}"


def set_up_logging(level: str) -> None:
    """The level is Ludoteca's own. Libraries say only what goes wrong."""
    handler = logging.StreamHandler()
    handler.setFormatter(Discreet(with_messages=level == "debug"))
    handler.setLevel(level.upper())
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.getLogger("ludoteca").setLevel(level.upper())
    # It quotes the bytes of a form that it cannot read, and the sender gets a refusal anyway.
    logging.getLogger("python_multipart").setLevel(logging.CRITICAL)
