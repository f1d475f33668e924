"""The rivals of a draft, who pick and play better with each win."""

from typing import Final, NamedTuple

from ludoteca.core.rng import seeded
from ludoteca.games.oratorio.engine.card_set import CardSet
from ludoteca.games.oratorio.engine.cards import ANIMATORE, Card
from ludoteca.play.seats import LONGEST_NICKNAME


class Rival(NamedTuple):
    level: str
    # As `pick_the_rest` takes it.
    care: int


# By the player's wins so far.
RIVALS: Final = (
    Rival("easy", 0),
    Rival("easy", 100),
    Rival("normal", 30),
    Rival("normal", 100),
    Rival("hard", 50),
)


def face_of(cards: CardSet, seed: int, game_number: int) -> Card:
    """The Animatore whose name and picture a rival has. It says nothing about the deck."""
    animatori = [cards.cards[index] for index in cards.by_kind[ANIMATORE]]
    seeded(seed, "faces").shuffle(animatori)
    # A long name would be cut short at the table.
    animatori.sort(key=lambda card: max(map(len, card.name.by_language.values())) > LONGEST_NICKNAME)
    return animatori[game_number % len(animatori)]
