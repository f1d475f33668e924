"""Oratorio with its card set, decks and house rules chosen."""

import functools
import json
from collections.abc import Mapping, Sequence
from os import PathLike
from typing import Final, SupportsIndex

from ludoteca.core.errors import BadDeck, BadSetting
from ludoteca.core.events import Event, Json
from ludoteca.core.house_rules import HouseRule, settle
from ludoteca.core.options import Option
from ludoteca.core.protocols import Bot
from ludoteca.core.rng import seeded
from ludoteca.core.search import Budget
from ludoteca.core.text import Text
from ludoteca.games.oratorio import custom_position, hard_bot, undo
from ludoteca.games.oratorio.bots.rule_of_thumb import EasyBot, NormalBot
from ludoteca.games.oratorio.card_sheet import built_in_set, card_set, card_set_from_text
from ludoteca.games.oratorio.decks import DeckSource, legal_deck
from ludoteca.games.oratorio.decks.auto import build_deck
from ludoteca.games.oratorio.decks.facts import pile_of
from ludoteca.games.oratorio.decks.sources import usual_rivals
from ludoteca.games.oratorio.engine import moves
from ludoteca.games.oratorio.engine.board import HouseRules
from ludoteca.games.oratorio.engine.card_set import CardSet
from ludoteca.games.oratorio.engine.sampling import sample
from ludoteca.games.oratorio.engine.state import OratorioState
from ludoteca.games.oratorio.engine.turn import LAST_TURN, deal
from ludoteca.games.oratorio.engine.view import OratorioView
from ludoteca.games.oratorio.vocabulary import DATA, VOCABULARY
from ludoteca.sheets.reader import find_sheet, read_sheet

RULES_VERSION: Final = 1
HOUSE_RULES: Final = (
    HouseRule("bambini", 250, 1, custom_position.MOST_BAMBINI),
    HouseRule("stallo", 10, 1, LAST_TURN),
    HouseRule("first_turn_attack", True),
)


class Oratorio:
    name = "oratorio"
    seats = 2
    rules_version = RULES_VERSION

    def __init__(
        self,
        cards: CardSet,
        decks: Sequence[DeckSource],
        rules: Mapping[str, object] | None,
        position: Json | None = None,
    ) -> None:
        """With a `position`, as `custom_position` describes it, the game begins there and not with a deal."""
        if isinstance(decks, str) or len(decks) != self.seats:
            raise BadDeck(Text("Oratorio takes two decks, one for each seat."))
        self.cards = cards
        self.decks = [legal_deck(deck, cards) for deck in decks]
        self.rules = settle(HOUSE_RULES, rules)
        self.move_count = cards.first_extra_move + (moves.EXTRA_MOVES if cards.is_extended else 0)
        self._house = HouseRules(
            self.rules["bambini"], self.rules["stallo"], bool(self.rules["first_turn_attack"])
        )
        self._piles = [pile_of(deck, cards) for deck in self.decks]
        self._position = position
        if position is not None:
            self.new(0)  # Refuses an impossible one now.

    def new(self, seed: SupportsIndex | None = None, *, events: bool = False) -> OratorioState:
        if self._position is None:
            return self.deal_from(self._piles, seed, events=events)
        return OratorioState(
            custom_position.build(self._position, self.cards, self._house, self._piles, seeded(seed), events)
        )

    def deal_from(
        self, piles: list[list[int]], seed: SupportsIndex | None, *, events: bool = False
    ) -> OratorioState:
        """For the lab, which gives two decks the same shuffle. The piles are not checked."""
        return OratorioState(deal(self.cards, self._house, piles, seeded(seed), events))

    def sample(self, view: OratorioView, seed: SupportsIndex | None = None) -> OratorioState:
        if not isinstance(view, OratorioView):
            raise BadSetting("sample takes a view of an Oratorio game, as state.view(seat) gives it.")
        return OratorioState(sample(view, seeded(seed, "sample")))

    def rule_of_thumb(self, level: str, seed: int | None) -> Bot:
        return {"easy": EasyBot, "normal": NormalBot}[level](seeded(seed, "bot"))

    def weigh(
        self, view: OratorioView, playouts: int, seed: int, seconds: float, also: tuple[int, ...]
    ) -> list[Option]:
        return hard_bot.weigh(view, Budget(playouts, seconds), seeded(seed, "search"), also)

    def chances(self, state: OratorioState) -> list[float]:
        return hard_bot.chances(state)

    def courteous_move(self, view: OratorioView) -> int | None:
        """In a duel a bot owes nobody anything."""
        return None

    def may_take_back(self, before: OratorioState, events: Sequence[Event], after: OratorioState) -> bool:
        return undo.reveals_nothing(before.position, events, after.position)

    def without_secrets(self) -> "Oratorio":
        """OR15: an automatic deck stands in for both deck lists."""
        return _with_stand_in_decks(self)

    def setup(self) -> Json:
        decks = [dict(deck) for deck in self.decks]
        setup = {"rules": dict(self.rules), "cards": json.loads(self.cards.sheet_text), "decks": decks}
        return setup if self._position is None else setup | {"position": self._position}


@functools.lru_cache(maxsize=8)
def _with_stand_in_decks(game: Oratorio) -> Oratorio:
    stand_in = build_deck(game.cards, seed=0)
    return Oratorio(game.cards, [stand_in, stand_in], game.rules)


def load(
    cards: str | PathLike[str] | None = None,
    decks: Sequence[DeckSource] | None = None,
    rules: Mapping[str, object] | None = None,
) -> Oratorio:
    chosen = built_in_set() if cards is None else card_set(read_sheet(find_sheet(cards, DATA), VOCABULARY))
    return Oratorio(chosen, list(usual_rivals(chosen, 2).values()) if decks is None else decks, rules)


def restore(setup: Json) -> Oratorio:
    cards = card_set_from_text(json.dumps(setup["cards"], ensure_ascii=False))
    # As mappings, so that a saved game can never name a file to read.
    return Oratorio(cards, [dict(deck) for deck in setup["decks"]], setup["rules"], setup.get("position"))
