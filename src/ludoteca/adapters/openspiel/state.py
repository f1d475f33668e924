"""A game in progress, as OpenSpiel drives it."""

from collections.abc import Callable
from typing import Any, Final

import orjson
import pyspiel

from ludoteca.adapters.common import payoffs
from ludoteca.core.checks import not_a_move
from ludoteca.core.errors import BadSetting
from ludoteca.core.protocols import State, View

# All luck comes from the deal's seed, so the chance nodes are those that pick it, a byte at a time.
SEED_BYTES: Final = 8
BYTE_OUTCOMES: Final = tuple((byte, 1 / 256) for byte in range(256))
CHANCE: Final = int(pyspiel.PlayerId.CHANCE)
TERMINAL: Final = int(pyspiel.PlayerId.TERMINAL)


class _Position:
    """OpenSpiel clones a state with `deepcopy`, for which this takes the engine's quick copy."""

    def __init__(self, seed: bytes = b"", state: State | None = None) -> None:
        self.seed = seed
        self.state = state
        # By seat. A search asks for the same text several times at each node.
        self.texts: dict[int | None, str] = {}

    def __deepcopy__(self, _: object) -> "_Position":
        return _Position(self.seed, self.state and self.state.copy())


class SpielState(pyspiel.State):  # type: ignore[misc]
    """Like any OpenSpiel state it holds every secret. A fair player goes by `resample_from_infostate`.

    The queries that a playout repeats are answered here, which spares each a trip through C++ and back.
    """

    def __init__(self, game: Any, state: State | None = None) -> None:
        super().__init__(game)
        self._position = _Position(state=state)

    @property
    def dealt(self) -> State:
        """The engine's own state, secrets included. Play only on a copy of it."""
        if self._position.state is None:
            raise BadSetting(f"No cards are dealt yet. Apply the {SEED_BYTES} chance actions first.")
        return self._position.state

    def view(self, player: int | None) -> View:
        """What the player knows, as a `ludoteca.bot` takes it."""
        return self.dealt.view(player)

    def view_as_text(self, player: int | None) -> str:
        if self.is_chance_node():
            return ""
        texts = self._position.texts
        if player not in texts:
            texts[player] = orjson.dumps(self.view(player).to_dict(shared=True)).decode()
        return texts[player]

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> "SpielState":
        """From the player's view alone. The new state has no history, which would tell the real seed."""
        game = self.get_game()
        if self.is_chance_node():
            return SpielState(game)
        return SpielState(game, game.game.sample(self.view(player), int(sampler() * 2**53)))

    def current_player(self) -> int:
        if (state := self._position.state) is None:
            return CHANCE
        return TERMINAL if (seat := state.to_move) is None else seat

    def is_chance_node(self) -> bool:
        return self._position.state is None

    def is_terminal(self) -> bool:
        return (state := self._position.state) is not None and state.to_move is None

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return list(BYTE_OUTCOMES) if self.is_chance_node() else []

    def legal_actions(self, player: int | None = None) -> list[int]:
        if (state := self._position.state) is None:
            return list(range(256))
        return sorted(state.legal_moves()) if player is None or player == state.to_move else []

    def returns(self) -> list[float]:
        return [0.0] * self.num_players() if self.is_chance_node() else payoffs(self.dealt)

    def _legal_actions(self, player: int) -> list[int]:
        return self.legal_actions(player)

    def _apply_action(self, action: int) -> None:
        position = self._position
        if position.state is not None:
            position.state.play(action)
            position.texts.clear()
            return
        if not 0 <= action < 256:
            raise not_a_move()
        position.seed += bytes([action])
        if len(position.seed) == SEED_BYTES:
            position.state = self.get_game().game.new(int.from_bytes(position.seed, "big"))

    def _action_to_string(self, player: int, action: int) -> str:
        if player == CHANCE:
            return f"seed byte {action}"
        actions = self.get_game().encoding.actions
        if not 0 <= action < len(actions):
            raise not_a_move()
        return actions[action] or f"unused {action}"

    def __str__(self) -> str:
        if self.is_chance_node():
            return f"seed {self._position.seed.hex()}"
        return f"turn {self.dealt.turn}, to move {self.dealt.to_move}, checksum {self.dealt.checksum()}"

    def __reduce__(self) -> tuple[object, ...]:
        """OpenSpiel's own pickling cannot make a state of a Python class again."""
        return _deserialized, (self.get_game(), self.serialize())

    def __deepcopy__(self, _: object) -> Any:
        return self.clone()


def _deserialized(game: Any, text: str) -> Any:
    return game.deserialize_state(text)
