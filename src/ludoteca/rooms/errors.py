"""The ways in which a room says no."""

from ludoteca.core.errors import IllegalMove
from ludoteca.core.text import Text
from ludoteca.play.errors import NotYours


class NoSuchRoom(NotYours):
    def __init__(self) -> None:
        super().__init__(Text("There is no room at this address."))


class NotTheHost(NotYours):
    def __init__(self) -> None:
        super().__init__(Text("Only the browser that opened this room can do that."))


class NoSuchMember(NotYours):
    def __init__(self) -> None:
        super().__init__(Text("That player is not in this room."))


class NotNow(IllegalMove):
    """The room as it stands does not allow this. Nothing was changed."""
