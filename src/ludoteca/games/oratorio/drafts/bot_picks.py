"""How a bot drafts."""

from typing import Final

from ludoteca.core.rng import Rng, seeded
from ludoteca.games.oratorio.decks.facts import symbols_of
from ludoteca.games.oratorio.decks.rules import Deck
from ludoteca.games.oratorio.decks.worth import CardValuer
from ludoteca.games.oratorio.drafts.picking import Picking
from ludoteca.games.oratorio.engine import materiali
from ludoteca.games.oratorio.engine.card_set import CardSet
from ludoteca.games.oratorio.engine.cards import Card

# In the points of `CardValuer`, for a cost in the Materiale that the deck needs most.
FOR_OWN_TYPE: Final = 30


def drafted_deck(cards: CardSet, seed: int, care: int) -> Deck:
    picking = Picking(cards, seed)
    pick_the_rest(picking, care, seeded(seed, "picks"))
    return picking.deck()


def pick_the_rest(picking: Picking, care: int, rng: Rng) -> None:
    """`care` in 100 picks are the card that seems best, and the others are made at random."""
    while offer := picking.offer:
        picking.pick(ranked(picking)[0] if rng.below(100) < care else offer[rng.below(len(offer))])


def ranked(picking: Picking) -> list[Card]:
    """The offer, with the card that suits the deck best first."""
    valuer = CardValuer(picking.cards, picking.picked.team())
    symbols = symbols_of(picking.picked.held())[: materiali.TYPES]

    def score(card: Card) -> float:
        rarest = min((symbols[kind] for kind in materiali.types_in(card.cost)), default=max(symbols))
        return valuer.worth(card) + FOR_OWN_TYPE * rarest / max(1, *symbols)

    return sorted(picking.offer, key=score, reverse=True)
