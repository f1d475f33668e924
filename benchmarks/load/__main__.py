"""One server process under load, on loopback. From the project's root: `python -m benchmarks.load`."""

import argparse
import gc
import statistics
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil
import uvloop

from benchmarks.load import players, stock
from ludoteca.server.server import allow_many_sockets
from ludoteca.storage.database import open_database
from ludoteca.storage.table_store import TableStore
from tests.server.helpers import real_server

SCRIPTS = 200
HEADINGS = (
    "stored games",
    "clients",
    "median",
    "99%",
    "slowest",
    "CPU a move",
    "sent a move",
    "memory",
    "moves a second, flat out",
    "echo",
    "share of echo",
)


def main():
    parser = argparse.ArgumentParser(prog="python -m benchmarks.load", description=__doc__)
    parser.add_argument("--tables", type=int, default=1000)
    parser.add_argument("--paced", type=int, default=20, help="moves on each table at people's pace")
    parser.add_argument("--apart", type=float, default=2, help="seconds between those moves")
    parser.add_argument("--rushed", type=int, default=15, help="moves on each table, flat out")
    parser.add_argument("--stored", type=int, nargs="+", default=[3000, 30000], help="games, live ones too")
    parser.add_argument("--clients", nargs="+", choices=players.PATHS, default=list(players.PATHS))
    parser.add_argument("--database", help="the URL of an empty one; the default is SQLite")
    options = parser.parse_args()
    allow_many_sockets()
    print(_row(HEADINGS), _row(["---"] * len(HEADINGS)), sep="\n", flush=True)
    with TemporaryDirectory() as folder:
        database = options.database or f"sqlite:///{folder}/games.sqlite"
        store, played, in_store = TableStore(open_database(database)), stock.scripts(SCRIPTS), 0
        for stored in options.stored:
            live = {
                kind: stock.store_live(store, played, options.tables, options.paced + options.rushed)
                for kind in options.clients
            }
            in_store += len(live) * options.tables
            stock.store_finished(store, played, finished := max(0, stored - in_store))
            in_store += finished
            store.close()
            for kind, tables in live.items():
                *figures, rate = _ludoteca(Path(folder), database, tables, kind, options)
                echo = _echo(database, tables, options.rushed)
                rates = f"{rate:,.0f}", f"{echo:,.0f}", f"{rate / echo:.0%}"
                print(_row([f"{in_store:,}", kind, *figures, *rates]), flush=True)


def _ludoteca(folder, database, tables, kind, options):
    async def run(port, process):
        async with players.seated(port, tables, kind) as parties:
            spent, sent = _cpu_seconds(process), sum(party.bytes_received for party in parties)
            delays = await players.at_a_pace(parties, options.paced, options.apart)
            spent, sent = _cpu_seconds(process) - spent, sum(party.bytes_received for party in parties) - sent
            rate = await players.flat_out([party.move for party in parties], options.rushed)
            percentiles = statistics.quantiles(delays, n=100, method="inclusive")
            return (
                *(f"{1000 * delay:.0f} ms" for delay in (percentiles[49], percentiles[98], max(delays))),
                f"{1000 * spent / len(delays):.2f} ms",
                f"{sent / len(delays) / 1000:.0f} kB",
                f"{_peak_bytes(process) / 1e6:.0f} MB",
                rate,
            )

    with real_server(folder, flags=("--no-browser", "--database", database)) as server:
        figures = _without_pauses(run(server.port, psutil.Process(server.pid)))
    if errors := (folder / "errors.txt").read_text():
        sys.exit(f"The server logged:\n{errors}")
    return figures


def _echo(database, tables, times):
    command = [sys.executable, "-m", "benchmarks.load.echo", database]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as server:
        try:
            return _without_pauses(players.echoes_a_second(int(server.stdout.readline()), tables, times))
        finally:
            server.terminate()


def _without_pauses(clients):
    """A garbage collection in the clients would count as the server's delay."""
    gc.collect()
    gc.disable()
    try:
        return uvloop.run(clients)
    finally:
        gc.enable()


def _cpu_seconds(process):
    return sum(process.cpu_times()[:2])


def _peak_bytes(process):
    """The most that was ever resident, as Linux counts it."""
    status = Path(f"/proc/{process.pid}/status").read_text()
    return 1024 * int(status.partition("VmHWM:")[2].split()[0])


def _row(cells):
    return f"| {' | '.join(cells)} |"


if __name__ == "__main__":
    main()
