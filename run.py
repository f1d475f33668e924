#!/usr/bin/env python3
"""Sets Ludoteca up in a folder of its own, and runs it. Needs only Python.

python3 run.py               opens the table in your browser
python3 run.py ARGS...       runs `ludoteca ARGS...`
python3 run.py test          runs the tests; further arguments go to pytest
python3 run.py test --quick  only the quick ones, which need no browser, PostgreSQL, Ray or wheel
python3 run.py develop       only sets up `.venv` for development
"""

import hashlib
import os
import re
import shutil
import subprocess
import sys
import venv
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent
BUILD_FILES = [ROOT / name for name in ("pyproject.toml", "constraints.txt", "hatch_build.py")]
# For each extra that a command may need, a module that shows it to be installed.
EXTRA_MODULES = {"postgres": "psycopg", "lab": "vl_convert", "ray": "ray"}
PIP_INSTALL = ["-m", "pip", "install", "--quiet", "--disable-pip-version-check", "-c", "constraints.txt"]
UV_INSTALL = ["-m", "uv", "pip", "install", "--quiet", "-c", "constraints.txt"]


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 (this file is the one that an older Python may meet)
        sys.exit(f"Ludoteca needs Python 3.11 or newer. This is {sys.version.split()[0]}.")
    if arguments[:1] not in (["test"], ["develop"]):
        source = [path for path in (ROOT / "src").rglob("*") if path.is_file() and path.suffix != ".pyc"]
        python = environment(".venv-play", ".", BUILD_FILES + source, install_for_play)
        for extra in extras_for(arguments):
            install_extra(python, extra)
        return run(python, "-m", "ludoteca", *arguments)
    python = development_environment("test") if "--quick" in arguments else set_up_everything()
    if arguments[0] == "develop":
        return 0
    # Container images often set it, and each of the tests' many processes would then compile all its imports.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    # A file's tests stay together, so that its wheel is built or its browser started once.
    # A test that overruns ends its worker, and a new one would only try it again.
    workers = ["-n", "auto", "--dist", "loadfile", "--no-loadscope-reorder", "--max-worker-restart", "0"]
    return run(python, "-m", "pytest", *workers, *arguments[1:], cwd=ROOT)


def set_up_everything() -> Path:
    with ThreadPoolExecutor() as threads:
        programs = threads.submit(install_programs)
        python = development_environment("dev")
    programs.result()
    if not find_chromium():
        install_step(python, "-m", "playwright", "install", "--with-deps", "chromium")
    return python


def development_environment(extra: str) -> Path:
    return environment(".venv", f".[{extra}]", BUILD_FILES, install_editable)


def environment(
    name: str, requirement: str, made_from: list[Path], install: Callable[[Path, str], None]
) -> Path:
    """The Python of a virtual environment, installed afresh if any of those files has changed."""
    folder = ROOT / name
    python = folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    stamp = folder / "installed-from.txt"
    digest = hashlib.sha256(
        b"".join(bytes(path) + path.read_bytes() for path in sorted(made_from))
    ).hexdigest()
    # `dev` includes `test`.
    enough = (f"{digest} {requirement}", f"{digest} .[dev]")
    if python.exists() and stamp.exists() and stamp.read_text() in enough:
        return python
    print(f"Installing Ludoteca into {name}. This takes a minute or two, once.", file=sys.stderr)
    try:
        venv.create(folder, with_pip=True, symlinks=os.name != "nt")
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"{folder} could not be made: {error}\nOn Debian or Ubuntu, install python3-venv.")
    install(python, requirement)
    install_step(python, "-m", "ludoteca", "--version")
    stamp.write_text(f"{digest} {requirement}")
    return python


def install_for_play(python: Path, requirement: str) -> None:
    install_step(python, *PIP_INSTALL, requirement)


def install_editable(python: Path, requirement: str) -> None:
    """With uv, which is much faster. It ignores pip's settings, such as a mirror, so pip tries next."""
    install_step(python, *PIP_INSTALL, "uv")
    if subprocess.call([python, *UV_INSTALL, "--python", python, "--editable", requirement], cwd=ROOT) != 0:
        install_step(python, *PIP_INSTALL, "--editable", requirement)


def install_step(*command: "str | Path") -> None:
    if subprocess.call(command, cwd=ROOT, stdout=sys.stderr) != 0:
        sys.exit("The installation failed, for the reason above. Mend that and run this again.")


def extras_for(arguments: list[str]) -> list[str]:
    given = [*arguments, os.environ.get("LUDOTECA_DATABASE", "")]
    needs = {
        "postgres": any(re.match(r"(--database=)?postgres[\w+]*://", each) for each in given),
        "lab": arguments[:2] == ["lab", "report"],
        "ray": any(re.match(r"--ray(=|$)", each) for each in arguments),
    }
    return [extra for extra, is_needed in needs.items() if is_needed]


def install_extra(python: Path, extra: str) -> None:
    """Only its packages, so that the engines are not compiled again."""
    import tomllib  # Here, because an older Python must get as far as the message in `main`.

    probe = f"import importlib.util, sys; sys.exit(not importlib.util.find_spec({EXTRA_MODULES[extra]!r}))"
    if subprocess.call([python, "-c", probe]) != 0:
        print(f"Installing the {extra} extra, once.", file=sys.stderr)
        project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
        install_step(python, *PIP_INSTALL, *project["optional-dependencies"][extra])


def find_chromium() -> "str | None":
    return os.environ.get("LUDOTECA_CHROMIUM") or shutil.which("chromium") or shutil.which("chromium-browser")


def install_programs() -> None:
    """The tests need three browsers, PostgreSQL, a C compiler and git. Without one of them they fail."""
    postgres = shutil.which("initdb") or next(Path("/usr/lib/postgresql").glob("*/bin/initdb"), None)
    found = {
        "chromium": find_chromium(),
        "firefox-esr": shutil.which("firefox-esr") or shutil.which("firefox"),
        "webkit2gtk-driver": shutil.which("WebKitWebDriver"),
        "xvfb": shutil.which("xvfb-run"),
        "xauth": shutil.which("xauth"),
        "postgresql": postgres,
        "gcc": shutil.which("cc"),
        "git": shutil.which("git"),
    }
    missing = [package for package, path in found.items() if not path]
    if missing and shutil.which("apt-get") and os.geteuid() == 0:
        install_step("apt-get", "update", "-qq")
        if "chromium" in missing:
            # A pattern, since not every distribution has this package. The tests run faster with it.
            missing.append("?exact-name(chromium-headless-shell)")
        install_step("env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "install", "-y", "-qq", *missing)
    elif others := " ".join(package for package in missing if package != "chromium"):
        print(
            f"Some tests will fail for lack of programs. On Debian: sudo apt install {others}",
            file=sys.stderr,
        )


def run(*command: "str | Path", cwd: "Path | None" = None) -> int:
    if os.name != "nt":
        # In this process's place, so that Ctrl-C and other signals reach the program itself.
        os.chdir(cwd or ".")
        os.execv(command[0], command)
    with subprocess.Popen(command, cwd=cwd) as process:
        try:
            return process.wait()
        except KeyboardInterrupt:
            return process.wait()


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
