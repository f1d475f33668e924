"""The verbs that move cards. In the lab, a card drawn is worth far more than damage dealt or spared."""

from ludoteca.core.text import Plural, Text
from ludoteca.games.oratorio.bots.effect_worth import A_CARD
from ludoteca.games.oratorio.bots.evaluator import Evaluator
from ludoteca.games.oratorio.effects.verbs.bases import CardVerb
from ludoteca.games.oratorio.engine import moves
from ludoteca.games.oratorio.engine.cards import piece_of
from ludoteca.games.oratorio.engine.effect import Step
from ludoteca.games.oratorio.engine.pending import Task
from ludoteca.games.oratorio.engine.player import HAND_LIMIT
from ludoteca.games.oratorio.engine.position import Position
from ludoteca.games.oratorio.engine.verb import DISARMS, DRAWS, FETCHES, ITEMS, NO_TAGS, REVEALS, Force, Verb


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

    def begin(self, position: Position, task: Task, step: Step) -> None:
        position.draw(task.seat, task.amount)

    def worth(self, evaluator: Evaluator, step: Step, amount: int, source: int) -> float:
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
        position.draw(1 - task.seat, task.amount)

    def worth(self, evaluator: Evaluator, step: Step, amount: int, source: int) -> float:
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

    def pile(self, position: Position, chooser: int) -> list[int]:
        return position.players[chooser].hand

    def pick(self, position: Position, chooser: int, move: int) -> None:
        _discard(position, chooser, moves.card_of(move))

    def worth(self, evaluator: Evaluator, step: Step, amount: int, source: int) -> float:
        return -0.5 * A_CARD * min(amount, len(evaluator.own.hand))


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

    def pile(self, position: Position, chooser: int) -> list[int]:
        return position.players[chooser].hand

    def pick(self, position: Position, chooser: int, move: int) -> None:
        _discard(position, chooser, moves.card_of(move))

    def worth(self, evaluator: Evaluator, step: Step, amount: int, source: int) -> float:
        return 0.6 * A_CARD * min(amount, evaluator.hand_sizes[1 - evaluator.seat])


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

    def pile(self, position: Position, chooser: int) -> list[int]:
        return position.players[chooser].deck

    def has_options(self, position: Position, task: Task, step: Step) -> bool:
        player = position.players[task.seat]
        return player.has_room() and bool(player.deck)

    def options(self, position: Position, task: Task, step: Step) -> list[int]:
        """A search that finds nothing still asks, or the opponent would learn that from not waiting."""
        return super().options(position, task, step) or [moves.CHOOSE_NONE]

    def pick(self, position: Position, chooser: int, move: int) -> None:
        player = position.players[chooser]
        if move == moves.CHOOSE_NONE:
            position.log.plain("found_nothing", chooser)
        else:
            piece = piece_of(moves.card_of(move), chooser)
            player.deck.remove(piece)
            player.add(piece)
            position.log.found(chooser, piece)
        position.rng.shuffle(player.deck)

    def worth(self, evaluator: Evaluator, step: Step, amount: int, source: int) -> float:
        return _fetching_worth(evaluator, evaluator.own.deck, step.trait, amount)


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

    def pile(self, position: Position, chooser: int) -> list[int]:
        return position.board.clubs[chooser].scarti if position.players[chooser].has_room() else []

    def pick(self, position: Position, chooser: int, move: int) -> None:
        piece = piece_of(moves.card_of(move), chooser)
        position.board.clubs[chooser].scarti.remove(piece)
        position.players[chooser].add_openly(piece)
        position.log.card("recovered", chooser, piece)

    def worth(self, evaluator: Evaluator, step: Step, amount: int, source: int) -> float:
        return _fetching_worth(evaluator, evaluator.mine.scarti, step.trait, amount)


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

    def begin(self, position: Position, task: Task, step: Step) -> None:
        thief, victim, count = position.players[task.seat], position.players[1 - task.seat], task.amount
        while count > 0 and victim.hand and thief.has_room():
            piece = position.rng.pick(victim.hand)
            victim.lose_to_thief(piece)
            thief.add_stolen(piece)
            position.log.stole_card(task.seat, piece)
            count -= 1

    def worth(self, evaluator: Evaluator, step: Step, amount: int, source: int) -> float:
        return 1.4 * A_CARD * min(_fitting(evaluator, amount), evaluator.hand_sizes[1 - evaluator.seat])


def _discard(position: Position, seat: int, card: int) -> None:
    piece = position.take_from_hand(seat, card)
    position.discard(piece)
    position.log.card("discarded", seat, piece)


def _fitting(evaluator: Evaluator, amount: int) -> int:
    """How many of that many cards the hand has room for."""
    return min(amount, HAND_LIMIT - len(evaluator.own.hand))


def _fetching_worth(evaluator: Evaluator, pile: list[int], trait: int, amount: int) -> float:
    matching = len([piece for piece in pile if evaluator.card(piece).has_trait(trait)])
    return 1.3 * A_CARD * min(_fitting(evaluator, amount), matching)
