"""Styles and scripts: few round trips, kept for ever, and never stale."""

import re
import shutil

import pytest

from ludoteca.pages import assets


@pytest.fixture
def static(tmp_path, monkeypatch):
    """A copy of the static files. Calling it stands for a restart."""

    def restart():
        for remembered in (assets.static_files, assets.version):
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


def test_modules_run_in_the_order_given_and_all_that_they_import_is_preloaded_once(static):
    sources = {
        "rooms/first": 'import {\n  a as b,\n} from "../second.js";\nimport "./third.js";\nb();',
        "second": 'import "./rooms/third.js";\nimport { c } from "./fourth.js";',
        "rooms/third": '/** @typedef {import("./types.js").Type} Type */',
        "fourth": "",
        "last": 'import "./rooms/first.js";',
    }
    for name, source in sources.items():
        (static() / f"js/{name}.js").write_text(source)
    tags = re.findall(
        r'"(module|modulepreload)" \S+/js/(.+)\.js"', assets.assets([], ["rooms/first", "last"])
    )
    assert tags == [
        *(("module", name) for name in ("rooms/first", "last")),
        *(("modulepreload", name) for name in ("second", "rooms/third", "fourth")),
    ]


def test_every_script_and_all_that_it_imports_is_served(client):
    names = [name[3:-3] for name in assets.static_files() if name.startswith("js/")]
    kinds = [client.get(each).headers["content-type"] for each in addresses(assets.assets(scripts=names))]
    assert kinds == ["text/javascript; charset=utf-8"] * len(names)


def test_a_change_to_any_file_moves_them_all_and_the_old_address_is_not_kept(client, static):
    before = assets.static_address("js/theme.js")
    (static() / "js/dom.js").write_text("export {};")
    assert assets.static_address("js/theme.js") != before
    assert client.get(before).headers["cache-control"] == "no-store"


@pytest.mark.parametrize(
    "name", ["css/base,none.css", "css/.css", "js", "..%2Fassets.py", "css/..%2Fx.css", "js/dom,me.js"]
)
def test_nothing_else_is_served(client, name):
    assert client.get(assets.static_address(name)).status_code == 404


def test_a_sheet_that_is_named_again_is_sent_once(client):
    once, often = (client.get(assets.static_address(f"css/{name}.css")) for name in ("me", "me,me,me"))
    assert often.text == once.text
