"""The amounts and the conditions of a tree, which both count things."""

from typing import Final

from ludoteca.core.text import Text
from ludoteca.games.oratorio.effects import build_groups
from ludoteca.games.oratorio.effects.context import Context, require
from ludoteca.games.oratorio.effects.syntax import Node
from ludoteca.games.oratorio.engine import effect as fx
from ludoteca.games.oratorio.engine import groups
from ludoteca.games.oratorio.engine.cards import ANIMATORE, MATERIALE
from ludoteca.games.oratorio.engine.effect import Amount, Condition, Count
from ludoteca.games.oratorio.engine.groups import Group

FACES: Final = range(1, 7)


def amount(node: Node | None, scaled: Node, context: Context) -> Amount:
    """`scaled` is the node that has its "for each"."""
    built = Amount(0 if node is None else node["n"] or 1)
    if node is not None and node.form.name in ("die", "dice"):
        built.dice = node["dice"] or 1
    elif node is not None and node["quantity"]:
        built.count, built.per = count(node["quantity"], context), 2 if node.form.name == "half" else 1
    if each := scaled["each"]:
        require(built.number and built.is_fixed(), Text('"for each" needs a plain number to count with.'))
        built.count, built.per = count(each, context), each["per"] or 1
    if scaled["most"]:
        require(built.count, Text('"up to" limits an amount that counts something.'))
        built.most = scaled["most"]
    return built


def count(node: Node, context: Context) -> Count:
    """Of a QUANTITY or a COUNTED."""
    if node["where"]:
        side, zone = node["where"].form.meaning
        group = build_groups.cards(node["what"], context, side, zone, is_face_up=False)
        _check_zone(group, node["where"], node["state"])
        return Count(fx.CARDS, group)
    if "traits" in node.parts:
        return Count(fx.CARDS, build_groups.animatori(node, context))
    measure, side = node.form.meaning
    return _measure(node, measure, side, context)


def _measure(node: Node, measure: int, side: int, context: Context) -> Count:
    if measure in (fx.ATTACK_DAMAGE, fx.EXCESS_DAMAGE):
        context.require_attack()
    require(measure != fx.JUST_DONE or context.has_done, build_groups.NOTHING_BEFORE)
    group = build_groups.animatori(node["ref"], context) if node["ref"] else Group(groups.NOBODY, side)
    if node["what"]:
        build_groups.narrow(group, node["what"], context)
    return Count(measure, group)


def _check_zone(group: Group, zone: Node | None, state: Node | None) -> None:
    if zone is not None and "magazzino" in zone.form.name:
        require(group.kinds == 1 << MATERIALE, Text("A Magazzino holds only Materiali."))
    require(state is None or group.zone == groups.IN_PLAY, Text("This works only on cards in play."))
    build_groups.set_state(group, state)


def condition(node: Node | None, context: Context) -> Condition | None:
    if node is None:
        return None
    alternatives: list[list[Condition]] = [[]]
    for joint, test in chain(node):
        if joint == "or":
            alternatives.append([])
        built = _test(test, context)
        built.negated ^= test["negated"] is not None
        alternatives[-1].append(built)
    return joined(fx.ANY_OF, [joined(fx.ALL_OF, tests) for tests in alternatives])


def chain(node: Node, joint: str = "") -> list[tuple[str, Node]]:
    """Each test of a condition, with the word before it."""
    rest = [chain(node[word], word) for word in ("and", "or") if node[word]]
    return [(joint, node), *(link for links in rest for link in links)]


def joined(test: int, parts: list[Condition]) -> Condition:
    if len(parts) == 1:
        return parts[0]
    built = Condition(test)
    dice = {part.dice for part in parts} - {fx.NO_DICE}
    require(len(dice) <= 1, Text("One condition has one kind of roll."))
    built.parts, built.dice = parts, max(dice, default=fx.NO_DICE)
    return built


def faces(test: Node) -> list[int]:
    """Those on which a test of a die holds, "not" aside."""
    name, least = test.form.name, test["n"]
    if least is None:
        return [face for face in FACES if face % 2 == (name == "die_odd")]
    return [face for face in FACES if least <= face <= (6 if name == "die_at_least" else test["to"] or least)]


def dice_of(test: Node) -> int:
    return {"die": fx.ONE_DIE, "dice": fx.TWO_DICE, "roll": fx.A_DIE_EACH}.get(
        test.form.name.partition("_")[0], fx.NO_DICE
    )


def _passes(test: Node, first: int, second: int) -> bool:
    match test.form.name:
        case "dice_at_least":
            return bool(first + second >= test["n"])
        case "dice_equal":
            return first == second
        case "roll_higher":
            return first > second
        case "roll_lower":
            return first < second
    return first in faces(test)


def _test(node: Node, context: Context) -> Condition:
    name = node.form.name
    if dice_of(node):
        built = Condition(fx.DIE_SHOWS)
        rolls = [(first, second) for second in FACES for first in FACES]
        built.dice, built.faces = (
            dice_of(node),
            sum(_passes(node, *roll) << at for at, roll in enumerate(rolls)),
        )
        require(built.faces, Text("The die must be able to pass and to fail."))
        require(int(built.faces).bit_count() < len(rolls), Text("The die must be able to pass and to fail."))
        return built
    measure, side, state = node.form.meaning
    if measure == fx.CARDS:
        built = _test_of_cards(node, side, context)
    elif name.startswith("attack_") and measure != fx.ATTACK_DAMAGE:
        context.require_attack()
        group = Group(groups.TARGET if name == "attack_on_gate" else groups.ATTACKER)
        group.cost_traits = build_groups.cost_traits(node["types"] or [])
        built = Condition(fx.IN_RANGE, Count(measure, group))
        built.negated = name == "attack_on_gate"
    else:
        counted = _measure(node, measure, side, context)
        counted.group.state = state
        built = Condition(fx.IN_RANGE, counted, node["n"] or 1)
        if node["than"]:
            built.against = Count(measure, build_groups.animatori(node["than"], context))
        elif name == "would_ko":
            built.against, built.least = Count(fx.BS_LEFT, Group(groups.TARGET)), 0
            # An attack on the gate knocks nobody out.
            return joined(fx.ALL_OF, [built, Condition(fx.IN_RANGE, built.against)])
    if bound := node["bound"] or node["how_many"]:
        built.least, built.most = (bound["n"] if limit is None else limit for limit in bound.form.meaning)
    return built


def _test_of_cards(node: Node, side: int, context: Context) -> Condition:
    name = node.form.name
    zone = (
        groups.IN_HAND
        if name == "hand_at_most"
        else node["zone"].form.meaning[1]
        if node["zone"]
        else groups.IN_PLAY
    )
    group = build_groups.cards(node["what"], context, side, zone, is_face_up=False)
    _check_zone(group, node["zone"], node["state"])
    built = Condition(fx.IN_RANGE, Count(fx.CARDS, group))
    if name.endswith("gate_open"):
        group.kinds = 1 << ANIMATORE
    if node["what"] is None:
        built.least, built.most = 0, node["n"] or 0
    elif name in ("more", "fewer"):
        built.against = Count(fx.CARDS, build_groups.cards(node["what"], context, 1 - side, zone))
    elif node["other"]:
        require(zone == groups.IN_PLAY and group.kinds == 1 << ANIMATORE, Text("That card is no Animatore."))
        build_groups.leave_one_out(group, context)
    return built
