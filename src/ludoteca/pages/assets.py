"""The styles and scripts of a page, in few round trips and at addresses that a browser may keep for ever.

They lie under /static-VERSION, where VERSION is a digest of every static file. The files name each other by
relative addresses, so an update changes all addresses at once and nothing has to be built.
"""

import functools
import hashlib
import re
from collections.abc import Sequence
from contextvars import ContextVar
from pathlib import Path
from typing import Final

from markupsafe import Markup

from ludoteca.core.registry import all_specs
from ludoteca.pages.linking import linked

STATIC: Final = Path(__file__).parent / "static"
# Between the names of files that are sent as one.
AND: Final = ","


ROOT: Final = ContextVar("root", default="")


def root() -> str:
    """The prefix of the request being answered: empty, or such as "/ludoteca"."""
    return ROOT.get()


def static_folders() -> list[Path]:
    """They are served as one folder, so a game's files must have names of their own."""
    return [STATIC, *(spec.folder / "ui" / "static" for spec in all_specs())]


@functools.cache
def static_files() -> dict[str, Path]:
    """By their addresses. No other name is ever looked for on the disk."""
    found = ((folder, path) for folder in static_folders() for path in sorted(folder.rglob("*")))
    return {path.relative_to(folder).as_posix(): path for folder, path in found if path.is_file()}


@functools.cache
def version() -> str:
    digest = hashlib.sha256()
    for name, path in static_files().items():
        digest.update(f"{name}\0".encode() + path.read_bytes())
    return digest.hexdigest()[:10]


def static_address(name: str) -> str:
    return f"{root()}/static-{version()}/{name}"


def assets(styles: Sequence[str] = (), scripts: Sequence[str] = ()) -> Markup:
    """The tags for these sheets of css/ and modules of js/, named without their endings.

    Scripts that are to share a module's state must be named in the same call.
    """
    tags = [('<link rel="stylesheet" href="{}">', f"css/{AND.join(styles)}.css")] if styles else []
    tags += [('<script type="module" src="{}"></script>', f"js/{AND.join(scripts)}.mjs")] if scripts else []
    return Markup("\n").join(Markup(tag).format(static_address(name)) for tag, name in tags)


def content(name: str) -> bytes | None:
    """A static file, several sheets in a row, or modules with all that they import. Else None."""
    if sheets := _named_in(name, r"css/(.+)\.css", "css/{}.css"):
        return b"\n".join(static_files()[each].read_bytes() for each in sheets)
    if modules := _named_in(name, r"js/(.+)\.mjs", "js/{}.js"):
        return linked(modules, lambda each: static_files()[each].read_text("utf-8")).encode()
    return static_files()[name].read_bytes() if name in static_files() else None


def _named_in(address: str, pattern: str, form: str) -> list[str]:
    """None of them, if one is missing."""
    joined = re.fullmatch(pattern, address)
    names = [form.format(each) for each in dict.fromkeys(joined[1].split(AND))] if joined else []
    return names if all(each in static_files() for each in names) else []
