"""What a request tells of its browser: its token and its language."""

import re
from dataclasses import dataclass
from typing import Annotated, Final

from fastapi import Depends
from starlette.requests import HTTPConnection
from starlette.responses import Response

from ludoteca.coach.coach import Coach
from ludoteca.core.text import LANGUAGES
from ludoteca.tables.hall import Hall
from ludoteca.tables.seats import new_token
from ludoteca.web.addresses import root

TOKEN_COOKIE: Final = "ludoteca_token"
LANGUAGE_COOKIE: Final = "ludoteca_language"
COOKIE_SECONDS: Final = 400 * 24 * 3600  # The longest that browsers allow.


@dataclass(frozen=True)
class Visitor:
    token: str
    language: str
    chose_language: bool
    secure: bool
    # The request had no token, so `token` has just been made.
    is_new: bool = False

    def remember(self, response: Response) -> Response:
        cookies = {TOKEN_COOKIE: self.token}
        if self.chose_language:
            cookies[LANGUAGE_COOKIE] = self.language
        for name, value in cookies.items():
            response.set_cookie(
                name,
                value,
                COOKIE_SECONDS,
                path=root() or "/",
                httponly=True,
                samesite="lax",
                secure=self.secure,
            )
        return response


def visitor_of(connection: HTTPConnection) -> Visitor:
    """A browser without a token of ours gets a new one, which holds no seat."""
    scheme, _space, bearer = connection.headers.get("authorization", "").partition(" ")
    token = bearer.strip() if scheme.lower() == "bearer" else connection.cookies.get(TOKEN_COOKIE, "")
    is_new = re.fullmatch(r"[\w-]{43}", token, re.ASCII) is None
    chosen = [connection.query_params.get("lang"), connection.cookies.get(LANGUAGE_COOKIE)]
    wishes = [*chosen, *_accepted(connection.headers.get("accept-language", ""))]
    language = next((wish for wish in wishes if wish is not None and wish in LANGUAGES), "en")
    return Visitor(
        new_token() if is_new else token,
        language,
        chose_language=language in chosen,
        secure=connection.scope["scheme"] == "https",
        is_new=is_new,
    )


def _accepted(header: str) -> list[str]:
    """The languages of an Accept-Language header, the most wanted first."""
    found = re.findall(r"(?:^|,)\s*([a-z]+)[a-z0-9-]*\s*(?:;\s*q=(\d(?:\.\d*)?))?", header[:500].lower())
    weighted = [(float(weight or 1), language) for language, weight in found]
    return [language for weight, language in sorted(weighted, key=lambda pair: -pair[0]) if weight]


def hall_of(connection: HTTPConnection) -> Hall:
    hall: Hall = connection.app.state.hall
    return hall


def coach_of(connection: HTTPConnection) -> Coach:
    coach: Coach = connection.app.state.coach
    return coach


ThisCoach = Annotated[Coach, Depends(coach_of)]
ThisVisitor = Annotated[Visitor, Depends(visitor_of)]
ThisHall = Annotated[Hall, Depends(hall_of)]
