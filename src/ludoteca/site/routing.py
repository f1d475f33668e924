"""Requests and answers inside the app, and finding the function that answers an address."""

import re
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, TypeVar
from urllib.parse import unquote

from ludoteca.core.events import Json
from ludoteca.pages.rendering import Page, render
from ludoteca.site.local_cards import LocalCards

if TYPE_CHECKING:
    from ludoteca.site.app import App


@dataclass(frozen=True)
class Answer:
    """It has one of `html`, `json`, `redirect` and `file`, which is the name to save `content` under."""

    status: int = 200
    html: str | None = None
    json: Json | None = None
    redirect: str | None = None
    file: str | None = None
    content: bytes = b""


@dataclass(frozen=True)
class Request:
    app: "App"
    cards: LocalCards
    language: str
    # What a link to this app begins with.
    site: str
    # The address's and the form's together.
    fields: Mapping[str, str]
    files: Mapping[str, bytes]
    body: Any

    def get(self, name: str) -> str:
        return self.fields.get(name, "")

    def number(self, name: str, below: int, otherwise: int = 0) -> int:
        typed = self.get(name)
        return int(typed) if re.fullmatch(r"[0-9]{1,9}", typed) and int(typed) < below else otherwise

    def page(self, template: str, status: int = 200, **context: object) -> Answer:
        return Answer(status, html=render(template, self.language, **context))

    def show(self, answer: Page | str, status: int = 200) -> Answer:
        """What a service gives: a template with its context, or an address to go on to."""
        return (
            Answer(redirect=answer) if isinstance(answer, str) else self.page(answer[0], status, **answer[1])
        )


Handler = Callable[..., Awaitable[Answer]]
AHandler = TypeVar("AHandler", bound=Handler)


class Routes:
    """A handler takes the request, and each {part} of its path by name."""

    def __init__(self) -> None:
        self.handlers: dict[tuple[str, str], Handler] = {}

    def __call__(self, method: str, path: str) -> Callable[[AHandler], AHandler]:
        def added(handler: AHandler) -> AHandler:
            self.handlers[method, path] = handler
            return handler

        return added

    def find(self, method: str, path: str) -> tuple[Handler, dict[str, str]] | None:
        parts = path.split("/")
        for (its_method, pattern), handler in self.handlers.items():
            pairs = list(zip(pattern.split("/"), parts, strict=False))
            fits = all(wanted == part or (wanted.startswith("{") and part) for wanted, part in pairs)
            if fits and its_method == method and pattern.count("/") == path.count("/"):
                return handler, {
                    wanted[1:-1]: unquote(part) for wanted, part in pairs if wanted.startswith("{")
                }
        return None
