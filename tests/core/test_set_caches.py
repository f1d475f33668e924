import json

import ludoteca
from ludoteca.core import set_caches
from ludoteca.core.registry import restore


def test_sets_are_shared_until_so_many_cards_are_loaded_that_all_are_let_go(monkeypatch):
    setup = ludoteca.load("oratorio").setup()

    def cards_named(name):
        return restore("oratorio", setup | {"cards": setup["cards"] | {"name": name}}).cards

    monkeypatch.setattr(set_caches, "_loaded", 0)
    monkeypatch.setattr(set_caches, "MOST_CHARACTERS", 2.5 * len(json.dumps(setup["cards"])))
    first = cards_named("first")
    cards_named("second")
    assert cards_named("first") is first
    third = cards_named("third")
    assert cards_named("third") is third
    assert cards_named("first") is not first
