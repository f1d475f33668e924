"""The verbs that move cards. In the lab, a card drawn is worth far more than damage dealt or spared."""

from ludoteca.core.text import Plural, Text
from ludoteca.games.oratorio.bots.effect_worth import A_CARD, loss_of
from ludoteca.games.oratorio.bots.evaluator import Evaluator
from ludoteca.games.oratorio.effects.verbs.bases import CardVerb
from ludoteca.games.oratorio.engine import effect as fx
from ludoteca.games.oratorio.engine import groups, moves, moving
from ludoteca.games.oratorio.engine.cards import EMPTY, piece_of
from ludoteca.games.oratorio.engine.effect import CANNOT_DRAW, Step
from ludoteca.games.oratorio.engine.groups import Group
from ludoteca.games.oratorio.engine.pending import Task
from ludoteca.games.oratorio.engine.player import HAND_LIMIT
from ludoteca.games.oratorio.engine.position import Position
from ludoteca.games.oratorio.engine.upkeep import is_barred
from ludoteca.games.oratorio.engine.verb import (
    DISARMS,
    DRAWS,
    FETCHES,
    ITEMS,
    NO_AMOUNT,
    NO_TAGS,
    PAYABLE,
    REVEALS,
    Force,
    Verb,
)


class Draw(Verb):
    name = "draw"
    number = 7
    pattern = "draw N [card]"
    unit = ITEMS
    text = Plural("draw a card", "draw {n} cards")
    tags = DRAWS
    force = Force(cards=1.0)
    deck_worth = 9.0
    cards_gained = 1
    plus_text = Plural("{effects} draw one more card", "{effects} draw {n} more cards")
    times_text = Text("{effects} draw {times} as many cards")

    def begin(self, position: Position, task: Task, step: Step) -> None:
        task.done = _draw(position, task.seat, task.amount)

    def worth(self, evaluator: Evaluator, step: Step, amount: int, task: Task) -> float:
        return A_CARD * min(_fitting(evaluator, amount), len(evaluator.own.deck))


class OpponentDraws(Verb):
    name = "opponent_draws"
    number = 8
    pattern = "opponent draws N [card]"
    unit = ITEMS
    text = Plural("the opponent draws a card", "the opponent draws {n} cards")
    tags = NO_TAGS
    force = Force(cards=-0.5)
    deck_worth = -7.0
    is_price = True

    def begin(self, position: Position, task: Task, step: Step) -> None:
        task.done = _draw(position, 1 - task.seat, task.amount)

    def worth(self, evaluator: Evaluator, step: Step, amount: int, task: Task) -> float:
        return -0.7 * A_CARD * amount


class Discard(CardVerb):
    name = "discard"
    number = 9
    pattern = "discard N WHAT?"
    unit = ITEMS
    text = Text("discard {cards}")
    tags = PAYABLE
    force = Force(cards=-0.5)
    deck_worth = -4.0
    is_price = True
    cards_gained = -1
    question = Text("{card}: choose a card to discard.")

    def pile(self, position: Position, chooser: int) -> list[int]:
        return position.players[chooser].hand

    def pick(self, position: Position, chooser: int, move: int) -> None:
        if move != moves.CHOOSE_NONE:
            _discard(position, chooser, moves.card_of(move))

    def can_pay(self, position: Position, task: Task, step: Step) -> bool:
        hand, cards = position.players[task.seat].hand, position.board.cards
        return len([one for one in hand if cards.of(one).is_in(step.group)]) >= step.amount.number

    def worth(self, evaluator: Evaluator, step: Step, amount: int, task: Task) -> float:
        held = [evaluator.card(piece) for piece in evaluator.own.hand]
        return -float(
            sum(sorted([loss_of(evaluator, card) for card in held if card.is_in(step.group)])[:amount])
        )


class OpponentDiscards(CardVerb):
    name = "opponent_discards"
    number = 10
    pattern = "opponent discards N WHAT?"
    unit = ITEMS
    text = Text("the opponent discards {cards}")
    tags = DISARMS
    force = Force(cards=1.0)
    deck_worth = 4.0
    question = Text("{card}: choose a card to discard.")

    def chooser(self, seat: int, step: Step) -> int:
        return 1 - seat

    def pile(self, position: Position, chooser: int) -> list[int]:
        return position.players[chooser].hand

    def pick(self, position: Position, chooser: int, move: int) -> None:
        if move != moves.CHOOSE_NONE:
            _discard(position, chooser, moves.card_of(move))

    def worth(self, evaluator: Evaluator, step: Step, amount: int, task: Task) -> float:
        return 0.6 * A_CARD * min(amount, evaluator.their_hand_size())


