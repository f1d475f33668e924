"""A path prefix, and the addresses that are handed to other devices."""

import html
import re
from urllib.parse import urljoin

import pytest
from starlette.requests import HTTPConnection
from starlette.testclient import TestClient

from ludoteca.core.errors import BadSetting
from ludoteca.pages.assets import static_address
from ludoteca.server.addresses import Site, public_address, reaches_others
from ludoteca.server.app import create_app

SCHOOL = "https://school.example"


@pytest.fixture
def visitor(open_tables):
    with TestClient(create_app(open_tables, Site.at(f"{SCHOOL}/games/ludoteca/")), SCHOOL) as client:
        yield client


@pytest.mark.slow
def test_no_address_on_any_page_or_style_sheet_leaves_the_prefix(visitor):
    home = f"{SCHOOL}/games/ludoteca/"
    started = [visitor.post(f"{home}tables", data={"game": game}) for game in ("barndomen", "oratorio")]
    started.append(visitor.post(f"{home}decks"))
    waiting, seen = [home, *(str(page.url) for page in started)], set()
    while waiting:
        address = waiting.pop()
        assert address.startswith(home)
        if (bare := address.partition("?")[0]) in seen or "export" in bare:
            continue
        seen.add(bare)
        answer = visitor.get(address)
        assert answer.status_code == 200, address
        if answer.headers["content-type"].startswith(("text/html", "text/css")):
            for kind, link in re.findall(r'\b(href=|src=|action=|url\()"(?!https://)([^"]*)"', answer.text):
                found = urljoin(address, html.unescape(link))
                assert found.startswith(home), address
                waiting += [] if kind == "action=" else [found]
    assert {f"{home}typeface.ttf", urljoin(home, static_address("art/heart.svg")[1:]), f"{home}cards"} <= seen


@pytest.mark.parametrize("path", ["/games/ludoteca", "/games/ludoteca/about", "/about"])
def test_a_proxy_may_keep_the_prefix_or_cut_it_off(visitor, path):
    answer = visitor.get(path, follow_redirects=False)
    assert 'href="/games/ludoteca/decks"' in answer.text
    assert {"Path=/games/ludoteca", "Secure", "HttpOnly"} <= set(answer.headers["set-cookie"].split("; "))


def test_an_upload_keeps_its_larger_limit_under_a_prefix(visitor):
    assert visitor.post("/games/ludoteca/decks/import", data={"text": "x" * 20_000}).status_code == 400
    assert visitor.post("/games/ludoteca/decks", data={"code": "x" * 20_000}).status_code == 413


@pytest.mark.parametrize(
    ("site", "host", "expected", "reaches"),
    [
        (Site(), "127.0.0.1:8250", "http://127.0.0.1:8250/x", False),
        (Site(), "[::1]:8250", "http://[::1]:8250/x", False),
        (Site(lan_host="192.168.1.7"), "localhost:8250", "http://192.168.1.7:8250/x", True),
        (Site(lan_host="192.168.1.7"), "laptop.local:8250", "http://laptop.local:8250/x", True),
        (Site.at("HTTPS://School.example:443"), "127.0.0.1:8250", "https://school.example/x", True),
    ],
)
def test_the_address_for_another_device(open_tables, site, host, expected, reaches):
    scope = {"type": "websocket", "scheme": "ws", "path": "/", "headers": [(b"host", host.encode())]}
    connection = HTTPConnection(scope | {"app": create_app(open_tables, site)})
    assert (public_address(connection, "/x"), reaches_others(connection)) == (expected, reaches)


@pytest.mark.parametrize(
    "url", ["school.example", "ftp://a.example", "https://a.example/?x", "https://a/../b"]
)
def test_a_public_url_that_cannot_be_one_is_refused(url):
    with pytest.raises(BadSetting, match="--public-url"):
        Site.at(url)
