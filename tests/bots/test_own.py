import sys

import pytest

import ludoteca
from ludoteca.bots.own.loading import make


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """The current directory, with a module `mine` that is not yet imported."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("sys.path", sys.path.copy())
    source = "class Bot:\n def __init__(self, game, seed): self.game, self.seed = game, seed\n choose = id\n"
    (tmp_path / "mine.py").write_text(source)
    yield tmp_path
    sys.modules.pop("mine", None)


def test_the_game_that_it_gets_has_the_rules_but_not_the_decks(folder):
    games = [
        ludoteca.load("oratorio", decks=decks, rules={"bambini": 90})
        for decks in (("tornei", "musica"), ("merenda", "laboratori"))
    ]
    one, other = (ludoteca.bot("mine:Bot", game, 5) for game in games)
    assert one.seed == 5 and one.game.setup()["rules"]["bambini"] == 90
    assert one.game.setup() == other.game.setup()
    assert one.game.new(1).checksum() == other.game.new(1).checksum()
    view = games[0].new(1).view(0)
    assert one.game.sample(view, 3).checksum() == games[0].sample(view, 3).checksum()


def test_the_function_that_tables_use_imports_nothing(folder):
    sys.path.insert(0, str(folder))
    with pytest.raises(ludoteca.BadSetting, match="is not a bot"):
        ludoteca.bots.bot("mine:Bot", ludoteca.load("oratorio"))
    assert "mine" not in sys.modules


class Made:
    def __init__(self, *given):
        self.given = given

    def choose(self, view): ...


@pytest.mark.parametrize(
    ("maker", "given"),
    [
        (lambda: Made(), ()),
        (lambda seed: Made(seed), (5,)),
        (lambda game, depth=2: Made(game, depth), ("game", 2)),
        (lambda *, seed=None, game=None: Made(game, seed), ("game", 5)),
        (lambda rules, luck: Made(rules, luck), ("game", 5)),
    ],
)
def test_a_constructor_gets_what_it_asks_for(maker, given):
    assert make(maker, "mine:Bot", "game", 5).given == given


@pytest.mark.parametrize(
    ("name", "complaint"),
    [
        ("yours:Bot", "there is no module yours"),
        ("mine.py:Bot", 'Leave out ".py"'),
        ("mine:Bott", 'Did you mean "Bot"'),
        ("mine:", "write my_bot:MyBot"),
        (".mine:Bot", "write my_bot:MyBot"),
        ("random:Random", "has no method choose"),
        ("json:dumps", "takes game, seed, both or neither"),
    ],
)
def test_a_name_that_leads_to_no_bot_says_why(folder, name, complaint):
    with pytest.raises(ludoteca.BadSetting, match=complaint):
        ludoteca.bot(name, ludoteca.load("barndomen"))
