"""A throwaway PostgreSQL cluster. Without PostgreSQL the tests that need it fail; they are never skipped."""

import itertools
import os
import shutil
import socket
import subprocess
import tempfile
from pathlib import Path

import psycopg

from ludoteca.storage.database import open_database

# PostgreSQL refuses to run as root.
AS_ITS_USER = {"user": "nobody", "group": 65534, "extra_groups": []} if os.geteuid() == 0 else {}
# Runs when its input closes, so the cluster also goes if the tests are killed.
CLEAN_UP = 'read _; "$0" stop -D "$1" -m immediate >/dev/null 2>&1; rm -rf "$1"'


def tool(name):
    """Debian keeps the server's programs off the PATH."""
    found = sorted(Path("/usr/lib/postgresql").glob(f"*/bin/{name}")) or [shutil.which(name)]
    assert found[-1], f"PostgreSQL's {name} is not installed. `python3 run.py develop` says how to get it."
    return found[-1]


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class Postgres:
    def __init__(self):
        self.port = free_port()
        self._numbers = itertools.count()
        self._folder = Path(tempfile.mkdtemp(prefix="ludoteca-postgres-"))
        if AS_ITS_USER:
            shutil.chown(self._folder, AS_ITS_USER["user"])
        self._cleaner = subprocess.Popen(
            ["sh", "-c", CLEAN_UP, tool("pg_ctl"), self._folder],
            stdin=subprocess.PIPE,
            start_new_session=True,
            cwd="/",
            **AS_ITS_USER,
        )
        self._run("initdb", "-U", "ludoteca", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync")
        # Without fsync a commit still outlives the server's process, which is all that a test can end.
        settings = {"port": self.port, "listen_addresses": "127.0.0.1", "unix_socket_directories": ""}
        settings |= {"fsync": "off", "shared_buffers": "32MB", "max_connections": 200}
        with (self._folder / "postgresql.conf").open("a") as file:
            file.writelines(f"{name} = '{value}'\n" for name, value in settings.items())
        self.start()
        open_database(self.new_database(name="migrated")).dispose()

    def new_database(self, settings="", name=None):
        name = name or f"games_{next(self._numbers)}"
        server = f"ludoteca@127.0.0.1:{self.port}"
        with psycopg.connect(f"postgresql://{server}/postgres", autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name} {settings}")
        return f"postgresql+psycopg://{server}/{name}"

    def start(self):
        """It may be running already."""
        if not (self._folder / "postmaster.pid").exists():
            self._run("pg_ctl", "start", "--wait", "--log", self._folder / "server.log")

    def stop(self, mode="fast"):
        """The mode "immediate" is a crash."""
        self._run("pg_ctl", "stop", "--wait", "--mode", mode)

    def restart(self, mode="fast"):
        self.stop(mode)
        self.start()

    def close(self):
        self._cleaner.communicate()

    def _run(self, name, *arguments):
        command = [tool(name), "-D", self._folder, *arguments]
        ended = subprocess.run(command, capture_output=True, text=True, cwd="/", **AS_ITS_USER)
        assert ended.returncode == 0, ended.stdout + ended.stderr
