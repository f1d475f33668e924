"""The checksum of a position. Saved games hold it, so the recipe may change only with the rules version."""

from ludoteca.core.checks import checksum
from ludoteca.games.oratorio.engine.club import Club
from ludoteca.games.oratorio.engine.position import Duel


def of(duel: Duel) -> str:
    board = duel.board
    return checksum(
        [
            [board.turn, board.phase, board.active, board.to_move, board.asking, board.ending, board.winner],
            [_club(club) for club in board.clubs],
            [[holding.hand, holding.deck, holding.laid] for holding in duel.holdings],
            duel.luck.words(),
        ]
    )


def _club(club: Club) -> list[object]:
    animatori = [None if one is None else [one.piece, one.bs] for one in club.animatori]
    temi = [None if gioco is None else gioco.tema for gioco in club.giochi]
    return [club.bambini, animatori, temi, club.luoghi, club.magazzino, club.ready, club.scarti]
