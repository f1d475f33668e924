"""The steps and the modifiers of a tree."""

from dataclasses import replace
from typing import Final

from ludoteca.core.text import Text
from ludoteca.games.oratorio.effects import build_counts, build_groups
from ludoteca.games.oratorio.effects.context import Context, require
from ludoteca.games.oratorio.effects.forms.modifiers import ON_ALL_FRIENDS
from ludoteca.games.oratorio.effects.reader import BadEffect
from ludoteca.games.oratorio.effects.syntax import Node
from ludoteca.games.oratorio.effects.verbs import VERBS
from ludoteca.games.oratorio.effects.verbs.piles import EVERY_ONE
from ludoteca.games.oratorio.engine import effect as fx
from ludoteca.games.oratorio.engine import groups
from ludoteca.games.oratorio.engine.cards import (
    ANIMATORE,
    GIOCO,
    MATERIALE,
)
from ludoteca.games.oratorio.engine.effect import Amount, Modifier, Step
from ludoteca.games.oratorio.engine.groups import BOTH, MINE, THEIRS, Group
from ludoteca.games.oratorio.engine.materiali import ALL_TYPES
from ludoteca.games.oratorio.engine.verb import ANY_TIME, LOOKS, OWN_ATTACK, PAYABLE, POINTS, Verb

MOST_DEPTH: Final = 3
# The boons whose amount a Tema can raise.
IN_POINTS: Final = (fx.ATTACK, fx.SHIELD, fx.MORE_BS, fx.BS_EACH_TURN)
FOR_ONE_ATTACK: Final = (
    *(fx.ATTACK, fx.COST, fx.ANY_TYPES, fx.SNEAK, fx.PIERCE, fx.UNSTOPPABLE),
    *(fx.SHIELD, fx.HALF_DAMAGE, fx.IMMUNE, fx.GUARD, fx.LAST_STAND),
)


def steps(nodes: list[Node], context: Context, rolled: int = fx.NO_DICE) -> list[Step]:
    """A first step that tests the dice that have just been `rolled` goes by that roll."""
    return [_step(node, context, rolled if at == 0 else fx.NO_DICE) for at, node in enumerate(nodes)]


def costs(nodes: list[Node], context: Context, spares_self: bool = False) -> list[Step]:
    built = steps(nodes, context)
    for step in built:
        group = step.group
        is_own = group.side == MINE and group.aim not in (groups.AT_RANDOM, groups.PICKED_BY_OPPONENT)
        is_payable = (
            step.verb.has(PAYABLE) and is_own and step.amount.is_fixed() and group.zone != groups.LOOKED_AT
        )
        require(is_payable, Text("That cannot be a price."), Text('Use "{words}".', words="discard 1"))
        step.helps = False
        if spares_self and group.is_picked():
            group.other_than = groups.SELF
    # Each is checked by itself, so two must never count on the same card.
    require(
        len({_paid_from(step) for step in built}) == len(built),
        Text("A price takes from each zone only once."),
    )
    return built


def _paid_from(step: Step) -> object:
    node = step.syntax
    if node["who"] or node["thing"] or node["card"]:
        return step.group.kinds
    return (
        "Bambini"
        if step.verb.unit is POINTS
        else "deck"
        if step.verb.name == "discard_top"
        else (step.group.zone,)
    )


def _step(node: Node, context: Context, rolled: int) -> Step:
    verb: Verb = node.form.meaning
    step = Step(verb, node)
    if verb.only_during != ANY_TIME and verb.only_during & context.during == 0:
        needed = "on attack" if verb.only_during == OWN_ATTACK else "on attacked"
        raise BadEffect(Text('"{step}" works only under "{trigger}".', step=verb.name, trigger=needed))
    step.amount = build_counts.amount(node["amount"] or _amount_of_boon(node["boon"]), node, context)
    step.group = _group(node, context)
    if time := node["duration"] or node["moment"]:
        step.duration = time.form.meaning
    step.number = _number(node, time)
    if node["place"]:
        step.destination = node["place"].form.meaning
        step.arrives_turned = node["place"].form.name == "magazzino_turned"
        is_for_materiali = node["place"].form.name.startswith("magazzino")
        require(
            not is_for_materiali or step.group.kinds == 1 << MATERIALE,
            Text("A Magazzino holds only Materiali."),
        )
    if node["boon"] or node["rule"]:
        _add_modifier(step, node, context)
    if node["steps"] or node["options"]:
        _add_branches(step, node, context, rolled)
    else:
        _note_what_it_leaves(step, context)
    step.helps = verb.helps(step)
    if cause := verb.misuse(step):
        raise BadEffect(cause)
    return step


def _amount_of_boon(boon: Node | None) -> Node | None:
    return boon if boon is not None and boon["n"] else None


def _number(node: Node, time: Node | None) -> int:
    if some := node["some"]:
        return int(some["n"] or EVERY_ONE) * (-1 if some.form.name == "up_to" else 1)
    return int((time or node)["n"] or 0)