class Search(CardVerb):
    name = "search"
    number = 11
    pattern = "search N WHAT"
    unit = ITEMS
    text = Text("search your deck for {cards}")
    tags = FETCHES | REVEALS
    force = Force(cards=1.0)
    deck_worth = 10.0
    cards_gained = 1
    question = Text("{card}: choose a card from your deck.")

    def pile(self, position: Position, chooser: int) -> list[int]:
        return position.players[chooser].deck

    def has_options(self, position: Position, task: Task, step: Step) -> bool:
        player = position.players[task.seat]
        return player.has_room() and bool(player.deck)

    def pick(self, position: Position, chooser: int, move: int) -> None:
        player = position.players[chooser]
        if move == moves.CHOOSE_NONE:
            position.log.plain("found_nothing", chooser)
        else:
            piece = piece_of(moves.card_of(move), chooser)
            player.deck.remove(piece)
            player.add(piece)
            position.log.found(chooser, piece)
        position.shuffle(chooser)

    def worth(self, evaluator: Evaluator, step: Step, amount: int, task: Task) -> float:
        return _fetching_worth(evaluator, evaluator.own.deck, step.group, amount)


class Recover(CardVerb):
    name = "recover"
    number = 12
    pattern = "recover N WHAT"
    unit = ITEMS
    text = Text("take back {cards} from your Scarti")
    tags = FETCHES
    force = Force(cards=1.0)
    deck_worth = 9.0
    cards_gained = 1
    question = Text("{card}: choose a card from your Scarti.")
    is_open = True

    def pile(self, position: Position, chooser: int) -> list[int]:
        return position.board.clubs[chooser].scarti if position.players[chooser].has_room() else []

    def pick(self, position: Position, chooser: int, move: int) -> None:
        piece = piece_of(moves.card_of(move), chooser)
        position.board.clubs[chooser].scarti.remove(piece)
        position.players[chooser].add_openly(piece)
        position.log.card("recovered", chooser, piece)

    def worth(self, evaluator: Evaluator, step: Step, amount: int, task: Task) -> float:
        return _fetching_worth(evaluator, evaluator.mine.scarti, step.group, amount)


class StealCard(Verb):
    """At random (OR15), and not into a full hand (OR6)."""

    name = "steal_card"
    number = 13
    pattern = "steal N cards"
    unit = ITEMS
    text = Plural(
        "steal a random card from the opponent's hand", "steal {n} random cards from the opponent's hand"
    )
    tags = DISARMS
    force = Force(cards=1.0)
    deck_worth = 11.0
    cards_gained = 1

    def begin(self, position: Position, task: Task, step: Step) -> None:
        thief, victim, count = position.players[task.seat], position.players[1 - task.seat], task.amount
        while count > 0 and victim.hand and thief.has_room():
            piece = position.rng.pick(victim.hand)
            victim.lose_to_thief(piece)
            thief.add_stolen(piece)
            position.log.stole_card(task.seat, piece)
            count -= 1
            task.done += 1

    def worth(self, evaluator: Evaluator, step: Step, amount: int, task: Task) -> float:
        return 1.4 * A_CARD * min(_fitting(evaluator, amount), evaluator.their_hand_size())


class DrawUpTo(Verb):
    name = "draw_up_to"
    pattern = "draw up to n=2..12"
    unit = NO_AMOUNT
    text = Text("draw until you hold {n} cards")
    tags = DRAWS
    force = Force(cards=2.0)
    deck_worth = 16.0

    def begin(self, position: Position, task: Task, step: Step) -> None:
        task.done = _draw(position, task.seat, max(0, step.number - position.hand_size(task.seat)))

    def worth(self, evaluator: Evaluator, step: Step, amount: int, task: Task) -> float:
        return A_CARD * min(max(0, step.number - len(evaluator.own.hand)), len(evaluator.own.deck))


class LosingVerb(Verb):
    """It takes cards from a hand or a deck, and nobody picks them."""

    # Whose, and how much the loss of each matters beside a card drawn.
    side: int = groups.MINE
    weight: float = 0.7

    def loss_worth(self, cards: int) -> float:
        return self.weight * A_CARD * cards * (-1.0 if self.side == groups.MINE else 1.0)

    def held(self, evaluator: Evaluator) -> int:
        return len(evaluator.own.hand) if self.side == groups.MINE else evaluator.their_hand_size()


class DiscardAtRandom(LosingVerb):
    name = "discard_at_random"
    pattern = "discard N [card] at random"
    unit = ITEMS
    text = Plural("discard a card at random", "discard {n} cards at random")
    tags = PAYABLE
    force = Force(cards=-0.7)
    deck_worth = -6.0
    is_price = True
    cards_gained = -1

    def begin(self, position: Position, task: Task, step: Step) -> None:
        seat = task.seat ^ self.side
        while task.done < task.amount and position.players[seat].hand:
            _discard(position, seat, position.rng.pick(position.players[seat].hand) >> 1)
            task.done += 1

    def can_pay(self, position: Position, task: Task, step: Step) -> bool:
        return position.hand_size(task.seat) >= step.amount.number

    def worth(self, evaluator: Evaluator, step: Step, amount: int, task: Task) -> float:
        return self.loss_worth(min(amount, self.held(evaluator)))


