"""What a card is worth in a deck, judged from its numbers and effects before any game. A card in hand is 10.

Sums go through `fsum`, because `sum` rounds floats differently from one Python to the next.
"""

from collections.abc import Callable
from math import fsum, prod
from typing import Final

from ludoteca.games.oratorio.bots.evaluator import punch
from ludoteca.games.oratorio.decks.rules import Contents
from ludoteca.games.oratorio.effects.verbs import VERBS
from ludoteca.games.oratorio.effects.verbs.piles import gain_of_moving
from ludoteca.games.oratorio.engine import effect as fx
from ludoteca.games.oratorio.engine import groups, materiali
from ludoteca.games.oratorio.engine.card_set import CardSet
from ludoteca.games.oratorio.engine.cards import (
    ANIMATORE,
    GIOCO,
    LUOGO,
    TEMA,
    Card,
)
from ludoteca.games.oratorio.engine.effect import Ability, Condition, Modifier, Step
from ludoteca.games.oratorio.engine.groups import Group
from ludoteca.games.oratorio.engine.verb import KIND, NO_AMOUNT, POINTS, Verb

# The worths are for a set whose Animatori have this much on average.
_USUAL_BS: Final = 45
# How often a trigger fires while an Animatore, or a Luogo, is in play.
_FIRINGS: Final = {
    fx.ON_USE: (1.8, 1.0),
    fx.ON_ENTRY: (1.0, 1.0),
    fx.ON_ATTACK: (1.8, 7.0),
    fx.ON_ATTACKED: (2.0, 7.0),
    fx.ON_KO: (0.8, 3.0),
    fx.ON_TURN_START: (1.5, 4.0),
    fx.ON_EVENT: (1.5, 3.5),
    fx.ACTIVATED: (2.0, 4.0),
    fx.AT_THE_STRIKE: (1.8, 0.0),
    fx.TO_PLAY: (1.0, 1.0),
    fx.TO_ATTACK: (1.8, 0.0),
}
# How often a modifier counts while a Luogo is in play. Other subjects count once.
_USES: Final = {fx.ATTACK: 7.0, fx.SHIELD: 7.0, fx.COST: 7.0}
# How many Animatori a step that is aimed at a whole side reaches.
_CROWD: Final = 2.2
# In how many turns a lasting effect counts, where its duration has no number.
_TURNS: Final = {fx.FOR_GOOD: 2.5}


