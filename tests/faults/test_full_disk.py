"""SQLite on a disk that really is full."""

import contextlib
import resource
import subprocess

import psutil
import pytest

from tests.faults.play import WEB, Game, check_stored
from tests.server.watching import eventually


class SmallDisk:
    """A tmpfs. Where mounting is not allowed, a limit on the size of the server's files stands in."""

    def __init__(self, folder):
        self.folder = folder
        command = ["mount", "-t", "tmpfs", "-o", "size=16m", "tmpfs", folder]
        self.mounted = subprocess.run(command, capture_output=True).returncode == 0

    def fill(self, server, spare_bytes):
        if not self.mounted:
            _limit_files(server, (self.folder / "games.sqlite-wal").stat().st_size + spare_bytes)
            return
        with (self.folder / "ballast").open("wb", buffering=0) as ballast:
            with contextlib.suppress(OSError):
                while True:
                    ballast.write(bytes(65_536))
            ballast.truncate(ballast.tell() - spare_bytes)

    def make_room(self, server):
        (self.folder / "ballast").unlink(missing_ok=True)
        _limit_files(server, resource.RLIM_INFINITY)

    def close(self):
        if self.mounted:
            subprocess.run(["umount", "--lazy", self.folder], check=True)


def _limit_files(server, size):
    psutil.Process(server.pid).rlimit(psutil.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))


@pytest.fixture
def disk(tmp_path):
    with contextlib.closing(SmallDisk(tmp_path)) as disk:
        yield disk


def asked(game):
    return eventually(lambda: (state := game.state())["moves"] and state)


def play_until_refused(game):
    for _ in range(100):
        state = asked(game)
        move = game.choose(state)
        answer = game.ask(state["seat"], "POST", f"{game.path}/actions", move)
        if answer.status_code != 200:
            return state, answer
        game.acknowledged.add(move["answers"])
    raise AssertionError("The disk never filled.")


# With room for a part of a commit, the write fails in its middle.
@pytest.mark.parametrize("spare_bytes", [0, 6_000, 10_000])
def test_a_full_disk_refuses_the_whole_move_and_play_goes_on_with_room(start_server, disk, spare_bytes):
    database = f"sqlite:///{disk.folder}/games.sqlite"
    server = start_server(database)
    game = Game("barndomen", [server])
    for _ in range(3):
        game.play(asked(game))

    disk.fill(server, spare_bytes)
    before, refusal = play_until_refused(game)
    assert (refusal.status_code, "disk full" in refusal.json()["reason"]) == (503, True)
    assert game.state()["view"] == before["view"]
    assert WEB.post(f"{server.address}/decks").status_code == 503
    check_stored(database, [game])

    disk.make_room(server)
    for _ in range(3):
        game.play(asked(game))
    server.kill()
    server.start()
    game.play(asked(game))
    check_stored(database, [game])
