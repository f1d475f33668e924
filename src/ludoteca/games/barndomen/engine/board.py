"""What lies open on the table, or was seen there by all."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from ludoteca.games.barndomen.engine.cards import CATEGORIES, NO_CARD, CardSet

SEATS: Final = 3
HAND: Final = 3
CHILDREN: Final = 3
NOBODY: Final = -1
NO_BONUS: Final[tuple[int, ...]] = (0,) * CATEGORIES

SHOW: Final = 0
PLAY: Final = 1
PLACE: Final = 2
SWAP: Final = 3
OVER: Final = 4


@mypyc_attr(serializable=True, acyclic=True)
class ChildInPlay:
    """A child with the threats under it. It never changes, so boards share it."""

    def __init__(self, cards: CardSet, card: int, under: tuple[int, ...]) -> None:
        missing = list(cards.children[card].needs)
        for threat in under:
            missing[cards.threats[threat].type] -= 1
        self.card = card
        self.under = under
        self.missing = tuple(missing)
        self.missing_in_all = sum(missing)

    def is_safe(self) -> bool:
        return self.missing_in_all == 0


@mypyc_attr(serializable=True, acyclic=True)
class PastMove:
    """A player's answer to a threat, and the cards that all knew them to hold before it."""

    def __init__(
        self,
        open_card: int,
        open_played: bool,
        hidden: tuple[int, ...],
        known: tuple[int, ...],
        cards_kept: int,
    ) -> None:
        self.open = open_card
        self.open_played = open_played
        self.hidden = hidden
        self.known = known
        self.cards_kept = cards_kept


@mypyc_attr(serializable=True, acyclic=True)
class PastRound:
    """A round as all saw it when its cards were turned up. Only the `hard` bot reads it."""

    def __init__(self, board: "Board", threats_left: int, moves: list[PastMove]) -> None:
        self.threat = board.threat
        self.first = board.first
        self.children = board.children
        self.threat_discard = board.threat_discard
        self.threats_left = threats_left
        self.moves = moves


@final
@mypyc_attr(acyclic=True)
class Board:
    """Holds no secret, so a copy may go into any view. What seldom changes is a tuple, which copies share."""

    def __init__(self, cards: CardSet, refill: bool, rotate: bool, children: tuple[ChildInPlay, ...]) -> None:
        self.cards = cards
        self.refill = refill
        self.rotate = rotate
        self.children = children
        # B15, BR2: the safe children's bonuses add up, by category.
        self.bonus: tuple[int, ...] = NO_BONUS
        self.round: i64 = 0
        self.phase: i64 = SHOW
        self.first: i64 = 0
        self.mover: i64 = 0
        self.threat: i64 = NO_CARD
        self.turned_up = False
        self.votes: tuple[int, ...] = ()
        self.threat_discard: tuple[int, ...] = ()
        self.set_aside: tuple[int, ...] = ()
        self.resource_discard: list[int] = []
        # The threats that B13 put at the bottom of the pile, in the order that they will come.
        self.returned: tuple[int, ...] = ()
        # The discard that last became the resource pile, sorted.
        self.reshuffled: tuple[int, ...] = ()
        self.ending: str | None = None
        self.past: tuple[PastRound, ...] = ()

    def copy(self) -> "Board":
        twin = Board(self.cards, self.refill, self.rotate, self.children)
        twin.bonus = self.bonus
        twin.round = self.round
        twin.phase = self.phase
        twin.first = self.first
        twin.mover = self.mover
        twin.threat = self.threat
        twin.turned_up = self.turned_up
        twin.votes = self.votes
        twin.threat_discard = self.threat_discard
        twin.set_aside = self.set_aside
        twin.resource_discard = self.resource_discard.copy()
        twin.returned = self.returned
        twin.reshuffled = self.reshuffled
        twin.ending = self.ending
        twin.past = self.past
        return twin

    def __reduce__(self) -> tuple[object, ...]:
        return Board, (self.cards, self.refill, self.rotate, ()), self.__getstate__()

    def facts(self) -> tuple[object, ...]:
        """Everything but the card set and the past, as plain data: for equality and the checksum."""
        return (
            (self.refill, self.rotate, self.round, self.phase, self.first, self.mover, self.ending),
            tuple([(child.card, child.under) for child in self.children]),
            (self.threat, self.turned_up, self.votes),
            (self.threat_discard, self.set_aside, self.returned),
            (tuple(self.resource_discard), self.reshuffled),
        )

    def seat_at(self, place: i64) -> i64:
        """B6: the seat that acts in this place of the round, from 0."""
        return (self.first + place) % SEATS

    def place_of(self, seat: i64) -> i64:
        return (seat + SEATS - self.first) % SEATS

    def set_children(self, children: tuple[ChildInPlay, ...]) -> None:
        self.children = children
        bonus = [0] * CATEGORIES
        for child in children:
            if child.is_safe():
                card = self.cards.children[child.card]
                bonus[card.bonus_category] += card.bonus_amount
        self.bonus = tuple(bonus)

    def children_who_need(self, threat: int) -> list[ChildInPlay]:
        threat_type = self.cards.threats[threat].type
        return [child for child in self.children if child.missing[threat_type] > 0]

    def missing_in_all(self) -> int:
        return sum(child.missing_in_all for child in self.children)

    def threats_to_spare(self, in_pile: int) -> int:
        """How many more threats may beat the team. Below 0, the game cannot be won (BR11).

        Types need no counting: a set has enough of each, one is set aside only when no child needs it,
        and every such threat brings back at most one that is needed (B13).
        """
        return in_pile + (0 if self.threat == NO_CARD else 1) - self.missing_in_all()
