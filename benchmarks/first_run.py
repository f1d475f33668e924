"""The first `python3 run.py`, until the home page answers: `python -m benchmarks.first_run [ROUNDS]`.

The release and this tree take turns, each in a fresh copy with empty pip and uv caches. This tree's engines
are compiled afterwards, which is timed too and waited for. A round takes about four minutes.
"""

import io
import os
import re
import shutil
import subprocess
import sys
import tarfile
import tempfile
import time
from collections import defaultdict
from contextlib import contextmanager
from pathlib import Path
from statistics import median

import filelock
import httpx
import psutil

ROOT = Path(__file__).parents[1]
RELEASE = "a69a922"
# The Python that this environment was made from.
PYTHON = sys._base_executable
FIRST = "first start, until the home page"


def git(*arguments):
    return subprocess.check_output(["git", *arguments], cwd=ROOT)


def copy_release(clone):
    with tarfile.open(fileobj=io.BytesIO(git("archive", RELEASE))) as archive:
        archive.extractall(clone)


def copy_this_tree(clone):
    for name in git("ls-files", "-z", "--cached", "--others", "--exclude-standard").decode().split("\0"):
        if (ROOT / name).is_file():
            (clone / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, clone / name)


@contextmanager
def home_page(clone, settings):
    """Gives the seconds until it answered, and leaves the server running."""
    command = [PYTHON, "run.py", "serve", "--port", "0", "--no-browser"]
    began = time.perf_counter()
    with subprocess.Popen(command, cwd=clone, env=settings, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = next(filter(None, (re.search(r"http://127[\d.:]+", line) for line in server.stdout)))
            httpx.get(address[0], timeout=60).raise_for_status()
            yield time.perf_counter() - began
        finally:
            server.terminate()


def starts(copy):
    with tempfile.TemporaryDirectory() as scratch:
        clone = Path(scratch, "clone")
        copy(clone)
        unwanted = ("PYTHON", "LUDOTECA_", "VIRTUAL_ENV")
        settings = {name: value for name, value in os.environ.items() if not name.startswith(unwanted)}
        settings |= {name: f"{scratch}/{name}" for name in ("PIP_CACHE_DIR", "UV_CACHE_DIR", "LUDOTECA_DATA")}
        began = time.perf_counter()
        with home_page(clone, settings) as seconds:
            yield FIRST, seconds
        with filelock.FileLock(clone / ".venv-play" / "compiling.lock"):
            yield "first start, until the engines are compiled", time.perf_counter() - began
        version = subprocess.check_output([PYTHON, "run.py", "--version"], cwd=clone, env=settings, text=True)
        assert "engines compiled" in version, version
        with home_page(clone, settings) as seconds:
            yield "a later start, until the home page", seconds


def main(rounds):
    measured = defaultdict(lambda: defaultdict(list))
    for _round in range(rounds):
        for copy in (copy_release, copy_this_tree):
            for name, seconds in starts(copy):
                measured[name][copy].append(seconds)
    print(
        f"Medians of {rounds} rounds. Load average: {psutil.getloadavg()[2]:.1f} on {os.cpu_count()} cores.\n"
    )
    print("| what | release, s | this tree, s | share |\n|---|---|---|---|")
    for name, times in measured.items():
        cells = [f"{median(each):.1f} ({min(each):.1f}–{max(each):.1f})" for each in times.values()]
        share = median(times[copy_this_tree]) / median(times[copy_release])
        print(f"| {name} | {' | '.join(cells)} | {share:.0%} |")


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 3)
