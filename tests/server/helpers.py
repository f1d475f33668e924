"""Reading pages, and running a real server."""

import copy
import html
import json
import os
import re
import subprocess
import sys
from contextlib import contextmanager
from dataclasses import replace

from ludoteca.core.clock import Clock
from ludoteca.core.entry import Entry
from ludoteca.pages.table_renderer import TableRenderer
from ludoteca.play.seats import Seat
from ludoteca.play.store import Store
from ludoteca.play.table import Table
from ludoteca.play.table_config import TableConfig
from ludoteca.play.viewer import Viewer


def board(match, seat=0, language="en"):
    """The markup that a seat, or with None a spectator, is sent at a table of people."""
    people = tuple(Seat(str(number)) for number in range(match.game.seats))
    viewer = Viewer(Table("t", match, TableConfig(people, hints=True), Store(), Clock()), str(seat))
    return TableRenderer(viewer, language, invitation=None)()["html"]


def imagined(match, seat, seed):
    """The same match for that seat, in which every secret that it does not share is another."""

    def forgotten(events):
        return tuple(event if seat in event.confidants else replace(event, secrets={}) for event in events)

    twin = copy.copy(match)
    twin.seed = seed
    twin.state = match.game.sample(match.state.view(seat), seed)
    twin.opening = forgotten(match.opening)
    twin.entries = [Entry(each.seat, each.action, "", forgotten(each.events), "") for each in match.entries]
    assert twin.state.checksum() != match.state.checksum()
    return twin


def paths_in(page):
    return json.loads(re.search(r"data-paths='([^']*)'", page)[1])


def text_of(page):
    return html.unescape(" ".join(re.sub("<[^>]*>", " ", page).split()))


def move(steps, answers):
    return {"action": "move", "steps": steps, "answers": answers}


def bearer(token):
    return {"Authorization": f"Bearer {token}"}


def some_move(moves, luck):
    """The steps of a whole one. Leaving a phase early is rare, as it is among people."""
    step = luck.choices(moves, [0.1 if move == "next" else 1 for move in moves])[0]
    return [step, "done"] if step.startswith(("open", "hide")) else [step]


def serve_command(*flags):
    return [sys.executable, "-m", "ludoteca", "serve", *flags]


@contextmanager
def real_server(folder, port=0, pace=0, flags=("--no-browser",), **environment):
    """The process, with its `address` and all that it `said` on starting. Its errors go to errors.txt."""
    settings = os.environ | {"LUDOTECA_DATA": str(folder), "LUDOTECA_PACE": str(pace)} | environment
    command = serve_command("--port", str(port), *flags)
    with (
        (folder / "errors.txt").open("a") as errors,
        subprocess.Popen(command, env=settings, stdout=subprocess.PIPE, stderr=errors, text=True) as server,
    ):
        try:
            server.said = ""
            while "http://" not in server.said:
                line = server.stdout.readline()
                assert line, (folder / "errors.txt").read_text()
                server.said += line
            server.address, server.port = re.search(r"http://127\.0\.0\.1:(\d+)", server.said).group(0, 1)
            yield server
        finally:
            server.terminate()
