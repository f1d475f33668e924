"""The verbs that move cards. In the lab, a card drawn is worth far more than damage dealt or spared."""

from ludoteca.core.text import Plural, Text
from ludoteca.games.oratorio.bots.effect_worth import A_CARD
from ludoteca.games.oratorio.bots.evaluator import Outlook
from ludoteca.games.oratorio.effects.verbs.bases import CardVerb
from ludoteca.games.oratorio.engine import moves
from ludoteca.games.oratorio.engine.cards import piece_of
from ludoteca.games.oratorio.engine.position import Duel
from ludoteca.games.oratorio.engine.effect import Step
from ludoteca.games.oratorio.engine.player import HAND_LIMIT
from ludoteca.games.oratorio.engine.pending import Task
from ludoteca.games.oratorio.engine.verb import (
    DISARMS,
    DRAWS,
    FETCHES,
    ITEMS,
    NO_TAGS,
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
    modifier_text = Text("cards that your effects draw")

    def begin(self, duel: Duel, task: Task, step: Step) -> None:
        duel.draw(task.seat, task.amount)

    def worth(self, look: Outlook, step: Step, amount: int, source: int) -> float:
        return A_CARD * min(_fitting(look, amount), len(look.own.deck))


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

    def begin(self, duel: Duel, task: Task, step: Step) -> None:
        duel.draw(1 - task.seat, task.amount)

    def worth(self, look: Outlook, step: Step, amount: int, source: int) -> float:
        return -0.7 * A_CARD * amount


class Discard(CardVerb):
    name = "discard"
    number = 9
    pattern = "discard N [card]"
    unit = ITEMS
    text = Plural("discard a card", "discard {n} cards")
    tags = NO_TAGS
    force = Force(cards=-0.5)
    deck_worth = -4.0
    is_price = True
    cards_gained = -1
    question = Text("{card}: choose a card to discard.")

    def pile(self, duel: Duel, chooser: int) -> list[int]:
        return duel.holdings[chooser].hand

    def pick(self, duel: Duel, chooser: int, move: int) -> None:
        _discard(duel, chooser, moves.card_of(move))

    def worth(self, look: Outlook, step: Step, amount: int, source: int) -> float:
        return -0.5 * A_CARD * min(amount, len(look.own.hand))


class OpponentDiscards(CardVerb):
    name = "opponent_discards"
    number = 10
    pattern = "opponent discards N [card]"
    unit = ITEMS
    text = Plural("the opponent discards a card", "the opponent discards {n} cards")
    tags = DISARMS
    force = Force(cards=1.0)
    deck_worth = 4.0
    question = Text("{card}: choose a card to discard.")

    def chooser(self, seat: int) -> int:
        return 1 - seat

    def pile(self, duel: Duel, chooser: int) -> list[int]:
        return duel.holdings[chooser].hand

    def pick(self, duel: Duel, chooser: int, move: int) -> None:
        _discard(duel, chooser, moves.card_of(move))

    def worth(self, look: Outlook, step: Step, amount: int, source: int) -> float:
        return 0.6 * A_CARD * min(amount, look.hand_sizes[1 - look.seat])


class Search(CardVerb):
    name = "search"
    number = 11
    pattern = "search N WHAT"
    unit = ITEMS
    text = Plural("search your deck for a card", "search your deck for {n} cards")
    tags = FETCHES | REVEALS
    force = Force(cards=1.0)
    deck_worth = 10.0
    cards_gained = 1
    question = Text("{card}: choose a card from your deck.")

    def pile(self, duel: Duel, chooser: int) -> list[int]:
        return duel.holdings[chooser].deck

    def options(self, duel: Duel, task: Task, step: Step) -> list[int]:
        """A search that finds nothing still asks, or the opponent would learn that from not waiting."""
        holding = duel.holdings[task.seat]
        if not holding.has_room() or not holding.deck:
            return []
        return super().options(duel, task, step) or [moves.CHOOSE_NONE]

    def pick(self, duel: Duel, chooser: int, move: int) -> None:
        holding = duel.holdings[chooser]
        if move == moves.CHOOSE_NONE:
            duel.log.plain("found_nothing", chooser)
        else:
            piece = piece_of(moves.card_of(move), chooser)
            holding.deck.remove(piece)
            holding.add(piece)
            duel.log.found(chooser, piece)
        duel.luck.shuffle(holding.deck)

    def worth(self, look: Outlook, step: Step, amount: int, source: int) -> float:
        return _fetching_worth(look, look.own.deck, step.trait, amount)


class Recover(CardVerb):
    name = "recover"
    number = 12
    pattern = "recover N WHAT"
    unit = ITEMS
    text = Plural("take a card from your Scarti", "take {n} cards from your Scarti")
    tags = FETCHES
    force = Force(cards=1.0)
    deck_worth = 9.0
    cards_gained = 1
    question = Text("{card}: choose a card from your Scarti.")

    def pile(self, duel: Duel, chooser: int) -> list[int]:
        return duel.board.clubs[chooser].scarti if duel.holdings[chooser].has_room() else []

    def pick(self, duel: Duel, chooser: int, move: int) -> None:
        piece = piece_of(moves.card_of(move), chooser)
        duel.board.clubs[chooser].scarti.remove(piece)
        duel.holdings[chooser].add_openly(piece)
        duel.log.card("recovered", chooser, piece)

    def worth(self, look: Outlook, step: Step, amount: int, source: int) -> float:
        return _fetching_worth(look, look.mine.scarti, step.trait, amount)


class StealCard(Verb):
    """At random (OR15), and not into a full hand (OR6)."""

    name = "steal_card"
    number = 13
    pattern = "steal N card"
    unit = ITEMS
    text = Plural(
        "steal a random card from the opponent's hand", "steal {n} random cards from the opponent's hand"
    )
    tags = DISARMS
    force = Force(cards=1.0)
    deck_worth = 11.0
    cards_gained = 1

    def begin(self, duel: Duel, task: Task, step: Step) -> None:
        thief, victim, count = duel.holdings[task.seat], duel.holdings[1 - task.seat], task.amount
        while count > 0 and victim.hand and thief.has_room():
            piece = duel.luck.pick(victim.hand)
            victim.lose_to_thief(piece)
            thief.add_stolen(piece)
            duel.log.stole_card(task.seat, piece)
            count -= 1

    def worth(self, look: Outlook, step: Step, amount: int, source: int) -> float:
        return 1.4 * A_CARD * min(_fitting(look, amount), look.hand_sizes[1 - look.seat])


def _discard(duel: Duel, seat: int, card: int) -> None:
    piece = duel.take_from_hand(seat, card)
    duel.discard(piece)
    duel.log.card("discarded", seat, piece)


def _fitting(look: Outlook, amount: int) -> int:
    """How many of that many cards the hand has room for."""
    return min(amount, HAND_LIMIT - len(look.own.hand))


def _fetching_worth(look: Outlook, pile: list[int], trait: int, amount: int) -> float:
    matching = len([piece for piece in pile if look.card(piece).has_trait(trait)])
    return 1.3 * A_CARD * min(_fitting(look, amount), matching)
