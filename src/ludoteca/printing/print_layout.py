"""What printing needs to know of a game, besides its `ui/print.typ`. The defaults are for no decks."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence

from ludoteca.card_sets.check import CheckedSet
from ludoteca.card_sets.user_cards import UserCards
from ludoteca.core.errors import BadDeck, BadSetting
from ludoteca.core.events import Json
from ludoteca.core.registry import spec_of
from ludoteca.core.text import Text
from ludoteca.locale import Translator, translator
from ludoteca.printing.layout import Copies
from ludoteca.printing.selection import NamedDeck, Selection


class PrintLayout(ABC):
    # The style sheets repeat these colours, and a test holds the two together.
    accent: str
    # By a card's kind or type: the frame, and the ground behind the picture.
    hues: Mapping[str, str]
    tints: Mapping[str, str]
    # The kinds of card, in the order of printing.
    kinds: Sequence[str] = ()
    # What the form offers.
    copies: Sequence[Copies] = ("play",)
    # What else the players need, for the booklet.
    at_the_table: Sequence[Text] = ()

    @abstractmethod
    def particulars(self, selection: Selection, translate: Translator) -> Json:
        """What the template needs besides the cards."""

    def faces(self, selection: Selection, translate: Translator) -> list[Json]:
        return selection.source.printed(translate)

    def whole_set(self, source: CheckedSet, copies: Copies) -> tuple[list[tuple[str, int]], list[NamedDeck]]:
        """Each card's id and copies, and the decks that can be put together from them."""
        if copies == "full":
            title = spec_of(source.game).title
            raise BadSetting(
                Text('{game} has no "full" number of copies. Choose "play" or "one".', game=title)
            )
        cards = sorted(source.printed(translator("en")), key=lambda card: self.kinds.index(card["kind"]))
        return [(card["id"], 1 if copies == "one" else card["copies"]) for card in cards], []

    def checked_deck(self, source: CheckedSet, deck: NamedDeck) -> tuple[NamedDeck, list[Text]]:
        """The deck in the order of printing, and why it is not legal."""
        raise _no_decks(source)

    def deck_from(self, source: CheckedSet, given: str) -> NamedDeck:
        """For the command line: a ready deck's name, a file, a share code or a link."""
        raise _no_decks(source)

    def form_decks(
        self, source: CheckedSet, set_id: str | None, user_cards: UserCards, wanted: str, name: str
    ) -> dict[str, NamedDeck]:
        """By what a form calls each, with `wanted` if it is a share code. It is never taken for a file."""
        if wanted:
            raise _no_decks(source)
        return {}


def _no_decks(source: CheckedSet) -> BadDeck:
    return BadDeck(Text("{game} has no decks. Print the whole set.", game=spec_of(source.game).title))
