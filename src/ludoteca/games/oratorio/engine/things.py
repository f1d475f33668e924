"""The cards in play that are no Animatori. A *spot* numbers a club's places for them."""

from typing import Final

from mypy_extensions import i64

from ludoteca.games.oratorio.engine import groups, materiali
from ludoteca.games.oratorio.engine.board import Board
from ludoteca.games.oratorio.engine.cards import EMPTY
from ludoteca.games.oratorio.engine.club import GIOCO_SLOTS, Club
from ludoteca.games.oratorio.engine.groups import Group
from ludoteca.games.oratorio.engine.matching import piece_fits

FIRST_LUOGO: Final = 0  # + place
FIRST_GIOCO: Final = 2  # + slot
FIRST_TEMA: Final = 5  # + slot
FIRST_MATERIALE: Final = 8  # + type
SPOTS: Final = 12


def count_at(spot: i64, club: Club, group: Group, board: Board) -> i64:
    """How many of the group's cards lie there."""
    if spot >= FIRST_MATERIALE:
        kind = spot - FIRST_MATERIALE
        there = len([one for one in materiali_of(club, kind, board) if piece_fits(one, group, board)])
        if group.state == groups.ANY_STATE:
            return there
        return min(there, materiali.count(club.ready if group.state == groups.READY else club.turned, kind))
    if spot < FIRST_GIOCO:
        return int(club.luoghi[spot] != EMPTY and piece_fits(club.luoghi[spot], group, board))
    gioco = club.giochi[(spot - FIRST_GIOCO) % GIOCO_SLOTS]
    if gioco is None:
        return 0
    if spot < FIRST_TEMA:
        return int(piece_fits(gioco.face, group, board))
    return int(gioco.tema != EMPTY and piece_fits(gioco.tema, group, board))


def materiali_of(club: Club, kind: i64, board: Board) -> list[int]:
    return [piece for piece in club.magazzino if board.cards.of(piece).type == kind]
