"""A whole game that fits a view: the unknown cards and the future luck are dealt afresh."""

from ludoteca.core.luck import Luck
from ludoteca.games.oratorio.engine.cards import EMPTY, GIOCO, owner_of, piece_of
from ludoteca.games.oratorio.engine.club import GIOCO_SLOTS
from ludoteca.games.oratorio.engine.duel import Duel
from ludoteca.games.oratorio.engine.guess import DeckGuess
from ludoteca.games.oratorio.engine.holding import Holding
from ludoteca.games.oratorio.engine.log import Log
from ludoteca.games.oratorio.engine.view import OratorioView


def sample(view: OratorioView, luck: Luck) -> Duel:
    holdings = [known.copy() for known in view.known]
    for seat, holding in enumerate(holdings):
        if seat != view.seat:
            _fill(holding, seat, view, luck)
        luck.shuffle(holding.deck)
    return Duel(view.board.copy(), holdings, luck, Log(view.board.cards, False))


def _fill(holding: Holding, seat: int, view: OratorioView, luck: Luck) -> None:
    owned = [piece >> 1 for piece in _located_pieces(view) if owner_of(piece) == seat]
    guess = DeckGuess(view.board.cards, owned, luck)
    face_down = [slot for slot in range(GIOCO_SLOTS) if view.board.clubs[seat].giochi[slot] is not None]
    hand = holding.seen.copy()

    places = face_down + [EMPTY] * (view.hand_sizes[seat] - len(hand))
    luck.shuffle(places)
    for piece in holding.seen_or_laid:
        slot = places.pop()
        if slot == EMPTY:
            hand.append(piece)
        else:
            holding.laid[slot] = piece
    for slot in face_down:
        if holding.laid[slot] == EMPTY:
            holding.laid[slot] = piece_of(guess.card_of_kind(GIOCO), seat)

    unknown_in_hand = view.hand_sizes[seat] - len(hand)
    unknown = [piece_of(guess.any_card(), seat) for _ in range(unknown_in_hand + view.deck_sizes[seat])]
    luck.shuffle(unknown)
    holding.hand = sorted(hand + unknown[:unknown_in_hand])
    holding.deck = unknown[unknown_in_hand:]


def _located_pieces(view: OratorioView) -> list[int]:
    pieces: list[int] = []
    for seat, club in enumerate(view.board.clubs):
        pieces += club.scarti + club.magazzino + club.luoghi
        pieces += [animatore.piece for animatore in club.in_play()]
        pieces += [gioco.tema for gioco in club.giochi if gioco is not None]
        known = view.known[seat]
        pieces += known.hand + known.laid if seat == view.seat else known.seen + known.seen_or_laid
    return [piece for piece in pieces if piece != EMPTY]
