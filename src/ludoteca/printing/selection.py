"""Which cards are printed, and how many of each."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Final

from ludoteca.card_sets.check import CheckedSet
from ludoteca.core.errors import BadSetting
from ludoteca.core.registry import spec_of
from ludoteca.core.text import Text, joined
from ludoteca.printing.layout import Copies

MOST_CARDS: Final = 1_500
SET_NAMES: Final = {"gentle": Text("Gentle"), "standard": Text("Standard"), "hard": Text("Hard")}


@dataclass(frozen=True)
class NamedDeck:
    name: Text | str
    cards: Mapping[str, int]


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
    counts, decks = spec_of(source.game).print_layout.whole_set(source, copies)
    return Selection(source, name, built_in, counts, decks, [problem.text() for problem in source.problems])


def of_decks(source: CheckedSet, built_in: bool, decks: Sequence[NamedDeck]) -> Selection:
    """Legal or not, so that a few lost cards can be printed again."""
    checked = [spec_of(source.game).print_layout.checked_deck(source, deck) for deck in decks]
    decks = [deck for deck, _problems in checked]
    counts = [entry for deck in decks for entry in deck.cards.items()]
    notes = [joined(Text("{deck} is not legal.", deck=deck.name), *found) for deck, found in checked if found]
    name = joined(*(deck.name for deck in decks), between=" + ")
    return Selection(source, name, built_in, counts, decks, notes)