class CardValuer:
    """Judges cards for a deck whose Animatori are like `team`."""

    def __init__(self, cards: CardSet, team: Contents) -> None:
        # A card in hand is worth as much in a set of large numbers, where a BS is worth less.
        printed = [cards.cards[index].bs for index in cards.by_kind[ANIMATORE]]
        self._scale = _USUAL_BS * len(printed) / max(1, sum(printed))
        self._team = team
        self._size = max(1, sum(count for _, count in team))

    def worth(self, card: Card) -> float:
        effects = [
            self._firings(card, ability) * self._expected(ability, self._step) for ability in card.abilities
        ]
        effects += [self._modifier(card, modifier) for modifier in card.modifiers]
        playable = 1.0 if card.requirement is None and card.hosts is None else 0.6
        return playable * (fsum(effects) + (_body(card, self._scale) if card.kind == ANIMATORE else 0.0))

    def cards_gained(self, card: Card) -> float:
        """How many cards its abilities bring to hand, each fired once."""
        return fsum(self._expected(ability, _cards_from) for ability in card.abilities)

    def _firings(self, card: Card, ability: Ability) -> float:
        if card.kind in (ANIMATORE, LUOGO):
            if ability.limit == fx.ONCE_A_GAME or ability.is_on_own_leaving():
                return 0.8
            return _FIRINGS[ability.trigger][card.kind == LUOGO]
        # A Gioco waits a turn, and a Tema for a Gioco as well.
        return {GIOCO: 0.9, TEMA: 0.55}.get(card.kind, 1.0)

    def _expected(self, ability: Ability, value: Callable[[Step], float]) -> float:
        worth = self._chance(ability.condition) * self._chance(ability.roll) * self._sum(ability.steps, value)
        return max(0.0, worth) if ability.trigger == fx.ACTIVATED else worth

    def _sum(self, steps: list[Step], value: Callable[[Step], float]) -> float:
        return fsum(self._of_branches(step, value) if step.branches else value(step) for step in steps)

    def _of_branches(self, step: Step, value: Callable[[Step], float]) -> float:
        worths = [self._sum(branch, value) for branch in step.branches]
        if step.condition is not None:
            likely = self._chance(step.condition)
            return likely * worths[0] + (1 - likely) * fsum(worths[1:])
        if step.verb.waits:
            return 0.8 * max(1, step.number) * worths[0]
        if step.verb.name == "opponent_chooses":
            return min(worths)
        return max(worths) if len(worths) > 1 else max(0.0, worths[0])

    def _step(self, step: Step) -> float:
        group, verb = step.group, step.verb
        if step.modifier is not None:
            return self._for_a_turn(step.modifier) * _TURNS.get(
                step.duration, 0.3 + 0.7 * max(1, step.number)
            )
        if verb.name == "move":
            return 9.0 * gain_of_moving(step) * min(abs(step.number), 3) * self._can_be_met(group)
        # More than a few cards, or more damage than an Animatore has BS, is mostly wasted.
        amount = 1 if verb.unit is NO_AMOUNT else min(max(1, step.amount.usual()), verb.unit.most_useful)
        worth = self._worth_of_one(verb) * amount * (_CROWD if group.aim == groups.ALL else int(group.size))
        if group.aim == groups.ALL and group.side == groups.BOTH:
            return 0.0
        is_aimed = group.aim != groups.NOBODY and group.side != groups.BOTH and verb.name != "move_one"
        if is_aimed and (group.side == groups.MINE) != verb.has(KIND):
            return -worth
        return worth * self._can_be_met(group) if group.side == groups.MINE else worth

    def _worth_of_one(self, verb: Verb) -> float:
        return verb.deck_worth * (self._scale if verb.unit is POINTS else 1.0)

    def _can_be_met(self, group: Group) -> float:
        """A step that needs certain Animatori is worth little in a deck without them."""
        is_narrow = group.kinds == 1 << ANIMATORE and (group.ids or group.traits > 1 << ANIMATORE)
        return min(1.0, 4 * self._share(group) + 0.1) if is_narrow else 1.0

    def _for_a_turn(self, modifier: Modifier) -> float:
        group, worth = modifier.group, modifier.worth_with(modifier.plus.usual())
        if group.aim == groups.ALL and group.kinds == 1 << ANIMATORE:
            worth *= _CROWD * (self._share(group) if group.side == groups.MINE else 1.0)
        is_kind = {groups.MINE: 1.0, groups.THEIRS: -1.0}.get(group.side, 0.0)
        # The bots' points are Bambini, of which a card in hand is worth fewer in a game than in a deck.
        return 0.3 * (is_kind * worth if group.side != groups.BOTH or not group.is_picked() else abs(worth))

    def _modifier(self, card: Card, modifier: Modifier) -> float:
        plus, group = modifier.plus.usual(), modifier.group
        lasting = {ANIMATORE: 0.5, TEMA: 0.55}.get(card.kind, 1.0) * self._chance(modifier.condition)
        is_simple = modifier.subject <= fx.COST and group.side == groups.MINE and group.aim != groups.SELF
        if not is_simple or modifier.times == 0 or modifier.worth_with(plus) < 0:
            return 4.0 * lasting * self._for_a_turn(modifier)
        if modifier.subject == fx.COST:
            costs_it = sum(count for one, count in self._team if _is_cheapened(one, modifier))
            each = -4.0 * plus * costs_it / self._size
        elif modifier.subject == fx.EVERYTHING:
            each = 7.0 * plus + 14.0 * (modifier.times - 1)
        else:
            # A point of attack or of shield counts like a point of boost.
            verb = modifier.verb or VERBS["boost"]
            each = (
                self._worth_of_one(verb)
                * (plus + verb.unit.usual * (modifier.times - 1))
                * self._share(group)
            )
        return each * lasting * _USES.get(modifier.subject, 0.8)

    def _chance(self, condition: Condition | None) -> float:
        if condition is None:
            return 1.0
        likely = self._chance_of_test(condition)
        return 1 - likely if condition.negated else likely

    def _chance_of_test(self, condition: Condition) -> float:
        count = condition.count
        if condition.test == fx.ALL_OF:
            return prod(map(self._chance, condition.parts))
        if condition.test == fx.ANY_OF:
            return 1 - prod(1 - self._chance(part) for part in condition.parts)
        if count is None:
            return int(condition.faces).bit_count() / 36
        group, is_mine = count.group, count.measure == fx.CARDS and count.group.side == groups.MINE
        if is_mine and group.zone == groups.IN_PLAY and group.kinds == 1 << ANIMATORE and condition.least:
            return min(0.9, 1.6 * self._share(group) / condition.least)
        if is_mine and group.zone == groups.IN_HAND and not condition.least:
            return min(0.9, 0.15 + 0.15 * condition.most)
        if count.measure == fx.BAMBINI_BEHIND:
            return 0.45 if condition.least <= 10 else 0.3
        return 0.25

    def _share(self, group: Group) -> float:
        """The part of the team that is in it."""
        return sum(count for card, count in self._team if card.is_in(group)) / self._size


def _body(card: Card, scale: float) -> float:
    """An Animatore apart from its effects: the longer it lasts, the more often it attacks."""
    cost, bs, damage = materiali.total(card.cost), scale * card.bs, scale * punch(card)
    attacks = (0.7 + bs / 45) * 4 / (3 + max(1, cost))
    return 0.14 * bs + 0.32 * min(damage, 120) * attacks - 0.25 * card.ko_loss() - 1.75 * cost


def _cards_from(step: Step) -> float:
    return step.verb.cards_gained * step.amount.usual()


def _is_cheapened(card: Card, modifier: Modifier) -> bool:
    return card.is_in(modifier.group) and materiali.discounted([card.cost], modifier.types) != [card.cost]
