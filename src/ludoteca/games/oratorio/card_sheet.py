"""A card set from the rows of its sheet."""

import functools
import json
import re
from collections.abc import Callable
from typing import Final

from ludoteca.core.set_caches import note_loaded, set_cache
from ludoteca.core.text import Text
from ludoteca.games.oratorio import terms
from ludoteca.games.oratorio.effects.builder import build_attack_effect, build_effect
from ludoteca.games.oratorio.effects.parser import parse
from ludoteca.games.oratorio.effects.reader import BadEffect, Lexicon, NamedCard
from ludoteca.games.oratorio.effects.syntax import Node, nodes_in
from ludoteca.games.oratorio.engine import materiali
from ludoteca.games.oratorio.engine.card_set import CardSet
from ludoteca.games.oratorio.engine.cards import (
    ANIMATORE,
    FIRST_CARICA_BIT,
    FIRST_COST_BIT,
    FIRST_PLACE_BIT,
    FIRST_RUOLO_BIT,
    FIRST_TYPE_BIT,
    LUOGO,
    MATERIALE,
    REAZIONE_BIT,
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
from ludoteca.sheets.vocabulary import Vocabulary, key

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
    lexicon = Lexicon(vocabulary, named_cards(sheet, vocabulary))
    read: dict[Card, Cells] = {}
    first_rows: dict[str, Row] = {}
    for row in sheet.rows:
        cells = Cells(row, vocabulary, findings)
        card = _card(cells, lexicon)
        if card.id == "none":
            cells.complain("id", Text('"none" is a word of the moves.'), Text("Give this card another id."))
        cells.claim(card.id, first_rows)
        read[card] = cells
    on_screen = {card: cells for card, cells in read.items() if not str(card.free_text)}
    # An Animatore can be played without its free text. It comes last, so the others keep their numbers.
    on_screen |= {card: cells for card, cells in read.items() if card.kind == ANIMATORE}
    check_deck_is_possible(list(on_screen), sheet.place, findings)
    note_unpayable_attacks(on_screen, findings)

    playable = [card for card, cells in on_screen.items() if cells.sound]
    for index, card in enumerate(playable):
        card.index = index
    cards = CardSet(playable, json.dumps(sheet.to_dict(), ensure_ascii=False), card_set_from_text)
    cards.lexicon = lexicon
    cards.paper_only = [card for card, cells in read.items() if cells.sound and card not in on_screen]
    for card, cells in read.items():
        card.namesakes = cards.namesakes
        cards.namesakes |= {kind: card for kind, row in naming_rows.items() if row is cells.row}
    return cards


def named_cards(sheet: Sheet, vocabulary: Vocabulary) -> dict[str, NamedCard]:
    """What an effect may name, also a card with a bad cell. An id counts before a name."""
    by_name: dict[str, NamedCard] = {}
    by_id: dict[str, NamedCard] = {}
    for row in reversed(sheet.rows):
        cells = Cells(row, vocabulary, Findings())
        name, kind = cells.name(), vocabulary.term(row.text("kind"), terms.KINDS)
        if kind is not None:
            card = by_id[cells.identifier(name)] = NamedCard(cells.identifier(name), name, kind)
            by_name |= {key(word): card for word in name.by_language.values() if key(word)}
    return by_name | by_id


def _card(cells: Cells, lexicon: Lexicon) -> Card:
    kind = cells.choice("kind", terms.KINDS, Text("a kind of card"))
    name = cells.name()
    card = Card(0, cells.identifier(name), kind, name, cells.picture())
    card.flavour, card.free_text = cells.words("text"), cells.free_text()
    if "kind" in cells.failed:
        return card
    if cells.text("effect") or not str(card.free_text):
        card.syntax = _give_effect(
            card, cells, "effect", lexicon, lambda tree: build_effect(tree, kind, lexicon)
        )
    if card.is_reazione():
        card.traits |= 1 << REAZIONE_BIT
    if kind == ANIMATORE:
        _read_animatore(card, cells, lexicon)
    elif kind == MATERIALE:
        rename = Text("To rename a type, give its Materiale that name.")
        card.type = cells.choice("type", terms.MATERIALI, A_TYPE, rename)
        card.traits |= 1 << (FIRST_TYPE_BIT + card.type)
    elif kind == LUOGO:
        card.type = cells.choice("type", terms.PLACES, Text("a type of Luogo"))
        card.traits |= 1 << (FIRST_PLACE_BIT + card.type)
    cells.note_unread()
    return card


def _read_animatore(card: Card, cells: Cells, lexicon: Lexicon) -> None:
    card.carica = cells.choice("carica", terms.CARICHE, Text("a Carica"))
    card.ruolo = cells.choice("ruolo", terms.RUOLI, Text("a Ruolo"))
    card.traits |= 1 << (FIRST_CARICA_BIT + card.carica) | 1 << (FIRST_RUOLO_BIT + card.ruolo)
    card.bs = cells.whole_number("bs", 1, POINTS.most)
    card.attack_name = cells.name("attack")
    card.cost = read_cost(cells)
    card.traits |= card.type_bits() << FIRST_COST_BIT
    per_pip = read_per_pip(cells)
    card.damage_per_pip = per_pip is not None
    by_die = Text('For a die, write it like "die x 10", up to {most}.', most=MOST_PER_PIP)
    card.damage = per_pip or cells.whole_number("damage", 0, POINTS.most, advice=by_die)
    card.attack_syntax = _give_effect(
        card, cells, "attack_effect", lexicon, lambda tree: build_attack_effect(tree, lexicon)
    )


def _give_effect(
    card: Card, cells: Cells, column: str, lexicon: Lexicon, build: Callable[[list[Node]], Effect]
) -> list[Node]:
    try:
        tree: list[Node] = parse(cells.text(column), lexicon)
        card.give(build(tree))
    except BadEffect as error:
        cells.complain(column, error.cause, error.suggestion)
        return []
    card.named |= {one: lexicon.cards[one].name for node in nodes_in(tree) for one in node["ids"] or ()}
    return tree


def read_per_pip(cells: Cells) -> int | None:
    """The 10 of "die x 10" or "10 x die"."""
    factors = [factor.strip() for factor in re.split(r"[xX×*]", cells.text("damage"))]
    for die, number in (factors, factors[::-1]) if len(factors) == 2 else ():
        if cells.vocabulary.term(die, ["die"]) and 1 <= (as_number(number) or 0) <= MOST_PER_PIP:
            return as_number(number)
    return None


def read_cost(cells: Cells) -> int:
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
