"""Argument checks and the checksum, which both engines need alike."""

import hashlib
import operator
from typing import SupportsIndex

import orjson

from ludoteca.core.errors import BadSetting, IllegalMove
from ludoteca.core.text import Text


def move_number(move: SupportsIndex) -> int:
    """Takes any integer type, NumPy's too."""
    try:
        return operator.index(move)
    except TypeError:
        raise not_a_move() from None


def check_seat(seat: SupportsIndex, seats: int) -> int:
    """The seat as a plain int."""
    if not hasattr(seat, "__index__") or not 0 <= operator.index(seat) < seats:
        raise BadSetting(
            Text("There is no seat {seat}. Seats go from 0 to {last}.", seat=repr(seat), last=seats - 1)
        )
    return int(operator.index(seat))


def game_over() -> IllegalMove:
    return IllegalMove(Text("The game is over."))


def not_a_move() -> IllegalMove:
    return IllegalMove(Text("That is not a move of this game."))


def still_winnable() -> IllegalMove:
    return IllegalMove(Text("The game can still be won, so it goes on."))


def nothing_to_choose() -> IllegalMove:
    return IllegalMove(Text("It is not your move."))


def checksum(plain_data: object) -> str:
    """Of lists, numbers and single words, as `json.dumps` spaces them: saved games hold the result."""
    return hashlib.blake2b(orjson.dumps(plain_data).replace(b",", b", "), digest_size=8).hexdigest()
