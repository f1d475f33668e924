"""Hurrying the bots, where nobody else is following the game."""

from dataclasses import replace
from typing import Final

from ludoteca.core.errors import IllegalMove
from ludoteca.core.text import Text
from ludoteca.play.table import Table
from ludoteca.play.table_config import Speed, TableConfig

FAST: Final = 1 / 3
# Longer than a rule-of-thumb bot thinks, so that even a skipped pause hides whether it had a choice.
SHORTEST_SECONDS: Final = 0.05


def share_of_pause(config: TableConfig) -> float:
    return 0 if config.skipping else FAST if config.speed == "fast" else 1


async def set_speed(table: Table, speed: Speed) -> None:
    await table.reconfigure(lambda old: replace(_alone(old), speed=speed))


async def skip(table: Table) -> None:
    """No pauses until the person is next asked."""
    await table.reconfigure(
        lambda old: replace(
            _alone(old), skipping=table.under_way and not table.is_asked(table.match.state.to_move)
        )
    )


def _alone(config: TableConfig) -> TableConfig:
    if not config.alone:
        raise IllegalMove(Text("Only someone who plays alone with bots can hurry them."))
    return config
