"""What a game gives the web pages, besides its templates. The defaults suit a game with no decks."""

import functools
import json
from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import Any, NamedTuple

from ludoteca.card_sets.errors import UnplayableSet
from ludoteca.card_sets.user_cards import BUILT_IN, Offer, SavedDeck, UserCards
from ludoteca.core import registry
from ludoteca.core.errors import BadCards, BadSetting
from ludoteca.core.events import Json
from ludoteca.core.house_rules import settle
from ludoteca.core.protocols import Game
from ludoteca.core.text import Text
from ludoteca.locale import Translator
from ludoteca.pages.choices import Choices
from ludoteca.pages.forms import house_rules, one_of
from ludoteca.pages.parts import Parts
from ludoteca.pages.table_view import TableView


class Link(NamedTuple):
    """A page of the game's own."""

    path: str
    picture: str
    title: Text
    line: Text | str = ""


class GamePage:
    game: str
    # The title, and where the game comes from.
    origin: Text | str
    # What names the game's terms. Templates find it in `names`.
    names: object = None
    # The built-in card sets.
    sets: Sequence[str] = (BUILT_IN,)
    # Modules of ui/static/js that a table runs.
    scripts: Sequence[str] = ()
    # Sheets of ui/static/css that a room's pages need.
    room_styles: Sequence[str] = ()
    # For the home page and the footer.
    links: tuple[Link, ...] = ()
    # For the tabs beside its campaign and puzzles.
    modes: tuple[Link, ...] = ()
    # By path, the most bytes that the game's own routes take in files.
    upload_limits: Mapping[str, int] = MappingProxyType({})

    def options(self, user_cards: UserCards, cards: str | None = None) -> Json:
        """What a form offers for a new game: with the set `cards`, or on the home page with any."""
        own = user_cards.sets.names(self.game)
        return {"cards": cards, "sets": [*self.sets, *own], "own_sets": own, "default_set": BUILT_IN}

    def load(self, form: Mapping[str, str], user_cards: UserCards) -> Game:
        """The game that such a form asks for. A browser may name no file."""
        cards = one_of(form, "cards", self.options(user_cards)["sets"], BUILT_IN)
        sheet = (
            _built_in(self.game, cards)
            if cards in self.sets
            else json.loads(user_cards.sheet_text(self.game, cards))
        )
        rules = settle(registry.spec_of(self.game).rules.HOUSE_RULES, house_rules(form))
        try:
            return registry.restore(self.game, {"cards": sheet, "rules": rules})
        except BadCards:
            raise UnplayableSet(user_cards.sets.find(cards)[0]) from None

    def choices(self, table: TableView) -> Choices:
        """For the seat that is to move. The default is a button for each move."""
        offered = Choices()
        for number, (notation, label) in enumerate(table.moves().items()):
            offered.add([offered.button(str(number), label)], [notation])
        return offered

    def parts(self, table: TableView) -> Parts:
        """What fills each place that the game's board.html has."""
        raise NotImplementedError

    def in_turn(self, table: TableView) -> int | None:
        """The seat whose turn it is, though another may have to decide something."""
        return table.to_move

    def puzzle_note(self, table: TableView) -> str:
        """Markup for below a puzzle's goal: what the player needs to know, and the board does not show."""
        return ""

    def is_worth_a_look(self, table: TableView) -> bool:
        """Whether the board shows something that a shared device's cover should not hide at once."""
        return False

    def laid_open(self, views: list[Json], seat: int) -> Json:
        """For a review: that seat's view, with the cards that the others have laid face down turned up."""
        return views[seat]

    def bot_reason(
        self, game: Any, view: Any, steps: Sequence[int], level: str, translate: Translator
    ) -> str:
        """For a review: why a bot of this level made the move, in the first person. It may be empty."""
        return ""

    def nearest_seat(self, view: Json) -> int:
        """The seat that a shared device turns to while no hand is shown."""
        return 0

    def deck_offers(self, game: Any, user_cards: UserCards) -> dict[str, Offer]:
        """The decks that a member of a room can play, by what a form calls each."""
        return {}

    def guest_decks(self, game: Any, user_cards: UserCards) -> Json:
        """What someone who joins a table can bring: each deck's name by what a form calls it."""
        return {}

    def with_deck(self, game: Any, seat: int, deck: str, user_cards: UserCards) -> Game:
        raise BadSetting(Text("{game} has no decks: the players share one card set.", game=self.game.title()))

    def breaks_deck(self, deck: SavedDeck, old_cards: Any, new_cards: Any) -> bool:
        """Whether it would lose a card, or stop being legal, if its set were replaced."""
        return False

    def judge_ready_deck(self, deck: Mapping[str, int], cards: Any) -> tuple[list[Text | str], list[Text]]:
        """Its problems, and the notes on it. `cards` is what the game's `examine` gave."""
        return [], [Text("{game} has no decks: the players share one card set.", game=self.game.title())]

    def address_in(self, pasted: str) -> str | None:
        """The page for a code of the game's own in this text, such as a deck's."""
        return None


@functools.cache
def _built_in(game: str, name: str) -> object:
    return registry.load(game, cards=name).setup()["cards"]
