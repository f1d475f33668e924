"""The styles and scripts of a page, in few round trips and at addresses that a browser may keep for ever.

They lie under /static-VERSION, where VERSION is a digest of every static file. The files name each other by
relative addresses, so an update changes all addresses at once and nothing has to be rewritten or built.
"""

import functools
import hashlib
import posixpath
import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Final

from markupsafe import Markup

from ludoteca.web.addresses import root

STATIC: Final = Path(__file__).parent / "static"
# Between the names of sheets that are sent as one.
AND: Final = ","

_IMPORT: Final = re.compile(r'^(?:import|export)\s(?:[^;"]*\sfrom\s)?"(\.[^"]+)";', re.MULTILINE)


@functools.cache
def static_files() -> dict[str, Path]:
    """By their addresses. No other name is ever looked for on the disk."""
    return {path.relative_to(STATIC).as_posix(): path for path in sorted(STATIC.rglob("*")) if path.is_file()}


@functools.cache
def version() -> str:
    digest = hashlib.sha256()
    for name, path in static_files().items():
        digest.update(f"{name}\0".encode() + path.read_bytes())
    return digest.hexdigest()[:10]


def static_address(name: str) -> str:
    return f"{root()}/static-{version()}/{name}"


def assets(styles: Sequence[str] = (), scripts: Sequence[str] = ()) -> Markup:
    """The tags for these sheets of css/ and modules of js/, named without their endings."""
    entries = [f"js/{script}.js" for script in scripts]
    tags = [('<link rel="stylesheet" href="{}">', f"css/{AND.join(styles)}.css")] if styles else []
    tags += [('<script type="module" src="{}"></script>', entry) for entry in entries]
    # Or else a browser learns of each module only when the one that imports it has come.
    tags += [('<link rel="modulepreload" href="{}">', name) for name in _imported_by(entries)]
    return Markup("\n").join(Markup(tag).format(static_address(name)) for tag, name in tags)


def content(name: str) -> bytes | None:
    """A static file, or several style sheets one after the other. None if there is no such thing."""
    joined = re.fullmatch(r"css/(.+)\.css", name)
    names = [f"css/{each}.css" for each in joined[1].split(AND)] if joined else [name]
    if not all(each in static_files() for each in names):
        return None
    return b"\n".join(static_files()[each].read_bytes() for each in dict.fromkeys(names))


def _imported_by(entries: Iterable[str]) -> list[str]:
    found = list(entries)
    given = len(found)
    for name in found:
        found += [each for each in _imports(name) if each not in found]
    return found[given:]


@functools.cache
def _imports(name: str) -> tuple[str, ...]:
    relative = dict.fromkeys(_IMPORT.findall(static_files()[name].read_text("utf-8")))
    return tuple(posixpath.normpath(posixpath.join(posixpath.dirname(name), each)) for each in relative)
