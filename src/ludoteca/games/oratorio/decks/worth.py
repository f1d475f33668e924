"""What a card is worth in a deck, judged from its numbers and effects before any game. A card in hand is 10.

Sums go through `fsum`, because `sum` rounds floats differently from one Python to the next.
"""

from collections.abc import Callable
from math import fsum
from typing import Final

from ludoteca.games.oratorio.bots.evaluator import mean_amount, punch
from ludoteca.games.oratorio.decks.rules import Contents
from ludoteca.games.oratorio.effects.verbs import VERBS
from ludoteca.games.oratorio.engine import effect as fx
from ludoteca.games.oratorio.engine import materiali
from ludoteca.games.oratorio.engine.cards import (
    ANIMATORE,
    FIRST_CARICA_BIT,
    FIRST_TYPE_BIT,
    GIOCO,
    LUOGO,
    TEMA,
    Card,
)
from ludoteca.games.oratorio.engine.effect import Ability, Condition, Modifier, Step
from ludoteca.games.oratorio.engine.verb import RESTORES

# How often a trigger fires while an Animatore, or a Luogo, is in play.
_FIRINGS: Final = {
    fx.ON_USE: (1.8, 1.0),
    fx.ON_ENTRY: (1.0, 1.0),
    fx.ON_ATTACK: (1.8, 7.0),
    fx.ON_ATTACKED: (2.0, 7.0),
    fx.ON_KO: (0.8, 3.0),
    fx.ON_TURN_START: (1.5, 4.0),
}
# How often a modifier counts while a Luogo is in play. Other subjects count once.
_USES: Final = {fx.ATTACK: 7.0, fx.SHIELD: 7.0, fx.COST: 7.0}
# How many Animatori a step that is aimed at a whole side reaches.
_CROWD: Final = 2.2


class CardValuer:
    """Judges cards for a deck whose Animatori are like `team`."""

    def __init__(self, team: Contents) -> None:
        self._team = team
        self._size = max(1, sum(count for _, count in team))

    def worth(self, card: Card) -> float:
        effects = [
            self._firings(card, ability) * self._expected(ability, self._step) for ability in card.abilities
        ]
        effects += [self._modifier(card, modifier) for modifier in card.modifiers]
        return fsum(effects) + (_body(card) if card.kind == ANIMATORE else 0.0)

    def cards_gained(self, card: Card) -> float:
        """How many cards its abilities bring to hand, each fired once."""
        return fsum(self._expected(ability, _cards_from) for ability in card.abilities)

    def _firings(self, card: Card, ability: Ability) -> float:
        if card.kind in (ANIMATORE, LUOGO):
            return _FIRINGS[ability.trigger][card.kind == LUOGO]
        # A Gioco waits a turn, and a Tema for a Gioco as well.
        return {GIOCO: 0.9, TEMA: 0.55}.get(card.kind, 1.0)

    def _expected(self, ability: Ability, value: Callable[[Step], float]) -> float:
        worth, reached = 0.0, self._chance(ability.condition) * self._chance(ability.roll)
        for step in ability.steps:
            likely = self._chance(step.condition)
            worth += reached * likely * value(step)
            if step.otherwise is not None:
                worth += reached * (1 - likely) * value(step.otherwise)
        return worth

    def _step(self, step: Step) -> float:
        # More than a few cards, or more damage than an Animatore has BS, is mostly wasted.
        amount = min(max(1, mean_amount(step.amount, step.per_pip)), step.verb.unit.most_useful)
        worth = step.verb.deck_worth * amount
        if step.aim == fx.EVERYONE:
            return 0.0
        if step.aim in (fx.ALL_FRIENDS, fx.ALL_ENEMIES):
            worth *= _CROWD
        at_a_friend = step.aim in (fx.SELF, fx.A_FRIEND, fx.ALL_FRIENDS)
        if step.aim != fx.NOBODY and at_a_friend != step.verb.has(RESTORES):
            return -worth
        if 1 << FIRST_CARICA_BIT <= step.trait < 1 << FIRST_TYPE_BIT and (
            at_a_friend or step.aim == fx.NOBODY
        ):
            return worth * min(1.0, 4 * self._share(step.trait) + 0.1)
        return worth

    def _modifier(self, card: Card, modifier: Modifier) -> float:
        if modifier.subject == fx.COST:
            costs_it = sum(count for one, count in self._team if _is_cheapened(one, modifier.scope))
            each = -4.0 * modifier.plus * costs_it / self._size
        elif modifier.subject == fx.EVERYTHING:
            each = 7.0 * modifier.plus + 14.0 * (modifier.times - 1)
        else:
            # A point of attack or of shield counts like a point of boost.
            verb = modifier.verb or VERBS["boost"]
            added = modifier.plus + verb.unit.usual * (modifier.times - 1)
            each = verb.deck_worth * added * self._share(modifier.scope)
        lasting = {ANIMATORE: 0.5, TEMA: 0.55}.get(card.kind, 1.0)
        return each * lasting * _USES.get(modifier.subject, 0.8) * self._chance(modifier.condition)

    def _chance(self, condition: Condition | None) -> float:
        if condition is None:
            return 1.0
        if condition.test == fx.DIE_AT_LEAST:
            return (7 - condition.number) / 6
        if condition.test == fx.YOU_HAVE:
            return min(0.9, 1.6 * self._share(condition.trait) / max(1, condition.number))
        if condition.test == fx.HAND_AT_MOST:
            return min(0.9, 0.15 + 0.15 * condition.number)
        if condition.test == fx.BEHIND:
            return 0.45 if condition.number <= 10 else 0.3
        return 0.25

    def _share(self, trait: int) -> float:
        """The part of the team that has this trait."""
        return sum(count for card, count in self._team if card.has_trait(trait)) / self._size


def _body(card: Card) -> float:
    """An Animatore apart from its effects: the longer it lasts, the more often it attacks."""
    cost = materiali.total(card.cost)
    attacks = (0.7 + card.bs / 45) * 4 / (3 + max(1, cost))
    return 0.14 * card.bs + 0.32 * min(punch(card), 120) * attacks - 0.25 * card.ko_loss() - 1.75 * cost


def _cards_from(step: Step) -> float:
    return step.verb.cards_gained * mean_amount(step.amount, step.per_pip)


def _is_cheapened(card: Card, type_bits: int) -> bool:
    return materiali.discounted([card.cost], type_bits) != [card.cost]
