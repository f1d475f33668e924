"""On a home screen behind a proxy with TLS, and in a browser on plain HTTP."""

import asyncio
import base64
import hashlib
import io
import socket
import ssl
import subprocess
import threading
from contextlib import closing, contextmanager, suppress

import httpx
import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.chromium import CHROMIUM, FEWER_FEATURES
from tests.browser.player import PHONE, Player
from tests.browser.test_access import findings
from tests.server.helpers import real_server

ELSEWHERE = "classroom.test"
BAD_GATEWAY = b"HTTP/1.1 502 Bad Gateway\r\nContent-Length: 0\r\nConnection: close\r\n\r\n"


def openssl(*arguments):
    return subprocess.run(["openssl", *arguments], check=True, capture_output=True).stdout


@pytest.fixture(scope="module")
def credentials(tmp_path_factory):
    """The files of a self-signed certificate and of its key."""
    certificate, key = (tmp_path_factory.mktemp("tls") / name for name in ("certificate.pem", "key.pem"))
    self_signed = f"req -x509 -newkey rsa:2048 -nodes -subj /CN={ELSEWHERE}"
    openssl(*self_signed.split(), "-keyout", key, "-out", certificate)
    return certificate, key


@pytest.fixture(scope="module")
def phone(browser, credentials, tmp_path_factory):
    """It has a profile and trusts the certificate, or else it would install nothing."""
    public_key = openssl("pkey", "-in", credentials[1], "-pubout", "-outform", "der")
    trusted = base64.b64encode(hashlib.sha256(public_key).digest()).decode()
    flags = [
        FEWER_FEATURES,
        f"--ignore-certificate-errors-spki-list={trusted}",
        f"--host-resolver-rules=MAP {ELSEWHERE} 127.0.0.1",
    ]
    with browser.browser_type.launch_persistent_context(
        tmp_path_factory.mktemp("profile"),
        executable_path=CHROMIUM,
        args=[*flags, "--no-proxy-server"],
        viewport=PHONE,
        reduced_motion="reduce",
    ) as context:
        yield context


@contextmanager
def proxy(listener, credentials, port):
    """Takes TLS off what comes to `listener`, and passes it on to that port of this machine."""
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(*credentials)

    async def pour(reader, writer):
        with suppress(OSError), closing(writer):
            while chunk := await reader.read(65536):
                writer.write(chunk)

    async def serve(reader, writer):
        try:
            from_server, to_server = await asyncio.open_connection("127.0.0.1", port)
        except OSError:
            with suppress(OSError), closing(writer):
                await reader.read(65536)
                writer.write(BAD_GATEWAY)
        else:
            with suppress(asyncio.CancelledError):
                await asyncio.gather(pour(reader, to_server), pour(from_server, writer))

    async def run():
        server = await asyncio.start_server(serve, sock=listener, ssl=tls)
        await asyncio.to_thread(done.wait)
        server.close()

    done = threading.Event()
    (thread := threading.Thread(target=lambda: asyncio.run(run()))).start()
    try:
        yield
    finally:
        done.set()
        thread.join()


def test_under_tls_and_a_prefix_it_can_be_installed_and_says_when_it_is_out_of_reach(
    phone, credentials, tmp_path
):
    listener, player = socket.create_server(("127.0.0.1", 0)), Player(phone.new_page())
    page, home = player.page, f"https://{ELSEWHERE}:{listener.getsockname()[1]}/games/"
    with (
        real_server(tmp_path, flags=("--no-browser", "--public-url", home)) as server,
        proxy(listener, credentials, int(server.port)),
    ):
        page.goto(f"{home}rules/barndomen?lang=sv")
        assert page.evaluate("navigator.serviceWorker.ready.then((each) => each.scope)") == home
        assert phone.new_cdp_session(page).send("Page.getInstallabilityErrors") == {
            "installabilityErrors": []
        }
        for icon in httpx.get(f"{server.address}/manifest.webmanifest").json()["icons"]:
            drawn = Image.open(io.BytesIO(httpx.get(server.address + icon["src"]).content))
            assert icon["sizes"] == f"{drawn.width}x{drawn.height}"

        page.get_by_role("button", name="Spela").click()
        player.wait_for_my_move()
        player.make_a_move()
        assert page.evaluate("navigator.serviceWorker.controller !== null")
        assert (page.evaluate("caches.keys()"), player.errors) == ([], [])

        server.terminate()
        server.wait()
        page.goto(page.url)
        expect(page.locator("h1")).to_have_text("Ingen anslutning")
    page.goto(home)
    expect(page.locator("h1")).to_have_text("Ingen anslutning")
    expect(page.locator("body")).to_have_css("text-align", "center")
    assert findings(page) == []


def test_over_plain_http_a_link_is_copied_and_a_game_played(phone, server):
    player, home = Player(phone.new_page()), f"http://{ELSEWHERE}:{server.port}"
    page = player.page
    page.goto(f"{home}/together?game=oratorio&lang=en")
    assert not page.evaluate("isSecureContext")
    page.get_by_role("button", name="Dark colours").click()
    page.locator("[name=name]").press("Enter")
    page.get_by_role("button", name="Copy").click()
    expect(page.get_by_role("button", name="Copied!")).to_be_visible()
    link = page.url
    page.get_by_role("button", name="Seat a bot").click()
    player.wait_for_my_move()
    player.make_a_move()

    page.goto(f"{home}/decks")
    page.locator("textarea").press("Control+V")
    expect(page.locator("textarea")).to_have_value(link)
    assert player.errors == []
