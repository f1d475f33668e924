"""Dealing the cards that a view cannot place, so that nothing the seat has seen is contradicted."""

from typing import Final

from ludoteca.core.errors import BadSetting
from ludoteca.core.rng import Rng
from ludoteca.games.barndomen.engine.cards import NO_CARD, CardSet
from ludoteca.games.barndomen.engine.position import Player
from ludoteca.games.barndomen.engine.state import BarndomenState
from ludoteca.games.barndomen.engine.view import BarndomenView, SeatView

FREE_TRIES: Final = 8


def sample(view: BarndomenView, rng: Rng) -> BarndomenState:
    """Another seat's unfinished move does not show in a view, so in the sample it has not begun."""
    # A free deal can paint itself into a corner. The thrifty one cannot, but is less varied.
    for attempt in range(FREE_TRIES + 1):
        sampler = ResourceSampler(view, rng, attempt == FREE_TRIES)
        players = [_seen_part(view, seat) for seat in range(len(view.seats))]
        others = [seat for seat in range(len(players)) if seat != view.seat]
        if all(sampler.deal_hidden(players[seat], view.seats[seat]) for seat in others):
            pile = sampler.deal_pile()
            for seat in others:
                sampler.fill_hand(players[seat], view.seats[seat].hand_size)
            return BarndomenState(view.board.copy(), players, _threat_pile(view, rng), pile, rng)
    raise BadSetting("No deal of the cards fits this view.")


def with_new_rng(state: BarndomenState, rng: Rng) -> BarndomenState:
    """The same hands, with both piles shuffled. The threats that B13 brought back stay at the bottom."""
    returned = len(state.board.returned)
    threats, resources = sorted(state.threat_pile[returned:]), sorted(state.resource_pile)
    rng.shuffle(threats)
    rng.shuffle(resources)
    players = [player.copy() for player in state.players]
    return BarndomenState(state.board.copy(), players, state.threat_pile[:returned] + threats, resources, rng)


class ResourceSampler:
    """Holds the unseen resources. After a reshuffle, only some of them can be in the pile."""

    def __init__(self, view: BarndomenView, rng: Rng, thrifty: bool) -> None:
        self.cards: CardSet = view.board.cards
        self.rng = rng
        self.thrifty = thrifty
        self.pile_size = view.resources_left
        self.anywhere: list[int] = []
        self.held: list[int] = []
        unseen = view.unseen_resources()
        pile_room = _pile_room(view, unseen)
        for card, copies in enumerate(unseen):
            for copy in range(copies):
                (self.anywhere if copy < pile_room[card] else self.held).append(card)

    def deal_hidden(self, player: Player, seen: SeatView) -> bool:
        """Give a finished move cards of the categories that it showed. False at a dead end."""
        if seen.hidden_cards:
            return True
        for category in seen.hidden_categories:
            strangers = seen.hand_size + len(seen.hidden_categories) - len(player.hand) - len(player.hidden)
            card = self._take_hidden(player.hand, category, strangers)
            if card == NO_CARD:
                return False
            player.hidden.append(card)
        player.hidden.sort()
        return True

    def _take_hidden(self, known: list[int], category: int, strangers: int) -> int:
        """One of the player's `known` cards, or one of the `strangers` that the viewer has not seen."""
        sources = [known]
        if strangers > 0:
            sources.append(self.held)
            if len(self.anywhere) > self.pile_size:
                sources.append(self.anywhere)
        # Each card weighs as much as the chance that this player had it, scaled to whole numbers.
        in_hands = max(1, len(self.held) + len(self.anywhere) - self.pile_size)
        scale = max(1, len(self.anywhere))
        weights = [in_hands * scale, strangers * scale, strangers * (len(self.anywhere) - self.pile_size)]
        chosen, chosen_from, total = NO_CARD, known, 0
        for at, source in enumerate(sources):
            for card in source:
                if self.cards.resources[card].category == category:
                    total += weights[at]
                    if self.rng.below(total) < weights[at]:
                        chosen, chosen_from = card, source
            if self.thrifty and chosen != NO_CARD:
                break
        if chosen != NO_CARD:
            chosen_from.remove(chosen)
        return chosen

    def deal_pile(self) -> list[int]:
        self.rng.shuffle(self.anywhere)
        self.held.extend(self.anywhere[self.pile_size :])
        self.rng.shuffle(self.held)
        return self.anywhere[: self.pile_size]

    def fill_hand(self, player: Player, size: int) -> None:
        while len(player.hand) < size:
            player.hand.append(self.held.pop())
        player.hand.sort()


def _seen_part(view: BarndomenView, seat: int) -> Player:
    seen = view.seats[seat]
    hand, drawn = (view.hand, view.drawn) if seat == view.seat else (seen.known, ())
    player = Player(list(hand), list(seen.hidden_cards), list(seen.known), list(drawn))
    player.open = seen.open
    player.open_played = seen.open_played
    return player


def _pile_room(view: BarndomenView, unseen: list[int]) -> list[int]:
    """The most copies of each resource that the pile can hold: what went into it, less the seat's draws."""
    if not view.board.reshuffled:
        return unseen
    room = [0] * len(unseen)
    for card in view.board.reshuffled:
        room[card] += 1
    for card in view.drawn:
        room[card] -= 1
    return room


def _threat_pile(view: BarndomenView, rng: Rng) -> list[int]:
    board = view.board
    unseen = list(board.cards.threat_deck)
    for card in board.threat_discard + board.set_aside + board.returned:
        unseen.remove(card)
    for child in board.children:
        for card in child.under:
            unseen.remove(card)
    if board.threat != NO_CARD:
        unseen.remove(board.threat)
    rng.shuffle(unseen)
    return list(board.returned[::-1]) + unseen
