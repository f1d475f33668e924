"""Deck lists: one `COUNT NAME` a line when we write them, and whatever people type or paste when we read."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Final

from ludoteca.core.errors import BadDeck
from ludoteca.core.files import too_large
from ludoteca.core.spelling import tidy
from ludoteca.core.text import Text, joined
from ludoteca.games.oratorio.decks.lines import LineReader, NothingLikeACard
from ludoteca.games.oratorio.decks.rules import MOST_CARDS, Deck, contents, too_many
from ludoteca.games.oratorio.engine.card_set import CardSet
from ludoteca.games.oratorio.engine.cards import Card

MAX_BYTES: Final = 100_000
MOST_LINES: Final = 2_000
MOST_BAD_LINES: Final = 60

_CONTROL: Final = re.compile(r"[\x00-\x1f\x7f-\x9f]")


class BadDeckList(BadDeck):
    """`lines` has a message for each bad line, and `deck` what the other lines came to."""

    def __init__(self, reason: Text | str, lines: Sequence[Text] = (), deck: Deck | None = None) -> None:
        super().__init__(reason)
        self.lines = list(lines)
        self.deck = deck or {}


def read_deck_list(text: str, cards: CardSet, source: object) -> Deck:
    """The deck may be unfinished or illegal. `source` is what the messages call the list."""
    if len(text) > MAX_BYTES:
        raise BadDeck(too_large(source, MAX_BYTES))
    lines = [(row, line) for row, line in enumerate(re.split("\r\n|[\r\n\u2028]", text), 1) if line.strip()]
    if len(lines) > MOST_LINES:
        raise BadDeck(Text("{source} has more than {most} lines.", source=source, most=MOST_LINES))
    reader = LineReader(cards)
    deck: Counter[str] = Counter()
    bad: list[Text] = []
    may_be_titles = True
    for row, line in lines:
        if len(bad) == MOST_BAD_LINES:
            bad.append(Text("The lines from row {row} on were not checked.", row=row))
            break
        try:
            if entry := reader.entry(line.removeprefix("\ufeff")):
                deck[entry[0]] += entry[1]
        except BadDeck as error:
            bad.append(Text("{source}, row {row}: {cause}", source=source, row=row, cause=error.reason))
            may_be_titles &= isinstance(error, NothingLikeACard)
        # A spreadsheet may have titles above its header row.
        if may_be_titles and (deck or reader.header):
            bad, may_be_titles = bad if deck else [], False
    if deck.total() > MOST_CARDS:
        bad.append(Text("{source}: {cause}", source=source, cause=too_many(deck.total())))
        deck.clear()
    if bad:
        raise BadDeckList(joined(*bad, between="\n"), bad, dict(+deck))
    return dict(+deck)


def deck_list(deck: Mapping[str, int], cards: CardSet, language: str = "it", title: str = "") -> str:
    heading = tidy(_CONTROL.sub(" ", title))
    lines = [f"# {heading}"] if heading else []
    lines += [f"{count} {name}" for name, count in listed_names(deck, cards, language).items()]
    return "".join(f"{line}\n" for line in lines)


def listed_names(deck: Mapping[str, int], cards: CardSet, language: str = "it") -> dict[str, int]:
    """The counts by what a list calls each card: its name if that reads back as this card, or else its id."""
    return {_safe_name(card, count, cards, language): count for card, count in contents(deck, cards)}


def _safe_name(card: Card, count: int, cards: CardSet, language: str) -> str:
    name = tidy(card.name.get(language))
    try:
        reads_back = LineReader(cards).entry(f"{count} {name}") == (card.id, count)
    except BadDeck:
        return card.id
    return name if reads_back and not _CONTROL.search(name) else card.id
