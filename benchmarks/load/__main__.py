"""One server process under load, beside the release and boardgame.io: `python -m benchmarks.load`."""

import argparse
import gc
import statistics
import sys
import time
from collections import defaultdict
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil
import uvloop

from benchmarks.load import players, servers, stock
from ludoteca.server.server import allow_many_sockets
from ludoteca.storage.database import open_database
from ludoteca.storage.table_store import TableStore

# Each figure's heading, and how it is written.
FIGURES = {
    "tables back, s": "{:.1f}",
    "sent at first, kB": "{:.0f}",
    "median, ms": "{:,.0f}",
    "99%, ms": "{:,.0f}",
    "slowest, ms": "{:,.0f}",
    "CPU a move, ms": "{:.2f}",
    "sent a move, kB": "{:.1f}",
    "memory, MB": "{:.0f}",
    "moves a second, flat out": "{:,.0f}",
}


def main():
    parser = argparse.ArgumentParser(prog="python -m benchmarks.load", description=__doc__)
    parser.add_argument("--release", metavar="PYTHON", help="one that has the last release installed")
    parser.add_argument("--boardgame", action="store_true", help="also boardgame.io, which needs npm")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--tables", type=int, default=1000)
    parser.add_argument("--paced", type=int, default=20, help="moves on each table at people's pace")
    parser.add_argument("--apart", type=float, default=2, help="seconds between those moves")
    parser.add_argument("--rushed", type=int, default=5, help="moves on each table, flat out")
    parser.add_argument("--finished", type=int, default=1000, help="other games in the database")
    parser.add_argument("--clients", nargs="+", choices=players.PATHS, default=["pages"])
    parser.add_argument("--database", help="the URL of an empty one, for this version; the default is SQLite")
    options = parser.parse_args()
    allow_many_sockets()
    if options.boardgame:
        servers.install_boardgame()
    played, measured = stock.scripts(options.tables, options.paced + options.rushed), defaultdict(list)
    for _round in range(options.rounds):
        with TemporaryDirectory() as folder:
            for name, figures in _one_round(Path(folder), played, options):
                print(_row([name, *map(str.format, FIGURES.values(), figures)]), file=sys.stderr)
                measured[name].append(figures)
    print(_row(["server", *FIGURES]), _row(["---"] * (len(FIGURES) + 1)), sep="\n")
    for name, rounds in measured.items():
        print(_row([name, *map(_median_and_range, FIGURES.values(), zip(*rounds, strict=True))]))


def _one_round(folder, played, options):
    for kind in options.clients:
        ours, release = folder / f"{kind}.sqlite", folder / f"release-{kind}.sqlite"
        store = TableStore(open_database(database := options.database or f"sqlite:///{ours}"))
        tables = stock.store_live(store, played, options.paced + options.rushed)
        stock.store_finished(store, played, options.finished)
        store.close()
        seating = players.at_ludoteca(kind)
        if options.release:
            servers.copy_for_release(options.release, ours, release)
            server = partial(servers.ludoteca, options.release, f"sqlite:///{release}", folder)
            yield f"release, {kind}", _measure(server, seating, tables, options)
        server = partial(servers.ludoteca, sys.executable, database, folder)
        yield f"this version, {kind}", _measure(server, seating, tables, options)
    if options.boardgame:
        server = partial(servers.boardgame, folder)
        yield "boardgame.io", _measure(server, players.at_boardgame, tables, options)


def _measure(server, seating, tables, options):
    """The tables are opened, the server is started anew, and they come back to play."""

    async def first_visit(port):
        async with players.seated(port, tables, seating) as parties:
            return parties

    async def run(port, process):
        async with players.seated(port, tables, seating, earlier) as parties:
            back = time.perf_counter() - started
            spent, at_first = _cpu_seconds(process), sum(party.bytes_received for party in parties)
            delays = await players.at_a_pace(parties, options.paced, options.apart)
            spent = _cpu_seconds(process) - spent
            sent = sum(party.bytes_received for party in parties) - at_first
            rate = await players.flat_out(parties, options.rushed)
            percentiles = statistics.quantiles(delays, n=100, method="inclusive")
            return (
                back,
                at_first / len(tables) / 1000,
                *(1000 * delay for delay in (percentiles[49], percentiles[98], max(delays))),
                1000 * spent / len(delays),
                sent / len(delays) / 1000,
                _peak_bytes(process) / 1e6,
                rate,
            )

    with server() as running:
        earlier = uvloop.run(first_visit(running.port))
    # A garbage collection in the clients would count as the server's delay.
    gc.collect()
    gc.disable()
    started = time.perf_counter()
    with server() as running:
        figures = uvloop.run(run(running.port, psutil.Process(running.pid)))
    gc.enable()
    return figures


def _cpu_seconds(process):
    return sum(process.cpu_times()[:2])


def _peak_bytes(process):
    """The most that was ever resident, as Linux counts it."""
    status = Path(f"/proc/{process.pid}/status").read_text()
    return 1024 * int(status.partition("VmHWM:")[2].split()[0])


def _median_and_range(form, values):
    return f"{form} ({form}–{form})".format(statistics.median(values), min(values), max(values))


def _row(cells):
    return f"| {' | '.join(cells)} |"


if __name__ == "__main__":
    main()
