"""A card set from the rows of its sheet."""

import functools
import json
import re
from collections.abc import Callable
from typing import Final

from ludoteca.core.set_caches import note_loaded, set_cache
from ludoteca.core.text import Text
from ludoteca.games.oratorio import terms
from ludoteca.games.oratorio.effects.fit import check_attack_effect, check_card_effect
from ludoteca.games.oratorio.effects.parser import parse_effect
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
from ludoteca.games.oratorio.engine.verb import POINTS
from ludoteca.games.oratorio.materiale_names import names_on, namesakes
from ludoteca.games.oratorio.set_checks import check_deck_is_possible, note_unpayable_attacks
from ludoteca.games.oratorio.vocabulary import DATA as DATA
from ludoteca.games.oratorio.vocabulary import VOCABULARY as VOCABULARY
from ludoteca.sheets.cells import Cells, as_number, not_a
from ludoteca.sheets.problems import Findings
from ludoteca.sheets.reader import read_sheet
from ludoteca.sheets.rows import Row, Sheet

MOST_COST: Final = 8
MOST_PER_PIP: Final = 99
A_TYPE: Final = Text("a type of Materiale")


def card_set(sheet: Sheet) -> CardSet:
    findings = sheet.findings.copy()
    cards = examine(sheet, findings)
    findings.refuse_any_problem()
    return cards


@functools.cache
def built_in_set() -> CardSet:
    return card_set(read_sheet(DATA / "standard.csv", VOCABULARY))


@set_cache(16)
def card_set_from_text(sheet_text: str) -> CardSet:
    note_loaded(sheet_text)
    return card_set(Sheet.from_dict(json.loads(sheet_text)))


def examine(sheet: Sheet, findings: Findings) -> CardSet:
    """The cards that could be read. All else goes into `findings`."""
    naming_rows = namesakes(sheet.rows, VOCABULARY, findings)
    vocabulary = VOCABULARY.with_terms({kind: names_on(row) for kind, row in naming_rows.items()})
    read: dict[Card, Cells] = {}
    first_rows: dict[str, Row] = {}
    for row in sheet.rows:
        cells = Cells(row, vocabulary, findings)
        card = _card(cells)
        if card.id == "none":
            cells.complain("id", Text('"none" is a word of the moves.'), Text("Give this card another id."))
        cells.claim(card.id, first_rows)
        read[card] = cells
    on_screen = {card: cells for card, cells in read.items() if not str(card.free_text)}
    check_deck_is_possible(list(on_screen), sheet.place, findings)
    note_unpayable_attacks(on_screen, findings)

    playable = [card for card, cells in on_screen.items() if cells.sound]
    for index, card in enumerate(playable):
        card.index = index
    cards = CardSet(playable, json.dumps(sheet.to_dict(), ensure_ascii=False), card_set_from_text)
    cards.paper_only = [card for card, cells in read.items() if cells.sound and card not in on_screen]
    for card, cells in read.items():
        card.namesakes = cards.namesakes
        cards.namesakes |= {kind: card for kind, row in naming_rows.items() if row is cells.row}
    return cards


def _card(cells: Cells) -> Card:
    kind = cells.choice("kind", terms.KINDS, Text("a kind of card"))
    name = cells.name()
    card = Card(0, cells.identifier(name), kind, name, cells.picture())
    card.flavour, card.free_text = cells.words("text"), cells.free_text()
    if "kind" in cells.failed:
        return card
    if cells.text("effect") or not str(card.free_text):
        _give_effect(card, cells, "effect", lambda effect: check_card_effect(effect, kind))
    if kind == ANIMATORE:
        _read_animatore(card, cells)
    elif kind == MATERIALE:
        rename = Text("To rename a type, give its Materiale that name.")
        card.type = cells.choice("type", terms.MATERIALI, A_TYPE, rename)
        card.traits |= 1 << (FIRST_TYPE_BIT + card.type)
    elif kind == LUOGO:
        card.type = cells.choice("type", terms.PLACES, Text("a type of Luogo"))
    cells.note_unread()
    return card


def _read_animatore(card: Card, cells: Cells) -> None:
    card.carica = cells.choice("carica", terms.CARICHE, Text("a Carica"))
    card.ruolo = cells.choice("ruolo", terms.RUOLI, Text("a Ruolo"))
    card.traits |= 1 << (FIRST_CARICA_BIT + card.carica) | 1 << (FIRST_RUOLO_BIT + card.ruolo)
    card.bs = cells.whole_number("bs", 1, POINTS.most)
    card.attack_name = cells.name("attack")
    card.cost = _cost(cells)
    per_pip = _per_pip(cells)
    card.damage_per_pip = per_pip is not None
    by_die = Text('For a die, write it like "die x 10", up to {most}.', most=MOST_PER_PIP)
    card.damage = per_pip or cells.whole_number("damage", 0, POINTS.most, advice=by_die)
    _give_effect(card, cells, "attack_effect", check_attack_effect)


def _give_effect(card: Card, cells: Cells, column: str, check: Callable[[Effect], None]) -> None:
    try:
        effect = parse_effect(cells.text(column), cells.vocabulary)
        check(effect)
    except BadEffect as error:
        cells.complain(column, error.cause, error.suggestion)
    else:
        card.give(effect)


def _per_pip(cells: Cells) -> int | None:
    """The 10 of "die x 10" or "10 x die"."""
    factors = [factor.strip() for factor in re.split(r"[xX×*]", cells.text("damage"))]
    for die, number in (factors, factors[::-1]) if len(factors) == 2 else ():
        if cells.vocabulary.term(die, ["die"]) and 1 <= (as_number(number) or 0) <= MOST_PER_PIP:
            return as_number(number)
    return None


def _cost(cells: Cells) -> int:
    """Such as "2 Sportivo + 1 Qualsiasi". "0" is a free attack."""
    how = Text('Write it like "2 Sportivo + 1 Qualsiasi", or "0".')
    written = cells.required("cost", how)
    if not written or as_number(written) == 0:
        return 0
    counts = [0] * len(terms.COST_TYPES)
    for part in re.split(r"[+;]|(?<![0-9]),|,(?![0-9])", written):
        count, word = _count_and_word(part.strip(), cells)
        kind = cells.vocabulary.term(word, terms.COST_TYPES)
        if kind is not None:
            counts[terms.COST_TYPES.index(kind)] += count
        elif word[:1].isalpha():
            cells.complain("cost", not_a(word, A_TYPE), cells.vocabulary.suggestion(word, terms.COST_TYPES))
        else:
            cells.complain("cost", not_a(written, Text("a cost")), how)
            return 0
    if sum(counts) > MOST_COST:
        cells.complain("cost", Text("An attack costs at most {n} Materiali.", n=MOST_COST))
        return 0
    return sum(count * materiali.one(kind) for kind, count in enumerate(counts))


def _count_and_word(part: str, cells: Cells) -> tuple[int, str]:
    """Of "2 Sportivo", "2x Sportivo", "Sportivo x2" or "Sportivo"."""
    count = r"(?P<count>[0-9]{1,3})(?:[.,]0)?"
    for pattern in (rf"{count} ?(?:[xX] |× ?)?(?P<word>.+)", rf"(?P<word>.+) [xX×] ?{count}"):
        if (found := re.fullmatch(pattern, part)) and not cells.vocabulary.term(part, terms.COST_TYPES):
            return int(found["count"]), found["word"]
    return 1, part
