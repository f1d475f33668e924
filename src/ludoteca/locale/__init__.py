"""The translation catalogues. Messages are written in English; a language's `.po` files are read as one."""

import functools
import gettext
import io
from collections.abc import Mapping
from pathlib import Path

from ludoteca.core.registry import all_specs
from ludoteca.core.text import LANGUAGES, Text, Words

FOLDER = Path(__file__).parent


def catalogue_files(language: str) -> list[Path]:
    """The shared one, and each game's own."""
    folders = [FOLDER, *(spec.folder / "text" for spec in all_specs())]
    return [path for folder in folders if (path := folder / f"{language}.po").exists()]


def compiled_catalogue(language: str) -> bytes:
    """The app ships them compiled, since a browser is slow to read them."""
    if (ready := FOLDER / f"{language}.mo").exists():
        return ready.read_bytes()
    from babel.messages.catalog import Catalog
    from babel.messages.mofile import write_mo
    from babel.messages.pofile import read_po

    catalogue, compiled = Catalog(language), io.BytesIO()
    for path in catalogue_files(language):
        with path.open("rb") as file:
            for message in read_po(file, locale=language):
                catalogue[message.id] = message
    write_mo(compiled, catalogue)
    return compiled.getvalue()


class Translator:
    """Bind it as `_`, so that the catalogue test finds the messages: `_("{name} wins", name=name)`."""

    def __init__(self, language: str) -> None:
        self.language = language
        self._catalogue = gettext.GNUTranslations(io.BytesIO(compiled_catalogue(language)))

    def __call__(self, message: str, /, **gaps: object) -> str:
        found = self._catalogue.gettext(message)
        return self._fill(found, gaps) if gaps or "{" in found else found

    def ngettext(self, one: str, many: str, n: int, /, **gaps: object) -> str:
        """The gap `{n}` is the count."""
        return self._fill(self._catalogue.ngettext(one, many, n), {"n": n, **gaps})

    def say(self, words: object) -> str:
        """A `Text`, a card's `Words` or a plain value, in this language."""
        if isinstance(words, Text):
            return self(words.message, **words.gaps)
        return words.get(self.language) if isinstance(words, Words) else str(words)

    def _fill(self, message: str, gaps: Mapping[str, object]) -> str:
        return message.format_map(
            {name: value if type(value) is str else self.say(value) for name, value in gaps.items()}
        )


def translator(language: str) -> Translator:
    """English stands in for a language that we do not have."""
    return _cached_translator(language if language in LANGUAGES else "en")


_cached_translator = functools.cache(Translator)
