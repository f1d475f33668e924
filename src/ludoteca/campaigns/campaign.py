"""A campaign, and a game's part of it. A day of one that the players win together is called a mission."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ludoteca.core.events import Json
from ludoteca.core.protocols import Game
from ludoteca.core.text import Text, Words
from ludoteca.locale import Translator

if TYPE_CHECKING:
    from ludoteca.campaigns.day_cells import DayCells

# Copies by card id.
Counts = Mapping[str, int]


@dataclass(frozen=True, eq=False)
class Chapter:
    name: Words
    text: Words
    picture: str


@dataclass(frozen=True, eq=False)
class Day:
    id: str
    # From 1.
    number: int
    chapter: Chapter | None
    name: Words
    text: Words
    # What is new or different.
    twist: Words
    picture: str
    rival: Words
    # What is said before the game, after the player has won, and after the player has lost.
    hello: Words
    won: Words
    lost: Words
    level: str
    # Those that are not as usual.
    house_rules: Mapping[str, int]
    # A win gives one of them.
    prizes: Sequence[Counts]
    # What the game's `read_day` gave.
    setup: Any


@dataclass(frozen=True, eq=False)
class Campaign:
    game: str
    rules: "CampaignRules"
    # What the game's `cards_from` gave.
    cards: Any
    name: Words
    text: Words
    picture: str
    # What is said once every day is won.
    won: Words
    # The player's first, in a game with decks.
    deck: Counts
    days: Sequence[Day]

    def game_of(self, day: Day, deck: Counts) -> Game:
        return self.rules.game_of(self.cards, day, deck)

    def with_prize(self, deck: Counts, prize: Counts) -> Counts:
        return self.rules.with_prize(self.cards, deck, prize, self.deck)

    def faces(self, translate: Translator) -> Mapping[str, Json]:
        return self.rules.faces(self.cards, translate)


class CampaignRules(ABC):
    """The parts about decks are for a game that has them."""

    # On the home page.
    title: Text
    # The built-in campaign, and its card set.
    file: Path
    cards_file: Path
    # Besides those that every campaign has.
    columns: Sequence[str]

    @abstractmethod
    def cards_from(self, sheet_text: str) -> Any:
        """A card set, from the JSON that a saved game holds. Raises `BadCards`."""

    @abstractmethod
    def faces(self, cards: Any, translate: Translator) -> Mapping[str, Json]:
        """By id, what is printed on each card that can be played."""

    @abstractmethod
    def read_day(self, cards: Any, cells: "DayCells") -> Any:
        """From the game's own columns. Each problem is noted in `cells`."""

    @abstractmethod
    def game_of(self, cards: Any, day: Day, deck: Counts) -> Game:
        """In a game with decks, the player has the first seat."""

    @abstractmethod
    def starter(self, cards: Any) -> list[dict[str, str | Counts]]:
        """For a campaign to begin writing from: the game's own cells of its first row and of a few days."""

    def ready_deck(self, cards: Any, name: str) -> Counts | None:
        return None

    def deck_problems(self, cards: Any, deck: Counts) -> Sequence[Text | str]:
        return []

    def free_cards(self, cards: Any) -> Counts:
        """Those that a player has without winning them."""
        return {}

    def with_prize(self, cards: Any, deck: Counts, prize: Counts, first_deck: Counts) -> Counts:
        """A legal deck in which these cards have taken the place of others, mostly the first deck's."""
        return deck


def added(lists: Iterable[Counts]) -> dict[str, int]:
    total: dict[str, int] = {}
    for counts in lists:
        for card, count in counts.items():
            total[card] = total.get(card, 0) + count
    return total
