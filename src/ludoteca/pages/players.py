"""The players as a page names and shows them."""

from typing import Final, NamedTuple

from ludoteca.core.spelling import folded
from ludoteca.core.text import Text
from ludoteca.locale import Translator
from ludoteca.play.table_config import TableConfig

# The narrator needs a name for each seat, and with a mascot no child has to give one.
MASCOTS: Final = ((Text("Fox"), "🦊"), (Text("Owl"), "🦉"), (Text("Hedgehog"), "🦔"))


class Player(NamedTuple):
    seat: int
    name: str
    picture: str
    you: bool
    # Among people: "here", "away", "stand-in", "bot" or "open". Otherwise there is nothing to tell.
    presence: str


def players_at(
    config: TableConfig, present: frozenset[int], mine: tuple[int, ...], translate: Translator
) -> list[Player]:
    seats, apart = config.seats, config.kind in ("online", "room")
    nicknames = {folded(seat.name) for seat in seats}
    players = []
    for number, seat in enumerate(seats):
        mascot, picture = MASCOTS[(number - config.first_mascot) % len(seats)]
        name = translate.say(mascot)
        if seat.name:
            picture = config.animals[number : number + 1].strip() or picture
            picture = (seat.bot and config.bot_picture) or picture
        presence = "bot" if seat.bot else "open" if seat.is_open else "stand-in" if seat.stand_in else ""
        players.append(
            Player(
                number,
                seat.name or (f"{name} {number + 1}" if folded(name) in nicknames else name),
                picture,
                you=mine == (number,),
                presence=(presence or ("here" if number in present or number in mine else "away"))
                if apart
                else "",
            )
        )
    return players
