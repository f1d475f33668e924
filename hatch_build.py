"""Build hook: compile the engines with mypyc, or leave them as Python where that cannot be done."""

import os
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

SETUP_SCRIPT = """\
from mypyc.build import mypycify
from setuptools import setup

setup(name="ludoteca", packages=[], ext_modules=mypycify({files!r}, opt_level="2", debug_level="0",
      group_name="ludoteca_engines"))
"""

COMPILER_PROBE = """\
from pathlib import Path
from setuptools import Extension, setup

Path("probe.c").write_text("#include <Python.h>\\nPyMODINIT_FUNC PyInit_probe(void) { return NULL; }\\n")
setup(name="probe", packages=[], ext_modules=[Extension("probe", ["probe.c"])])
"""


class MypycHook(BuildHookInterface):  # type: ignore[type-arg]
    _scratch: tempfile.TemporaryDirectory[str] | None = None

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        # Compiled files beside the source would hide later edits, so editable installs stay Python.
        if version == "editable" or os.environ.get("LUDOTECA_COMPILE") == "0":
            return
        self._scratch = tempfile.TemporaryDirectory(prefix="ludoteca-build-")
        scratch = Path(self._scratch.name)
        if _build(COMPILER_PROBE, scratch / "probe").returncode != 0:
            self.app.display_warning(
                "Ludoteca found no working C compiler and installs uncompiled: the same games, more slowly."
            )
            return
        for path in self._compile(scratch / "engines"):
            build_data["force_include"][str(path)] = path.relative_to(scratch / "engines").as_posix()
        build_data.update(infer_tag=True, pure_python=False)

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        if self._scratch is not None:
            self._scratch.cleanup()

    def _compile(self, folder: Path) -> list[Path]:
        source = Path(self.root, "src")
        shutil.copytree(source, folder, ignore=shutil.ignore_patterns("__pycache__"))
        files = sorted(
            path.relative_to(source).as_posix()
            for pattern in self.config["compile"]
            for path in Path(self.root).glob(pattern)
            if path.name != "__init__.py"
        )
        # The build environment lacks the program's dependencies; the engines use none of them.
        flags = ["--ignore-missing-imports", "--follow-imports=silent"]
        built = _build(SETUP_SCRIPT.format(files=flags + files), folder)
        if built.returncode != 0:
            raise RuntimeError(f"mypyc failed. Set LUDOTECA_COMPILE=0 to install uncompiled.\n{built.stdout}")
        extension = "*" + sysconfig.get_config_var("EXT_SUFFIX")
        return [*folder.glob(extension), *(folder / "ludoteca").rglob(extension)]


def _build(script: str, folder: Path) -> subprocess.CompletedProcess[str]:
    folder.mkdir(exist_ok=True)
    (folder / "setup.py").write_text(script, encoding="utf-8")
    command = [sys.executable, "setup.py", "build_ext", "--inplace"]
    return subprocess.run(command, cwd=folder, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
