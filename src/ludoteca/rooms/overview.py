"""A room together with those of its tables that are open."""

from dataclasses import dataclass

from ludoteca.play.table import Table
from ludoteca.rooms.room import Member, Room


@dataclass(frozen=True)
class Overview:
    room: Room
    tables: dict[str, Table]

    def is_connected(self, member: Member) -> bool:
        room_table = self.room.current and self.room.current.table_of(member.number)
        table = self.tables.get(room_table.table_id) if room_table else None
        at_the_table = room_table and table and room_table.players.index(member.number) in table.present
        return bool(at_the_table) or member.is_connected
