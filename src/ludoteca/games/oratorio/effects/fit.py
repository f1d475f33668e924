"""Whether a well-formed effect makes sense on its kind of card."""

from typing import Final

from ludoteca.core.text import Text
from ludoteca.games.oratorio import terms
from ludoteca.games.oratorio.effects.parser import aims_at_enemies
from ludoteca.games.oratorio.effects.reader import BadEffect
from ludoteca.games.oratorio.effects.words import TRIGGERS
from ludoteca.games.oratorio.engine import effect as fx
from ludoteca.games.oratorio.engine.cards import ANIMATORE, GIOCO, IMPREVISTO, LUOGO, MATERIALE, TEMA
from ludoteca.games.oratorio.engine.effect import Ability, Condition, Effect, Step
from ludoteca.games.oratorio.engine.verb import ANY_TRIGGER

_TRIGGER_PHRASES: Final = {trigger: phrase for phrase, trigger in TRIGGERS.items()}


def check_card_effect(effect: Effect, kind: int) -> None:
    triggers = [ability.trigger for ability in effect.abilities]
    if kind == MATERIALE:
        if triggers or effect.modifiers:
            raise BadEffect(Text("A Materiale has no effect."), Text("Leave the cell empty."))
    elif kind in (GIOCO, IMPREVISTO):
        if effect.modifiers or triggers not in ([fx.ON_USE], [fx.ON_ATTACKED]):
            name = terms.KINDS[kind].title()
            raise BadEffect(
                Text('Every {kind} has exactly one ability, "on attacked" or with no trigger.', kind=name)
            )
        if kind == GIOCO and effect.abilities[0].roll is not None:
            # A Gioco whose condition fails stays face down (OR10), which a roll would give away.
            raise BadEffect(
                Text("A die cannot keep a Gioco from firing."), Text('Write "if die 4+ then …" on its steps.')
            )
    elif kind == TEMA:
        _check_tema(effect)
    elif fx.ON_USE in triggers:
        raise BadEffect(
            Text("Say when it happens."), Text("Begin with one of: {triggers}.", triggers=", ".join(TRIGGERS))
        )
    elif kind == LUOGO and not triggers and not effect.modifiers:
        raise BadEffect(Text("A Luogo needs an effect."))
    for modifier in effect.modifiers:
        _check_condition(modifier.condition, in_attack=False)
    for ability in effect.abilities:
        in_attack = ability.trigger in (fx.ON_ATTACK, fx.ON_ATTACKED)
        _check_ability(
            ability, has_self=kind == ANIMATORE and ability.trigger != fx.ON_KO, in_attack=in_attack
        )


def check_attack_effect(effect: Effect) -> None:
    if effect.modifiers or [ability.trigger for ability in effect.abilities] not in ([], [fx.ON_USE]):
        raise BadEffect(
            Text("An attack's effect is one list of steps with no trigger."),
            Text("A Passiva goes in the effect column."),
        )
    for ability in effect.abilities:
        _check_ability(ability, has_self=True, in_attack=True)


def _check_tema(effect: Effect) -> None:
    if any(ability.trigger != fx.ON_USE for ability in effect.abilities):
        raise BadEffect(Text('A Tema has steps with no trigger, or modifiers under "while in play".'))
    if any(modifier.subject not in (fx.ONE_VERB, fx.EVERYTHING) for modifier in effect.modifiers):
        raise BadEffect(Text("A Tema changes only its Gioco, and so no attack, shield or cost."))
    if not effect.abilities and not any(modifier.subject == fx.EVERYTHING for modifier in effect.modifiers):
        raise BadEffect(
            Text("A Tema must strengthen every Gioco."),
            Text('Give it a step of its own, or "everything +1".'),
        )


def _check_ability(ability: Ability, has_self: bool, in_attack: bool) -> None:
    _check_condition(ability.condition, in_attack)
    for written in ability.steps:
        _check_condition(written.condition, in_attack)
        for step in (written, written.otherwise):
            if step is not None:
                _check_step(step, ability.trigger, has_self, in_attack)


def _check_step(step: Step, trigger: int, has_self: bool, in_attack: bool) -> None:
    if step.aim == fx.SELF and not has_self:
        raise BadEffect(
            Text('"self" is an Animatore that is still in play.'), Text('Use "{words}".', words="a friend")
        )
    if step.aim in (fx.ATTACKER, fx.TARGET) and not in_attack:
        raise _no_attack()
    verb = step.verb
    if verb.only_under not in (ANY_TRIGGER, trigger):
        needed = _TRIGGER_PHRASES[verb.only_under]
        raise BadEffect(Text('"{step}" works only under "{trigger}".', step=verb.name, trigger=needed))
    if misuse := verb.misuse(aims_at_enemies(step, trigger)):
        raise BadEffect(*misuse)


def _check_condition(condition: Condition | None, in_attack: bool) -> None:
    if condition is not None and condition.test in (fx.ATTACKER_IS, fx.TARGET_IS) and not in_attack:
        raise _no_attack()


def _no_attack() -> BadEffect:
    return BadEffect(Text('There is an attacker and a target only under "on attack" or "on attacked".'))
