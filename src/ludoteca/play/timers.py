"""How long a person has for the decision at hand."""

from dataclasses import dataclass
from typing import Final, Literal

from ludoteca.play.table_config import TableConfig

THINKING_SECONDS: Final = 30


@dataclass(frozen=True)
class Clock:
    """A `window` is the fixed time for a Reazione, and `thinking` the same once it has been extended."""

    kind: Literal["turn", "window", "thinking"]
    began: float
    seconds: float

    @property
    def ends(self) -> float:
        return self.began + self.seconds


def clock_for(config: TableConfig, moves_played: int, moved_at: float, *, window: bool) -> Clock | None:
    began = max(moved_at, config.clock_from)
    if window and config.window_seconds:
        if config.thinking_at == moves_played:
            return Clock("thinking", began, config.window_seconds + THINKING_SECONDS)
        return Clock("window", began, config.window_seconds)
    return Clock("turn", began, config.turn_seconds) if config.turn_seconds else None
