"""The games as OpenSpiel describes and loads them."""

import functools
import re
from collections.abc import Mapping
from typing import Any, Final
from urllib.parse import quote, unquote

import pyspiel

from ludoteca.adapters.openspiel.observer import Observer
from ludoteca.adapters.openspiel.state import SEED_BYTES, SpielState
from ludoteca.core.errors import BadDeck
from ludoteca.core.registry import spec_of
from ludoteca.core.spec import GameSpec
from ludoteca.encodings import Encoding

# The parameters that may be any file's name, and what stands before such a name once it is percent-encoded.
FILE_PARAMETERS: Final = ("cards", "deck_0", "deck_1")
QUOTED: Final = "quoted:"


def _game_type(spec: GameSpec) -> Any:
    kinds = pyspiel.GameType
    decks = dict.fromkeys(_deck_parameters(spec), "")
    rules = {one.name: one.default for one in spec.rules.HOUSE_RULES}
    return kinds(
        short_name=f"ludoteca_{spec.name}",
        long_name=spec.title,
        dynamics=kinds.Dynamics.SEQUENTIAL,
        chance_mode=kinds.ChanceMode.EXPLICIT_STOCHASTIC,
        information=kinds.Information.IMPERFECT_INFORMATION,
        utility=kinds.Utility.IDENTICAL if spec.is_cooperative else kinds.Utility.ZERO_SUM,
        reward_model=kinds.RewardModel.TERMINAL,
        max_num_players=spec.seats,
        min_num_players=spec.seats,
        provides_information_state_string=True,
        provides_information_state_tensor=True,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification={"cards": "standard"} | decks | rules,
    )


def _deck_parameters(spec: GameSpec) -> list[str]:
    return [f"deck_{seat}" for seat in range(spec.seats) if spec.has_decks]


class SpielGame(pyspiel.Game):  # type: ignore[misc]
    NAME: str
    TYPE: Any

    def __init__(self, parameters: Mapping[str, Any] | None = None) -> None:
        spec, given = spec_of(self.NAME), self.TYPE.parameter_specification | _unquoted(parameters or {})
        names = _deck_parameters(spec)
        decks = [given[name] for name in names]
        if any(decks) and not all(decks):
            raise BadDeck(f"{spec.title} takes one deck for each seat. Give both {' and '.join(names)}.")
        game = spec.rules.load(
            None if given["cards"] == "standard" else given["cards"],
            decks if any(decks) else None,
            _without(given, "cards", *names),
        )
        facts = pyspiel.GameInfo(
            num_distinct_actions=game.move_count,
            max_chance_outcomes=256,
            num_players=game.seats,
            min_utility=-1.0,
            max_utility=1.0,
            utility_sum=0.0 if self.TYPE.utility == pyspiel.GameType.Utility.ZERO_SUM else None,
            max_game_length=spec.encoding.longest_game(game),
        )
        super().__init__(self.TYPE, facts, _quoted(given))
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
        return _unpickled, (self.NAME, self.get_parameters())


@functools.cache
def game_class(name: str) -> type[SpielGame]:
    """OpenSpiel registers a class for each game."""
    return type(f"{name.title()}Game", (SpielGame,), {"NAME": name, "TYPE": _game_type(spec_of(name))})


def _unpickled(name: str, parameters: Mapping[str, Any]) -> SpielGame:
    return game_class(name)(parameters)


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
