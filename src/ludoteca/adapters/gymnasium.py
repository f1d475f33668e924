"""The games as Gymnasium environments: one agent, with bots in the other seats."""

from collections.abc import Mapping, Sequence
from os import PathLike
from typing import Any, Final

from ludoteca.adapters.common import RENDER_MODES, check_render_mode, needing_extra, payoffs, rendered
from ludoteca.bots.own import bot, check_name
from ludoteca.core.checks import check_seat, game_over
from ludoteca.core.errors import BadSetting, IllegalMove
from ludoteca.core.protocols import Bot, State, View
from ludoteca.core.registry import GAMES, load, spec_of
from ludoteca.core.seeds import derived_seed
from ludoteca.encodings import OBSERVATION_VERSION, Encoding

with needing_extra("gymnasium"):
    import gymnasium
    import numpy as np

    from ludoteca.adapters.spaces import observation, observation_space

Observation = dict[str, Any]
ILLEGAL_MOVE: Final = "illegal_move"


def env(name: str, **settings: Any) -> "Environment":
    """As `gymnasium.make`, but with no wrappers."""
    made = gymnasium.make(id_of(spec_of(name).name), **settings).unwrapped
    assert isinstance(made, Environment)
    return made


def id_of(name: str) -> str:
    return f"ludoteca/{name.title()}-v{OBSERVATION_VERSION}"


class Environment(gymnasium.Env[Observation, Any]):
    """An illegal action loses the game, since Gymnasium lets an agent pick any action of its space."""

    metadata = {"render_modes": list(RENDER_MODES), "render_fps": 1}  # noqa: RUF012 (Gymnasium's own type)

    def __init__(
        self,
        name: str,
        bots: str | Sequence[str] = "normal",
        seat: int | None = None,
        cards: str | PathLike[str] | None = None,
        decks: Sequence[str | PathLike[str] | Mapping[str, int]] | None = None,
        rules: Mapping[str, object] | None = None,
        render_mode: str | None = None,
    ) -> None:
        """`bots` is one name for all other seats, or one for each. With no `seat`, each game draws one."""
        self.game = game = load(name, cards=cards, decks=decks, rules=rules)
        self._bots = [bots] * (game.seats - 1) if isinstance(bots, str) else list(bots)
        if len(self._bots) != game.seats - 1:
            raise BadSetting(f"Name one bot, or one for each other seat: {name} has {game.seats - 1}.")
        for each in self._bots:
            check_name(each, game)
        self._fixed_seat = None if seat is None else check_seat(seat, game.seats)
        self.seat = self._fixed_seat or 0
        self.render_mode = check_render_mode(render_mode)
        self.encoding = Encoding(game)
        self.action_space = gymnasium.spaces.Discrete(game.move_count)
        self.observation_space = observation_space(self.encoding)
        self._state: State = game.new()
        self._players: dict[int, Bot] = {}

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """A seed deals as `game.new(seed)` does, and fixes the later games too."""
        super().reset(seed=seed)
        deal = int.from_bytes(self.np_random.bytes(16)) if seed is None else seed
        if self._fixed_seat is None:
            self.seat = int(self.np_random.integers(self.game.seats))
        others = [seat for seat in range(self.game.seats) if seat != self.seat]
        self._players = {
            seat: bot(name, self.game, derived_seed(deal, "bot", seat))
            for seat, name in zip(others, self._bots, strict=True)
        }
        self._state = self.game.new(deal, events=self.render_mode is not None)
        self._let_bots_play()
        if self._state.to_move is None:
            # House rules can end a game before the agent's first move, and an episode needs one.
            return self.reset()
        return self._seen()

    def step(self, action: Any) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        if not self._players:
            raise gymnasium.error.ResetNeeded("Call reset() before step().")
        if self._state.to_move is None:
            raise game_over()
        forfeit: dict[str, Any] = {}
        try:
            self._state.play(action)
        except IllegalMove as refusal:
            self._state.resign(self.seat)
            forfeit = {"ending": ILLEGAL_MOVE, "reason": str(refusal)}
        self._let_bots_play()
        seen, info = self._seen()
        return seen, payoffs(self._state)[self.seat], self._state.to_move is None, False, info | forfeit

    def view(self) -> View:
        """What the agent knows, as a `ludoteca.bot` takes it."""
        return self._state.view(self.seat)

    def action_masks(self) -> Any:
        """Under the name that maskable learners ask for."""
        return np.array(self.encoding.mask(self.view()), bool)

    def render(self) -> Any:
        """What the agent has seen happen since the last call."""
        names = ["agent" if seat == self.seat else f"bot_{seat}" for seat in range(self.game.seats)]
        return rendered(self.game, self._state, names, self.seat, self.render_mode)

    def _let_bots_play(self) -> None:
        while (seat := self._state.to_move) is not None and seat != self.seat:
            self._state.play(self._players[seat].choose(self._state.view(seat)))
        if self.render_mode == "human":
            self.render()

    def _seen(self) -> tuple[Observation, dict[str, Any]]:
        seen = observation(self.encoding, self.view())
        info = {"seat": self.seat, "action_mask": seen["action_mask"].copy()}
        return seen, info | ({} if self._state.ending is None else {"ending": self._state.ending})


for _name in GAMES:
    gymnasium.register(id_of(_name), f"{__name__}:Environment", kwargs={"name": _name})
