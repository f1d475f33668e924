"""What each card can do, in a few numbers that hold in any position."""

from typing import final

from ludoteca.games.oratorio.bots.evaluator import mean_amount, punch
from ludoteca.games.oratorio.engine import effect as fx
from ludoteca.games.oratorio.engine import materiali
from ludoteca.games.oratorio.engine.cards import ANIMATORE, LUOGO, Card
from ludoteca.games.oratorio.engine.effect import Ability, Modifier, Step
from ludoteca.games.oratorio.engine.verb import NO_AMOUNT, Force


@final
class CardFeatures:
    def __init__(self, card: Card) -> None:
        self.punch = punch(card)
        self.price = max(1, materiali.total(card.cost))
        # What it does as it is played or fires, and what it goes on doing while it is in play.
        self.once = Force()
        self.lasting = Force()
        stays = card.kind in (ANIMATORE, LUOGO)
        for ability in card.abilities:
            _add_ability(self.lasting if stays and ability.trigger != fx.ON_ENTRY else self.once, ability)
        for modifier in card.modifiers:
            _add_modifier(self.lasting if stays else self.once, modifier)


def _add_ability(force: Force, ability: Ability) -> None:
    for step in ability.steps:
        likely = 1.0 if ability.condition is None else 0.6
        if step.condition is not None:
            likely *= 0.5
        _add_step(force, step, likely)
        if step.otherwise is not None:
            _add_step(force, step.otherwise, likely)


def _add_step(force: Force, step: Step, likely: float) -> None:
    verb = step.verb
    size = likely * 2.5 if step.aim in (fx.ALL_FRIENDS, fx.ALL_ENEMIES) else likely
    if verb.unit is not NO_AMOUNT:
        size = size * mean_amount(step.amount, step.per_pip) / verb.unit.scale
    force.cards += size * verb.force.cards
    force.help += size * verb.force.help
    if step.helps:
        force.harm += size * verb.force.harm


def _add_modifier(force: Force, modifier: Modifier) -> None:
    size = abs(modifier.plus) / (1 if modifier.subject in (fx.COST, fx.EVERYTHING) else 10)
    size += modifier.times - 1
    verb = modifier.verb
    harms = modifier.subject != fx.SHIELD if verb is None else verb.force.harm > 0.0
    if harms:
        force.harm += 2.0 * size
    else:
        force.help += size
