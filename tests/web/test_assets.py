"""Styles and scripts: few round trips, kept for ever, and never stale."""

import re
import shutil

import pytest

from ludoteca.web import assets


@pytest.fixture
def static(tmp_path, monkeypatch):
    """A copy of the static files. Calling it stands for a restart."""

    def restart():
        for remembered in (assets.static_files, assets.version, assets._imports):
            remembered.cache_clear()
        return tmp_path / "static"

    shutil.copytree(assets.STATIC, tmp_path / "static")
    monkeypatch.setattr(assets, "STATIC", restart())
    yield restart
    restart()


def addresses(tags):
    return re.findall(r'(?:href|src)="([^"]*)"', tags)


def test_sheets_come_as_one_in_the_order_given(client):
    (address,) = addresses(assets.assets(["lobby", "base"]))
    answer = client.get(address)
    sheets = [client.get(f"/static/css/{name}.css").text for name in ("lobby", "base")]
    assert (answer.text, answer.headers["content-type"]) == ("\n".join(sheets), "text/css; charset=utf-8")
    assert "immutable" in answer.headers["cache-control"]


def test_every_module_that_a_script_needs_is_named_once_beforehand(static):
    scripts = assets.STATIC / "js"
    (scripts / "rooms/first.js").write_text('import {\n  a,\n} from "../second.js";\nimport "./third.js";\n')
    (scripts / "second.js").write_text('export { a } from "./rooms/third.js";\n')
    (scripts / "rooms/third.js").write_text('import "./first.js";\nexport const a = "./no.js";\n')
    named = [each.partition("/js/")[2] for each in addresses(assets.assets(scripts=["rooms/first"]))]
    assert named == ["rooms/first.js", "second.js", "rooms/third.js"]


def test_a_change_to_any_file_moves_them_all_and_the_old_address_is_not_kept(client, static):
    before = assets.static_address("js/theme.js")
    (static() / "js/dom.js").write_text("export {};")
    assert assets.static_address("js/theme.js") != before
    assert client.get(before).headers["cache-control"] == "no-store"


@pytest.mark.parametrize("name", ["css/base,none.css", "css/.css", "js", "..%2Fassets.py", "css/..%2Fx.css"])
def test_nothing_else_is_served(client, name):
    assert client.get(assets.static_address(name)).status_code == 404


def test_a_sheet_that_is_named_again_is_sent_once(client):
    once, often = (client.get(assets.static_address(f"css/{name}.css")) for name in ("me", "me,me,me"))
    assert often.text == once.text
