"""How `ludoteca simulate` scales with cores and games. From the root: `python -m benchmarks.scaling`."""

import argparse
import contextlib
import json
import statistics
import subprocess
import sys
import time

import psutil

from ludoteca.core.registry import GAMES
from ludoteca.lab.runner import usable_cores

SPIN = "import sys\nfor _ in range(int(sys.argv[1])): pass"
SPINS = 60_000_000
GLANCE_SECONDS = 0.05


def command(game, games, jobs, bot):
    bots = ",".join([bot] * (3 if game == "barndomen" else 2))
    options = f"--games {games} --jobs {jobs} --bots {bots} --json"
    return [sys.executable, "-m", "ludoteca", "simulate", game, *options.split()]


def machine_seconds(processes):
    """For a fixed amount of pure computing, split among processes that share nothing."""
    began = time.perf_counter()
    spin = [sys.executable, "-S", "-c", SPIN, str(SPINS // processes)]
    for process in [subprocess.Popen(spin) for _ in range(processes)]:
        process.wait()
    return time.perf_counter() - began


def timed_run(arguments):
    """The whole command's seconds, those that it reports, and its counts."""
    began = time.perf_counter()
    report = json.loads(subprocess.run(arguments, check=True, stdout=subprocess.PIPE).stdout)
    return time.perf_counter() - began, report.pop("seconds"), report


def watched_run(arguments):
    """The process tree's peak resident megabytes, and the parent's share of its CPU time."""
    peak, cpu = 0, {}
    with psutil.Popen(arguments, stdout=subprocess.DEVNULL) as parent:
        while parent.poll() is None:
            with contextlib.suppress(psutil.NoSuchProcess):
                tree = [parent, *parent.children(recursive=True)]
                peak = max(peak, sum(process.memory_info().rss for process in tree))
                cpu |= {process.pid: sum(process.cpu_times()[:2]) for process in tree}
            time.sleep(GLANCE_SECONDS)
    if parent.returncode:
        raise subprocess.CalledProcessError(parent.returncode, arguments)
    return peak / 1e6, cpu[parent.pid] / sum(cpu.values())


def spread(ratios):
    return f"{statistics.median(ratios):.2f} ({min(ratios):.2f} to {max(ratios):.2f})"


def print_speed(options, cores):
    print(
        f"| game | games | 1 job, s | {cores} jobs, s | speed-up | of the whole command | of pure computing |"
    )
    print("|---" * 7 + "|")
    for game in options.game or GAMES:
        alone, together, whole, machine = [], [], [], []
        # In turns, so that a change in the machine's load hits all alike.
        for _ in range(options.repeats):
            one, many = (timed_run(command(game, options.games, jobs, options.bot)) for jobs in (1, cores))
            if one[2] != many[2]:
                sys.exit(f"The jobs changed the result: {one[2]} against {many[2]}")
            whole.append(one[0] / many[0])
            alone.append(one[1])
            together.append(many[1])
            machine.append(machine_seconds(1) / machine_seconds(cores))
        ratios = [one / many for one, many in zip(alone, together, strict=True)]
        print(
            f"| {game} | {options.games:,} | {statistics.median(alone):.2f} "
            f"| {statistics.median(together):.2f} | {spread(ratios)} | {spread(whole)} | {spread(machine)} |",
            flush=True,
        )


def print_memory(options, cores):
    print("| game | games | peak MB of all processes | the parent's share of the CPU time |")
    print("|---" * 4 + "|")
    for game in options.game or GAMES:
        for games in (options.games, 10 * options.games):
            peak, share = watched_run(command(game, games, cores, options.bot))
            print(f"| {game} | {games:,} | {peak:.1f} | {share:.1%} |", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10_000, help="memory is also taken at ten times as many")
    parser.add_argument("--game", choices=GAMES, action="append", help="the default is both")
    parser.add_argument("--bot", default="normal")
    parser.add_argument("--repeats", type=int, default=3)
    options = parser.parse_args()
    subprocess.run([sys.executable, "-m", "ludoteca", "--version"], check=True)
    print_speed(options, usable_cores())
    print()
    print_memory(options, usable_cores())


if __name__ == "__main__":
    main()
