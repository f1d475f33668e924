"""The two games as OpenSpiel describes and loads them."""

import functools
import re
from collections.abc import Mapping, Sequence
from typing import Any, Final
from urllib.parse import quote, unquote

import pyspiel

from ludoteca.adapters.openspiel.observer import Observer
from ludoteca.adapters.openspiel.state import SEED_BYTES, SpielState
from ludoteca.core.errors import BadDeck
from ludoteca.core.house_rules import HouseRule
from ludoteca.core.protocols import Game
from ludoteca.core.registry import load
from ludoteca.encodings import Encoding
from ludoteca.games.barndomen import game as barndomen
from ludoteca.games.oratorio import game as oratorio

# OR17: 200 turns, each cut off after 300 decisions, with ample room for the attack and chain under way.
LONGEST_ORATORIO: Final = 200 * 1000
# The parameters that may be any file's name, and what stands before such a name once it is percent-encoded.
FILE_PARAMETERS: Final = ("cards", "deck_0", "deck_1")
QUOTED: Final = "quoted:"


def _game_type(
    name: str, title: str, seats: int, utility: Any, rules: Sequence[HouseRule], **parameters: str
) -> Any:
    kinds = pyspiel.GameType
    return kinds(
        short_name=f"ludoteca_{name}",
        long_name=title,
        dynamics=kinds.Dynamics.SEQUENTIAL,
        chance_mode=kinds.ChanceMode.EXPLICIT_STOCHASTIC,
        information=kinds.Information.IMPERFECT_INFORMATION,
        utility=utility,
        reward_model=kinds.RewardModel.TERMINAL,
        max_num_players=seats,
        min_num_players=seats,
        provides_information_state_string=True,
        provides_information_state_tensor=True,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification={"cards": "standard"} | parameters | {one.name: one.default for one in rules},
    )


class SpielGame(pyspiel.Game):  # type: ignore[misc]
    TYPE: Any

    def __init__(self, game: Game, parameters: Mapping[str, Any], longest: int) -> None:
        facts = pyspiel.GameInfo(
            num_distinct_actions=game.move_count,
            max_chance_outcomes=256,
            num_players=game.seats,
            min_utility=-1.0,
            max_utility=1.0,
            utility_sum=0.0 if self.TYPE.utility == pyspiel.GameType.Utility.ZERO_SUM else None,
            max_game_length=longest,
        )
        super().__init__(self.TYPE, facts, _quoted(parameters))
        self.game = game

    @functools.cached_property
    def encoding(self) -> Encoding:
        return Encoding(self.game)

    def new_initial_state(self) -> SpielState:
        return SpielState(self)

    def max_chance_nodes_in_history(self) -> int:
        return SEED_BYTES

    def make_py_observer(self, kind: Any = None, parameters: Mapping[str, Any] | None = None) -> Observer:
        # Asked for no kind in particular, OpenSpiel's C++ passes the parameters in its place.
        if isinstance(kind, Mapping):
            kind, parameters = None, kind
        return Observer(self.encoding, kind, parameters)

    def __reduce__(self) -> tuple[object, ...]:
        """OpenSpiel's own pickling would drop what Python holds."""
        return type(self), (self.get_parameters(),)


class BarndomenGame(SpielGame):
    TYPE = _game_type(
        "barndomen", "Spelet om barndomen", 3, pyspiel.GameType.Utility.IDENTICAL, barndomen.HOUSE_RULES
    )

    def __init__(self, parameters: Mapping[str, Any] | None = None) -> None:
        given = self.TYPE.parameter_specification | _unquoted(parameters or {})
        game = barndomen.load(given["cards"], rules=_without(given, "cards"))
        threats, resources = (
            sum(card["copies"] for card in game.cards().values() if card["kind"] == kind)
            for kind in ("threat", "resource")
        )
        # BR7 bounds the rounds. In each, a seat shows, finishes and votes, and no card is played twice.
        super().__init__(game, given, longest=2 * threats * (3 * game.seats + resources))


class OratorioGame(SpielGame):
    TYPE = _game_type(
        "oratorio",
        "Oratorio",
        2,
        pyspiel.GameType.Utility.ZERO_SUM,
        oratorio.HOUSE_RULES,
        deck_0="",
        deck_1="",
    )

    def __init__(self, parameters: Mapping[str, Any] | None = None) -> None:
        given = self.TYPE.parameter_specification | _unquoted(parameters or {})
        decks = [given["deck_0"], given["deck_1"]]
        if any(decks) and not all(decks):
            raise BadDeck("Oratorio takes two decks, one for each seat. Give both deck_0 and deck_1.")
        game = load(
            "oratorio",
            cards=None if given["cards"] == "standard" else given["cards"],
            decks=decks if all(decks) else None,
            rules=_without(given, "cards", "deck_0", "deck_1"),
        )
        super().__init__(game, given, LONGEST_ORATORIO)


def _without(parameters: Mapping[str, Any], *names: str) -> dict[str, Any]:
    return {name: value for name, value in parameters.items() if name not in names}


def _quoted(parameters: Mapping[str, Any]) -> dict[str, Any]:
    """OpenSpiel serializes a game as `name(a=1,b=2)`, with no escapes and no types."""
    unsafe = rf"[,()=|\r\n]|^{QUOTED}|^([-+.\d]+|[Tt]rue|[Ff]alse)$"
    return {
        name: QUOTED + quote(value) if name in FILE_PARAMETERS and re.search(unsafe, value) else value
        for name, value in parameters.items()
    }


def _unquoted(parameters: Mapping[str, Any]) -> dict[str, Any]:
    return {
        name: unquote(value.removeprefix(QUOTED)) if str(value).startswith(QUOTED) else value
        for name, value in parameters.items()
    }
