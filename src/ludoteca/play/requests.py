"""What a player can ask of the table without changing the game."""

from dataclasses import replace
from typing import Literal

from ludoteca.core.errors import IllegalMove
from ludoteca.core.text import Text
from ludoteca.play.table import Table
from ludoteca.play.table_config import TableConfig

Request = Literal["think", "waive", "step_away", "come_back"]


async def grant(table: Table, seat: int, request: Request) -> None:
    def granted(config: TableConfig) -> TableConfig:
        match, state = table.match, table.match.state
        if request == "come_back":
            return config.with_seat(seat, replace(config.seats[seat], stand_in=""))
        if request == "step_away":
            if not config.among_people or config.kind == "device":
                raise IllegalMove(Text("A bot stands in only where others are waiting."))
            return config.with_seat(seat, replace(config.seats[seat], stand_in="asked"))
        if not table.is_asked(seat) or table.turn_policy.waiver(state) is None:
            raise IllegalMove(Text("You are not being asked for a reaction."))
        if request == "think":
            return replace(config, thinking_at=match.moves_played)
        return replace(config, waived_turn=state.turn)

    await table.reconfigure(granted)
