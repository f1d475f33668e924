"""Ludoteca as users get it: installed outside the checkout, from a wheel and from a git URL."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import httpx
import pytest
from uv import find_uv_bin

from ludoteca.core.registry import GAMES
from tests.installed.trace import trace

ROOT = Path(__file__).parents[2]


def call(*command, cwd, env=None, typed=""):
    """Standard output and standard error of a command that must succeed."""
    own = {"LUDOTECA_DATA": str(cwd / "data"), "PYTHONPATH": "", "PYTEST_ADDOPTS": ""}
    env = os.environ | own | (env or {})
    done = subprocess.run(command, cwd=cwd, env=env, input=typed, capture_output=True, text=True, timeout=600)
    assert done.returncode == 0, done.stdout[-3000:] + done.stderr[-3000:]
    return done.stdout, done.stderr


class Installation:
    def __init__(self, folder, *what, env=None):
        self.folder = folder
        self.python = folder / "venv" / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
        self.command = self.python.with_name("ludoteca")
        call(find_uv_bin(), "venv", "--python", sys.executable, "venv", cwd=folder)
        install = [
            find_uv_bin(),
            "pip",
            "install",
            "-v",
            "--python",
            self.python,
            "-c",
            ROOT / "constraints.txt",
        ]
        _, self.output = call(*install, *what, cwd=folder, env=env)

    def ludoteca(self, *arguments, typed=""):
        return call(self.command, *arguments, cwd=self.folder, typed=typed)[0]


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The files as they are now, committed or not, in a repository of their own."""
    folder = tmp_path_factory.mktemp("repository")
    shutil.copytree(ROOT / "src", folder / "src")
    for name in ("pyproject.toml", "hatch_build.py", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(ROOT / name, folder)
    author = ("-c", "user.name=Tests", "-c", "user.email=tests@example.org", "-c", "commit.gpgsign=false")
    for command in (("init",), ("add", "."), (*author, "commit", "-m", "Copy")):
        call("git", *command, cwd=folder)
    return folder


@pytest.fixture(scope="module")
def from_wheel(repository, tmp_path_factory):
    folder = tmp_path_factory.mktemp("from-wheel")
    # The last flag wins. The same C compiles in about half the time, and runs nearly as fast.
    (compiler := folder / "cc").write_text('#!/bin/sh\nexec cc "$@" -O1\n')
    compiler.chmod(0o755)
    build = ("build", "--python", sys.executable, "--out-dir", folder, repository)
    call(find_uv_bin(), *build, cwd=folder, env={"CC": str(compiler)})
    return Installation(folder, *folder.glob("*.whl"), "pytest", "pytest-timeout", "hypothesis")


@pytest.fixture(scope="module")
def from_git_without_a_compiler(repository, tmp_path_factory):
    folder = tmp_path_factory.mktemp("from-git")
    return Installation(folder, f"git+{repository.as_uri()}", env={"CC": str(folder / "no-such-compiler")})


@pytest.fixture(params=["from_wheel", "from_git_without_a_compiler"])
def installed(request):
    return request.getfixturevalue(request.param)


def test_the_build_compiles_the_engines(from_wheel):
    assert from_wheel.ludoteca("--version").endswith("engines compiled\n")
    for game in GAMES:
        script = f"import ludoteca.games.{game}.engine.state as module; print(module.__file__)"
        loaded = Path(call(from_wheel.python, "-c", script, cwd=from_wheel.folder)[0].strip())
        assert loaded.suffix in (".so", ".pyd") and loaded.exists()


def test_without_a_compiler_it_installs_uncompiled_and_says_so(from_git_without_a_compiler):
    assert "installs uncompiled" in from_git_without_a_compiler.output
    assert from_git_without_a_compiler.ludoteca("--version").endswith("engines uncompiled\n")


def test_compiled_and_uncompiled_engines_agree(from_wheel):
    compiled, _ = call(from_wheel.python, "-m", "tests.installed.trace", cwd=ROOT)
    assert compiled.splitlines() == trace()


def test_the_compiled_engines_pass_the_engine_tests(from_wheel):
    options = ("-q", "-p", "no:cacheprovider", f"--basetemp={from_wheel.folder / 'tmp'}")
    report, _ = call(from_wheel.python, "-m", "pytest", *options, "tests/games", "tests/core", cwd=ROOT)
    assert re.search(r"^\d+ passed in", report, re.MULTILINE)


@pytest.mark.parametrize("game", GAMES)
def test_it_plays_in_the_terminal(installed, game):
    assert json.loads(installed.ludoteca("simulate", game, "--games", "20", "--json"))["games"] == 20
    installed.ludoteca("play", game, "--seed", "1", "--file", f"{game}.json", typed="1\n" * 2000)
    assert json.loads(installed.ludoteca("replay", f"{game}.json", "--json"))["finished"]


@pytest.mark.parametrize(
    ("game", "bots", "more"),
    [("barndomen", "X,X,X", []), ("oratorio", "X,normal", ["--decks", "laboratori,laboratori"])],
)
def test_hard_wins_more_than_normal_on_the_same_deals(from_wheel, game, bots, more):
    """Here because only the compiled search is quick enough. The margin is measured in `benchmarks`."""

    def wins(level):
        options = ["--games", "12", "--bots", bots.replace("X", level), "--json", *more]
        return json.loads(from_wheel.ludoteca("simulate", game, *options))["wins"][0]

    assert wins("hard:50") >= wins("normal") + 2


def test_the_wheel_has_what_it_takes_to_print(from_wheel):
    from_wheel.ludoteca("print", "barndomen", "--parts", "extras", "-o", from_wheel.folder / "extras.pdf")
    assert (from_wheel.folder / "extras.pdf").read_bytes().startswith(b"%PDF")


def test_it_serves_both_tables_with_their_styles_scripts_and_pictures(installed):
    env = os.environ | {"LUDOTECA_DATA": str(installed.folder / "data")}
    command = [installed.command, "serve", "--port", "0", "--no-browser"]
    with subprocess.Popen(
        command, cwd=installed.folder, env=env, stdout=subprocess.PIPE, text=True
    ) as server:
        try:
            address = re.search(r"http://127\.0\.0\.1:\d+", server.stdout.readline())[0]
            browser = {"Origin": address, "Accept-Language": "sv"}
            with httpx.Client(base_url=address, headers=browser, follow_redirects=True, timeout=60) as client:
                for game in GAMES:
                    page = client.post("/tables", data={"game": game}).raise_for_status().text
                    files = set(re.findall(r'(?:src|href)="(/[^"#]*)"', page))
                    kinds = {client.get(file).raise_for_status().headers["content-type"] for file in files}
                    assert 'lang="sv"' in page and len(kinds) >= 3
        finally:
            server.terminate()
