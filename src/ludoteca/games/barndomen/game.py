"""The game with a card set and house rules chosen."""

import copy
import json
from collections.abc import Mapping, Sequence
from os import PathLike
from typing import Final, SupportsIndex

from ludoteca.core.errors import BadSetting
from ludoteca.core.events import Event, Json
from ludoteca.core.house_rules import HouseRule, settle
from ludoteca.core.options import Option
from ludoteca.core.protocols import Bot
from ludoteca.core.rng import seeded
from ludoteca.core.search import Budget
from ludoteca.core.set_caches import note_loaded, set_cache
from ludoteca.core.text import suggestion
from ludoteca.games.barndomen import custom_position, hard_bot
from ludoteca.games.barndomen.bots.rule_of_thumb import RuleOfThumb
from ludoteca.games.barndomen.bots.styles import STYLES
from ludoteca.games.barndomen.card_sheet import DATA, VOCABULARY, read_card_set
from ludoteca.games.barndomen.engine.board import SEATS
from ludoteca.games.barndomen.engine.cards import ABSTAIN, Child, Resource, Threat
from ludoteca.games.barndomen.engine.sampling import sample
from ludoteca.games.barndomen.engine.state import BarndomenState, new_state
from ludoteca.games.barndomen.engine.view import BarndomenView
from ludoteca.games.barndomen.view_data import describe_card
from ludoteca.sheets.reader import find_sheet, read_sheet
from ludoteca.sheets.rows import Sheet

SETS: Final = ("gentle", "standard", "hard")
DEFAULT_SET: Final = "standard"
RULES_VERSION: Final = 1
HOUSE_RULES: Final = (HouseRule("refill", False), HouseRule("rotate", False))


class Barndomen:
    name = "barndomen"
    seats = SEATS
    rules_version = RULES_VERSION

    def __init__(self, sheet: Sheet, rules: Mapping[str, object] | None = None) -> None:
        self.sheet = sheet
        self.rules = settle(HOUSE_RULES, rules)
        self.cards = read_card_set(sheet)
        self._position: Json | None = None

    def beginning_in(self, position: Json) -> "Barndomen":
        """The same game from a position, as `custom_position` describes it, and not from a deal."""
        game = copy.copy(self)
        game._position = position
        game.new(0)  # Refuses an impossible one now.
        return game

    @property
    def move_count(self) -> int:
        return self.cards.move_count

    def new(self, seed: SupportsIndex | None = None, *, events: bool = False) -> BarndomenState:
        refill, rotate = bool(self.rules["refill"]), bool(self.rules["rotate"])
        if self._position is not None:
            return custom_position.build(self._position, self.cards, refill, rotate, seeded(seed), events)
        return new_state(self.cards, refill, rotate, seeded(seed), bool(events))

    def sample(self, view: BarndomenView, seed: SupportsIndex | None = None) -> BarndomenState:
        if not isinstance(view, BarndomenView):
            raise BadSetting("sample takes a view of a Barndomen game, as state.view(seat) gives it.")
        return sample(view, seeded(seed, "sample"))

    def rule_of_thumb(self, level: str, seed: int | None) -> Bot:
        if level not in STYLES:
            raise BadSetting(f'"{level}" is not a rule-of-thumb bot. {suggestion(level, STYLES)}')
        return RuleOfThumb(STYLES[level], seeded(seed, "bot"))

    def weigh(
        self, view: BarndomenView, playouts: int, seed: int, seconds: float, also: tuple[int, ...]
    ) -> list[Option]:
        return hard_bot.weigh(view, Budget(playouts, seconds), seeded(seed, "search"), also)

    def chances(self, state: BarndomenState) -> list[float]:
        return hard_bot.chances(state)

    def courteous_move(self, view: BarndomenView) -> int | None:
        """BR8: at a table with people, bots abstain whenever they may."""
        return ABSTAIN if ABSTAIN in view.moves else None

    def may_take_back(self, before: BarndomenState, events: Sequence[Event], after: BarndomenState) -> bool:
        """B6: a finished move cannot be taken back."""
        return False

    def card_list(self, language: str = "sv") -> dict[str, Json]:
        """BR6: the list of cards in the box, by id, each as a view gives it and with its `copies`."""
        cards: list[Child | Threat | Resource] = [
            *self.cards.children,
            *self.cards.threats,
            *self.cards.resources,
        ]
        return {
            card.face.id: describe_card(card, language)
            | {"copies": 1 if isinstance(card, Child) else card.copies}
            for card in cards
        }

    def without_secrets(self) -> "Barndomen":
        return self if self._position is None else Barndomen(self.sheet, self.rules)

    def setup(self) -> Json:
        setup = {"rules": dict(self.rules), "cards": self.sheet.to_dict()}
        return setup if self._position is None else setup | {"position": self._position}


def load(
    cards: str | PathLike[str] | None = None,
    decks: object = None,
    rules: Mapping[str, object] | None = None,
) -> Barndomen:
    if decks is not None:
        raise BadSetting("Barndomen has no decks: the players share one card set. Choose it with cards.")
    return Barndomen(read_sheet(find_sheet(DEFAULT_SET if cards is None else cards, DATA), VOCABULARY), rules)


def restore(setup: Json) -> Barndomen:
    game = _restored(json.dumps([setup["cards"], setup["rules"]]))
    return game.beginning_in(setup["position"]) if "position" in setup else game


@set_cache(32)
def _restored(cards_and_rules: str) -> Barndomen:
    """Many tables play one set, and each would else hold its own copy."""
    note_loaded(cards_and_rules)
    cards, rules = json.loads(cards_and_rules)
    return Barndomen(Sheet.from_dict(cards), rules)