class OpponentDiscardsAtRandom(DiscardAtRandom):
    name = "opponent_discards_at_random"
    pattern = "opponent discards N [card] at random"
    text = Plural("the opponent discards a card at random", "the opponent discards {n} cards at random")
    tags = DISARMS
    force = Force(cards=1.0)
    deck_worth = 6.0
    is_price = False
    cards_gained = 0
    side = groups.THEIRS


class DiscardHand(LosingVerb):
    name = "discard_hand"
    pattern = "discard hand"
    unit = NO_AMOUNT
    text = Text("discard your hand")
    tags = PAYABLE
    force = Force(cards=-1.5)
    deck_worth = -12.0
    is_price = True
    place: int = groups.IN_SCARTI

    def begin(self, position: Position, task: Task, step: Step) -> None:
        seat = task.seat ^ self.side
        for piece in position.players[seat].hand.copy():
            moving.move_from_hand(position, seat, piece, self.place)
            task.done += 1

    def can_pay(self, position: Position, task: Task, step: Step) -> bool:
        return position.hand_size(task.seat) > 0

    def worth(self, evaluator: Evaluator, step: Step, amount: int, task: Task) -> float:
        task.done = self.held(evaluator)
        return self.loss_worth(task.done)


class ShuffleHand(DiscardHand):
    name = "shuffle_hand"
    pattern = "shuffle hand into deck"
    text = Text("shuffle your hand into your deck")
    place = groups.IN_DECK


class OpponentDiscardsHand(DiscardHand):
    name = "opponent_discards_hand"
    pattern = "opponent discards hand"
    text = Text("the opponent discards their hand")
    tags = DISARMS
    force = Force(cards=3.0)
    deck_worth = 20.0
    is_price = False
    side = groups.THEIRS


class OpponentShufflesHand(OpponentDiscardsHand):
    name = "opponent_shuffles_hand"
    pattern = "opponent shuffles hand into deck"
    text = Text("the opponent shuffles their hand into their deck")
    place = groups.IN_DECK


class DiscardTop(LosingVerb):
    name = "discard_top"
    pattern = "discard top N [card]"
    unit = ITEMS
    text = Plural("discard the top card of your deck", "discard the top {n} cards of your deck")
    tags = PAYABLE
    force = Force()
    deck_worth = -0.5
    is_price = True
    weight = 0.1
    names_it = True

    def begin(self, position: Position, task: Task, step: Step) -> None:
        seat = task.seat ^ self.side
        while task.done < task.amount and position.players[seat].deck:
            task.it, task.it_piece = EMPTY, position.take_from_deck(seat, 0)
            position.discard(task.it_piece)
            position.log.card("discarded_top", seat, task.it_piece)
            task.done += 1

    def can_pay(self, position: Position, task: Task, step: Step) -> bool:
        return len(position.players[task.seat].deck) >= step.amount.number

    def worth(self, evaluator: Evaluator, step: Step, amount: int, task: Task) -> float:
        return self.loss_worth(amount)


class OpponentDiscardsTop(DiscardTop):
    name = "opponent_discards_top"
    pattern = "opponent discards top N [card]"
    text = Plural(
        "the opponent discards the top card of their deck",
        "the opponent discards the top {n} cards of their deck",
    )
    tags = NO_TAGS
    deck_worth = 1.0
    is_price = False
    side = groups.THEIRS
    weight = 0.35


def _draw(position: Position, seat: int, wanted: int) -> int:
    drawn = 0 if is_barred(position, seat, CANNOT_DRAW) else position.draw(seat, wanted)
    if drawn > 0:
        position.board.announce(fx.DRAWS, seat, EMPTY, EMPTY, drawn)
    return drawn


def _discard(position: Position, seat: int, card: int) -> None:
    piece = position.take_from_hand(seat, card)
    position.discard(piece)
    position.log.card("discarded", seat, piece)


def _fitting(evaluator: Evaluator, amount: int) -> int:
    """How many of that many cards the hand has room for."""
    return min(amount, HAND_LIMIT - len(evaluator.own.hand))


def _fetching_worth(evaluator: Evaluator, pile: list[int], group: Group, amount: int) -> float:
    matching = len([piece for piece in pile if evaluator.card(piece).is_in(group)])
    return 1.3 * A_CARD * min(_fitting(evaluator, amount), matching)
