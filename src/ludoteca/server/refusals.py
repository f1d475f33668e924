"""Saying no, with the reason: as a page to a browser that asks for one, and as JSON to everyone else."""

from collections.abc import Mapping, Sequence
from typing import Any, Final

from fastapi import FastAPI
from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection, Request
from starlette.responses import HTMLResponse, JSONResponse, Response

from ludoteca.card_sets.errors import UnusableSet
from ludoteca.core.errors import LudotecaError
from ludoteca.core.text import LANGUAGES, Text, Words, joined
from ludoteca.locale import translator
from ludoteca.pages.rendering import render
from ludoteca.server.limits import TooOften
from ludoteca.server.visitor import visitor_of, wants_a_page
from ludoteca.services import errors

# By the type of pydantic's error.
COMPLAINTS: Final = {"missing": Text("This must be filled in."), "string_too_long": Text("This is too long.")}
AS_IT_IS: Final = "{words}"


class Refusal(BaseModel):
    reason: str


class Unreadable(HTTPException):
    """For a body that is refused while it is read, where FastAPI lets no other kind of error through."""

    def __init__(self, status: int, reason: Text | str) -> None:
        super().__init__(status, str(reason))
        self.reason = reason


def said(reason: Text | str, language: str) -> str:
    # The reason may quote what was sent, and JSON can carry half a character.
    return translator(language).say(reason).encode(errors="replace").decode()


def status_of(error: LudotecaError) -> int:
    return 429 if isinstance(error, TooOften) else errors.status_of(error)


def complaint_about(found: Sequence[Mapping[str, Any]]) -> Text:
    first = found[0]
    field = ".".join(map(str, first["loc"])) or "message"
    ours = COMPLAINTS.get(first["type"], Text("This value cannot be used."))
    return _from_a_library(f"{field}: {first['msg']}.", joined(f"{field}:", ours))


def _from_a_library(english: str, ours: Text | str) -> Text:
    """A library's own words are exact, and a program may read them. The other languages get ours."""
    words = Words({language: translator(language).say(ours) for language in LANGUAGES} | {"en": english})
    return Text(AS_IT_IS, words=words)


def refusal(
    connection: HTTPConnection, status: int, reason: Text | str, way_on: UnusableSet | None = None
) -> Response:
    visitor = visitor_of(connection)
    reason = said(reason, visitor.language)
    if not wants_a_page(connection):
        return JSONResponse(Refusal(reason=reason).model_dump(), status)
    # A link can ask for a page again in another language, but cannot send a form again.
    query = dict(connection.query_params) if connection.scope.get("method") == "GET" else None
    response = HTMLResponse(
        render("refusal.html", visitor.language, reason=reason, query=query, way_on=way_on), status
    )
    # Another site's form comes without the browser's token, which a new one must not replace.
    return visitor.remember(response) if query and "lang" in query else response


def explain_errors(app: FastAPI) -> None:
    @app.exception_handler(LudotecaError)
    def bad_input(request: Request, error: LudotecaError) -> Response:
        way_on = error if isinstance(error, UnusableSet) else None
        response = refusal(request, status_of(error), error.reason, way_on)
        if isinstance(error, TooOften):
            response.headers["Retry-After"] = str(error.seconds)
        return response

    @app.exception_handler(RequestValidationError)
    def malformed(request: Request, error: RequestValidationError) -> Response:
        return refusal(request, 422, complaint_about(error.errors()))

    @app.exception_handler(HTTPException)
    def not_served(request: Request, error: HTTPException) -> Response:
        if isinstance(error, Unreadable):
            reason = error.reason
        elif error.status_code == 404:
            reason = errors.NO_PAGE
        else:
            reason = _from_a_library(error.detail, Text("The server cannot answer that request."))
        response = refusal(request, error.status_code, reason)
        response.headers.update(error.headers or {})
        return response
