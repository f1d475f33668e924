"""Templates, in one language at a time."""

import functools
from urllib.parse import quote

import orjson
from babel import Locale
from babel.dates import format_date
from babel.numbers import format_decimal
from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup
from starlette.responses import HTMLResponse, RedirectResponse, Response

from ludoteca.bots import BOTS
from ludoteca.core.registry import GAMES
from ludoteca.core.text import LANGUAGES
from ludoteca.faces.pictures import FALLBACK
from ludoteca.locale import translator
from ludoteca.pages.assets import assets, static_address
from ludoteca.pages.forms import DEFAULT_LEVEL
from ludoteca.pages.game_page import board_of
from ludoteca.pages.macro_cache import remembered
from ludoteca.pages.quick_jinja import QuickEnvironment, escaped
from ludoteca.server.addresses import root
from ludoteca.server.visitor import Visitor


def render(template: str, language: str, **context: object) -> str:
    return _environment(language, root()).get_template(template).render(context)


def page(template: str, visitor: Visitor, **context: object) -> Response:
    return visitor.remember(
        HTMLResponse(render(template, visitor.language, sign_in=visitor.sign_in, **context))
    )


def see_other(address: str, visitor: Visitor) -> Response:
    return visitor.remember(RedirectResponse(root() + address, 303))


def picture_address(picture: str) -> str:
    return f"{root()}/picture?of={quote(picture or FALLBACK, safe='')}"


def _data_attributes(values: dict[str, object]) -> Markup:
    """The names are the templates' own."""
    return Markup(
        "".join([f' data-{name}="{escaped(each)}"' for name, each in values.items() if each is not None])
    )


@functools.cache
def _environment(language: str, prefix: str) -> Environment:
    environment = QuickEnvironment(
        loader=PackageLoader("ludoteca.pages"),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.policies["json.dumps_function"] = lambda value, **_options: orjson.dumps(value).decode()
    translate = translator(language)
    environment.globals.update(
        _=translate,
        ngettext=translate.ngettext,
        names={game: board_of(game).NAMES for game in GAMES},
        levels=BOTS,
        default_level=DEFAULT_LEVEL,
        language=language,
        root=prefix,
        assets=assets,
        static=static_address,
        all_games=GAMES,
        sign_in=None,
        remembered=remembered,
        languages={code: str(Locale(code).language_name).capitalize() for code in LANGUAGES},
    )
    environment.filters.update(picture=picture_address, say=translate.say, data_attributes=_data_attributes)
    environment.filters.update(
        number=lambda value, pattern="#,##0": format_decimal(value, pattern, locale=language),
        percent=lambda share, pattern="0.0%": format_decimal(float(share), pattern, locale=language),
        date=lambda moment: format_date(moment, locale=language),
    )
    return environment
