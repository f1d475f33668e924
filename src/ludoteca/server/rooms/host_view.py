"""What only the host's page knows."""

from dataclasses import dataclass

from markupsafe import Markup
from starlette.requests import HTTPConnection

from ludoteca.core.short_codes import in_groups
from ludoteca.pages.qr import qr_svg
from ludoteca.rooms import latecomers, roster
from ludoteca.rooms.latecomers import Place
from ludoteca.rooms.room import Member, Room
from ludoteca.server.addresses import public_address, reaches_others


@dataclass(frozen=True)
class Invitation:
    code: str
    # Where the code is typed, as short as a browser takes it.
    typed_at: str
    link: str
    qr: Markup
    reaches_others: bool


@dataclass(frozen=True)
class HostView:
    invitation: Invitation
    # Nicknames by number, here and below.
    removed: dict[int, str]
    # The member whose dialog is open, and what can be done for them.
    chosen: int | None
    places: list[Place]
    former_selves: dict[int, str]


def host_view_of(connection: HTTPConnection, room: Room, chosen: int | None) -> HostView:
    link = public_address(connection, f"/rooms/{room.id}")
    typed_at = public_address(connection, "/join").partition("://")[2]
    if chosen not in [
        member.number for member in room.members.values() if member.name and room.is_listed(member.number)
    ]:
        chosen = None
    waits = chosen in [member.number for member in latecomers.waiting(room)]
    return HostView(
        Invitation(in_groups(room.code), typed_at, link, qr_svg(link), reaches_others(connection)),
        removed=_names([member for member in room.members.values() if member.removed and member.token_hash]),
        chosen=chosen,
        places=latecomers.places_for(room, chosen) if chosen and waits else [],
        former_selves={} if chosen is None else _names(roster.former_selves(room, chosen)),
    )


def _names(members: list[Member]) -> dict[int, str]:
    return {member.number: member.name for member in sorted(members, key=lambda each: each.name.casefold())}
