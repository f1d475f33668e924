"""The lines of a deck list that name no card: section headings, totals and a spreadsheet's header row."""

import re
from typing import Final

from ludoteca.core.spelling import folded
from ludoteca.games.oratorio import terms


def _words(*languages: str) -> frozenset[str]:
    return frozenset(folded(word) for words in languages for word in words.split(","))


# Only known words are headings: anything else may be a misspelt card.
_SECTIONS: Final = frozenset((*terms.KINDS, *terms.CARICHE, *terms.RUOLI)) | _words(
    "animatori, materiali, giochi, luoghi, temi, imprevisti, reazioni, responsabili",
    "bassa manovalanza, altro",
    "leader, leaders, youth leaders, material, materials, supplies, game, games, activities, place, places",
    "location, locations, building, buildings, theme, themes, event, events, surprise, surprises, reactions",
    "bosses, helpers, other, others",
    "ledare, lek, lekar, spel, aktiviteter, plats, platser, byggnader, teman, händelse, händelser",
    "överraskning, överraskningar, reaktioner, övrigt, övriga",
)
_DECKS: Final = _words(
    "mazzo, lista, lista del mazzo",
    "deck, main, main deck, maindeck, deck list, decklist",
    "kortlek, leklista",
)
_TOTALS: Final = _words(
    "totale, totale carte, carte, somma", "total, total cards, cards, sum", "totalt, summa, kort, antal kort"
)
_COUNT_COLUMNS: Final = _words(
    "quantità, qtà, copie", "count, quantity, qty, copies, amount", "antal, st, exemplar, kopior"
)
# Beside a count column, these number the rows or the cards.
_NUMBER_COLUMNS: Final = _words("numero, n, n., nr, number, #")
_NAME_COLUMNS: Final = _words(
    "nome, carta, nome carta, nome della carta", "name, card, card name, cardname", "namn, kort, kortnamn"
)

_ORNAMENT: Final = " []()<>=*_~:-"
_TALLY: Final = re.compile(
    r"(?<=\w)[ :=(\[\]-]+\d{1,4}(?:[.,]0+)?(?: ?/ ?\d+)?(?: (?:cards|carte|kort|st))?$"
)
_LEADING_TALLY: Final = re.compile(r"\d{1,4}(?:[.,]0+)? ")


def heading_word(line: str) -> str | None:
    """The word of a heading such as `[Luoghi]`, `Animatori (20)`, `Totale: 50` or `Deck: My best`."""
    text = folded(line).strip(_ORNAMENT)
    word = _TALLY.sub("", text).strip(_ORNAMENT)
    if word in _SECTIONS or word in _DECKS or word in _TOTALS:
        return word
    if (tally := _LEADING_TALLY.match(text)) and text[tally.end() :] in _TOTALS:
        return text[tally.end() :]
    label, _, title = text.partition(": ")
    return label if label in _DECKS and not re.search(r"\d", title) else None


def header_columns(cells: list[str]) -> tuple[int, int] | None:
    """Where a header row puts the count and the name."""
    titles = [folded(cell).strip(_ORNAMENT) for cell in cells]
    counts = [place for place, title in enumerate(titles) if title in _COUNT_COLUMNS]
    counts = counts or [place for place, title in enumerate(titles) if title in _NUMBER_COLUMNS]
    names = [place for place, title in enumerate(titles) if title in _NAME_COLUMNS]
    names = names or [place for place, title in enumerate(titles) if title == "id"]
    return (counts[0], names[0]) if len(counts) == len(names) == 1 else None
