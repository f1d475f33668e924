"""The app's Python: Pyodide, the libraries and Ludoteca, as bytecode and without their unused parts."""

import io
import json
import shutil
import zipfile
from collections.abc import Iterator, Mapping, Sequence
from fnmatch import fnmatch
from importlib import metadata, util
from pathlib import Path
from typing import Final

import ludoteca
from ludoteca.core.events import Json
from ludoteca.core.text import LANGUAGES
from ludoteca.locale import compiled_catalogue
from ludoteca.pages.assets import APP_ROOT
from ludoteca.pages.rendering import COMPILED, environment_for
from ludoteca.site.building import pyodide
from ludoteca.site.building.bundles import Bundle

SOURCE: Final = Path(ludoteca.__file__).parent
# By import name, the distribution. All are plain Python, or can do without their compiled parts.
LIBRARIES: Final = {
    "babel": "Babel",
    "chardet": "chardet",
    "jinja2": "Jinja2",
    "markupsafe": "MarkupSafe",
    "mypy_extensions": "mypy_extensions",
    "segno": "segno",
}
NO_PYTHON: Final = ("*.pyc", "*.so", "*.pyd", "*.c", "*.pyx", "*.pxd", "*.pyi", "*.typed", "*.yaml")
UNUSED_IN_LIBRARIES: Final = ("babel/messages/*", "babel/locale-data/*")
UNUSED_OF_OURS: Final = (
    *(
        "adapters/*",
        "campaigns/climb.py",
        "cli/*",
        "editor/*",
        "lab/*",
        "server/*",
        "storage/*",
        "site/building/*",
        "site/static/*",
    ),
    *("games/*/editor/*", "games/*/lab/*", "games/*/ui/routes/*", "faces/emoji*", "*.html", "*.po", "*.typ"),
)
# Modules and packages of the standard library. segno needs the rest of email, http and xml.
UNUSED_IN_PYTHON: Final = """
    _pydatetime _pydecimal _pyio _pyrepl antigravity argparse bdb cProfile cmd compileall configparser ctypes
    curses dbm doctest email/_header_value_parser email/mime ftplib http/cookiejar http/server imaplib mailbox
    modulefinder multiprocessing optparse pdb pickletools plistlib poplib profile pstats pydoc pydoc_data
    smtplib socketserver sqlite3 tarfile this timeit trace turtle unittest venv wave wsgiref xml/dom xml/etree
    xmlrpc
""".split()  # noqa: SIM905


def engine_bundles(folder: Path, built_sets: Mapping[str, Json]) -> list[Bundle]:
    """Two, so that an update of Ludoteca alone does not fetch Python again. `folder` is for the work."""
    runtime, sources = folder / "pyodide", folder / "sources"
    pyodide.fetch_pyodide(runtime)
    with zipfile.ZipFile(runtime / "python_stdlib.zip") as library:
        unused = tuple(name + ending for name in UNUSED_IN_PYTHON for ending in (".py", "/"))
        used = [name for name in library.namelist() if not name.startswith(unused)]
        library.extractall(sources / "stdlib", used)
    _copy_libraries(sources / "libraries")
    _copy_ludoteca(sources / "ours", built_sets)
    pyodide.compile_to_bytecode(runtime, sources)

    files = {name: (runtime / name).read_bytes() for name in pyodide.FILES}
    # It lists packages on another site, which the app must never ask for.
    files["pyodide-lock.json"] = json.dumps(
        json.loads(files["pyodide-lock.json"]) | {"packages": {}}
    ).encode()
    files["python_stdlib.zip"] = _stored_zip(dict(files_in(sources / "stdlib")))
    files |= {f"packages/{name}": content for name, content in files_in(sources / "libraries")}
    ours = {f"packages/{name}": content for name, content in files_in(sources / "ours")}
    return [Bundle("python", files), Bundle("games", ours)]


def licences() -> str:
    parts = [
        f"Pyodide {pyodide.VERSION} is under the Mozilla Public License 2.0. Its source is at "
        "https://github.com/pyodide/pyodide. It holds CPython, under the PSF License."
    ]
    for name in ("ludoteca", *LIBRARIES.values(), "fontpkg-fredoka"):
        texts = (
            each for each in metadata.files(name) or () if each.name.upper().startswith(("LICEN", "OFL"))
        )
        parts += [f"==== {name} {metadata.version(name)}", *(each.read_text("utf-8") for each in texts)]
    return "\n\n".join(parts)


def _copy_libraries(target: Path) -> None:
    for name in LIBRARIES:
        file = _file_of(name)
        if file.name.startswith("__init__."):
            _copy(file.parent, target / name, [each.removeprefix(f"{name}/") for each in UNUSED_IN_LIBRARIES])
        else:
            _write(target / file.name, file.read_bytes())
    locales = _file_of("babel").parent / "locale-data"
    for language in ("root", *LANGUAGES):
        _write(
            target / "babel" / locales.name / f"{language}.dat", (locales / f"{language}.dat").read_bytes()
        )


def _file_of(library: str) -> Path:
    found = util.find_spec(library)
    assert found and found.origin
    return Path(found.origin)


def _copy_ludoteca(target: Path, built_sets: Mapping[str, Json]) -> None:
    package = target / SOURCE.name
    _copy(SOURCE, package, UNUSED_OF_OURS)
    shutil.move(package / "site" / "plain_orjson.py", target / "orjson.py")
    _write(package / "site" / "built_sets.json", json.dumps(built_sets).encode())
    for language in LANGUAGES:
        _write(package / "locale" / f"{language}.mo", compiled_catalogue(language))
    templates = str(package / COMPILED.relative_to(SOURCE))
    environment_for(LANGUAGES[0], APP_ROOT).compile_templates(templates, zip=None, ignore_errors=False)


def _copy(source: Path, target: Path, unused: Sequence[str]) -> None:
    for path in source.rglob("*"):
        name = path.relative_to(source).as_posix()
        if path.is_file() and not any(fnmatch(name, pattern) for pattern in (*NO_PYTHON, *unused)):
            _write(target / name, path.read_bytes())


def _write(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)


def files_in(folder: Path) -> Iterator[tuple[str, bytes]]:
    return (
        (path.relative_to(folder).as_posix(), path.read_bytes())
        for path in sorted(folder.rglob("*"))
        if path.is_file()
    )


def _stored_zip(files: Mapping[str, bytes]) -> bytes:
    """Not packed, since the bundle is. A name given as `ZipInfo` gets a fixed date."""
    raw = io.BytesIO()
    with zipfile.ZipFile(raw, "w") as archive:
        for name, content in files.items():
            archive.writestr(zipfile.ZipInfo(name), content)
    return raw.getvalue()
