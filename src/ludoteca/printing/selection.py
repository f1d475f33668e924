"""Which cards are printed, and how many of each."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final

from ludoteca.card_sets.check import CheckedSet
from ludoteca.core.errors import BadDeck, BadSetting
from ludoteca.core.text import Text, joined
from ludoteca.games.barndomen.card_sheet import KINDS
from ludoteca.games.oratorio.decks import Deck, problems
from ludoteca.games.oratorio.decks.rules import contents
from ludoteca.games.oratorio.decks.sources import AUTO_DECKS, any_deck, ready_decks
from ludoteca.games.oratorio.engine.card_set import CardSet
from ludoteca.games.oratorio.engine.cards import MATERIALE, MOST_COPIES, MOST_OF_CARICA, Card
from ludoteca.games.oratorio.text.names import READY_DECK_WORDS
from ludoteca.locale import translator
from ludoteca.printing.layout import Copies

MOST_CARDS: Final = 1_500
# A deck may hold any number of a Materiale, and seldom holds more than this.
FULL_MATERIALI: Final = 20
SET_NAMES: Final = {"gentle": Text("Gentle"), "standard": Text("Standard"), "hard": Text("Hard")}


@dataclass(frozen=True)
class NamedDeck:
    name: Text | str
    cards: Deck


@dataclass(frozen=True)
class Selection:
    source: CheckedSet
    name: Text | str
    # Whether the set is one of Ludoteca's own.
    built_in: bool
    # Each card's id and its copies, in the order of printing.
    counts: Sequence[tuple[str, int]]
    # The decks that can be put together from these cards.
    decks: Sequence[NamedDeck] = ()
    # What stops no printing, but is worth knowing before the paper is spent.
    notes: Sequence[Text | str] = ()

    @property
    def size(self) -> int:
        return sum(count for _card, count in self.counts)

    def refuse_a_bad_size(self) -> None:
        if not self.size:
            raise BadSetting(Text("There are no cards to print."))
        if self.size > MOST_CARDS:
            too_many = Text(
                "That is {n} cards, and one PDF holds at most {most}. Print fewer copies, or one deck.",
                n=self.size,
                most=MOST_CARDS,
            )
            raise BadSetting(too_many)


def refuse_unreadable(source: CheckedSet) -> None:
    """A set that makes no game may be printed, as a designer's few trial cards do. A bad cell may not."""
    if source.sheet.findings.problems or source.findings.unreadable:
        source.findings.refuse_any_problem()


def whole_set(source: CheckedSet, name: Text | str, built_in: bool, copies: Copies = "play") -> Selection:
    notes = [problem.text() for problem in source.problems]
    if not isinstance(source.cards, CardSet):
        return Selection(source, name, built_in, _box(source, copies), notes=notes)
    cards = sorted((*source.cards.cards, *source.cards.paper_only), key=lambda card: card.kind)
    decks = [] if copies == "one" else _ready(source.cards)
    counts = [(card.id, _copies(card, copies, decks)) for card in cards]
    return Selection(source, name, built_in, counts, decks, notes)


def of_decks(source: CheckedSet, built_in: bool, decks: Sequence[NamedDeck]) -> Selection:
    """Legal or not, so that a few lost cards can be printed again."""
    cards = on_paper(source)
    decks = [_in_order(deck, cards) for deck in decks]
    counts = [entry for deck in decks for entry in deck.cards.items()]
    notes = [
        joined(Text("{deck} is not legal.", deck=deck.name), *found)
        for deck in decks
        if (found := problems(deck.cards, cards))
    ]
    name = joined(*(deck.name for deck in decks), between=" + ")
    return Selection(source, name, built_in, counts, decks, notes)


def on_paper(source: CheckedSet) -> CardSet:
    """The Oratorio set with its free-text cards, which a paper deck may hold like any others."""
    cards = _oratorio(source)
    if not cards.paper_only:
        return cards
    return CardSet([*cards.cards, *cards.paper_only], cards.sheet_text, lambda _text: on_paper(source))


def deck_from(source: CheckedSet, given: str) -> Deck:
    """A ready deck's name, a file, a share code or a link."""
    return any_deck(given, _oratorio(source) if given in AUTO_DECKS else on_paper(source))


def _oratorio(source: CheckedSet) -> CardSet:
    if not isinstance(source.cards, CardSet):
        raise BadDeck(Text("Spelet om barndomen has no decks. Print the whole set."))
    return source.cards


def _box(source: CheckedSet, copies: Copies) -> list[tuple[str, int]]:
    if copies == "full":
        raise BadSetting(Text('Only Oratorio has a "full" number of copies. Choose "play" or "one".'))
    cards = sorted(source.printed(translator("en")), key=lambda card: KINDS.index(card["kind"]))
    return [(card["id"], 1 if copies == "one" else card["copies"]) for card in cards]


def _ready(cards: CardSet) -> list[NamedDeck]:
    decks = [NamedDeck(READY_DECK_WORDS[name][0], deck) for name, deck in ready_decks(cards).items()]
    return [_in_order(deck, cards) for deck in decks]


def _in_order(deck: NamedDeck, cards: CardSet) -> NamedDeck:
    return NamedDeck(deck.name, {card.id: count for card, count in contents(deck.cards, cards)})


def _copies(card: Card, copies: Copies, decks: Sequence[NamedDeck]) -> int:
    if copies == "one":
        return 1
    held = sorted(deck.cards.get(card.id, 0) for deck in decks)
    if copies == "play" and len(decks) >= 2:
        return max(1, sum(held[-2:]))
    if card.kind == MATERIALE:
        return max([FULL_MATERIALI, *held])
    return min(MOST_COPIES, MOST_OF_CARICA.get(card.carica, MOST_COPIES))
