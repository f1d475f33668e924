"""A game that begins in a position that someone has composed, as a puzzle does.

A position has a `turn`, a `phase` and two `clubs`, and the first seat is to move. A club has `bambini`, and
as card ids with spaces between its `field`, its `hand` and the `top` of its deck. On the field, `sara:20`
has 20 BS left and `quizzone+spazio` has a Tema. Every card comes out of that seat's deck, and the rest of
the deck is shuffled by the seed, so that the game is still a seed and its moves. Before the first turn, a
club with no `hand` is dealt one.
"""

from typing import Final

from ludoteca.core.errors import BadSetting
from ludoteca.core.events import Json
from ludoteca.core.rng import Rng
from ludoteca.core.text import Text
from ludoteca.games.oratorio import terms
from ludoteca.games.oratorio.engine import materiali
from ludoteca.games.oratorio.engine.board import OVER, SORTEGGIO, HouseRules
from ludoteca.games.oratorio.engine.card_set import CardSet
from ludoteca.games.oratorio.engine.cards import ANIMATORE, EMPTY, GIOCO, LUOGO, MATERIALE, TEMA, piece_of
from ludoteca.games.oratorio.engine.club import Gioco
from ludoteca.games.oratorio.engine.player import HAND_LIMIT
from ludoteca.games.oratorio.engine.position import Position
from ludoteca.games.oratorio.engine.turn import LAST_TURN, OPENING_HAND, unshuffled
from ludoteca.games.oratorio.engine.upkeep import settle_bs

MOST_BAMBINI: Final = 9_990


def build(
    data: Json, cards: CardSet, rules: HouseRules, decks: list[list[int]], rng: Rng, events: bool
) -> Position:
    """Raises `BadSetting` for a position that cannot be, since one may come from a saved file."""
    position = unshuffled(cards, rules, decks, rng, events)
    board = position.board
    try:
        turn, phase = int(data["turn"]), terms.PHASES.index(data["phase"])
        _require(0 <= turn < LAST_TURN and phase != OVER and (turn == 0) == (phase == SORTEGGIO))
        board.turn, board.phase, board.last_change_turn = turn, phase, turn
        for seat, club in zip(range(2), data["clubs"], strict=True):
            _set_out(position, seat, club)
    except (LookupError, TypeError, ValueError, AttributeError, OverflowError):
        raise BadSetting(Text("The position that this game begins in is not a possible one.")) from None
    # The cards were there before, so nothing answers their coming.
    board.drop_what_is_pending()
    board.arrivals_before_turn = board.arrivals
    settle_bs(position)
    if turn:
        position.log.number("turn", 0, turn)
    return position


def cards_in(club: Json) -> list[str]:
    """The id of each card that a club of a position takes from its deck."""
    words = " ".join(club.get(zone, "") for zone in ("field", "hand", "top")).replace("+", " ").split()
    return [word.partition(":")[0] for word in words]


def _set_out(position: Position, seat: int, club: Json) -> None:
    player, bambini = position.players[seat], int(club["bambini"])
    _require(0 < bambini <= MOST_BAMBINI)
    position.board.clubs[seat].bambini = bambini
    for word in club.get("field", "").split():
        _place(position, seat, word)
    hand, top = (
        [_take(position, seat, card) for card in club.get(zone, "").split()] for zone in ("hand", "top")
    )
    _require(len(hand) <= HAND_LIMIT)
    position.rng.shuffle(player.deck)
    player.deck += reversed(top)
    if position.board.phase == SORTEGGIO:
        player.deck += reversed(hand)
        # O7 would else redraw for ever.
        _require(any(position.board.cards.of(piece).kind == ANIMATORE for piece in player.deck))
        position.draw(seat, len(hand) if "hand" in club else OPENING_HAND)
    else:
        player.hand = sorted(hand)


def _place(position: Position, seat: int, word: str) -> None:
    cards, club = position.board.cards, position.board.clubs[seat]
    ids, _colon, bs = word.partition(":")
    piece, *temi = [_take(position, seat, card) for card in ids.split("+")]
    card = cards.of(piece)
    _require([cards.of(tema).kind for tema in temi] in ([], [TEMA]) and (card.kind == GIOCO or not temi))
    if card.kind == ANIMATORE:
        _require(club.free_animatore_slot() != EMPTY and 0 < int(bs or card.bs) <= card.bs)
        position.enter(seat, piece, int(bs or card.bs))
    elif card.kind == MATERIALE:
        club.magazzino.append(piece)
        club.ready += materiali.one(card.type)
    elif card.kind == LUOGO:
        _require(club.luoghi[card.type] == EMPTY)
        position.build(seat, piece)
    else:
        slot = club.free_gioco_slot()
        _require(card.kind == GIOCO and slot != EMPTY)
        club.giochi[slot] = Gioco(position.board.next_arrival(), 0, temi[0] if temi else EMPTY)
        position.players[seat].laid[slot] = piece


def _take(position: Position, seat: int, card_id: str) -> int:
    piece = piece_of(position.board.cards.by_id[card_id].index, seat)
    position.players[seat].deck.remove(piece)
    return piece


def _require(possible: bool) -> None:
    if not possible:
        raise ValueError
