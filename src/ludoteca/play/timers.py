"""How long a person has for the decision at hand."""

from dataclasses import dataclass
from typing import Final, Literal

from ludoteca.play.table_config import WINDOW_SECONDS, TableConfig

THINKING_SECONDS: Final = 30
# Where idle players are replaced: how long a decision may take with no clock in sight, and then with one.
IDLE_SECONDS: Final = 120
WARNING_SECONDS: Final = 60


@dataclass(frozen=True)
class Timer:
    """A `window` is the fixed time for a reaction, and `thinking` the same once it has been extended."""

    kind: Literal["turn", "window", "thinking"]
    began: float
    seconds: float

    @property
    def ends(self) -> float:
        return self.began + self.seconds

    @property
    def is_brief(self) -> bool:
        """The usual window is too short to count down, or to read a question in."""
        return self.seconds <= WINDOW_SECONDS


def stopped_timer(config: TableConfig, window: Timer) -> Timer | None:
    """A defender who has chosen to stop the attack has as long as for any other decision."""
    seconds = config.window_seconds + config.turn_seconds
    return Timer("turn", window.began, seconds) if config.turn_seconds else None


def timer_for(config: TableConfig, moves_played: int, moved_at: float, *, window: bool) -> Timer | None:
    began = max(moved_at, config.clock_from)
    if window and config.window_seconds:
        if config.thinking_at == moves_played:
            return Timer("thinking", began, config.window_seconds + THINKING_SECONDS)
        return Timer("window", began, config.window_seconds)
    return Timer("turn", began, config.turn_seconds) if config.turn_seconds else None
