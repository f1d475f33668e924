"""The fields for each kind of card."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Final

from ludoteca.core.events import Json
from ludoteca.core.text import Text, joined
from ludoteca.editor.fields import (
    Field,
    choice_field,
    choice_menu,
    number_field,
    number_menu,
    row_of,
    words_field,
)
from ludoteca.games.oratorio import terms
from ludoteca.games.oratorio.card_sheet import MOST_COST, MOST_PER_PIP, read_cost, read_per_pip
from ludoteca.games.oratorio.effects.menus import effect_menus
from ludoteca.games.oratorio.effects.reader import BadEffect
from ludoteca.games.oratorio.engine import materiali
from ludoteca.games.oratorio.engine.card_set import CardSet
from ludoteca.games.oratorio.engine.verb import POINTS
from ludoteca.games.oratorio.text.card_text import TYPE_PICTURES
from ludoteca.games.oratorio.text.names import CARICA_NAMES, PLACE_NAMES, RUOLO_NAMES, materiale_names
from ludoteca.locale import Translator
from ludoteca.sheets.cells import Cells, as_number
from ludoteca.sheets.limits import MAX_NAME_LENGTH
from ludoteca.sheets.problems import Findings

BY_DIE: Final = "die x "
ON_FACE: Final = {"effect": "effect_text", "attack_effect": "attack_text"}


def fields_of(kind: str, cells: Cells, cards: CardSet, translate: Translator) -> list[Field]:
    own_words = {each: list(card.name.by_language.values()) for each, card in cards.namesakes.items()}
    cells = Cells(cells.row, cells.vocabulary.with_terms(own_words), Findings())

    def rows(column: str) -> list[Json]:
        try:
            return effect_menus(cells.text(column), column, kind, cards, translate)
        except BadEffect:
            return []

    def effect(column: str, label: Text) -> Field:
        return Field(column, label, lambda: rows(column), sentence=ON_FACE[column])

    if kind == "animatore":
        return [
            choice_field(cells, "carica", "Carica", CARICA_NAMES),
            choice_field(cells, "ruolo", "Ruolo", RUOLO_NAMES),
            number_field(cells, "bs", "BS", 1, POINTS.most, step=10),
            replace(
                words_field("attack", Text("The attack’s name"), MAX_NAME_LENGTH), heading=Text("Attack")
            ),
            _cost_field(cells, cards),
            _damage_field(cells),
            effect("attack_effect", Text("What else the attack does")),
            replace(effect("effect", Text("What the card does")), heading="Passiva"),
        ]
    if kind == "materiale":
        names = materiale_names(cards.namesakes)
        return [choice_field(cells, "type", Text("Type"), {each: names[each] for each in terms.MATERIALI})]
    place = [choice_field(cells, "type", Text("Type"), PLACE_NAMES)] if kind == "luogo" else []
    return [*place, effect("effect", Text("What the card does"))]


def counts_in(cost: int) -> dict[str, int]:
    return {kind: materiali.count(cost, number) for number, kind in enumerate(terms.COST_TYPES)}


def cost_line(counts: Mapping[str, object]) -> str:
    return " + ".join(f"{count} {kind.title()}" for kind, count in counts.items() if count) or "0"


def _cost_field(cells: Cells, cards: CardSet) -> Field:
    counts, names = counts_in(read_cost(cells)), materiale_names(cards.namesakes)
    menus = []
    for kind, count in counts.items():
        most = count + MOST_COST - sum(counts.values())
        menu = number_menu(names[kind], count, 0, most, line=cost_line({**counts, kind: "{}"}))
        picture = cards.namesakes[kind].picture if kind in cards.namesakes else ""
        menus.append(
            menu | {"picture": picture or TYPE_PICTURES[kind], "line_for_zero": cost_line(counts | {kind: 0})}
        )
    text = joined(*(joined(n, names[kind]) for kind, n in counts.items() if n), between=" + ")
    return Field("cost", Text("Cost"), [row_of(text or "0", *menus)])


def _damage_field(cells: Cells) -> Field:
    label, per_pip = Text("Damage"), read_per_pip(cells)
    number = per_pip or as_number(cells.text("damage")) or 0
    fixed, rolled = str(number), f"{BY_DIE}{per_pip or 10}"
    ways = {fixed: Text("always"), rolled: Text("times a die")}
    way = choice_menu(Text("Fixed or by die"), ways, rolled if per_pip else fixed)
    if per_pip:
        amount = number_menu(label, number, 1, MOST_PER_PIP, 5, BY_DIE + "{}")
        return Field("damage", label, [row_of(joined(fixed, ways[rolled]), amount, way)])
    return Field("damage", label, [row_of(fixed, number_menu(label, number, 0, POINTS.most, 10), way)])
