"""Health, figures, logs, settings and the address on the local network."""

import asyncio
import functools
import io
import logging
import socket
import subprocess
from types import SimpleNamespace

import psutil
import pytest
import segno
from rich.console import Console
from starlette.testclient import TestClient

from ludoteca import BadSetting
from ludoteca.server import lan
from ludoteca.server.app import create_app
from ludoteca.server.logs import Discreet
from ludoteca.server.retention import Retention
from ludoteca.server.server import announce_on_lan, uvicorn_config
from ludoteca.server.settings import Hosting, settings_from
from tests.play.helpers import TOKENS, damage, open_tables_in
from tests.server.deck_helpers import new_deck
from tests.server.helpers import serve_command
from tests.server.watching import figures


def test_health_follows_the_database(tmp_path, postgres):
    with TestClient(create_app(open_tables_in(tmp_path, database=postgres.new_database()))) as client:
        assert client.get("/healthz").status_code == 200
        postgres.stop()
        without = [client.get(path).status_code for path in ("/healthz", "/decks", "/metrics")]
        postgres.start()
        assert without == [503, 503, 200]
        assert client.head("/healthz").status_code == 200


def test_a_damaged_page_fails_the_health_check_and_is_named_to_players(tmp_path):
    open_tables_in(tmp_path).store.close()
    damage(tmp_path / "games.sqlite", "decks")
    with TestClient(create_app(open_tables_in(tmp_path))) as client:
        for answer in (client.get("/healthz"), client.post("/decks", data={"start": "empty"})):
            assert answer.status_code == 503
            assert "database is damaged" in answer.text
            assert "ludoteca restore" in answer.text


def test_requests_are_counted_by_route_and_never_by_address(client):
    before, deck = figures(client.get("/metrics").text), new_deck(client)
    for path in (deck, deck, "/decks/f00d", "/f00d", "/static/css/base.css"):
        client.get(path)
    client.request("F00D", "/")
    metrics = client.get("/metrics").text
    added = {name: value - before.get(name, 0) for name, value in figures(metrics).items()}
    assert added["ludoteca_requests_total GET /decks/{deck_id} 200"] == 2
    assert added["ludoteca_request_seconds_count /decks/{deck_id}"] == 3
    for rest in ("GET /decks/{deck_id} 404", "GET other 404", "GET /static 200", "other / 405"):
        assert added[f"ludoteca_requests_total {rest}"] == 1
    assert figures(metrics)["ludoteca_memory_bytes"] > 10**7
    assert "f00d" not in metrics.lower()


@pytest.mark.parametrize("with_messages", [False, True])
def test_a_logged_failure_tells_its_kind_and_place_but_no_secret(with_messages):
    card = "giorgio"
    with pytest.raises(KeyError) as failure:
        {}[f"{card} {2**127}"]
    record = logging.makeLogRecord({"msg": f"Lost {TOKENS[0]}\nfuture: {card}", "exc_info": failure._excinfo})
    line = Discreet(with_messages=with_messages).format(record)
    assert all(part in line for part in ("Lost", "KeyError", "test_hosting.py"))
    assert (card in line, TOKENS[0] in line, str(2**127) in line) == (with_messages, False, False)


@pytest.mark.parametrize(
    ("database", "hosting", "retention"),
    [
        (None, Hosting(), Retention(0, 0)),
        ("sqlite:///games.sqlite", Hosting(keep_unfinished_days=7), Retention(7, 0)),
        (None, Hosting(public_url="https://school.example"), Retention(0, 0)),
        ("postgresql:///games", Hosting(keep_finished_days=30), Retention(0, 30)),
    ],
)
def test_no_server_deletes_without_being_asked(tmp_path, monkeypatch, database, hosting, retention):
    monkeypatch.setenv("LUDOTECA_DATA", str(tmp_path))
    assert settings_from(database, hosting).retention == retention


def test_on_windows_the_server_takes_the_selector_loop_and_one_process(monkeypatch):
    monkeypatch.setattr("sys.platform", "win32")
    config = uvicorn_config(None)
    with pytest.raises(BadSetting, match="its own --port"):
        settings_from("postgresql:///games", Hosting(workers=2))
    monkeypatch.undo()
    assert config.get_loop_factory() is asyncio.SelectorEventLoop
    assert config.limit_concurrency + config.backlog < 512


@pytest.mark.slow
def test_behind_a_proxy_a_taken_port_is_an_error(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        flags = ["--port", str(taken.getsockname()[1]), "--public-url", "https://school.example"]
        command = serve_command("--no-browser", "--database", f"sqlite:///{tmp_path}/games.sqlite", *flags)
        assert "cannot listen" in subprocess.run(command, capture_output=True, text=True, timeout=60).stderr


def have_adapters(monkeypatch, **hosts):
    addresses = {name: [SimpleNamespace(family=socket.AF_INET, address=host)] for name, host in hosts.items()}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: addresses)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: {"unplugged": SimpleNamespace(isup=False)})


def test_the_wifi_address_is_printed_with_its_qr_code(monkeypatch, capsys):
    others = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "unplugged": "10.0.0.9", "eth0": "10.1.0.4"}
    have_adapters(monkeypatch, **others, wlp3s0="192.168.1.7")
    assert announce_on_lan(8250) == "192.168.1.7"
    first, *drawing, last = capsys.readouterr().out.splitlines()
    assert "http://192.168.1.7:8250/" in first
    assert "--host 10.1.0.4" in last
    dark = [[sign in halves for sign in line] for line in drawing for halves in ("▄ ", "▀ ")]
    code = segno.make("http://192.168.1.7:8250/", error="m", micro=False)
    assert [bytearray(row[3:-3]) for row in dark[3:-4]] == list(code.matrix)


def test_the_qr_code_holds_escape_codes_only_for_a_terminal_that_knows_them(monkeypatch):
    for colours, escaped in (("standard", True), (None, False)):
        screen = io.StringIO()
        console = functools.partial(Console, file=screen, force_terminal=True, color_system=colours)
        monkeypatch.setattr(lan, "Console", console)
        lan.print_qr_code("http://192.168.1.7:8250/")
        assert ("\x1b[97;40m" in screen.getvalue()) == escaped


def test_off_every_network_the_server_says_so(monkeypatch, capsys):
    have_adapters(monkeypatch, lo="127.0.0.1")
    assert announce_on_lan(8250) == ""
    assert "no network" in capsys.readouterr().out
