"""A class or a camp: many people who join by one code and are dealt into tables."""

from ludoteca.server.rooms.room_service import Rooms
from ludoteca.storage.room_store import RoomSummary

__all__ = ["RoomSummary", "Rooms"]
