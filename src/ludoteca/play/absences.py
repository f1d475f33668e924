"""When a bot stands in for someone who has left, and when it gives the seat back."""

import math
from dataclasses import replace
from typing import Final

from ludoteca.play.table_config import TableConfig

AWAY_SECONDS: Final = 60.0


class Absences:
    def __init__(self) -> None:
        self._missed_since: dict[int, float] = {}

    def clear(self) -> None:
        self._missed_since = {}

    def settle(self, config: TableConfig, present: frozenset[int], now: float) -> TableConfig:
        """Someone is missed only while another person is there to wait for them."""
        if not config.stand_ins:
            return config
        missed = {}
        awaited = any(config.bot_for(number) is None for number in present)
        for number, seat in enumerate(config.seats):
            if seat.stand_in == "away" and (number in present or not awaited):
                config = config.with_seat(number, replace(seat, stand_in=""))
            elif awaited and number not in present and config.bot_for(number) is None:
                missed[number] = self._missed_since.get(number, now)
                if now >= missed[number] + AWAY_SECONDS:
                    config = config.with_seat(number, replace(seat, stand_in="away"))
        self._missed_since = missed
        return config

    def next_due(self) -> float:
        return min(self._missed_since.values(), default=math.inf) + AWAY_SECONDS
