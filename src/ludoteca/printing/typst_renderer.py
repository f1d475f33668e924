"""Making the PDF with Typst.

Typst sees one folder, made for the job: our templates, the pictures, and the print data as JSON. A card's
words thus arrive as strings, which are never read as markup.
"""

import importlib.util
import json
import logging
import shutil
import tempfile
from pathlib import Path
from typing import Final

from ludoteca.core.errors import BadSetting
from ludoteca.core.events import Json
from ludoteca.core.registry import spec_of
from ludoteca.core.text import Text
from ludoteca.faces.pictures import picture_svg
from ludoteca.locale import translator
from ludoteca.printing.print_data import WORDS_ON_A_CARD, PrintData, Printed, strings_in

TEMPLATES: Final = Path(__file__).parent / "templates"
MOST_SIGNS_NAMED: Final = 10

log = logging.getLogger(__name__)


def require_typst() -> None:
    """It has no wheel for some systems, where Ludoteca is installed without it."""
    if importlib.util.find_spec("typst") is None:
        raise BadSetting(
            Text(
                "Printing needs the Python package typst, which is not installed on this computer. "
                "Export the cards, and print them with Ludoteca on another one."
            )
        )


def make_pdf(print_data: PrintData) -> Printed:
    require_typst()
    import typst

    from ludoteca.printing.typefaces import FAMILIES, fonts_for

    content = print_data.content
    typed = {key: content[key] for key in ("name", "faces", "decks")}
    fonts, missing = fonts_for("".join(text for key, text in strings_in(typed) if key in WORDS_ON_A_CARD))
    with tempfile.TemporaryDirectory(prefix="ludoteca-print-") as name:
        folder = Path(name)
        for template in TEMPLATES.glob("*.typ"):
            shutil.copyfile(template, folder / template.name)
        shutil.copyfile(spec_of(content["game"]).folder / "ui" / "print.typ", folder / "game.typ")
        whole = content | {"files": _draw(print_data, folder), "typefaces": FAMILIES}
        # A file's name may hold half a character.
        (folder / "print_data.json").write_text(json.dumps(whole, ensure_ascii=False), "utf-8", "replace")
        compiler = typst.Compiler(folder / "main.typ", root=folder, font_paths=fonts)
        pdf, warnings = compiler.compile_with_warnings(format="pdf", pdf_tags=False)
    for warning in warnings:
        log.warning("Typst: %s", warning.message)
    assert isinstance(pdf, bytes)
    return Printed(pdf, [*print_data.notes, *_lettering_notes(missing, content["layout"]["language"])])


def _draw(print_data: PrintData, folder: Path) -> dict[str, str]:
    """Each picture's file. They are numbered, so that nothing in a sheet becomes a path."""
    files = {}
    content = print_data.content | {"faces": _faces_shown(print_data.content)}
    pictures = dict.fromkeys(text for key, text in strings_in(content) if key == "picture")
    for number, picture in enumerate(pictures):
        own = print_data.own_pictures.get(picture)
        files[picture] = f"{number}{Path(picture).suffix if own else '.svg'}"
        (folder / files[picture]).write_bytes(own or picture_svg(picture).encode())
    return files


def _faces_shown(content: Json) -> list[Json]:
    """A portrait is slow to draw. The extras show the first card of each kind, and those of the decks."""
    faces, parts = content["faces"], content["layout"]["parts"]
    cards = [] if parts == "extras" else [card for card, _count in content["counts"]]
    if parts != "cards":
        cards += {face["kind"]: card for card, face in reversed(faces.items())}.values()
        cards += [card for deck in content["decks"] for card, _count in deck["cards"]]
    return [faces[card] for card in cards]


def _lettering_notes(missing: list[str], language: str) -> list[str]:
    if not missing:
        return []
    _ = translator(language)
    named = ", ".join(f"{sign} (U+{ord(sign):04X})" for sign in missing[:MOST_SIGNS_NAMED])
    more = "…" if len(missing) > MOST_SIGNS_NAMED else ""
    return [
        _(
            "These signs print as empty boxes until a typeface that has them is installed: {signs}",
            signs=named + more,
        )
    ]
