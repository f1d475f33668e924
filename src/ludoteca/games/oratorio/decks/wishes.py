"""What a player may ask of an automatic deck, and how well a card suits a style."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Final

from ludoteca.core.errors import BadDeck
from ludoteca.core.text import Text, joined, suggestion
from ludoteca.games.oratorio import terms
from ludoteca.games.oratorio.bots.outlook import punch
from ludoteca.games.oratorio.decks.rules import contents
from ludoteca.games.oratorio.engine import effect as fx
from ludoteca.games.oratorio.engine import materiali
from ludoteca.games.oratorio.engine.card_set import CardSet
from ludoteca.games.oratorio.engine.cards import ANIMATORE, GIOCO, MATERIALE, TEMA, Card
from ludoteca.games.oratorio.engine.effect import Step


@dataclass(frozen=True)
class Wish:
    """`materiali` and `ruolo` are words from `terms`, `style` is one of `STYLES`, `favourite` a card's id."""

    materiali: tuple[str, ...] = ()
    ruolo: str | None = None
    style: str | None = None
    favourite: str | None = None


def check_wish(wish: Wish, cards: CardSet) -> None:
    for word in wish.materiali:
        _check_word(word, terms.MATERIALI, Text('"{word}" is not a type of Materiale.', word=word[:100]))
        if not any(card.kind == MATERIALE and terms.MATERIALI[card.type] == word for card in cards.cards):
            raise BadDeck(Text("This card set has no Materiale of the type {type}.", type=word.title()))
    if wish.ruolo is not None:
        _check_word(wish.ruolo, terms.RUOLI, Text('"{word}" is not a Ruolo.', word=wish.ruolo[:100]))
        if not any(card.has_trait(terms.trait_bit(wish.ruolo)) for card in cards.cards):
            raise BadDeck(
                Text("This card set has no Animatore with the Ruolo {ruolo}.", ruolo=wish.ruolo.title())
            )
    if wish.style is not None:
        _check_word(wish.style, STYLES, Text('"{word}" is not a style of deck.', word=wish.style[:100]))
    if wish.favourite is not None:
        contents({wish.favourite: 1}, cards)


def suits(card: Card, style: str) -> bool:
    return _TESTS[style](card)


def _check_word(word: str, known: Sequence[str], complaint: Text) -> None:
    if word not in known:
        raise BadDeck(joined(complaint, suggestion(word, known)))


def _rushes(card: Card) -> bool:
    if card.kind == ANIMATORE:
        return materiali.total(card.cost) <= 1 and 5 * punch(card) >= 2 * card.bs
    return not card.answers_attacks() and _does(card, fx.DAMAGE, fx.BOOST, fx.ATTACK, fx.OPPONENT_LOSES)


def _endures(card: Card) -> bool:
    guards_itself = card.kind == ANIMATORE and _does(card, fx.REDUCE, fx.CANCEL)
    return guards_itself or _does(card, fx.HEAL, fx.GAIN, fx.SHIELD)


def _sets_traps(card: Card) -> bool:
    finds_them = any(step.trait & (1 << GIOCO | 1 << TEMA) for step in _steps(card))
    return finds_them or card.answers_attacks()


def _rolls_dice(card: Card) -> bool:
    return card.damage_per_pip or any(
        step.per_pip or (step.condition is not None and step.condition.test == fx.DIE_AT_LEAST)
        for step in _steps(card)
    )


def _does(card: Card, *actions: int) -> bool:
    return any(step.action in actions for step in _steps(card)) or any(
        modifier.subject in actions for modifier in card.modifiers
    )


def _steps(card: Card) -> Iterator[Step]:
    for ability in card.abilities:
        for step in ability.steps:
            yield step
            if step.otherwise is not None:
                yield step.otherwise


_TESTS: Final[dict[str, Callable[[Card], bool]]] = {
    "rush": _rushes,
    "endurance": _endures,
    "traps": _sets_traps,
    "dice": _rolls_dice,
}
STYLES: Final = tuple(_TESTS)
