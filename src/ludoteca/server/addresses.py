"""Where the server is to be found: its path prefix, and the address to hand to another device."""

import ipaddress
import re
from contextlib import suppress
from dataclasses import dataclass
from typing import Final
from urllib.parse import urlsplit

from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Receive, Scope, Send

from ludoteca.core.errors import BadSetting
from ludoteca.pages.assets import ROOT

PUBLIC_URL: Final = re.compile(
    r"(?P<scheme>https?)://(?P<host>[a-z0-9.-]+|\[[0-9a-f:]+\])(?::(?P<port>\d{1,5}))?"
    r"(?P<prefix>(?:/[\w~-][\w.~-]*)*)/?",
    re.ASCII | re.IGNORECASE,
)
USUAL_PORTS: Final = {"http": "80", "https": "443"}


@dataclass(frozen=True)
class Site:
    # The scheme and host of --public-url, as a browser writes them in `Origin`.
    origin: str = ""
    prefix: str = ""
    # This machine's address on its network, if the server listens there.
    lan_host: str = ""

    @classmethod
    def at(cls, public_url: str) -> "Site":
        if (parts := PUBLIC_URL.fullmatch(public_url)) is None:
            raise BadSetting(
                "--public-url is the address that players type, such as https://school.example/ludoteca. "
                "It has no password or query, and its path holds only letters, digits and - _ . ~"
            )
        scheme = parts["scheme"].lower()
        port = "" if parts["port"] in (None, USUAL_PORTS[scheme]) else f":{parts['port']}"
        return cls(f"{scheme}://{parts['host'].lower()}{port}", parts["prefix"])


def route_path(scope: Scope) -> str:
    path: str = scope["path"]
    return path.removeprefix(scope.get("root_path", ""))


def site_of(connection: HTTPConnection) -> Site:
    site: Site = connection.app.state.site
    return site


def public_address(connection: HTTPConnection, path: str) -> str:
    """For links and QR codes that another device opens."""
    site, own = site_of(connection), urlsplit(str(connection.base_url))
    host = own.netloc
    if site.lan_host and is_this_machine(own.hostname or ""):
        host = in_url(site.lan_host) + "".join(re.findall(r":\d+$", host))
    scheme = "https" if connection.url.is_secure else "http"
    return f"{site.origin or f'{scheme}://{host}'}{connection.scope.get('root_path', '')}{path}"


def reaches_others(connection: HTTPConnection) -> bool:
    return not is_this_machine(urlsplit(public_address(connection, "/")).hostname or "")


def is_this_machine(host: str) -> bool:
    """Whether the name would lead another device to itself."""
    with suppress(ValueError):
        address = ipaddress.ip_address(host)
        return address.is_loopback or address.is_unspecified
    return host == "localhost" or host.endswith(".localhost")


def in_url(host: str) -> str:
    return f"[{host}]" if ":" in host else host


class AtSite:
    """Puts each request at the site's address, whether or not a proxy has cut the prefix off."""

    def __init__(self, app: ASGIApp, site: Site) -> None:
        self._app = app
        self._site = site

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        prefix = scope["root_path"] = self._site.prefix or scope.get("root_path", "")
        if scope["path"] == prefix:
            scope["path"] += "/"
        elif prefix and not scope["path"].startswith(f"{prefix}/"):
            scope["path"] = prefix + scope["path"]
        if self._site.origin.startswith("https:"):
            scope["scheme"] = "https" if scope["type"] == "http" else "wss"
        before = ROOT.set(prefix)
        try:
            await self._app(scope, receive, send)
        finally:
            ROOT.reset(before)
