"""Finding a card by what a person calls it."""

import difflib
import functools
import heapq
import re
from collections.abc import Mapping
from typing import Final

from ludoteca.core.errors import BadDeck
from ludoteca.core.set_caches import set_cache
from ludoteca.core.spelling import folded, tidy
from ludoteca.core.text import Text, did_you_mean, joined, nearest
from ludoteca.games.oratorio.decks.rules import no_such_card, only_on_paper
from ludoteca.games.oratorio.engine.card_set import CardSet
from ludoteca.games.oratorio.engine.cards import Card

# Where a name goes on with something that could pass for a count or a comment.
_TAIL: Final = re.compile(r" ?(?:#|//)| \d")
SHORTLIST: Final = 12
TOO_ALIKE: Final = 0.8


class Names:
    """Knows a card by its id or its name in any language whatever the case, accents and apostrophes."""

    def __init__(self, cards: CardSet) -> None:
        self._playable = cards.by_id
        self._by_id = {card.id: card for card in (*cards.paper_only, *cards.cards)}
        self._exact: dict[str, list[Card]] = {}
        self._loose: dict[str, list[Card]] = {}
        for card in self._by_id.values():
            for name in dict.fromkeys(filter(None, map(tidy, card.name.by_language.values()))):
                self._exact.setdefault(name, []).append(card)
                if card not in (namesakes := self._loose.setdefault(folded(name), [])):
                    namesakes.append(card)
        self._stems = {name[: tail.start()] for name in self._loose for tail in _TAIL.finditer(name)}
        # With room for decomposed accents.
        self._longest = 3 * max(map(len, (*self._exact, *self._by_id)), default=0)

    def matches(self, name: str) -> list[Card]:
        """The closest spelling decides, so that "Pero" and "Però" can be two cards."""
        if name in self._by_id:
            return [self._by_id[name]]
        if len(name) > self._longest:
            return []
        if found := self._exact.get(tidy(name)) or self._loose.get(folded(name)):
            return found
        card = self._by_id.get(tidy(name).casefold())
        return [] if card is None else [card]

    def card(self, name: str) -> Card:
        found = self.matches(name)
        if not found:
            raise BadDeck(self.unknown(name))
        if len(found) > 1:
            ids = ", ".join(sorted(card.id for card in found)[:SHORTLIST])
            raise BadDeck(Text('Several cards are called "{name}". Use an id: {ids}.', name=name, ids=ids))
        if found[0].id not in self._playable:
            raise BadDeck(only_on_paper(found[0]))
        return found[0]

    def unknown(self, name: str) -> Text | str:
        near = self.near(name)
        return joined(no_such_card(name), near and did_you_mean(near))

    def begins_another(self, name: str) -> bool:
        """True of "Room" in a set that has "Room 2" or "Room #2"."""
        return len(name) <= self._longest and folded(name) in self._stems

    def may_mean_a_card(self, text: str) -> bool:
        """Whether it is too much like a card's name to be passed over as a heading or a title."""
        likeness = difflib.SequenceMatcher(None, folded(text[:100]), folded(self.near(text) or "")).ratio()
        return likeness >= TOO_ALIKE or self.begins_another(text)

    def near(self, name: str) -> str | None:
        # A close comparison with each of thousands of names would take seconds for a bad list.
        pairs, known = _letter_pairs(name[:100]), self._pairs_by_name
        likely = heapq.nlargest(
            SHORTLIST, known, key=lambda other: len(pairs & known[other]) / (len(pairs) + len(known[other]))
        )
        return nearest(name, likely)

    @functools.cached_property
    def _pairs_by_name(self) -> Mapping[str, set[str]]:
        return {name: _letter_pairs(name) for name in self._exact}


@set_cache(8)
def names_in(cards: CardSet) -> Names:
    return Names(cards)


def _letter_pairs(name: str) -> set[str]:
    padded = f" {folded(name)} "
    return {padded[place : place + 2] for place in range(len(padded) - 1)}
