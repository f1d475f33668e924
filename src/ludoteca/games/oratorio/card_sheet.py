"""A card set from the rows of its sheet."""

import functools
import json
import re
from collections.abc import Callable
from typing import Final

from ludoteca.core.errors import BadCards
from ludoteca.core.text import suggestion
from ludoteca.games.oratorio import terms
from ludoteca.games.oratorio.effects.fit import check_attack_effect, check_card_effect
from ludoteca.games.oratorio.effects.parser import MOST_POINTS, parse_effect
from ludoteca.games.oratorio.effects.reader import BadEffect
from ludoteca.games.oratorio.engine import materiali
from ludoteca.games.oratorio.engine.card_set import CardSet
from ludoteca.games.oratorio.engine.cards import (
    ANIMATORE,
    FIRST_CARICA_BIT,
    FIRST_RUOLO_BIT,
    FIRST_TYPE_BIT,
    LUOGO,
    MATERIALE,
    Card,
)
from ludoteca.games.oratorio.engine.effect import Effect
from ludoteca.sheets.rows import Row, Sheet

MOST_COST: Final = 8


def card_set(sheet: Sheet) -> CardSet:
    cards: dict[str, Card] = {}
    for row in sheet.rows:
        card = _card(len(cards), row)
        if card.id in cards or card.id == "none":
            raise row.problem("id", f'"{card.id}" is taken. Give this card another id.')
        cards[card.id] = card
    if not any(card.kind == ANIMATORE for card in cards.values()):
        raise BadCards(f"{sheet.name}: the set has no Animatore, and every deck needs one.")
    return CardSet(list(cards.values()), json.dumps(sheet.to_dict(), ensure_ascii=False), card_set_from_text)


@functools.lru_cache(maxsize=16)
def card_set_from_text(sheet_text: str) -> CardSet:
    return card_set(Sheet.from_dict(json.loads(sheet_text)))


def _card(index: int, row: Row) -> Card:
    kind = row.choice("kind", terms.KINDS)
    card = Card(index, row.identifier(), kind, row.words("name", required=True), row.text("picture"))
    card.flavour = row.words("text")
    card.give(_effect(row, "effect", lambda effect: check_card_effect(effect, kind)))
    if kind == ANIMATORE:
        _read_animatore(card, row)
    elif kind == MATERIALE:
        card.type = row.choice("type", terms.MATERIALI)
        card.traits |= 1 << (FIRST_TYPE_BIT + card.type)
    elif kind == LUOGO:
        card.type = row.choice("type", terms.PLACES)
    return card


def _read_animatore(card: Card, row: Row) -> None:
    card.bs = row.whole_number("bs", 1, MOST_POINTS)
    card.carica = row.choice("carica", terms.CARICHE)
    card.ruolo = row.choice("ruolo", terms.RUOLI)
    card.traits |= 1 << (FIRST_CARICA_BIT + card.carica) | 1 << (FIRST_RUOLO_BIT + card.ruolo)
    card.attack_name = row.words("attack", required=True)
    card.cost = _cost(row)
    per_pip = re.fullmatch(r"die ?[x×] ?([1-9][0-9]?)", row.text("damage").casefold())
    card.damage_per_pip = per_pip is not None
    card.damage = int(per_pip[1]) if per_pip else row.whole_number("damage", 0, MOST_POINTS)
    card.give(_effect(row, "attack_effect", check_attack_effect))


def _effect(row: Row, column: str, check: Callable[[Effect], None]) -> Effect:
    try:
        effect = parse_effect(row.text(column))
        check(effect)
    except BadEffect as error:
        raise row.problem(column, str(error)) from None
    return effect


def _cost(row: Row) -> int:
    """Such as "2 Sportivo + 1 Qualsiasi". "0" is a free attack."""
    if row.text("cost") == "0":
        return 0
    cost = 0
    for part in re.split(r"[+,]", row.text("cost")):
        found = re.fullmatch(r"([1-9]?) ?([^\W\d]+)", part.strip())
        if not found:
            cause = f'"{row.text("cost")}" is not a cost. Write it like "2 Sportivo + 1 Qualsiasi", or "0".'
            raise row.problem("cost", cause)
        if found[2].casefold() not in terms.COST_TYPES:
            hint = suggestion(found[2], terms.COST_TYPES)
            raise row.problem("cost", f'"{found[2]}" is not a type of Materiale. {hint}')
        cost += int(found[1] or 1) * materiali.one(terms.COST_TYPES.index(found[2].casefold()))
        if materiali.total(cost) > MOST_COST:
            raise row.problem("cost", f"An attack costs at most {MOST_COST} Materiali.")
    return cost
