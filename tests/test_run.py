"""`run.py` and the background build, in a clone of one file. Nothing is installed or compiled."""

import os
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import filelock
import pytest

import compile_engines
import run


class Clone:
    """Stands in for the installers and the compiler, and notes what they were asked."""

    def __init__(self, root):
        self.source = root / "src" / "rules.py"
        self.installs, self.builds, self.builders = [], 0, 0
        self.uv_works, self.engines, self.while_building = True, "compiled", lambda: None

    def start(self, *arguments):
        """The copy of the package that the program is given, or None for the installed one."""
        os.environ.pop("PYTHONPATH", None)
        self.command = run.main(list(arguments))
        return Path(os.environ["PYTHONPATH"]) if "PYTHONPATH" in os.environ else None

    def make_venv(self, folder, **_options):
        for python in (folder / "bin/python", folder / "Scripts/python.exe"):
            python.parent.mkdir(parents=True, exist_ok=True)
            python.touch()

    def call(self, command, env=None, **_options):
        if "install" in command:
            assert env["LUDOTECA_COMPILE"] == "0"
            self.installs.append((command[2], command[-1]))
        return int(command[1] == "-c" or (command[2] == "uv" and not self.uv_works))

    def start_builder(self, _command, stdin, stdout, stderr, **_options):
        assert stdin == stdout == stderr == subprocess.DEVNULL
        self.builders += 1

    def compile(self, command, _log):
        self.builds += 1
        built, source = command[-2:]
        built.mkdir()
        self.while_building()
        (built / "rules.so").write_text((source / "src" / "rules.py").read_text())


@pytest.fixture
def clone(tmp_path, monkeypatch):
    clone = Clone(tmp_path)
    clone.source.parent.mkdir()
    clone.source.write_text("first")
    for name in ("README.md", "LICENSE", "pyproject.toml"):
        (tmp_path / name).write_bytes((run.ROOT / name).read_bytes())
    monkeypatch.setattr(os, "environ", {})
    monkeypatch.setattr(run, "ROOT", tmp_path)
    monkeypatch.setattr(run, "PLAY", tmp_path / ".venv-play")
    monkeypatch.setattr(run, "BUILD_FILES", [tmp_path / "pyproject.toml"])
    monkeypatch.setattr(run, "run", lambda *command: command)
    monkeypatch.setattr(run.venv, "create", clone.make_venv)
    monkeypatch.setattr(subprocess, "call", clone.call)
    monkeypatch.setattr(subprocess, "Popen", clone.start_builder)
    monkeypatch.setattr(subprocess, "check_output", lambda *_, **__: f"engines {clone.engines}".encode())
    monkeypatch.setattr(compile_engines, "call", clone.compile)
    monkeypatch.setattr(compile_engines.psutil, "process_iter", lambda _: [])
    return clone


def test_the_first_start_is_uncompiled_and_a_later_one_compiled(clone):
    assert clone.start() is None and clone.builders == 1
    compile_engines.main()
    assert (clone.start() / "rules.so").read_text() == "first"
    assert clone.builders == 1 and clone.installs == [("pip", "uv"), ("uv", ".")]


def test_pip_installs_what_uv_cannot(clone):
    clone.uv_works = False
    clone.start()
    assert clone.installs[-1] == ("pip", ".")


def test_an_extra_leaves_the_compiled_engines_in_use(clone):
    clone.start()
    compile_engines.main()
    assert clone.start("serve", "--database", "postgresql://localhost/games")
    assert clone.installs[-1][1].startswith("psycopg")


def test_compiling_can_be_switched_off(clone):
    os.environ["LUDOTECA_COMPILE"] = "0"
    assert clone.start() is None and clone.builders == 0


def test_changed_source_never_gets_older_engines(clone):
    clone.start()
    compile_engines.main()
    clone.source.write_text("second")
    assert clone.start() is None
    compile_engines.main()
    assert (clone.start() / "rules.so").read_text() == "second"
    assert len(list(run.PLAY.glob("compiled/*"))) == 1


def test_only_the_installed_source_is_compiled(clone):
    clone.start()
    clone.source.write_text("before the build")
    compile_engines.main()
    assert clone.builds == 0
    clone.source.write_text("first")
    clone.while_building = lambda: clone.source.write_text("during the build")
    compile_engines.main()
    clone.source.write_text("first")
    assert (clone.start() / "rules.so").read_text() == "first"


def test_a_running_program_keeps_its_engines(clone, monkeypatch):
    clone.start()
    compile_engines.main()
    in_use, program = clone.start(), SimpleNamespace(info={"cmdline": clone.command})
    monkeypatch.setattr(compile_engines.psutil, "process_iter", lambda _: [program])
    clone.source.write_text("second")
    clone.start()
    compile_engines.main()
    assert clone.start() != in_use and (in_use / "rules.so").read_text() == "first"


def test_an_interrupted_build_is_not_used_and_starts_again(clone):
    clone.start()
    clone.while_building = sys.exit
    with pytest.raises(SystemExit):
        compile_engines.main()
    assert clone.start() is None
    clone.while_building = lambda: None
    compile_engines.main()
    assert clone.start()


def test_a_failed_build_is_tried_again_only_after_a_day(clone):
    clone.start()
    clone.engines = "uncompiled"
    compile_engines.main()
    compile_engines.main()
    assert clone.start() is None and clone.builds == 1
    assert "C compiler" in (run.PLAY / "compiling.log").read_text()
    clone.engines = "compiled"
    os.utime(run.compiled_folder().with_suffix(".failed"), (0, 0))
    compile_engines.main()
    assert clone.start()


def test_one_build_runs_at_a_time(clone):
    clone.start()
    with filelock.FileLock(run.PLAY / "compiling.lock"):
        compile_engines.main()
    assert clone.builds == 0


def test_a_build_that_overruns_is_ended(monkeypatch, tmp_path):
    monkeypatch.setattr(compile_engines, "LONGEST_SECONDS", 0)
    with (tmp_path / "log").open("w") as log, pytest.raises(subprocess.TimeoutExpired):
        compile_engines.call([sys.executable, "-c", "import threading; threading.Event().wait()"], log)
