"""The effect language as data. The parser, the writer, the menus and the tests' random cards all read it."""

import re
from typing import Final

from ludoteca.games.oratorio import terms
from ludoteca.games.oratorio.effects.forms import abilities, amounts, cards, conditions, modifiers
from ludoteca.games.oratorio.effects.syntax import Form, ListOf
from ludoteca.games.oratorio.effects.verbs import VERBS
from ludoteca.games.oratorio.engine.verb import ITEMS, POINTS, UNNUMBERED, Verb

NAME: Final = "NAME"


def _step(verb: Verb) -> Form:
    pattern, has_an_amount = re.subn(
        r"\bN\b", "amount=POINTS" if verb.unit is POINTS else "amount=ITEMS", verb.pattern
    )
    if has_an_amount:
        pattern += " EACH?"
    return Form(verb.name, pattern.replace("EACH?", modifiers.EACH), verb.text, meaning=verb)


FORMS: Final[dict[str, list[Form]]] = {
    "ABILITY": abilities.ABILITY,
    "LIMIT": abilities.LIMIT,
    "STEP": [_step(verb) for verb in VERBS.values()],
    "MODIFIER": modifiers.MODIFIER,
    "BOON": modifiers.BOON,
    "RULE": modifiers.RULE,
    "CANNOT": modifiers.CANNOT,
    "DURATION": modifiers.DURATION,
    "MOMENT": modifiers.MOMENT,
    "CONDITION": conditions.CONDITION,
    "NOT": conditions.NOT,
    "OTHER": conditions.OTHER,
    "BOUND": conditions.BOUND,
    "HOW_MANY": conditions.HOW_MANY,
    "POINTS": amounts.amounts(POINTS),
    "ITEMS": amounts.amounts(ITEMS),
    "QUANTITY": amounts.QUANTITY,
    "COUNTED": amounts.COUNTED,
    "WHO": cards.WHO,
    "WATCHED": [cards.SELF, *cards.ONE],
    "SCOPE": cards.SCOPE,
    "REF": [cards.SELF, *cards.IN_THE_ATTACK, cards.IT],
    "ANY_REF": [cards.SELF, *cards.IN_THE_ATTACK, cards.IT, cards.THAT_CARD, cards.ITS_GIOCO],
    "CARD": [cards.THIS_CARD, cards.ITS_GIOCO, cards.THAT_CARD],
    "THING": cards.THING,
    "ONE_THING": cards.ONE_THING,
    "TRAITS": cards.TRAITS,
    "WHAT": cards.WHAT,
    "KINDS": cards.KINDS,
    "STATE": cards.STATE,
    "ZONE": cards.ZONE,
    "WHERE": cards.WHERE,
    "PILE": cards.PILE,
    "PLACE": cards.PLACE,
    "SOME": cards.SOME,
}
LISTS: Final = {
    "EFFECT": ListOf("ABILITY", "|", most=4),
    "STEPS": ListOf("STEP", ";"),
    "MODIFIERS": ListOf("MODIFIER", ";"),
    "ACTIONS": ListOf("STEP", "and"),
    "COSTS": ListOf("STEP", "and"),
    "OPTIONS": ListOf("ACTIONS", "or", least=2, most=4),
    "NAMES": ListOf(NAME, "or"),
    "TYPES": ListOf("TYPE", "or"),
    "RANKS_OR_ROLES": ListOf("RANK_OR_ROLE", "or"),
    "CARD_TERMS": ListOf("CARD_TERM", "or"),
    "THING_TERMS": ListOf("THING_TERM", "or"),
}
TERMS: Final = {
    "TYPE": terms.MATERIALI,
    "RANK_OR_ROLE": (*terms.RUOLI, *terms.CARICHE),
    "CARD_TERM": terms.TRAITS,
    "THING_TERM": ("luogo", "gioco", "tema", "materiale", *terms.PLACES, *terms.MATERIALI),
}

# A set whose cards use no other forms has only the basic moves and the basic observation, and the engine
# takes short cuts for it. Any other set is *extended*.
BASIC_FORMS: Final = frozenset(
    {name for name, verb in VERBS.items() if verb.number != UNNUMBERED}
    | {"", "if", "die", "any", "any_of", "at_least", "friends_with", "self", "attacker", "target", "everyone"}
    | {"one_friend", "one_enemy", "all_friends", "all_enemies"}
    | {"on_use", "on_entry", "on_attack", "on_attacked", "on_ko", "on_turn_start", "while_in_play"}
    | {"you_have", "opponent_has", "is", "behind", "behind_by", "gate_open", "hand_at_most", "die_at_least"}
    | {"more_damage", "times_damage", "shield", "cheaper"}
    | {form.name for form in modifiers.RULE if form.name.endswith(("_plus", "_times"))}
)
