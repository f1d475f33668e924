"""Answering a visitor with a page, or with the way to one."""

from starlette.responses import HTMLResponse, RedirectResponse, Response

from ludoteca.pages.assets import root
from ludoteca.pages.rendering import Page, render
from ludoteca.server.visitor import Visitor


def page(template: str, visitor: Visitor, **context: object) -> Response:
    return visitor.remember(
        HTMLResponse(render(template, visitor.language, sign_in=visitor.sign_in, **context))
    )


def see_other(address: str, visitor: Visitor) -> Response:
    return visitor.remember(RedirectResponse(root() + address, 303))


def show(answer: Page | str, visitor: Visitor, status: int = 200, **more: object) -> Response:
    """What a service gives: a template with its context, or an address to go on to."""
    if isinstance(answer, str):
        return see_other(answer, visitor)
    response = page(answer[0], visitor, **answer[1], **more)
    response.status_code = status
    return response
