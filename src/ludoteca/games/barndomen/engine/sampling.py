"""Dealing the cards that a view cannot place, so that nothing the seat has seen is contradicted."""

from typing import Final

from ludoteca.core.errors import BadSetting
from ludoteca.core.rng import Rng
from ludoteca.games.barndomen.engine.cards import NO_CARD, Box
from ludoteca.games.barndomen.engine.position import Player
from ludoteca.games.barndomen.engine.state import State
from ludoteca.games.barndomen.engine.view import SeatView, View

FREE_TRIES: Final = 8


def sample(view: View, luck: Rng) -> State:
    """Another seat's unfinished move does not show in a view, so in the sample it has not begun."""
    # A free deal can paint itself into a corner. The thrifty one cannot, but is less varied.
    for attempt in range(FREE_TRIES + 1):
        dealer = Dealer(view, luck, attempt == FREE_TRIES)
        players = [_seen_part(view, seat) for seat in range(len(view.seats))]
        others = [seat for seat in range(len(players)) if seat != view.seat]
        if all(dealer.deal_hidden(players[seat], view.seats[seat]) for seat in others):
            pile = dealer.deal_pile()
            for seat in others:
                dealer.fill_hand(players[seat], view.seats[seat].hand_size)
            return State(view.board.copy(), players, _threat_pile(view, luck), pile, luck)
    raise BadSetting("No deal of the cards fits this view.")


def with_new_luck(state: State, luck: Rng) -> State:
    """The same hands, with both piles shuffled. The threats that B13 brought back stay at the bottom."""
    returned = len(state.board.returned)
    threats, resources = sorted(state.threat_pile[returned:]), sorted(state.resource_pile)
    luck.shuffle(threats)
    luck.shuffle(resources)
    players = [player.copy() for player in state.players]
    return State(state.board.copy(), players, state.threat_pile[:returned] + threats, resources, luck)


class Dealer:
    """Holds the unseen resources. After a reshuffle, only some of them can be in the pile."""

    def __init__(self, view: View, luck: Rng, thrifty: bool) -> None:
        self.box: Box = view.board.box
        self.luck = luck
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
                if self.box.resources[card].category == category:
                    total += weights[at]
                    if self.luck.below(total) < weights[at]:
                        chosen, chosen_from = card, source
            if self.thrifty and chosen != NO_CARD:
                break
        if chosen != NO_CARD:
            chosen_from.remove(chosen)
        return chosen

    def deal_pile(self) -> list[int]:
        self.luck.shuffle(self.anywhere)
        self.held.extend(self.anywhere[self.pile_size :])
        self.luck.shuffle(self.held)
        return self.anywhere[: self.pile_size]

    def fill_hand(self, player: Player, size: int) -> None:
        while len(player.hand) < size:
            player.hand.append(self.held.pop())
        player.hand.sort()


def _seen_part(view: View, seat: int) -> Player:
    seen = view.seats[seat]
    hand, drawn = (view.hand, view.drawn) if seat == view.seat else (seen.known, ())
    player = Player(list(hand), list(seen.hidden_cards), list(seen.known), list(drawn))
    player.open = seen.open
    player.open_played = seen.open_played
    return player


def _pile_room(view: View, unseen: list[int]) -> list[int]:
    """The most copies of each resource that the pile can hold: what went into it, less the seat's draws."""
    if not view.board.reshuffled:
        return unseen
    room = [0] * len(unseen)
    for card in view.board.reshuffled:
        room[card] += 1
    for card in view.drawn:
        room[card] -= 1
    return room


def _threat_pile(view: View, luck: Rng) -> list[int]:
    board = view.board
    unseen = list(board.box.threat_deck)
    for card in board.threat_discard + board.set_aside + board.returned:
        unseen.remove(card)
    for child in board.children:
        for card in child.under:
            unseen.remove(card)
    if board.threat != NO_CARD:
        unseen.remove(board.threat)
    luck.shuffle(unseen)
    return list(board.returned[::-1]) + unseen
