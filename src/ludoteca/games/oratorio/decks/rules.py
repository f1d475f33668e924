"""What makes a deck legal (O3, OR2). A deck is a count for each card id."""

from collections.abc import Mapping
from typing import Final

from ludoteca.core.errors import BadDeck
from ludoteca.core.text import Text, joined
from ludoteca.games.oratorio.engine.card_set import CardSet
from ludoteca.games.oratorio.engine.cards import (
    ANIMATORE,
    BOSS,
    DECK_SIZE,
    MATERIALE,
    MOST_COPIES,
    MOST_OF_CARICA,
    RESPONSABILE,
    Card,
)

Deck = dict[str, int]
Contents = list[tuple[Card, int]]

# Of any deck, however unfinished or illegal.
MOST_CARDS: Final = 200


def contents(deck: Mapping[str, int], cards: CardSet) -> Contents:
    """Each card with its copies, by kind and then in the set's order. Refuses what is no deck."""
    for card_id, count in deck.items():
        if not isinstance(count, int) or isinstance(count, bool) or not 0 <= count <= MOST_CARDS:
            raise BadDeck(bad_count(count))
        if card_id not in cards.by_id:
            on_paper = [card for card in cards.paper_only if card.id == card_id]
            raise BadDeck(only_on_paper(on_paper[0]) if on_paper else no_such_card(card_id))
    if (size := sum(deck.values())) > MOST_CARDS:
        raise BadDeck(too_many(size))
    held = [(cards.by_id[card_id], count) for card_id, count in deck.items() if count]
    return sorted(held, key=lambda entry: (entry[0].kind, entry[0].index))


def problems(deck: Mapping[str, int], cards: CardSet) -> list[Text]:
    """Each way in which the deck breaks O3 or OR2."""
    held = contents(deck, cards)
    found = []
    if (size := sum(deck.values())) == 1:
        found.append(Text("The deck has 1 card, and needs exactly {needed}.", needed=DECK_SIZE))
    elif size != DECK_SIZE:
        found.append(
            Text("The deck has {size} cards, and needs exactly {needed}.", size=size, needed=DECK_SIZE)
        )
    found += excesses(held)
    if not any(card.kind == ANIMATORE for card, _ in held):
        found.append(Text("The deck needs at least one Animatore."))
    return found


def excesses(held: Contents) -> list[Text]:
    """The limits on copies and Cariche that are passed. No further card can mend these."""
    found = [
        Text(
            "The deck has {count} copies of {card}, and may have {most}.",
            count=count,
            card=card.name,
            most=MOST_COPIES,
        )
        for card, count in held
        if card.kind != MATERIALE and count > MOST_COPIES
    ]
    for carica, title in ((RESPONSABILE, "Responsabili"), (BOSS, "Boss")):
        if (count := of_carica(held, carica)) > (most := MOST_OF_CARICA[carica]):
            found.append(
                Text(
                    "The deck has {count} {carica}, and may have {most}.",
                    count=count,
                    carica=title,
                    most=most,
                )
            )
    return found


def of_carica(held: Contents, carica: int) -> int:
    return sum(count for card, count in held if card.carica == carica)


def require_legal(deck: Mapping[str, int], cards: CardSet, label: object) -> None:
    if found := problems(deck, cards):
        raise not_legal(label, found)


def not_legal(label: object, found: list[Text]) -> BadDeck:
    return BadDeck(joined(Text("{deck} is not legal.", deck=label), *found))


def bad_count(count: object) -> Text:
    return Text(
        '"{count}" is not a number of copies. Write a whole number from 0 to {most}.',
        count=str(count)[:30],
        most=MOST_CARDS,
    )


def too_many(size: int) -> Text:
    return Text(
        "The deck has {size} cards. Not even a draft may have more than {most}.", size=size, most=MOST_CARDS
    )


def no_such_card(name: object) -> Text:
    return Text('No card is called "{name}".', name=str(name)[:100])


def only_on_paper(card: Card) -> Text:
    return Text(
        "{card} has free text, so it cannot be played on screen. Take it out of the deck.", card=card.name
    )
