"""ES modules joined into one, because a browser on plain HTTP fetches only six files at a time.

Each module becomes a function that gives its exports. So only named imports of our own files are taken, and
only exports that never change: functions, classes and constants. Nor can a module `await` at its top.
"""

import posixpath
import re
from collections.abc import Callable, Iterable
from typing import Final

_IMPORT: Final = re.compile(r'^import (?:(\{[\w\s,$]*\}) from )?"(\.[^"]+)";', re.MULTILINE)
_EXPORT: Final = re.compile(r"^export ((?:async function|function|class|const) ([\w$]+))", re.MULTILINE)
_NO_EXPORTS: Final = re.compile(r"^export \{\};", re.MULTILINE)
_LEFT_OVER: Final = re.compile(r"^(?:import|export)\b.*", re.MULTILINE)


def linked(entries: Iterable[str], source_of: Callable[[str], str]) -> str:
    """They run in the order that a browser would give them, and each only once."""
    done: dict[str, str] = {}

    def link(name: str, importers: tuple[str, ...]) -> None:
        if name in importers:
            raise ValueError(f"The scripts import each other: {', '.join(importers)}")
        if name in done:
            return

        def imported(match: re.Match[str]) -> str:
            other = posixpath.normpath(posixpath.join(posixpath.dirname(name), match[2]))
            link(other, (*importers, name))
            names = re.sub(r"\s+as\s+", ": ", match[1] or "{}")
            return f'const {names} = $modules["{other}"];'

        source = _IMPORT.sub(imported, _NO_EXPORTS.sub("", source_of(name)))
        exports = ", ".join(exported for _declaration, exported in _EXPORT.findall(source))
        source = _EXPORT.sub(r"\1", source)
        if unknown := _LEFT_OVER.search(source):
            raise ValueError(f"{name} cannot be linked, because of: {unknown[0]}")
        done[name] = f'$modules["{name}"] = (() => {{\n{source}\nreturn {{ {exports} }};\n}})();\n'

    for entry in entries:
        link(entry, ())
    return "".join(["const $modules = {};\n", *done.values()])
