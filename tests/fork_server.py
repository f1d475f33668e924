"""Real server processes that start in a blink: each is forked from one process that has done the imports."""

import contextlib
import gc
import json
import os
import signal
import subprocess
import sys
import traceback
from multiprocessing import resource_tracker
from pathlib import Path

import psycopg  # noqa: F401 (imported once here, and not by each server)

import ludoteca
from ludoteca.core.registry import GAMES
from ludoteca.core.text import LANGUAGES
from ludoteca.faces.pictures import portrait_style
from ludoteca.pages.rendering import environment_for
from ludoteca.server.limits import Limits
from ludoteca.server.routes import routers
from ludoteca.server.server import listen, serve
from ludoteca.server.settings import Hosting, settings_from
from ludoteca.storage.database import open_database


class ForkServer:
    def __init__(self, log):
        self.log = log
        with log.open("a") as errors:
            self._process = subprocess.Popen(
                # With -m, each worker that a server spawns would import this module again.
                [
                    sys.executable,
                    "-c",
                    "from tests.fork_server import serve_requests; serve_requests()",
                ],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=errors,
                text=True,
                cwd=Path(__file__).parents[1],
                env=os.environ | {"LUDOTECA_PACE": "0"},
            )

    def ask(self, *order):
        print(json.dumps(order), file=self._process.stdin, flush=True)
        answer = self._process.stdout.readline()
        assert answer, self.log.read_text()
        return json.loads(answer)

    @contextlib.contextmanager
    def serving(self, folder):
        """A server on SQLite in the folder. It must log nothing."""
        self.log.write_text("")
        open_database(url := f"sqlite:///{folder}/ludoteca.sqlite").dispose()
        server = Server(self, url)
        try:
            yield server
        finally:
            server.kill()
        assert self.log.read_text() == ""

    def close(self):
        self._process.communicate()


class Server:
    """Its port stays open between its lives, so a request that comes meanwhile waits for the next."""

    def __init__(self, fork_server, database, rate_limits=True):
        self._fork_server, self._settings = fork_server, (database, rate_limits)
        self.port = fork_server.ask("listen")
        self.address = f"http://127.0.0.1:{self.port}"
        self.start()

    def start(self):
        self.pid = self._fork_server.ask("start", self.port, *self._settings)

    def kill(self):
        status = self._fork_server.ask("kill", self.pid)
        assert status == -signal.SIGKILL, self._fork_server.log.read_text()


class _Parent:
    def __init__(self):
        self._listeners = {}
        self.children = set()

    def listen(self):
        listener = listen("127.0.0.1", 0)
        self._listeners[port := listener.getsockname()[1]] = listener
        return port

    def start(self, port, database, rate_limits):
        if pid := os.fork():
            self.children.add(pid)
            return pid
        if not rate_limits:
            Limits.spend = lambda *_asked, **_times: 0
        try:
            serve(settings_from(database, Hosting()), self._listeners[port], None)
        except BaseException:
            traceback.print_exc()
        os._exit(1)

    def kill(self, pid):
        self.children.remove(pid)
        os.kill(pid, signal.SIGKILL)
        return os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1])


def serve_requests():
    for load in (routers, portrait_style, resource_tracker.ensure_running):
        load()
    for game in GAMES:
        ludoteca.load(game)
    for language in LANGUAGES:
        templates = environment_for(language, "")
        for name in templates.list_templates():
            templates.get_template(name)
    gc.freeze()
    parent = _Parent()
    with contextlib.suppress(KeyboardInterrupt):
        for order, *arguments in map(json.loads, sys.stdin):
            print(json.dumps(getattr(parent, order)(*arguments)), flush=True)
    for pid in list(parent.children):
        parent.kill(pid)
