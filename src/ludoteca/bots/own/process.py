"""Starting a bot's process, asking it within a time limit, and ending it whatever it is doing."""

import contextlib
import json
import os
import queue
import signal
import subprocess
import sys
import threading
import time
import weakref
from typing import Final

from ludoteca.core.events import Json

GLANCE_SECONDS: Final = 0.2
FAREWELL_SECONDS: Final = 1.0
LONGEST_ANSWER: Final = 1 << 16


class ProcessEnded(Exception):
    """Its text says how."""


class WorkerProcess:
    def __init__(self) -> None:
        # Not `multiprocessing`, whose children are told the command line, with its seed and decks.
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-u", "-m", "ludoteca.bots.own.worker"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            # A fixed hash seed keeps the order of a bot's sets, and so its games.
            env={"PYTHONHASHSEED": "0"} | os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
            # Ctrl-C is ours to handle, and whatever the bot starts can be ended along with it.
            start_new_session=True,
        )
        self._requests: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        self._answers: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        # A pipe cannot be waited for with a time limit on every system, but a queue can.
        threading.Thread(
            target=_carry, args=(self._process, self._requests, self._answers), daemon=True
        ).start()
        self.close = weakref.finalize(self, _dismiss, self._process, self._requests)

    def ask(self, request: bytes, seconds: float) -> Json:
        """After `TimeoutError`, `ProcessEnded` or any other error, the process is gone."""
        self._requests.put(request)
        try:
            line = self._next_line(time.monotonic() + seconds)
        except BaseException:
            _kill(self._process)
            self.close()
            raise
        try:
            answer: Json = json.loads(line)
        except ValueError:
            self.close()
            raise ProcessEnded(_manner_of_ending(self._process.returncode)) from None
        return answer

    def _next_line(self, deadline: float) -> bytes:
        """Empty if the process has ended."""
        while (left := deadline - time.monotonic()) > 0:
            with contextlib.suppress(queue.Empty):
                return self._answers.get(timeout=min(left, GLANCE_SECONDS))
            # A child of the bot's can keep the pipe open after the bot has died.
            if self._process.poll() is not None:
                return b""
        raise TimeoutError


def _carry(
    process: subprocess.Popen[bytes], requests: queue.SimpleQueue[bytes], answers: queue.SimpleQueue[bytes]
) -> None:
    assert process.stdin is not None and process.stdout is not None
    with contextlib.suppress(OSError), process.stdout, process.stdin:
        while request := requests.get():
            process.stdin.write(request)
            process.stdin.flush()
            answers.put(process.stdout.readline(LONGEST_ANSWER))
    answers.put(b"")


def _dismiss(process: subprocess.Popen[bytes], requests: queue.SimpleQueue[bytes]) -> None:
    """It first gets a moment to leave by itself, so that a bot can finish its files."""
    requests.put(b"")
    with contextlib.suppress(subprocess.TimeoutExpired):
        process.wait(FAREWELL_SECONDS)
    _kill(process)
    process.wait()


def _kill(process: subprocess.Popen[bytes]) -> None:
    if hasattr(os, "killpg"):
        with contextlib.suppress(ProcessLookupError, PermissionError):
            os.killpg(process.pid, signal.SIGKILL)
    process.kill()


def _manner_of_ending(code: int) -> str:
    if code >= 0:
        return f"its process ended with exit code {code}"
    return f"its process was ended by signal {-code} ({signal.strsignal(-code)})"
