"""A game that begins late in a round, as a puzzle does: the first seat plays last, and is to move.

Cards are ids with spaces between. A position has a `round`, its `threat`, the `pile` with the next threat
first, the `missed` threats, and for each of the `children` those under it. Any other threat is set aside.
Each of three `seats` has a `hand`, an `open` card that it may have `played`, and its `hidden` cards.
Everyone knows the pile and the others' hands. The other resources are shuffled by the seed.
"""

from ludoteca.core.errors import BadSetting
from ludoteca.core.events import Json
from ludoteca.core.rng import Rng
from ludoteca.core.text import Text
from ludoteca.games.barndomen.engine.board import CHILDREN, PLAY, SEATS, Board, ChildInPlay
from ludoteca.games.barndomen.engine.cards import NO_CARD, CardSet
from ludoteca.games.barndomen.engine.position import Player
from ludoteca.games.barndomen.engine.state import BarndomenState
from ludoteca.games.barndomen.log import Log


def build(data: Json, cards: CardSet, refill: bool, rotate: bool, rng: Rng, events: bool) -> BarndomenState:
    """Raises `BadSetting` for a position that cannot be, since one may come from a saved file."""
    try:
        state = _set_out(data, Board(cards, refill, rotate, ()), rng)
    except (LookupError, TypeError, ValueError, AttributeError, OverflowError):
        raise BadSetting(Text("The position that this game begins in is not a possible one.")) from None
    if events:
        state.log = Log(cards)
        state.log.round_began(state.board.round)
        state.log.threat_turned_up(state.board.threat)
        for seat, player in enumerate(state.players[1:], 1):
            state.log.committed(seat, player.open if player.open_played else NO_CARD, player.hidden)
    return state


def _set_out(data: Json, board: Board, rng: Rng) -> BarndomenState:
    cards = board.cards
    threats = _Deck([card.face.id for card in cards.threats], cards.threat_deck)
    resources = _Deck([card.face.id for card in cards.resources], cards.resource_deck)
    children = [card.face.id for card in cards.children]
    in_play = [
        ChildInPlay(cards, children.index(child), tuple(threats.take(under)))
        for child, under in data["children"].items()
    ]
    board.set_children(tuple(sorted(in_play, key=lambda child: child.card)))
    board.round, board.phase, board.first, board.mover = int(data["round"]), PLAY, 1, 0
    (board.threat,) = threats.take(data["threat"])
    board.returned, board.threat_discard = (tuple(threats.take(data[part])) for part in ("pile", "missed"))
    board.set_aside = tuple(threats.left)
    players = [_player(seat, resources) for _, seat in zip(range(SEATS), data["seats"], strict=True)]
    players[0].known = []
    fits = len(in_play) == CHILDREN and all(min(child.missing) >= 0 for child in in_play)
    if not (fits and board.missing_in_all() and 0 < board.round <= 2 * len(cards.threat_deck)):
        raise ValueError
    rng.shuffle(resources.left)
    return BarndomenState(board, players, list(board.returned[::-1]), resources.left, rng)


class _Deck:
    def __init__(self, ids: list[str], cards: tuple[int, ...]) -> None:
        self._ids = ids
        self.left = list(cards)

    def take(self, names: str) -> list[int]:
        return [self.left.pop(self.left.index(self._ids.index(name))) for name in names.split()]


def _player(seat: Json, resources: _Deck) -> Player:
    hand, hidden = (sorted(resources.take(seat.get(part, ""))) for part in ("hand", "hidden"))
    player = Player(hand, hidden, hand.copy(), [])
    (player.open,) = resources.take(seat.get("open", "")) or [NO_CARD]
    player.open_played = player.open != NO_CARD and bool(seat.get("played"))
    return player
