"""What the menus put in a new part, before the designer has chosen. Several are tried, until one fits."""

import functools
from collections.abc import Iterator
from itertools import islice, product
from typing import Any, Final

from ludoteca.games.oratorio.effects.grammar import FORMS, LISTS, NAME, TERMS
from ludoteca.games.oratorio.effects.parser import parse
from ludoteca.games.oratorio.effects.reader import Lexicon
from ludoteca.games.oratorio.effects.syntax import NUMBER, Form, Node, Slot
from ludoteca.games.oratorio.engine.verb import KIND, Verb

MOST_TRIES: Final = 16
LINES: Final = {
    "STEP": ("draw 1", "discard 1"),
    "MODIFIER": ("attack +10", "damage +10"),
    "CONDITION": ("behind",),
    "WHO": ("an enemy", "a friend"),
    "WATCHED": ("another friend", "a friend"),
    "REF": ("self", "target", "it"),
    "ANY_REF": ("attacker", "it", "its Gioco", "that card", "self"),
    "CARD": ("this card",),
    "THING": ("an enemy Luogo", "an enemy Gioco", "a friendly Materiale", "an enemy Materiale"),
    "ONE_THING": ("a friendly Luogo", "a friendly Gioco"),
    "WHAT": ("Animatore", "card", "Materiale"),
    "KINDS": ("Luogo", "Gioco", "Materiale"),
    "QUANTITY": ("the damage", "that many", "BS lost by self", "the gap"),
    "PILE": ("them", "Scarti", "deck", "hand"),
    "PLACE": ("hand", "Scarti", "play"),
    "WHERE": ("you have", "in your Scarti"),
    "POINTS": ("20",),
    "ITEMS": ("1",),
}
# A part that can be kept when its form is changed for another. A target seldom suits another verb.
KEPT: Final = (
    "steps",
    "costs",
    "options",
    "condition",
    "limit",
    "and",
    "or",
    "traits",
    "state",
    "duration",
    "what",
    "scope",
)


def new_values(symbol: str, current: Any, lexicon: Lexicon) -> Iterator[tuple[Any, Iterator[Any]]]:
    """Each form, term or card that the symbol can be, with the values to try for it."""
    if symbol in LISTS:
        return (
            (choice, ([value] for value in values))
            for choice, values in new_values(LISTS[symbol].symbol, None, lexicon)
        )
    if symbol not in FORMS:
        return ((word, iter([word])) for word in _words(symbol, lexicon))
    forms = [form for form in FORMS[symbol] if form.listed or (current is not None and form is current.form)]
    return ((form, _nodes(form, current, lexicon)) for form in forms)


def first_form(slot: Slot, lexicon: Lexicon, holder: Node) -> Iterator[Any]:
    """The values to try for a part that has been left out so far."""
    if slot.symbol == NUMBER:
        return iter(dict.fromkeys([_number(slot), min(slot.most, (holder["n"] or 0) + 1)]))
    return iter(_values(slot.symbol, lexicon))


def _nodes(form: Form, current: Node | None, lexicon: Lexicon) -> Iterator[Node]:
    old = {slot.key: slot.symbol for slot in current.form.slots} if current is not None else {}
    choices = []
    for slot in form.slots:
        is_same = old.get(slot.key) == slot.symbol and (slot.key in KEPT or slot.key == "amount")
        kept = [current[slot.key]] if current is not None and is_same and current[slot.key] else []
        fresh = (
            [None]
            if slot.optional
            else [_number(slot)]
            if slot.symbol == NUMBER
            else _values(slot.symbol, lexicon)
        )
        is_kind = isinstance(form.meaning, Verb) and (form.meaning.has(KIND) or form.name == "give")
        choices.append(kept + (fresh[::-1] if is_kind and slot.key == "who" else fresh))
    keys = [slot.key for slot in form.slots]
    return (
        Node(form, dict(zip(keys, parts, strict=True))) for parts in islice(product(*choices), MOST_TRIES)
    )


def _values(symbol: str, lexicon: Lexicon) -> list[Any]:
    if symbol in LISTS:
        items = _values(LISTS[symbol].symbol, lexicon)
        return [[item] * LISTS[symbol].least for item in items]
    if symbol in LINES:
        return _parsed(symbol)
    if symbol in FORMS:
        return list(islice(_nodes(FORMS[symbol][0], None, lexicon), 3))
    return _words(symbol, lexicon) if symbol in TERMS else _one_card_of_each_kind(lexicon)


def _words(symbol: str, lexicon: Lexicon) -> list[str]:
    return list(
        TERMS[symbol]
        if symbol != NAME
        else dict.fromkeys(card.id for card in reversed(list(lexicon.cards.values())))
    )


def _one_card_of_each_kind(lexicon: Lexicon) -> list[str]:
    return sorted({card.kind: card.id for card in lexicon.cards.values()}.values())


@functools.cache
def _parsed(symbol: str) -> list[Any]:
    return [parse(line, symbol=symbol) for line in LINES[symbol]]


def _number(slot: Slot) -> int:
    if slot.most >= 200:
        return {"most": 50, "per": 10}.get(slot.key, 10 if slot.most == 200 else 30)
    return (
        4
        if (slot.least, slot.most) == (2, 6) and slot.key == "n"
        else max(slot.least, 2 if slot.most >= 9 else 1)
    )
