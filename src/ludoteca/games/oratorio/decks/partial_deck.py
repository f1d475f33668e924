"""A deck under construction, which never passes a limit and buys the Materiali for each attack as it goes."""

from collections import Counter
from collections.abc import Mapping

from ludoteca.core.rng import Rng
from ludoteca.games.oratorio.decks.facts import shortfall, stock_of, symbols_of
from ludoteca.games.oratorio.decks.rules import Contents, contents
from ludoteca.games.oratorio.engine import materiali
from ludoteca.games.oratorio.engine.card_set import CardSet
from ludoteca.games.oratorio.engine.cards import (
    ANIMATORE,
    DECK_SIZE,
    MATERIALE,
    MOST_COPIES,
    MOST_OF_CARICA,
    Card,
)


class PartialDeck:
    def __init__(self, cards: CardSet, keep: Mapping[str, int], rng: Rng) -> None:
        self.cards = cards
        self.deck: Counter[str] = Counter()
        self.kinds: Counter[int] = Counter()
        self._cariche: Counter[int] = Counter()
        # One card stands for each type of Materiale that the set has: the player's own, if there is one.
        self.supplies: dict[int, Card] = {}
        offered = list(cards.by_kind[MATERIALE])
        rng.shuffle(offered)
        for index in offered:
            self.supplies[cards.cards[index].type] = cards.cards[index]
        for card, count in contents(keep, cards):
            self.add(card, count)

    @property
    def free(self) -> int:
        return DECK_SIZE - self.kinds.total()

    def held(self) -> Contents:
        return contents(self.deck, self.cards)

    def team(self) -> Contents:
        return [(card, count) for card, count in self.held() if card.kind == ANIMATORE]

    def add(self, card: Card, count: int = 1) -> None:
        self.deck[card.id] += count
        self.kinds[card.kind] += count
        self._cariche[card.carica] += count
        if card.kind == MATERIALE:
            self.supplies[card.type] = card

    def room_for(self, card: Card) -> int:
        """How many more copies of it the limits allow."""
        kept_for_an_animatore = card.kind != ANIMATORE and not self.kinds[ANIMATORE]
        copies = DECK_SIZE if card.kind == MATERIALE else MOST_COPIES - self.deck[card.id]
        of_its_carica = MOST_OF_CARICA.get(card.carica, DECK_SIZE) - self._cariche[card.carica]
        return max(0, min(self.free - kept_for_an_animatore, copies, of_its_carica))

    def has_room_for(self, card: Card) -> bool:
        return self.room_for(card) > 0

    def can_supply(self, card: Card) -> bool:
        """Whether the set has the Materiali for this card's attack."""
        types = materiali.types_in(card.cost)
        return not card.cost or (bool(self.supplies) and all(kind in self.supplies for kind in types))

    def can_afford(self, card: Card) -> bool:
        """Whether there is room for the card and for the Materiali that its attack still lacks."""
        return self.can_supply(card) and sum(shortfall(card.cost, stock_of(self.held()))) < self.free

    def types_needed(self) -> list[int]:
        """The types of Materiale that its attacks name, of those that the set has."""
        symbols = symbols_of(self.held())
        return [kind for kind in sorted(self.supplies) if symbols[kind]]

    def pay_for(self, card: Card, types: list[int]) -> None:
        """Adds what the attack lacks, as far as there is room. Qualsiasi is paid in one of `types`."""
        if self.can_supply(card):
            for kind, lacking in enumerate(shortfall(card.cost, stock_of(self.held()))):
                for _ in range(min(lacking, self.free)):
                    self.add_materiale(types if kind == materiali.QUALSIASI else [kind])

    def add_materiale(self, types: list[int]) -> None:
        """Of the type that is scarcest beside the attack costs. Each type counts as a little needed."""
        held = self.held()
        stock, symbols = stock_of(held), symbols_of(held)
        self.add(self.supplies[min(types, key=lambda kind: (stock[kind] + 0.5) / (symbols[kind] + 4))])
