"""Builds the compiled copy of the package that `run.py` uses from its next start.

`run.py` starts this in the background, with the Python of `.venv-play`. It changes no installed file, and the
copy gets its name only when it is whole, so it may be ended at any moment.
"""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from typing import TextIO

import filelock
import psutil

import run

LONGEST_SECONDS = 30 * 60
# By then there may be a compiler, or a network.
RETRY_SECONDS = 24 * 60 * 60


def main() -> None:
    folder = run.compiled_folder()
    failure = folder.with_suffix(".failed")
    folder.parent.mkdir(exist_ok=True)
    # The system releases the lock however this process ends.
    with suppress(filelock.Timeout), filelock.FileLock(run.PLAY / "compiling.lock", blocking=False):
        if folder.exists() or (failure.exists() and time.time() - failure.stat().st_mtime < RETRY_SECONDS):
            return
        remove_unused(folder.parent)
        with (run.PLAY / "compiling.log").open("w", encoding="utf-8") as log:
            try:
                build(folder, log)
            except (OSError, subprocess.SubprocessError) as error:
                print(error, file=log)
                failure.touch()


def remove_unused(copies: Path) -> None:
    """A program that started before the last installation still imports from its own copy."""
    options = {word for each in psutil.process_iter(["cmdline"]) for word in each.info["cmdline"] or ()}
    for path in copies.iterdir():
        if path.is_file():
            path.unlink()
        elif f"engines={path.name}" not in options:
            shutil.rmtree(path, ignore_errors=True)


def build(folder: Path, log: TextIO) -> None:
    with tempfile.TemporaryDirectory(dir=folder.parent, ignore_cleanup_errors=True) as scratch:
        source, built = Path(scratch, "source"), Path(scratch, "built")
        # From a copy, since the source may be edited meanwhile.
        for path in [*run.source_files(), run.ROOT / "README.md", run.ROOT / "LICENSE"]:
            copy = source / path.relative_to(run.ROOT)
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(path, copy)
        if not folder.name.startswith(run.digest_of(run.source_files())[:12]):
            return
        call([sys.executable, *run.PIP_INSTALL, "--no-input", "--no-deps", "--target", built, source], log)
        version = [sys.executable, "-m", "ludoteca", "--version"]
        said = subprocess.check_output(version, env=os.environ | {"PYTHONPATH": str(built)}, stderr=log)
        if b"engines compiled" not in said:
            raise OSError("No working C compiler was found.")
        # Or a power cut could leave the folder with its name, and its files empty.
        for path in filter(Path.is_file, built.rglob("*")):
            with path.open("r+b") as file:
                os.fsync(file.fileno())
        built.rename(folder)


def call(command: list[str | Path], log: TextIO) -> None:
    with subprocess.Popen(command, cwd=run.ROOT, stdout=log, stderr=log) as process:
        try:
            status = process.wait(LONGEST_SECONDS)
        except subprocess.TimeoutExpired:
            for child in psutil.Process(process.pid).children(recursive=True):
                with suppress(psutil.Error):
                    child.kill()
            process.kill()
            raise
    if status != 0:
        raise subprocess.CalledProcessError(status, command)


if __name__ == "__main__":
    if hasattr(os, "nice"):
        # Not the lowest priority, at which it would never finish on a busy machine.
        os.nice(10)
    main()
