"""Templates, in one language at a time."""

import functools
import hashlib
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, Final
from urllib.parse import quote

import orjson
from babel import Locale
from babel.dates import format_date
from babel.lists import format_list
from babel.numbers import format_decimal
from jinja2 import (
    ChoiceLoader,
    Environment,
    FileSystemLoader,
    ModuleLoader,
    PackageLoader,
    PrefixLoader,
    StrictUndefined,
)
from markupsafe import Markup, escape

from ludoteca.bots import BOTS
from ludoteca.core.registry import all_specs
from ludoteca.core.text import LANGUAGES
from ludoteca.faces import FALLBACK
from ludoteca.locale import translator
from ludoteca.pages.assets import APP_ROOT, assets, file_address, in_app, prefetched, root, static_address
from ludoteca.pages.forms import DEFAULT_LEVEL
from ludoteca.pages.pieces import remembered
from ludoteca.sheets.bundles import is_picture_file

# Only the app has this folder. A browser would take seconds to compile a table's templates.
COMPILED: Final = Path(__file__).parent / "compiled_templates"

# A template, and what it is drawn from.
Page = tuple[str, dict[str, Any]]


def render(template: str, language: str, **context: object) -> str:
    return environment_for(language, root()).get_template(template).render(context)


class Macros(dict[str, Any]):
    """By template, all that it exports."""

    def __init__(self, language: str, prefix: str) -> None:
        self._environment = environment_for(language, prefix)

    def __missing__(self, template: str) -> Any:
        module = self[template] = self._environment.get_template(template).module
        return module


macros_for = functools.cache(Macros)


def picture_address(picture: str) -> str:
    picture = picture or FALLBACK
    return file_address(picture_file(picture) if in_app() else f"picture?of={quote(picture, safe='')}")


def picture_file(picture: str) -> str:
    """In the app, whose host cannot answer a query."""
    name = picture if is_picture_file(picture) else f"{hashlib.sha256(picture.encode()).hexdigest()[:12]}.svg"
    return f"pictures/{quote(name, safe='')}"


def _data_attributes(values: dict[str, object]) -> Markup:
    """The names are the templates' own."""
    return Markup(
        "".join([f' data-{name}="{escape(each)}"' for name, each in values.items() if each is not None])
    )


def _each(items: Iterable[object], macro: Callable[[object], str]) -> Markup:
    """For a long row of remembered pieces, where a loop in the template would cost more than they do."""
    return Markup("".join(map(macro, items)))


@functools.cache
def environment_for(language: str, prefix: str) -> Environment:
    specs = {spec.name: spec for spec in all_specs()}
    games_own = {name: FileSystemLoader(spec.folder / "ui" / "templates") for name, spec in specs.items()}
    environment = Environment(
        loader=ModuleLoader(COMPILED)
        if COMPILED.exists()
        else ChoiceLoader([PackageLoader("ludoteca.pages"), PrefixLoader(games_own)]),
        autoescape=True,
        auto_reload=False,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.policies["json.dumps_function"] = lambda value, **_options: orjson.dumps(value).decode()
    translate = translator(language)
    environment.globals.update(
        _=translate,
        ngettext=translate.ngettext,
        names={name: spec.page.names for name, spec in specs.items()},
        levels=BOTS,
        default_level=DEFAULT_LEVEL,
        language=language,
        root=prefix,
        in_app=prefix == APP_ROOT,
        file=file_address,
        assets=assets,
        prefetched=prefetched,
        static=static_address,
        specs=specs,
        game_styles=lambda kind: [f"{name}-{kind}" for name in specs],
        sign_in=None,
        remembered=remembered,
        languages={code: str(Locale(code).language_name).capitalize() for code in LANGUAGES},
    )
    environment.filters.update(picture=picture_address, say=translate.say, data_attributes=_data_attributes)
    environment.filters.update(
        each=_each,
        placed=lambda row: [(card, place, row[:place].count(card)) for place, card in enumerate(row)],
        whole_cards=lambda row, by_id: [by_id[card["id"]] for card in row],
        numbered=lambda items: enumerate(items, 1),
        number=lambda value, pattern="#,##0": format_decimal(value, pattern, locale=language),
        percent=lambda share, pattern="0.0%": format_decimal(float(share), pattern, locale=language),
        listed=lambda items: format_list(list(items), locale=language),
        date=lambda moment: format_date(moment, locale=language),
    )
    return environment
