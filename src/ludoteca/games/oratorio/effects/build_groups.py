"""The groups of cards that a tree names."""

from typing import Final

from ludoteca.core.text import Text
from ludoteca.games.oratorio import terms
from ludoteca.games.oratorio.effects.context import Context, require
from ludoteca.games.oratorio.effects.syntax import Node
from ludoteca.games.oratorio.engine import groups
from ludoteca.games.oratorio.engine.cards import ANIMATORE, FIRST_COST_BIT, GIOCO, IMPREVISTO, MATERIALE
from ludoteca.games.oratorio.engine.groups import BOTH, MINE, THEIRS, Group

ANY_KIND: Final = (1 << len(terms.KINDS)) - 1
NOTHING_BEFORE: Final = Text("Nothing comes before this that it could refer to.")
HIDDEN: Final = Text("Those cards are hidden, so only their number is known.")


def animatori(node: Node, context: Context) -> Group:
    """Of a WHO, a REF or the like."""
    aim, side, other = node.form.meaning
    group = Group(context.it_aim if aim == groups.IT else aim, side)
    group.kinds, group.size = 1 << ANIMATORE, node["size"] or 1
    if group.is_named():
        group.side = _side_of_named(node, context)
    if node["traits"]:
        narrow(group, node["traits"], context)
        require(group.kinds == 1 << ANIMATORE, Text("That card is no Animatore."))
    set_state(group, node["state"])
    if other:
        leave_one_out(group, context)
    return group


def _side_of_named(node: Node, context: Context) -> int:
    name = node.form.name
    if name == "self":
        cause = Text('"self" is an Animatore that is still in play.')
        require(context.has_self, cause, Text('Use "{words}".', words="a friend"))
    elif name in ("attacker", "target"):
        side = context.require_attack()
        return side if name == "attacker" or side == BOTH else 1 - side
    elif name == "its_gioco":
        require(context.has_a_gioco, Text("Only a Tema has a Gioco, once that fires."))
    elif name != "this_card":
        require(context.it_is_an_animatore if name == "it" else context.it_is_a_card, NOTHING_BEFORE)
        return context.it_side
    return MINE


def leave_one_out(group: Group, context: Context) -> None:
    """Other than the one just picked on that side, or else the card itself, or else the one in the attack."""
    if context.it_was_picked and (group.side == context.it_side or BOTH in (group.side, context.it_side)):
        group.other_than = groups.IT
    elif context.has_self and group.side != THEIRS:
        group.other_than = groups.SELF
    elif context.attacker_side is not None:
        group.other_than = groups.ATTACKER if group.side == context.attacker_side else groups.TARGET
    else:
        require(context.it_is_an_animatore, NOTHING_BEFORE)
        group.other_than = context.it_aim


def things(node: Node, context: Context, is_face_up: bool = False) -> Group:
    group = cards(node["what"], context, node.form.meaning.side, groups.IN_PLAY, is_face_up)
    group.aim, group.size = node.form.meaning.aim, node["size"] or 1
    require(
        group.kinds & (1 << ANIMATORE | 1 << IMPREVISTO) == 0,
        Text("This does not work on that kind of card."),
    )
    return group


def cards(what: Node | None, context: Context, side: int, zone: int, is_face_up: bool = True) -> Group:
    """With `is_face_up` off, the group must do with what everyone can see."""
    group = Group(groups.NOBODY, side, zone)
    group.kinds = ANY_KIND
    if what is not None:
        narrow(group, what, context)
    if not is_face_up and zone in (groups.IN_HAND, groups.IN_DECK):
        require(
            not group.is_narrowed(),
            HIDDEN,
            Text('Use "{words}".', words="reveal all Boss in hand; draw 1 for each of them"),
        )
    elif not is_face_up and zone == groups.IN_PLAY:
        require(not (group.ids and group.kinds >> GIOCO & 1), HIDDEN)
        require(group.kinds != 1 << IMPREVISTO, Text("An Imprevisto never stays in play."))
    return group


def narrow(group: Group, node: Node, context: Context) -> None:
    if node.form.name == "named":
        group.ids = list(node["ids"])
        group.kinds = _bits([context.lexicon.cards[card].kind for card in group.ids])
    elif node.form.name == "any_of":
        group.traits, group.kinds = (
            _bits(node["terms"]),
            _bits([terms.KIND_OF[term] for term in node["terms"]]),
        )
    elif node.form.name == "none_of":
        group.barred_traits = _bits(node["terms"])
        # A non-Boss is still an Animatore, while a non-Gioco is any other card.
        if narrower := [terms.KIND_OF[term] for term in node["terms"] if term not in terms.KINDS]:
            group.traits = group.kinds = _bits(narrower)
        group.kinds &= ~group.barred_traits


def set_state(group: Group, state: Node | None) -> None:
    if state is not None:
        group.state, group.bs = state.form.meaning, state["n"] or 0
        group.cost_traits = cost_traits(state["types"] or [])
        kind = MATERIALE if group.state >= groups.READY else ANIMATORE
        require(group.kinds == 1 << kind, Text("This does not work on that kind of card."))


def type_bits(types: list[str]) -> int:
    return sum({1 << terms.MATERIALI.index(kind) for kind in types})


def cost_traits(types: list[str]) -> int:
    return type_bits(types) << FIRST_COST_BIT


def _bits(words: list[str]) -> int:
    return sum({terms.trait_bit(word) for word in words})
