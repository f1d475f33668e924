"""Styles and scripts: few round trips, kept for ever, and never stale."""

import re
import shutil

import pytest

from ludoteca.pages import assets
from ludoteca.pages.linking import linked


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


def test_every_script_can_be_linked_and_is_sent_as_one(client):
    names = [name[3:-3] for name in assets.static_files() if name.startswith("js/")]
    (address,) = addresses(assets.assets(scripts=names))
    answer = client.get(address)
    assert answer.headers["content-type"] == "text/javascript; charset=utf-8"
    assert answer.text.count("function one(") == 1


def test_a_module_runs_after_those_that_it_imports():
    sources = {
        "rooms/first.js": 'import {\n  a as b,\n} from "../second.js";\nimport "./third.js";\nb();',
        "second.js": 'import "./rooms/third.js";\nexport async function a() {}',
        "rooms/third.js": "export {};",
    }
    script = linked(["rooms/first.js", "second.js"], sources.__getitem__)
    assert re.findall(r'^\$modules\["(.*)"\] =', script, re.MULTILINE) == list(sources)[::-1]
    assert 'const {\n  a: b,\n} = $modules["second.js"];' in script and "return { a };" in script


@pytest.mark.parametrize(
    "source", ["export let a;", "export default 1;", 'import * as b from "./b.js";', 'import "./a.js";']
)
def test_a_script_that_would_change_its_meaning_is_not_linked(source):
    with pytest.raises(ValueError, match=r"a\.js"):
        linked(["a.js"], lambda _name: source)


def test_a_change_to_any_file_moves_them_all_and_the_old_address_is_not_kept(client, static):
    before = assets.static_address("js/theme.js")
    (static() / "js/dom.js").write_text("export {};")
    assert assets.static_address("js/theme.js") != before
    assert client.get(before).headers["cache-control"] == "no-store"


@pytest.mark.parametrize(
    "name", ["css/base,none.css", "css/.css", "js", "..%2Fassets.py", "css/..%2Fx.css", "js/dom,none.mjs"]
)
def test_nothing_else_is_served(client, name):
    assert client.get(assets.static_address(name)).status_code == 404


def test_a_sheet_that_is_named_again_is_sent_once(client):
    once, often = (client.get(assets.static_address(f"css/{name}.css")) for name in ("me", "me,me,me"))
    assert often.text == once.text
