"""From a tree to the effect that the engine runs. It refuses what makes no sense on its kind of card."""

from dataclasses import replace
from typing import Final

from ludoteca.core.text import Text
from ludoteca.games.oratorio.effects import build_counts, build_groups, build_steps
from ludoteca.games.oratorio.effects.context import Context, require
from ludoteca.games.oratorio.effects.forms.abilities import Trigger
from ludoteca.games.oratorio.effects.grammar import BASIC_FORMS
from ludoteca.games.oratorio.effects.reader import BadEffect, Lexicon
from ludoteca.games.oratorio.effects.syntax import Node, nodes_in
from ludoteca.games.oratorio.engine import effect as fx
from ludoteca.games.oratorio.engine import groups
from ludoteca.games.oratorio.engine.cards import (
    ANIMATORE,
    GIOCO,
    IMPREVISTO,
    LUOGO,
    MATERIALE,
    TEMA,
)
from ludoteca.games.oratorio.engine.effect import Ability, Condition, Count, Effect, Modifier, Step
from ludoteca.games.oratorio.engine.groups import BOTH, MINE, THEIRS, Group
from ludoteca.games.oratorio.engine.verb import ANY_TIME, OWN_ATTACK, THEIR_ATTACK, Verb

# A face-down Gioco waits for these as for any other event.
_AS_EVENTS: Final = {fx.ON_ATTACK: fx.ATTACKS, fx.ON_KO: fx.KNOCKED_OUT, fx.ON_TURN_START: fx.TURN_STARTS}
_ABOUT_THE_CARD: Final = ("to_play", "play_only_if")
_BY_BS: Final = {
    "damaged",
    "unhurt",
    "is_damaged",
    "has_bs",
    "has_more_bs",
    "bs",
    "bs_lost",
    "bs_at_most",
    "bs_at_least",
    "least_bs",
    "most_bs",
}


def build_effect(tree: list[Node], kind: int, lexicon: Lexicon, is_whole: bool = True) -> Effect:
    """Of the column `effect`, or of some of its abilities. Raises `BadEffect`."""
    if is_whole:
        check_abilities(tree, kind)
    effect = _effect_of(tree)
    # The engine takes a Gioco's and an Imprevisto's first ability for the one that it is played for.
    for node in sorted(tree, key=lambda one: one.form.name == "to_play"):
        context = Context(lexicon, kind, has_self=kind == ANIMATORE)
        if node.form.name == "while_in_play":
            effect.modifiers += _modifiers(node, context)
        elif node.form.name == "play_only_if":
            effect.requirement = _without_a_die(node, replace(context, has_self=False))
        elif node.form.name == "only_on":
            effect.hosts = Group()
            effect.hosts.ids = list(node["ids"])
            require(
                all(lexicon.cards[card].kind == "gioco" for card in node["ids"]),
                Text("That card is no Gioco."),
            )
        else:
            effect.abilities.append(_ability(node, context))
    if kind == GIOCO:
        _check_gioco(effect)
    effect.is_extended |= any(ability.trigger == fx.ON_EVENT for ability in effect.abilities)
    return effect


def build_attack_effect(tree: list[Node], lexicon: Lexicon) -> Effect:
    """Steps that change the damage come before it, with all that are written before them."""
    cause = Text("An attack's effect is one list of steps with no trigger.")
    require(
        [node.form.name for node in tree] in ([], ["on_use"]),
        cause,
        Text("A Passiva goes in the effect column."),
    )
    effect = _effect_of(tree)
    effect.is_extended |= any(map(_changes_the_damage, tree))
    effect.looks_at_its_attack |= effect.is_extended
    for node in tree:
        context = Context(
            lexicon,
            ANIMATORE,
            has_self=True,
            attacker_side=MINE,
            during=OWN_ATTACK,
            is_in_an_attack_effect=True,
        )
        condition, written = build_counts.condition(node["condition"], context), node["steps"]
        early = max((at + 1 for at, step in enumerate(written) if _changes_the_damage(step)), default=0)
        if early and condition is not None:
            early = len(written)
        for trigger, part in ((fx.AT_THE_STRIKE, written[:early]), (fx.ON_USE, written[early:])):
            if part:
                ability = _with_steps(trigger, condition, build_steps.steps(part, replace(context)), node)
                ability.is_passiva = False
                effect.abilities.append(ability)
    return effect


def _changes_the_damage(step: Node) -> bool:
    return any(
        isinstance(verb := one.form.meaning, Verb) and verb.only_during != ANY_TIME for one in step.walk()
    )


def _effect_of(tree: list[Node]) -> Effect:
    effect, names = Effect(), {node.form.name for node in nodes_in(tree)}
    effect.is_extended = not names <= BASIC_FORMS
    effect.looks_at_its_attack = effect.is_extended or "is" in names
    return effect