def _group(node: Node, context: Context) -> Group:
    name = node.form.name
    if name == "counter":
        how = Text('Use "{words}".', words="when opponent plays an Imprevisto: cancel that card")
        require(context.is_about_to_work and not context.is_later, build_groups.NOTHING_BEFORE, how)
    if name in ("reroll", "raise_die", "lower_die"):
        how = Text('Use "{words}".', words="when you roll a die: you may reroll")
        require(context.has_a_die and not context.is_later, build_groups.NOTHING_BEFORE, how)
    if name == "swap":
        require(context.it_is_an_animatore and context.it_aim == groups.IT, build_groups.NOTHING_BEFORE)
    if name == "repeat_gioco":
        require(
            context.has_a_gioco and not context.is_later, Text("Only a Tema has a Gioco, once that fires.")
        )
    if who := node["who"] or node["card"]:
        return build_groups.animatori(who, context)
    if node["thing"]:
        return build_groups.things(node["thing"], context)
    side, zone = node["pile"].form.meaning if node["pile"] else (MINE, groups.IN_HAND)
    if zone == groups.LOOKED_AT:
        require(context.looked_at, build_groups.NOTHING_BEFORE)
        stays = context.looked_at == "deck" and node["place"].form.meaning == groups.DECK_TOP
        require(not stays, Text("Those cards are there already."))
        side = context.looked_side
    if name == "reorder" and context.looked_at == "deck":
        zone = groups.LOOKED_AT
    return build_groups.cards(node["what"], context, side, zone)


def _add_modifier(step: Step, node: Node, context: Context) -> None:
    step.modifier = _modifier(node["boon"] or node["rule"], node, step.group, context)
    subject = step.modifier.subject
    if step.duration == fx.ONE_ATTACK:
        cause = Text("That has nothing to do with one attack.")
        require(subject in FOR_ONE_ATTACK, cause, Text('Use "{words}".', words="this turn"))
    if subject not in IN_POINTS:
        step.amount = Amount()


def _add_branches(step: Step, node: Node, context: Context, rolled: int) -> None:
    require(context.depth < MOST_DEPTH, Text("Steps go at most {n} deep inside one another.", n=MOST_DEPTH))
    step.condition = build_counts.condition(node["condition"], context)
    dice = fx.NO_DICE if step.condition is None else step.condition.dice
    step.rolls = dice not in (fx.NO_DICE, rolled)
    inside = replace(context, depth=context.depth + 1)
    if step.verb.waits and step.duration == fx.ONE_ATTACK:
        cause = Text("This works only before the damage of an attack.")
        require(context.during != ANY_TIME and not context.is_in_an_attack_effect, cause)
        inside.during, inside.looked_at, inside.is_later = ANY_TIME, "", True
    elif step.verb.waits:
        inside.attacker_side, inside.during, inside.looked_at = None, ANY_TIME, ""
        inside.is_later = True
        # The attack that "it" is in will be over by then.
        if inside.it_aim != groups.IT:
            inside.it_is_an_animatore = inside.it_is_a_card = False
    if node["options"]:
        step.branches = [steps(option, replace(inside)) for option in node["options"]]
    else:
        taken = replace(inside)
        step.costs = costs(node["costs"] or [], taken)
        step.branches = [step.costs + steps(node["steps"], taken)]
    if node["otherwise"]:
        # A chain of "else if" is one table, which is no deeper for being long.
        inside.depth -= node["otherwise"][0].form.name == "if"
        step.branches.append(steps(node["otherwise"], inside, dice or rolled))
    context.has_done = True


def _note_what_it_leaves(step: Step, context: Context) -> None:
    verb, node, group = step.verb, step.syntax, step.group
    context.has_done = True
    if node["who"] and (verb.names_it or not (group.is_named() or group.aim == groups.ALL)):
        context.it_is_an_animatore = context.it_is_a_card = context.it_was_picked = True
        context.it_aim = groups.IT
        changes_sides = verb.name in ("steal_animatore", "give_away", "swap") and group.side != BOTH
        context.it_side = 1 - group.side if changes_sides else group.side
    elif verb.names_it or verb.name in ("move", "reveal_gioco"):
        context.it_is_an_animatore = step.destination == groups.IN_PLAY and group.kinds >> ANIMATORE & 1 == 1
        is_open = verb.name != "move" or groups.IN_SCARTI in (group.zone, step.destination)
        context.it_is_a_card, context.it_side = is_open or context.it_is_an_animatore, MINE
        context.it_was_picked, context.it_aim = False, groups.IT
    if verb.has(LOOKS):
        context.looked_at = "hand" if verb.name == "look_at_hand" else "deck"
        context.looked_side = THEIRS if "opponent" in verb.pattern else MINE


def modifier(node: Node, context: Context) -> Modifier:
    """One that holds while its card is in play."""
    subject = node.form.meaning.subject
    require(
        subject != fx.SILENCED,
        Text("Only a lasting effect can do that."),
        Text('Use "{words}".', words="give an enemy silenced for 2 turns"),
    )
    if node["scope"]:
        group = build_groups.animatori(node["scope"], context)
    else:
        group = Group(groups.SELF if is_on_self(node, context.kind) else groups.ALL)
    return _modifier(node, node, group, context)


def is_on_self(node: Node, kind: int) -> bool:
    """Of a modifier with no "for"."""
    return kind == ANIMATORE and "scope" in node.parts and node.form.meaning.subject not in ON_ALL_FRIENDS


def _modifier(node: Node, scaled: Node, group: Group, context: Context) -> Modifier:
    change = node.form.meaning
    if node["cannot"]:
        group = build_groups.cards(node["what"], context, node["cannot"].form.meaning, groups.IN_HAND)
        require(not (group.ids and group.kinds >> GIOCO & 1), build_groups.HIDDEN)
    elif change.subject == fx.PROTECTED:
        group = build_groups.cards(node["what"], context, MINE, groups.IN_PLAY, is_face_up=False)
    elif change.side != MINE:
        group = Group(groups.NOBODY, change.side)
    built = Modifier(change.subject, group)
    built.plus = build_counts.amount(_amount_of_boon(node), scaled, context)
    built.plus.number *= change.sign
    built.times, built.worth = node["times"] or change.times, change.worth
    built.types = build_groups.type_bits(node["types"]) if node["types"] else ALL_TYPES
    built.verb = VERBS[change.verb] if change.verb else None
    return built
