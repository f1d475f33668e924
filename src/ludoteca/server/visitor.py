"""What a request tells of its browser: its token and its language."""

import re
from dataclasses import dataclass, replace
from functools import partial
from typing import Annotated, Final

from fastapi import Depends, HTTPException
from starlette.requests import HTTPConnection
from starlette.responses import Response

from ludoteca.core.registry import GAMES
from ludoteca.core.text import LANGUAGES
from ludoteca.pages.assets import root
from ludoteca.play.seats import new_token
from ludoteca.server.analysis_service import AnalysisService
from ludoteca.server.open_tables import OpenTables
from ludoteca.server.sign_in import SIGN_IN_COOKIE, TOKEN_PATTERN, SignIn

TOKEN_COOKIE: Final = "ludoteca_token"
LANGUAGE_COOKIE: Final = "ludoteca_language"
COOKIE_SECONDS: Final = 400 * 24 * 3600  # The longest that browsers allow.


@dataclass(frozen=True)
class Visitor:
    # The browser's own, which counts while nobody is signed in.
    own_token: str
    language: str
    chose_language: bool
    secure: bool
    # The request had no token, so `token` has just been made.
    is_new: bool = False
    sign_in: SignIn | None = None
    sign_in_changed: bool = False

    @property
    def token(self) -> str:
        return self.sign_in.token if self.sign_in else self.own_token

    def signed_in(self, sign_in: SignIn | None) -> "Visitor":
        return replace(self, sign_in=sign_in, sign_in_changed=True)

    def leaving(self) -> "Visitor":
        """The browser without any way to this visitor's things."""
        own_token = new_token() if self.own_token == self.token else self.own_token
        return replace(self.signed_in(None), own_token=own_token)

    def remember(self, response: Response) -> Response:
        keep = partial(
            response.set_cookie, path=root() or "/", httponly=True, samesite="lax", secure=self.secure
        )
        keep(TOKEN_COOKIE, self.own_token, COOKIE_SECONDS)
        if self.chose_language:
            keep(LANGUAGE_COOKIE, self.language, COOKIE_SECONDS)
        if self.sign_in and (self.sign_in_changed or self.sign_in.needs_renewing):
            keep(SIGN_IN_COOKIE, self.sign_in.to_cookie(), COOKIE_SECONDS if self.sign_in.stays else None)
        elif self.sign_in_changed:
            keep(SIGN_IN_COOKIE, "", 0)
        return response


def wants_a_page(connection: HTTPConnection) -> bool:
    return "text/html" in connection.headers.get("accept", "")


def visitor_of(connection: HTTPConnection) -> Visitor:
    """A browser without a token of ours gets a new one, which holds no seat."""
    scheme, _space, bearer = connection.headers.get("authorization", "").partition(" ")
    if scheme.lower() == "bearer":
        token, sign_in = bearer.strip(), None
    else:
        token = connection.cookies.get(TOKEN_COOKIE, "")
        sign_in = SignIn.from_cookie(connection.cookies.get(SIGN_IN_COOKIE, ""))
    has_token = re.fullmatch(TOKEN_PATTERN, token) is not None
    chosen = [connection.query_params.get("lang"), connection.cookies.get(LANGUAGE_COOKIE)]
    wishes = [*chosen, *_accepted(connection.headers.get("accept-language", ""))]
    language = next((wish for wish in wishes if wish is not None and wish in LANGUAGES), "en")
    return Visitor(
        token if has_token else new_token(),
        language,
        chose_language=language in chosen,
        secure=connection.scope["scheme"] == "https",
        is_new=not has_token and sign_in is None,
        sign_in=sign_in,
    )


def _accepted(header: str) -> list[str]:
    """The languages of an Accept-Language header, the most wanted first."""
    found = re.findall(r"(?:^|,)\s*([a-z]+)[a-z0-9-]*\s*(?:;\s*q=(\d(?:\.\d*)?))?", header[:500].lower())
    weighted = [(float(weight or 1), language) for language, weight in found]
    return [language for weight, language in sorted(weighted, key=lambda pair: -pair[0]) if weight]


def open_tables_of(connection: HTTPConnection) -> OpenTables:
    open_tables: OpenTables = connection.app.state.open_tables
    return open_tables


def analysis_service_of(connection: HTTPConnection) -> AnalysisService:
    analysis_service: AnalysisService = connection.app.state.analysis_service
    return analysis_service


def _game_in_address(game: str) -> str:
    if game not in GAMES:
        raise HTTPException(404)
    return game


KnownGame = Annotated[str, Depends(_game_in_address)]
TheAnalysisService = Annotated[AnalysisService, Depends(analysis_service_of)]
ThisVisitor = Annotated[Visitor, Depends(visitor_of)]
TheOpenTables = Annotated[OpenTables, Depends(open_tables_of)]
