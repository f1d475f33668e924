"""From a line to its tree, and back. Of the forms that fit at a place, the longest counts."""

import functools
import re
from typing import Any, Final

from ludoteca.core.text import Text
from ludoteca.games.oratorio.effects.grammar import FORMS, LISTS, NAME, TERMS
from ludoteca.games.oratorio.effects.reader import BadEffect, Lexicon, Reader, known_words
from ludoteca.games.oratorio.effects.syntax import NUMBER, Form, ListOf, Node, Slot, nodes_in
from ludoteca.games.oratorio.vocabulary import VOCABULARY
from ludoteca.sheets.cells import too_long

MAX_LENGTH: Final = 500
OUR_WORDS: Final = Lexicon(VOCABULARY)


def parse(line: str, lexicon: Lexicon = OUR_WORDS, symbol: str = "EFFECT") -> Any:
    """A list of abilities. Raises `BadEffect`. Whether they suit their card is for `builder.py` to say."""
    if len(line) > MAX_LENGTH:
        raise BadEffect(too_long(line, MAX_LENGTH))
    if not line.strip():
        return []
    # Only a complaint needs to know of every form that was expected.
    for tries_every_form in (False, True):
        reader = Reader(line, lexicon)
        tree = _Parser(reader, tries_every_form).read(symbol)
        if tree is not None:
            reader.accept(".")
            if reader.is_at_the_end():
                _check_sizes(tree, symbol)
                return tree
    raise reader.complaint()


@functools.lru_cache(maxsize=2048)
def _forms_that_may_begin(symbol: str, word: str) -> list[Form]:
    firsts = ((form, form.items[0]) for form in FORMS[symbol])
    return [
        form
        for form, first in firsts
        if isinstance(first, Slot) or first[0] == "[" or known_words(first)[0] == word
    ]


def _check_sizes(tree: Any, symbol: str = "EFFECT") -> None:
    """Apart from the parsing, where a number that is too large for one form may fit another."""
    _check_length(tree, symbol)
    for node in nodes_in(tree):
        for slot in node.form.slots:
            value = node[slot.key]
            _check_length(value, slot.symbol)
            if slot.symbol == NUMBER and value is not None and not slot.least <= value <= slot.most:
                how = Text("Write a whole number from {least} to {most}.", least=slot.least, most=slot.most)
                raise BadEffect(Text("{value} is out of range.", value=value), how)


def _check_length(value: Any, symbol: str) -> None:
    if symbol not in LISTS or not value or LISTS[symbol].least <= len(value) <= LISTS[symbol].most:
        return
    most = LISTS[symbol].most
    if symbol == "EFFECT":
        raise BadEffect(Text("A card has at most {n} abilities.", n=most))
    if symbol == "OPTIONS":
        raise BadEffect(Text('A choice has from 2 to {n} options, with "or" between them.', n=most))
    raise BadEffect(Text("An ability has at most {n} steps.", n=most))


class _Parser:
    """Each method gives None, and leaves the reader where it was, if the words do not fit."""

    def __init__(self, reader: Reader, tries_every_form: bool) -> None:
        self._tries_every_form = tries_every_form
        self._reader = reader
        # Forms share their beginnings, which would otherwise be read again for each level of nesting.
        self._found: dict[tuple[str, int], tuple[Any, int]] = {}

    def read(self, symbol: str) -> Any:
        reader, start = self._reader, self._reader.at
        if (symbol, start) not in self._found:
            value = self._read_afresh(symbol)
            self._found[symbol, start] = value, start if value is None else reader.at
        value, reader.at = self._found[symbol, start]
        return value

    def _read_afresh(self, symbol: str) -> Any:
        reader = self._reader
        if symbol == NUMBER:
            return reader.number()
        if symbol == NAME:
            return reader.name()
        if symbol in TERMS:
            return reader.term(TERMS[symbol])
        if symbol in LISTS:
            return self._list(LISTS[symbol])
        start, end, longest = reader.at, reader.at, None
        for form in FORMS[symbol] if self._tries_every_form else _forms_that_may_begin(symbol, reader.peek()):
            reader.at = start
            if (node := self._node(form)) is not None and reader.at > end:
                longest, end = node, reader.at
        reader.at = end
        return longest

    def _list(self, listed: ListOf) -> list[Any] | None:
        items: list[Any] = []
        while (item := self._slot(listed.symbol, listed.between if items else "", "")) is not None:
            items.append(item)
        return items or None

    def _node(self, form: Form) -> Node | None:
        parts = {}
        for item in form.items:
            if isinstance(item, Slot):
                parts[item.key] = self._slot(item.symbol, item.before, item.after)
                if parts[item.key] is None and not item.optional:
                    return None
            elif item[0] == "[":
                self._reader.accept(item[1:-1])
            elif not self._reader.accept(item):
                return None
        return Node(form, parts)

    def _slot(self, symbol: str, before: str, after: str) -> Any:
        reader, start = self._reader, self._reader.at
        if reader.accept(before) and (value := self.read(symbol)) is not None and reader.accept(after):
            return value
        reader.at = start
        return None


def write(tree: Any, symbol: str = "EFFECT") -> str:
    """The line that reads as this tree."""
    line = re.sub(r" (?=[,:;])|(?<=[+-]) (?=[0-9{])|(?<=die [0-9]) (?=[+-])", "", _written(tree, symbol))
    return re.sub(r"\ba (?=[AEIaei])", "an ", line.replace("non - ", "non-"))


def _written(value: Any, symbol: str) -> str:
    if symbol in LISTS:
        return f" {LISTS[symbol].between} ".join(_written(item, LISTS[symbol].symbol) for item in value)
    if not isinstance(value, Node):
        return f'"{value}"' if symbol == NAME else str(value).capitalize()
    words = []
    for item in value.form.items:
        if not isinstance(item, Slot):
            words.append("" if item[0] == "[" else item)
        elif value[item.key] is not None:
            words += [item.before, _written(value[item.key], item.symbol), item.after]
    return " ".join(filter(None, words))