def check_abilities(tree: list[Node], kind: int) -> None:
    names = [node.form.name for node in tree]
    for once in ("activated", "to_play", "to_attack", "play_only_if", "only_on"):
        require(names.count(once) <= 1, Text("A card says that only once."))
    does = [name for name in names if name not in (*_ABOUT_THE_CARD, "only_on")]
    wrong_kind = Text("This does not work on that kind of card.")
    require("only_on" not in names or kind == TEMA, wrong_kind)
    require("to_attack" not in names or kind == ANIMATORE, wrong_kind)
    if kind == MATERIALE:
        require(
            set(does) <= {"on_entry"},
            Text('A Materiale has no effect but "on entry".'),
            Text("Leave the cell empty."),
        )
    elif kind == IMPREVISTO:
        require(
            does in (["on_use"], ["on_attacked"], ["when_attacked"], ["when_attacks"]),
            Text('Every Imprevisto has exactly one ability, "on attacked" or with no trigger.'),
        )
    elif kind == GIOCO:
        stays = {"while_in_play", "on_entry", "on_leaving", "activated"}
        require(
            len(does) == 1 and does[0] not in stays,
            Text("Every Gioco has exactly one ability, which it fires once."),
        )
        require(
            "play_only_if" not in names,
            Text("Any Gioco can be laid."),
            Text('Use "{words}".', words="if behind: draw 1"),
        )
    elif kind == TEMA:
        cause = Text('A Tema has steps with no trigger, or modifiers under "while in play".')
        require(does and set(does) <= {"on_use", "while_in_play", "on_entry"}, cause)
    else:
        examples = "on entry, on attack, on turn start, while in play, activated"
        require(
            "on_use" not in does,
            Text("Say when it happens."),
            Text("Begin with one of: {triggers}.", triggers=examples),
        )
        require(does or kind != LUOGO, Text("A Luogo needs an effect."))
    is_limited = any(node["limit"] for node in tree)
    require(not is_limited or kind in (ANIMATORE, LUOGO), wrong_kind)


def _check_gioco(effect: Effect) -> None:
    first = effect.abilities[0]
    # A Gioco whose condition fails stays face down (OR10), which a roll would give away.
    require(
        first.roll is None,
        Text("A die cannot keep a Gioco from firing."),
        Text('Write "if die 4+ then …" on its steps.'),
    )
    require(
        first.trigger == fx.ON_USE or len(effect.abilities) == 1,
        Text("A Gioco that fires by itself has no price."),
    )


def _without_a_die(node: Node, context: Context) -> Condition | None:
    condition = build_counts.condition(node["condition"], context)
    if condition is not None and condition.dice != fx.NO_DICE:
        words = node.form.name.replace("_", " ")
        raise BadEffect(
            Text('"{words}" cannot depend on a die.', words=words),
            Text('Use a trigger such as "on turn start".'),
        )
    return condition


def _modifiers(node: Node, context: Context) -> list[Modifier]:
    condition = _without_a_die(node, context)
    modifiers = [build_steps.modifier(one, context) for one in node["modifiers"]]
    for written, modifier in zip(node["modifiers"], modifiers, strict=True):
        modifier.condition = condition
        on_its_gioco = modifier.subject in (fx.ONE_VERB, fx.EVERYTHING, fx.QUICK_GIOCHI) or (
            modifier.subject == fx.PROTECTED and modifier.group.traits == 1 << GIOCO
        )
        require(
            context.kind != TEMA or on_its_gioco,
            Text("A Tema changes only its Gioco."),
            Text('Use "{words}".', words="damage +10; protect Gioco; Giochi at once"),
        )
        depends_on = {one.form.name for one in nodes_in([written, node["condition"]])}
        require(
            modifier.subject != fx.MORE_BS or not depends_on & _BY_BS, Text("Extra BS cannot depend on BS.")
        )
    return modifiers


def _ability(node: Node, context: Context) -> Ability:
    trigger, event, side = node.form.meaning
    if context.kind == GIOCO and trigger in _AS_EVENTS:
        trigger, event = fx.ON_EVENT, _AS_EVENTS[trigger]
    watched = _watched(node, Trigger(trigger, event, side), context)
    _set_the_scene(node, Trigger(trigger, event, watched.side), watched, context)
    if context.kind == IMPREVISTO and trigger == fx.ON_EVENT:
        return _reazione(node, event, watched, context)
    if any(one.form.name == "counter" for one in node.walk()) and event in (fx.IS_PLAYED, fx.FIRES):
        can_be_stopped = watched.kinds == 1 << (GIOCO if event == fx.FIRES else IMPREVISTO)
        context.is_about_to_work, event = can_be_stopped and watched.side == THEIRS, fx.IS_ABOUT_TO_WORK
    if trigger == fx.ACTIVATED:
        condition = _without_a_die(node, context)
    else:
        condition = build_counts.condition(node["condition"], context)
    if trigger == fx.TO_PLAY:
        context.has_self = False
        require(all(one.form.name != "this_card" for one in node.walk()), Text("That cannot be a price."))
    costs = build_steps.costs(node["costs"] or [], context, spares_self=trigger == fx.TO_PLAY)
    ability = _with_steps(trigger, condition, costs + build_steps.steps(node["steps"] or [], context), node)
    turns_materiali = any(cost.group.kinds == 1 << MATERIALE and cost.syntax["thing"] for cost in costs)
    require(
        trigger != fx.TO_ATTACK or not turns_materiali or costs[0].verb.name == "destroy",
        Text("Put those Materiali in the attack’s cost."),
    )
    ability.costs, ability.event, ability.watched = costs, event, watched
    ability.is_passiva = trigger not in (fx.TO_PLAY, fx.TO_ATTACK)
    if node["limit"] or trigger == fx.ACTIVATED:
        ability.limit = node["limit"].form.meaning if node["limit"] else fx.ONCE_A_TURN
    return ability


