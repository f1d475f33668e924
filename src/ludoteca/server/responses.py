"""Answering a visitor with a page, or with the way to one."""

from starlette.responses import HTMLResponse, RedirectResponse, Response

from ludoteca.pages.assets import root
from ludoteca.pages.rendering import render
from ludoteca.server.visitor import Visitor


def page(template: str, visitor: Visitor, **context: object) -> Response:
    return visitor.remember(
        HTMLResponse(render(template, visitor.language, sign_in=visitor.sign_in, **context))
    )


def see_other(address: str, visitor: Visitor) -> Response:
    return visitor.remember(RedirectResponse(root() + address, 303))
