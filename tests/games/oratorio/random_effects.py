"""Seeded random cards, made from the grammar itself, so that a new form is tried with no edit here."""

import contextlib
import random

from ludoteca.games.oratorio import terms
from ludoteca.games.oratorio.effects.builder import build_attack_effect, build_effect
from ludoteca.games.oratorio.effects.grammar import FORMS, LISTS, NAME, TERMS
from ludoteca.games.oratorio.effects.parser import parse, write
from ludoteca.games.oratorio.effects.reader import BadEffect
from ludoteca.games.oratorio.effects.syntax import NUMBER, Node, nodes_in
from tests.games.oratorio.cards import BASIC, animatore, luogo, small_set

LEXICON = small_set().lexicon
# The chance that a part which may be left out is there.
USUAL_CHANCE, CHANCES = (
    0.2,
    {"and": 0.1, "or": 0.1, "each": 0.15, "most": 0.03, "otherwise": 0.4, "scope": 0.6},
)


# More of the forms that hold many others, of those that few places accept, and of what most cards have.
WEIGHTS = {
    "STEP": {"give": 14, "if": 10, "move": 10, "change_a_rule": 4}
    | dict.fromkeys(("look_at_top", "look_at_hand", "may_pay", "choose_one", "reorder", "redirect"), 3),
    "ABILITY": {"on_use": 10, "while_in_play": 30}
    | dict.fromkeys(("on_entry", "on_attack", "on_attacked", "activated", "to_play", "to_attack"), 5),
    "COUNTED": {"cards": 10},
    "PILE": {"them": 3},
    "POINTS": {"": 4},
    "ITEMS": {"": 6},
    "WHAT": {"any": 4},
}
FEATURED = ("ABILITY", "STEP", "BOON", "RULE", "CONDITION", "DURATION", "WHO", "THING", "PILE", "PLACE")
EVERY_NAME = sorted({form.name for symbol in FEATURED for form in FORMS[symbol]})
# Only one or two triggers allow these.
RARE = {
    "counter": "when opponent plays an Imprevisto, once a turn: cancel that card",
    "reroll": "when you roll a die: you may reroll",
    "raise_die": "when you roll a die: raise the die by 1",
    "lower_die": "when opponent rolls a die: lower the die by 2",
}


class Dice(random.Random):
    """It favours one form."""

    wanted = None


def random_value(symbol, rng):
    if symbol in LISTS:
        listed = LISTS[symbol]
        return [random_value(listed.symbol, rng) for _ in range(listed.least + (rng.random() < 0.2))]
    if symbol == NAME or symbol in TERMS:
        return rng.choice(list(BASIC) if symbol == NAME else TERMS[symbol])
    wanted = [form for form in FORMS[symbol] if form.name == getattr(rng, "wanted", None)]
    if wanted and rng.random() < 0.25:
        return random_node(wanted[0], rng)
    weights = [WEIGHTS.get(symbol, {}).get(form.name, 1) for form in FORMS[symbol]]
    return random_node(rng.choices(FORMS[symbol], weights)[0], rng)


def random_node(form, rng):
    parts = {}
    for slot in form.slots:
        if slot.optional and rng.random() > CHANCES.get(slot.key, USUAL_CHANCE):
            parts[slot.key] = None
        elif slot.symbol == NUMBER:
            parts[slot.key] = (
                rng.choice([10, 20, 30])
                if slot.most >= 200
                else min(slot.most, slot.least + rng.randrange(3))
            )
        else:
            parts[slot.key] = random_value(slot.symbol, rng)
    return Node(form, parts)


def is_valid(tree, kind):
    """`kind` is None for an attack's effect."""
    with contextlib.suppress(BadEffect):
        build_effect(tree, terms.KINDS.index(kind), LEXICON) if kind else build_attack_effect(tree, LEXICON)
        return parse(write(tree), LEXICON) == tree
    return False


def random_line(kind, rng):
    """It grows a step at a time, since most random steps refer to something that is not there."""
    tree = []
    for _ in range(rng.randint(1, 2)):
        for _try in range(200):
            ability = random_value("ABILITY", rng) if kind else random_node(FORMS["ABILITY"][0], rng)
            if is_valid([*tree, ability], kind):
                tree = [*tree, ability]
                break
            if tree and _try > 15:
                break
        for _try in range(rng.choice([0, 6, 12]) if tree and tree[-1]["steps"] else 0):
            last = tree[-1]
            longer = [
                *tree[:-1],
                Node(last.form, {**last.parts, "steps": [*last["steps"], random_value("STEP", rng)]}),
            ]
            if len(last["steps"]) < 4 and is_valid(longer, kind):
                tree = longer
    return write(tree)


def random_card(rng):
    kind = rng.choice(["animatore", "animatore", "gioco", "luogo", "tema", "imprevisto"])
    if kind == "animatore":
        cost = rng.choice(["1 Qualsiasi", "1 Sportivo + 1 Ristoro", "1 Creativo + 2 Qualsiasi", "0"])
        ruolo = rng.choice(terms.RUOLI)
        return animatore(random_line(kind, rng), hit=random_line(None, rng), cost=cost, ruolo=ruolo)
    place = {"type": rng.choice(terms.PLACES)} if kind == "luogo" else {}
    return {"kind": kind, "effect": random_line(kind, rng), **place}


def card_with(name, seed):
    """A random card that has the form of this name."""
    if name in RARE:
        return luogo(RARE[name])
    rng = Dice(seed)
    rng.wanted = name
    for _ in range(500):
        card = random_card(rng)
        trees = [parse(card.get(column, ""), LEXICON) for column in ("effect", "attack_effect")]
        if any(node.form.name == name for node in nodes_in(trees)):
            return card
    raise AssertionError(f"No card was found for {name}")
