"""What each card can do, in a few numbers that hold in any position."""

from typing import final

from ludoteca.games.oratorio.bots.evaluator import punch
from ludoteca.games.oratorio.engine import effect as fx
from ludoteca.games.oratorio.engine import groups, materiali
from ludoteca.games.oratorio.engine.cards import ANIMATORE, LUOGO, Card
from ludoteca.games.oratorio.engine.effect import Modifier, Step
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
            repeats = stays and ability.trigger not in (fx.ON_ENTRY, fx.TO_PLAY)
            likely = 1.0 if ability.condition is None else 0.6
            _add_steps(self.lasting if repeats else self.once, ability.steps, likely)
        for modifier in card.modifiers:
            _add_modifier(self.lasting if stays else self.once, modifier, 1.0)


def _add_steps(force: Force, steps: list[Step], likely: float) -> None:
    for step in steps:
        for branch in step.branches:
            _add_steps(force, branch, likely * 0.5)
        verb, modifier = step.verb, step.modifier
        size = likely * 2.5 if step.group.aim == groups.ALL and step.group.side != groups.BOTH else likely
        if modifier is not None:
            _add_modifier(force, modifier, 0.5 * size)
        elif verb.unit is not NO_AMOUNT:
            size = size * step.amount.usual() / verb.unit.scale
        force.cards += size * verb.force.cards
        force.help += size * verb.force.help
        if step.helps:
            force.harm += size * verb.force.harm


def _add_modifier(force: Force, modifier: Modifier, share: float) -> None:
    plus, verb = modifier.plus.usual(), modifier.verb
    for_its_club = modifier.worth_with(plus) * (-1.0 if modifier.group.side == groups.THEIRS else 1.0)
    if modifier.subject > fx.COST or modifier.group.side != groups.MINE or for_its_club < 0.0:
        force.help += 0.0 if modifier.group.side == groups.BOTH else share * for_its_club / 5
        return
    size = share * (
        abs(plus) / (1 if modifier.subject in (fx.COST, fx.EVERYTHING) else 10) + abs(modifier.times - 1)
    )
    harms = modifier.subject != fx.SHIELD if verb is None else verb.force.harm > 0.0
    if harms:
        force.harm += 2.0 * size
    else:
        force.help += size
