"""What each card can do, in a few numbers that hold in any position."""

from typing import final

from ludoteca.games.oratorio.bots.outlook import mean_amount, punch
from ludoteca.games.oratorio.engine import effect as fx
from ludoteca.games.oratorio.engine import materiali
from ludoteca.games.oratorio.engine.cards import ANIMATORE, LUOGO, Card
from ludoteca.games.oratorio.engine.effect import Ability, Modifier, Step


@final
class Force:
    """Cards gained; damage dealt; and damage healed or warded off. The last two are in tens."""

    def __init__(self) -> None:
        self.cards = 0.0
        self.harm = 0.0
        self.help = 0.0

    def add(self, other: "Force") -> None:
        self.cards += other.cards
        self.harm += other.harm
        self.help += other.help

    def add_step(self, step: Step, likely: float) -> None:
        action, amount = step.action, mean_amount(step.amount, step.per_pip)
        if step.aim in (fx.ALL_FRIENDS, fx.ALL_ENEMIES):
            likely *= 2.5
        if action in (
            fx.DRAW,
            fx.SEARCH,
            fx.RECOVER,
            fx.STEAL_CARD,
            fx.STEAL_MATERIALE,
            fx.OPPONENT_DISCARDS,
        ):
            self.cards += likely * amount
        elif action in (fx.DISCARD, fx.OPPONENT_DRAWS):
            self.cards -= 0.5 * likely * amount
        elif action in (fx.DAMAGE, fx.BOOST, fx.OPPONENT_LOSES) and step.helps:
            self.harm += likely * amount / 10
        elif action in (fx.HEAL, fx.REDUCE, fx.GAIN):
            self.help += likely * amount / 10
        elif action in (fx.CANCEL, fx.BLOCK, fx.STEAL_ANIMATORE):
            self.help += likely * 3.0

    def add_ability(self, ability: Ability) -> None:
        for step in ability.steps:
            likely = 1.0 if ability.condition is None else 0.6
            if step.condition is not None:
                likely *= 0.5
            self.add_step(step, likely)
            if step.otherwise is not None:
                self.add_step(step.otherwise, likely)

    def add_modifier(self, modifier: Modifier) -> None:
        size = abs(modifier.plus) / (1 if modifier.subject in (fx.COST, fx.EVERYTHING) else 10)
        size += modifier.times - 1
        if modifier.subject in (fx.ATTACK, fx.COST, fx.DAMAGE, fx.EVERYTHING):
            self.harm += 2.0 * size
        else:
            self.help += size


@final
class Power:
    def __init__(self, card: Card) -> None:
        self.punch = punch(card)
        self.price = max(1, materiali.total(card.cost))
        # What it does as it is played or fires, and what it goes on doing while it is in play.
        self.once = Force()
        self.lasting = Force()
        stays = card.kind in (ANIMATORE, LUOGO)
        for ability in card.abilities:
            (self.lasting if stays and ability.trigger != fx.ON_ENTRY else self.once).add_ability(ability)
        for modifier in card.modifiers:
            (self.lasting if stays else self.once).add_modifier(modifier)
