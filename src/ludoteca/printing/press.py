"""Setting a manuscript with Typst.

Typst sees one folder, made for the job: our templates, the pictures, and the manuscript as JSON. A card's
words thus arrive as strings, which are never read as markup.
"""

import json
import logging
import shutil
import tempfile
from pathlib import Path
from typing import Final

import typst

from ludoteca.faces.pictures import picture_svg
from ludoteca.locale import translator
from ludoteca.printing.manuscript import WORDS_ON_A_CARD, Manuscript, Printed, strings_in
from ludoteca.printing.typefaces import FAMILIES, fonts, missing_signs

TEMPLATES: Final = Path(__file__).parent / "templates"
MOST_SIGNS_NAMED: Final = 10

log = logging.getLogger(__name__)


def make_pdf(manuscript: Manuscript) -> Printed:
    content = manuscript.content
    with tempfile.TemporaryDirectory(prefix="ludoteca-print-") as name:
        folder = Path(name)
        for template in TEMPLATES.glob("*.typ"):
            shutil.copyfile(template, folder / template.name)
        whole = content | {"files": _draw(manuscript, folder), "typefaces": FAMILIES}
        # A file's name may hold half a character.
        (folder / "manuscript.json").write_text(json.dumps(whole, ensure_ascii=False), "utf-8", "replace")
        compiler = typst.Compiler(folder / "main.typ", root=folder, font_paths=fonts())
        pdf, warnings = compiler.compile_with_warnings(format="pdf", pdf_tags=False)
    for warning in warnings:
        log.warning("Typst: %s", warning.message)
    assert isinstance(pdf, bytes)
    return Printed(pdf, [*manuscript.notes, *_lettering_notes(manuscript)])


def _draw(manuscript: Manuscript, folder: Path) -> dict[str, str]:
    """Each picture's file. They are numbered, so that nothing in a sheet becomes a path."""
    files = {}
    pictures = dict.fromkeys(text for key, text in strings_in(manuscript.content) if key == "picture")
    for number, picture in enumerate(pictures):
        own = manuscript.own_pictures.get(picture)
        files[picture] = f"{number}{Path(picture).suffix if own else '.svg'}"
        (folder / files[picture]).write_bytes(own or picture_svg(picture).encode())
    return files


def _lettering_notes(manuscript: Manuscript) -> list[str]:
    content = manuscript.content
    typed = {key: content[key] for key in ("name", "faces", "decks")}
    missing = missing_signs("".join(text for key, text in strings_in(typed) if key in WORDS_ON_A_CARD))
    if not missing:
        return []
    _ = translator(content["layout"]["language"])
    named = ", ".join(f"{sign} (U+{ord(sign):04X})" for sign in missing[:MOST_SIGNS_NAMED])
    more = "…" if len(missing) > MOST_SIGNS_NAMED else ""
    return [_("Our typefaces lack these signs, which print as empty boxes: {signs}", signs=named + more)]
