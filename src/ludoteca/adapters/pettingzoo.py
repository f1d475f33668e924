"""The games as PettingZoo environments, in which the agents act in turn."""

import operator
import random
from collections.abc import Mapping, Sequence
from os import PathLike
from typing import Any, SupportsIndex

from ludoteca.adapters.common import RENDER_MODES, check_render_mode, needing_extra, payoffs, rendered
from ludoteca.core.errors import BadSetting
from ludoteca.core.protocols import Game, State, View
from ludoteca.core.registry import load
from ludoteca.core.text import suggestion
from ludoteca.encodings import Encoding

with needing_extra("pettingzoo"):
    from gymnasium import spaces
    from pettingzoo import AECEnv
    from pettingzoo.utils.wrappers import OrderEnforcingWrapper

    from ludoteca.adapters.spaces import observation, observation_space


def env(
    name: str,
    *,
    cards: str | PathLike[str] | None = None,
    decks: Sequence[str | PathLike[str] | Mapping[str, int]] | None = None,
    rules: Mapping[str, object] | None = None,
    render_mode: str | None = None,
) -> AECEnv:
    """Takes what `ludoteca.load` takes, and keeps it over every `reset`."""
    return OrderEnforcingWrapper(Environment(load(name, cards=cards, decks=decks, rules=rules), render_mode))


class Environment(AECEnv):  # type: ignore[misc]
    """An illegal action raises `IllegalMove` with the reason, and changes nothing."""

    def __init__(self, game: Game, render_mode: str | None = None) -> None:
        super().__init__()
        self.game = game
        self.render_mode = check_render_mode(render_mode)
        self.encoding = encoding = Encoding(game)
        self.metadata = {
            "name": f"{game.name}_v{encoding.observation_version}",
            "render_modes": list(RENDER_MODES),
            "is_parallelizable": False,
            "observation_version": encoding.observation_version,
            "action_version": encoding.action_version,
            "rules_version": game.rules_version,
        }
        self.possible_agents = [f"player_{seat}" for seat in range(game.seats)]
        # A space each, because each has its own generator for `sample`.
        self.action_spaces: dict[str, spaces.Space[Any]] = {
            agent: spaces.Discrete(game.move_count) for agent in self.possible_agents
        }
        self.observation_spaces = {agent: observation_space(encoding) for agent in self.possible_agents}
        self._seeds = random.Random()
        self._state: State = game.new()

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: SupportsIndex | None = None, options: dict[str, Any] | None = None) -> None:
        """A seed deals as `game.new(seed)` does, and fixes the deals of later resets without one."""
        if seed is None:
            seed = self._seeds.getrandbits(128)
        else:
            self._seeds.seed(operator.index(seed))
        self._state = self.game.new(seed, events=self.render_mode is not None)
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._move_on()

    def step(self, action: Any) -> None:
        if self._state.to_move is None:
            self._was_dead_step(action)
            return
        self._state.play(action)
        self._move_on()

    def view(self, agent: str) -> View:
        """What the agent knows, as a `ludoteca.bot` takes it."""
        if agent not in self.possible_agents:
            raise BadSetting(f'"{agent}" is not an agent. {suggestion(str(agent), self.possible_agents)}')
        return self._state.view(self.possible_agents.index(agent))

    def observe(self, agent: str) -> dict[str, Any]:
        return observation(self.encoding, self.view(agent))

    def render(self) -> str | None:
        """What a spectator has seen happen since the last call."""
        return rendered(self.game, self._state, self.possible_agents, None, self.render_mode)

    def close(self) -> None:
        """Nothing is held open. PettingZoo wants this of every environment that renders."""

    def _move_on(self) -> None:
        if (seat := self._state.to_move) is not None:
            self.agent_selection = self.possible_agents[seat]
        else:
            self.rewards = dict(zip(self.agents, payoffs(self._state), strict=True))
            self.terminations = dict.fromkeys(self.agents, True)
            self.infos = {agent: {"ending": self._state.ending} for agent in self.agents}
            self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()
