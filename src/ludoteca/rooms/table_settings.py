"""What a room wants of one of its tables."""

import hashlib
from dataclasses import dataclass, field, replace

from ludoteca.play.seats import Seat
from ludoteca.play.table_config import WINDOW_SECONDS, TableConfig
from ludoteca.rooms.animals import animals_at
from ludoteca.rooms.room import Room, RoomTable


@dataclass(frozen=True)
class TableSettings:
    seats: tuple[Seat, ...]
    sealed: bool
    paused: bool
    closes_at: float | None
    hints: bool
    # They follow from the seats, so the digest needs none.
    animals: str = field(default="", repr=False)

    @property
    def digest(self) -> str:
        return hashlib.blake2b(repr(self).encode(), digest_size=8).hexdigest()

    def applied_to(self, config: TableConfig) -> TableConfig:
        """Whether a bot stands in for someone is the table's own affair."""
        seats = tuple(
            replace(seated, name=wanted.name)
            if seated.token_hash == wanted.token_hash is not None
            else wanted
            for seated, wanted in zip(config.seats, self.seats, strict=True)
        )
        return replace(
            config,
            seats=seats,
            sealed=self.sealed,
            paused=self.paused,
            closes_at=self.closes_at,
            hints=self.hints,
            animals=self.animals,
        )


def settings_for(room: Room, room_table: RoomTable) -> TableSettings:
    running = room_table.outcome is None
    all_done = room.over and (room.current is None or room.current.is_complete)
    return TableSettings(
        seats=tuple(_seat(room, room_table, player) for player in room_table.players),
        sealed=room.settings.format == "same_deal" and not all_done,
        paused=running and room.paused,
        closes_at=room.closes_at if running else None,
        hints=running and room.settings.hints,
        animals=animals_at(room_table.players),
    )


def first_config(room: Room, room_table: RoomTable) -> TableConfig:
    wanted_settings = settings_for(room, room_table)
    usual = TableConfig(
        wanted_settings.seats,
        kind="room",
        room=room.id,
        level=room.settings.level,
        turn_seconds=room.settings.turn_seconds,
        window_seconds=WINDOW_SECONDS,
        stand_ins=True,
        # A ladder has no host at hand to end a game that stands still.
        replaces_idle=room.settings.is_ladder and not room.settings.turn_seconds,
    )
    return wanted_settings.applied_to(usual)


def _seat(room: Room, room_table: RoomTable, player: int | None) -> Seat:
    member = None if player is None else room.members[player]
    if member and member.token_hash and room.plays(player, room_table):
        return Seat(member.token_hash, name=member.name)
    # A tournament counts the game for whoever was removed, so their bot agrees to no draw.
    stands_in = member is not None and room.settings.is_tournament and room_table.counts
    return Seat(bot=room.settings.level, stand_in="removed" if stands_in else "")
