"""What a player may ask of an automatic deck, and how well a card suits a style."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Final

from ludoteca.core.errors import BadDeck
from ludoteca.core.text import Text, joined, suggestion
from ludoteca.games.oratorio import terms
from ludoteca.games.oratorio.bots.evaluator import punch
from ludoteca.games.oratorio.decks.rules import contents
from ludoteca.games.oratorio.effects.verbs.dice import Reroll
from ludoteca.games.oratorio.engine import effect as fx
from ludoteca.games.oratorio.engine import materiali
from ludoteca.games.oratorio.engine.card_set import CardSet
from ludoteca.games.oratorio.engine.cards import ANIMATORE, GIOCO, MATERIALE, TEMA, Card
from ludoteca.games.oratorio.engine.effect import Step
from ludoteca.games.oratorio.engine.verb import AGGRESSIVE, GUARDS, RESTORES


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
        return materiali.total(card.cost) <= 1 and 5 * punch(card) > 2 * card.bs
    return not card.answers_attacks() and (_does(card, AGGRESSIVE) or _modifies(card, fx.ATTACK))


def _endures(card: Card) -> bool:
    guards_itself = card.kind == ANIMATORE and _does(card, GUARDS)
    return guards_itself or _does(card, RESTORES) or _modifies(card, fx.SHIELD)


def _sets_traps(card: Card) -> bool:
    finds_them = any(step.group.traits & (1 << GIOCO | 1 << TEMA) for step in _steps(card))
    return finds_them or card.answers_attacks() or (card.kind == GIOCO and card.fires_by_itself())


def _rolls_dice(card: Card) -> bool:
    if card.damage_per_pip or any(ability.roll for ability in card.abilities):
        return True
    return any(step.amount.dice or step.rolls or isinstance(step.verb, Reroll) for step in _steps(card))


def _does(card: Card, tag: int) -> bool:
    return any(step.verb.has(tag) for step in _steps(card)) or any(one.changes(tag) for one in card.modifiers)


def _modifies(card: Card, subject: int) -> bool:
    modifiers = [*card.modifiers, *(step.modifier for step in _steps(card) if step.modifier and step.helps)]
    return any(one.subject == subject and one.plus.number >= 0 for one in modifiers)


def _steps(card: Card) -> list[Step]:
    return [step for ability in card.abilities for step in ability.program]


_TESTS: Final[dict[str, Callable[[Card], bool]]] = {
    "rush": _rushes,
    "endurance": _endures,
    "traps": _sets_traps,
    "dice": _rolls_dice,
}
STYLES: Final = tuple(_TESTS)
