"""The parts of a verb's record. The records themselves are in `effects/verbs/`, one class for each verb."""

from __future__ import annotations

from abc import abstractmethod
from typing import TYPE_CHECKING, Final, final

from ludoteca.core.text import Text

if TYPE_CHECKING:  # They all hold cards, and cards hold verbs.
    from ludoteca.games.oratorio.bots.evaluator import Evaluator
    from ludoteca.games.oratorio.engine.effect import Step
    from ludoteca.games.oratorio.engine.pending import Task
    from ludoteca.games.oratorio.engine.position import Position

# Tags tell the code that reads whole cards what a verb does. `hard` looks for a win this turn only where
# the first group allows one (bots/damage_bound.py), so a verb that can help to win must carry one of these.
NO_TAGS: Final = 0
DAMAGES: Final = 1 << 0  # Takes BS from Animatori.
BOOSTS: Final = 1 << 1  # Adds to the attack under way.
CANCELS: Final = 1 << 2  # Stops the attack under way.
RETURNS: Final = 1 << 3  # Takes an Animatore off the field without a K.O.
RECRUITS: Final = 1 << 4  # Brings a rival Animatore over.
DISARMS: Final = 1 << 5  # Takes cards from the opponent's hand.
DRAWS: Final = 1 << 6  # Brings cards from the top of the deck.
FETCHES: Final = 1 << 7  # Brings a chosen card.
MAY_WIN: Final = 1 << 8  # Can end the game in some other way, such as by taking Bambini.
# These give a card its style in an automatic deck.
AGGRESSIVE: Final = 1 << 9
RESTORES: Final = 1 << 10
GUARDS: Final = 1 << 11
# Its question shows hidden cards, so the move that led to it cannot be undone.
REVEALS: Final = 1 << 12
# It can be a price, when it is aimed at its own player's cards. It then needs `can_pay`.
PAYABLE: Final = 1 << 13
# It is good for the card that it is aimed at.
KIND: Final = 1 << 14
# Later steps may speak of the cards that it looked at, as "them".
LOOKS: Final = 1 << 15
# It adds nothing to what a turn is sure to take, so the search for a sure win need not allow for it.
HARMLESS: Final = 1 << 16

# When a verb may be written: always, or before the damage of the player's own attack or the opponent's.
ANY_TIME: Final = 0
OWN_ATTACK: Final = 1
THEIR_ATTACK: Final = 2
UNNUMBERED: Final = 1000
# In place of None, since mypyc lets no record narrow the type of a part.
NO_TEXT: Final = Text("")


@final
class Unit:
    """What a verb's amount counts."""

    def __init__(self, scale: int, most: int, most_added: int, usual: int, most_useful: int) -> None:
        # What "everything +1" adds.
        self.scale = scale
        # The most that a step may say, and that a modifier may add.
        self.most = most
        self.most_added = most_added
        # For automatic decks: a typical amount, and the amount beyond which more is mostly wasted.
        self.usual = usual
        self.most_useful = most_useful


POINTS: Final = Unit(scale=10, most=990, most_added=200, usual=20, most_useful=90)  # BS or Bambini
ITEMS: Final = Unit(scale=1, most=12, most_added=6, usual=2, most_useful=5)  # Cards or Materiali
NO_AMOUNT: Final = Unit(scale=1, most=0, most_added=0, usual=1, most_useful=1)


@final
class Force:
    """Cards gained; damage dealt; and damage healed or warded off. The last two are in tens."""

    def __init__(self, cards: float = 0.0, harm: float = 0.0, help: float = 0.0) -> None:
        self.cards = cards
        self.harm = harm
        self.help = help

    def add(self, other: Force) -> None:
        self.cards += other.cards
        self.harm += other.harm
        self.help += other.help


class Verb:
    """Every part that has no default here must be given by the record.

    It is no `ABC`, since compiled subclasses of one share a cache that makes `isinstance` answer wrongly.
    """

    # Its name in views and observations.
    name: str
    # How it is written, in the notation of `effects/syntax.py`. N is an amount of its `unit`.
    pattern: str
    unit: Unit
    # Its rules text, with {n} and a gap for each other part of the pattern. It may be a `Plural`.
    text: Text
    tags: int
    # What `hard` sees of it, for each card, Materiale or ten points, or for the step if it has no amount.
    force: Force
    # Its worth in an automatic deck for each 1 of its amount, or for the step. A card in hand is 10.
    deck_worth: float

    # Its place in the observation of every set. A new verb has none, and is only in that of an extended set.
    number: int = UNNUMBERED
    only_during: int = ANY_TIME
    # The card that it acts on becomes "it", even when nobody picks it.
    names_it: bool = False
    # Its branch runs in a later moment, not in its own place.
    waits: bool = False
    # It works against its own player, so modifiers leave its amount alone.
    is_price: bool = False
    # The cards that each 1 of its amount adds to its player's hand.
    cards_gained: int = 0
    # With these, the modifiers "NAME +N" and "NAME x N" change its amounts. {effects} says whose.
    plus_text: Text = NO_TEXT
    times_text: Text = NO_TEXT

    def has(self, tags: int) -> bool:
        return self.tags & tags != 0

    def helps(self, step: Step) -> bool:
        return not self.is_price

    def misuse(self, step: Step) -> Text | None:
        """Why a step cannot be aimed as it is."""
        return None

    def can_pay(self, position: Position, task: Task, step: Step) -> bool:
        """Whether a PAYABLE step can be done in full. It reads no secret but its own player's."""
        return False

    @abstractmethod
    def begin(self, position: Position, task: Task, step: Step) -> None:
        """Do the step, or ask its question. `task.amount` is its amount after dice and modifiers."""

    @abstractmethod
    def worth(self, evaluator: Evaluator, step: Step, amount: int, task: Task) -> float:
        """What the step would be worth to the bot's seat now. One point is about one Bambino."""


class AskingVerb(Verb):
    """Whether a player is asked rests on open facts alone, so being asked gives nothing away."""

    # With the gaps {card} and {n}.
    question: Text

    def chooser(self, seat: int, step: Step) -> int:
        """Who answers, when the card is `seat`'s."""
        return seat

    def ask(self, position: Position, task: Task, step: Step) -> bool:
        """With nothing to pick from, the step has done as much as it can (OR16)."""
        if not self.has_options(position, task, step):
            return False
        position.board.ask_for_a_choice(self.chooser(task.seat, step))
        return True

    def offers_cards(self, step: Step) -> bool:
        """Whether its options are cards that are neither in play nor in the chooser's hand."""
        return self.has(FETCHES)

    def has_options(self, position: Position, task: Task, step: Step) -> bool:
        """A verb that can tell without listing them may say so here."""
        return bool(self.options(position, task, step))

    @abstractmethod
    def options(self, position: Position, task: Task, step: Step) -> list[int]:
        """The moves that answer the question."""

    @abstractmethod
    def choose(self, position: Position, task: Task, step: Step, move: int) -> None:
        """Carry out one of the options."""

    @abstractmethod
    def choice_worth(self, evaluator: Evaluator, task: Task, step: Step, move: int) -> float:
        """A bot picks the option with the highest."""