def _reazione(node: Node, event: int, watched: Group, context: Context) -> Ability:
    """One that answers only attacks by, or on, certain Animatori."""
    require(context.attacker_side == THEIRS, Text("A Reazione answers an attack by the opponent."))
    watched.aim = context.it_aim = groups.ATTACKER if event == fx.ATTACKS else groups.TARGET
    require(watched.other_than == groups.NOBODY, build_groups.NOTHING_BEFORE)
    condition = build_counts.condition(node["condition"], context)
    ability = _with_steps(fx.ON_ATTACKED, condition, build_steps.steps(node["steps"], context), node)
    fits = Condition(fx.IN_RANGE, Count(fx.FITS, watched))
    ability.condition = build_counts.joined(fx.ALL_OF, [fits, *filter(None, [ability.condition])])
    return ability


def _with_steps(trigger: int, condition: Condition | None, steps: list[Step], node: Node) -> Ability:
    rolls = condition is not None and condition.dice != fx.NO_DICE
    ability = Ability(trigger, None if rolls else condition, steps)
    ability.roll = condition if rolls else None
    ability.refers_back = any(one.form.name in ("it", "swap") for one in node.walk())
    return ability


def _watched(node: Node, trigger: Trigger, context: Context) -> Group:
    if node.form.name == "on_leaving":
        return Group(groups.SELF)
    if node["who"]:
        group = build_groups.animatori(node["who"], context)
        cause = Text('For the card itself, use a trigger such as "on entry".')
        require(group.aim != groups.SELF or trigger.event >= fx.IS_DAMAGED, cause)
        is_gone = trigger.event in (fx.LEAVES, fx.KNOCKED_OUT)
        require(not is_gone or group.state == groups.ANY_STATE, Text("This works only on cards in play."))
        return group
    if node["thing"]:
        group = build_groups.things(node["thing"], context, is_face_up=trigger.event == fx.FIRES)
        require(trigger.event != fx.FIRES or group.kinds == 1 << GIOCO, Text("That card is no Gioco."))
        return group
    group = build_groups.cards(node["what"], context, trigger.side, groups.IN_PLAY)
    require(not (group.ids and group.kinds >> GIOCO & 1), build_groups.HIDDEN)
    return group


def _set_the_scene(node: Node, trigger: Trigger, watched: Group, context: Context) -> None:
    """What the trigger gives the ability to refer to."""
    event = trigger.event if trigger.trigger == fx.ON_EVENT else None
    if trigger.trigger == fx.ON_KO or node.form.name == "on_leaving":
        context.has_self = False
    elif trigger.trigger == fx.ON_ATTACK or event in (fx.ATTACKS, fx.KNOCKS_OUT):
        context.attacker_side = trigger.side
    elif trigger.trigger == fx.ON_ATTACKED or event == fx.IS_ATTACKED:
        context.attacker_side = BOTH if trigger.side == BOTH else 1 - trigger.side
    if event != fx.KNOCKS_OUT and context.attacker_side in (MINE, THEIRS):
        context.during = OWN_ATTACK if context.attacker_side == MINE else THEIR_ATTACK
    if event is not None and node.form.name != "on_leaving":
        context.has_a_die = event == fx.ROLLS
        context.it_side, context.it_is_a_card = trigger.side, event < fx.GAINS
        context.it_is_an_animatore = node["who"] is not None and event not in (fx.LEAVES, fx.KNOCKED_OUT)
        context.it_is_an_animatore |= event == fx.IS_PLAYED and watched.kinds == 1 << ANIMATORE
        context.has_done = event in (
            fx.IS_DAMAGED,
            fx.IS_HEALED,
            fx.KNOCKED_OUT,
            fx.GAINS,
            fx.LOSES,
            fx.DRAWS,
            fx.ROLLS,
        )
    elif context.kind == TEMA and trigger.trigger == fx.ON_USE:
        context.has_a_gioco = True
