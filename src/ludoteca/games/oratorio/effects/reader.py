"""A line of the effect language as words, read from the left with a way back."""

import difflib
import functools
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import takewhile
from typing import Final, NamedTuple

from ludoteca.core.errors import BadCards
from ludoteca.core.spelling import folded
from ludoteca.core.text import Text, Words, did_you_mean, joined, nearest
from ludoteca.games.oratorio import terms
from ludoteca.sheets.vocabulary import Vocabulary, key

MOST_WORDS_IN_A_TERM: Final = 8
QUOTES: Final = '"“”«»„'
WORD: Final = re.compile(rf"[{QUOTES}][^{QUOTES}]+[{QUOTES}]|[0-9]+(?:[.,]0\b)?|[^\W0-9]+|\S")
# Plurals and other forms that read better, and the word that the grammar knows them by.
SPELLINGS: Final = {
    **{
        "an": "a",
        "another": "other",
        "×": "x",
        "*": "x",
        "−": "-",
        "–": "-",
        "dado": "die",
        "tärning": "die",
    },
    **{"cards": "card", "turns": "turn", "friends": "friend", "enemies": "enemy", "animatori": "animatore"},
    **{"materiali": "materiale", "luoghi": "luogo", "giochi": "gioco", "imprevisti": "imprevisto"},
}


class NamedCard(NamedTuple):
    id: str
    name: Words
    kind: str


@dataclass(frozen=True)
class Lexicon:
    """The words of one set: its terms, and its cards by id and by the `key` of each name."""

    vocabulary: Vocabulary
    cards: Mapping[str, NamedCard] = field(default_factory=dict)


def words_of(line: str) -> list[str]:
    return WORD.findall(re.sub(r"(?i)(?<=opponent)['’]s\b", "", line))


@functools.cache
def known_words(phrase: str) -> list[str]:
    return [_as_known(word) for word in words_of(phrase)]


def _as_known(word: str) -> str:
    return SPELLINGS.get(word.casefold(), word.casefold())


class BadEffect(BadCards):
    """The cause alone; the card sheet adds the file, the row and the column."""

    def __init__(self, cause: Text, suggestion: Text | str = "") -> None:
        super().__init__(joined(cause, suggestion))
        self.cause = cause
        self.suggestion = suggestion


class Reader:
    """Remembers what would have fitted at the furthest word reached, which is where the mistake is."""

    def __init__(self, line: str, lexicon: Lexicon) -> None:
        self._written = words_of(line)
        self._words = [_as_known(word) for word in self._written]
        self._vocabulary = lexicon.vocabulary
        self._cards = lexicon.cards
        self.at = 0
        self._furthest = 0
        self._expected: dict[str, Text | str] = {}

    def accept(self, phrase: str) -> bool:
        start = self.at
        for word in known_words(phrase):
            if self.peek() != word and not self._is_at_the_kind(word):
                self._wanted(word)
                self.at = start
                return False
            self.at += 1
        return True

    def _is_at_the_kind(self, word: str) -> bool:
        """A kind of card may be in any language also where a form has it as a fixed word."""
        return word in terms.KINDS and self._vocabulary.term(self.peek(), [word]) is not None

    def name(self) -> str | None:
        """The id of a card that is named in quotes."""
        if len(written := self.peek()) < 3 or written[0] not in QUOTES:
            self._wanted("NAME", Text("a card’s name in quotes"))
            return None
        card = self._cards.get(written[1:-1]) or self._cards.get(key(written))
        if card is None:
            name = self._written[self.at][1:-1]
            near = nearest(
                name, (word for one in self._cards.values() for word in one.name.by_language.values())
            )
            raise BadEffect(
                Text('No card of this set is called "{name}".', name=name), did_you_mean(near) if near else ""
            )
        self.at += 1
        return card.id

    def term(self, options: Sequence[str]) -> str | None:
        """One of the game's terms, in any language, or a Materiale by its own name. The longest wins."""
        ahead = self._written[self.at : self.at + MOST_WORDS_IN_A_TERM]
        words = list(takewhile(lambda word: word not in ":;,|", ahead))
        for length in range(len(words), 0, -1):
            word = "".join(words[:length])
            if words[length - 1].isalnum() and (found := self._vocabulary.term(word, options)):
                self.at += length
                # A Materiale may be named like a Ruolo, and a Magazzino holds only the former.
                types = [
                    kind for kind in terms.MATERIALI if kind in options and self._is_before_a_magazzino()
                ]
                return self._vocabulary.term(word, types) or found
        for option in options:
            self._wanted(self._vocabulary.spellings[option][0])
        return None

    def _is_before_a_magazzino(self) -> bool:
        return self.peek() in ("in", "into") and "magazzino" in self._words[self.at : self.at + 3]

    def number(self) -> int | None:
        if (digits := re.match("[0-9]+", self.peek())) is None:
            self._wanted("N", Text("a number"))
            return None
        self.at += 1
        return int(digits[0])

    def is_at_the_end(self) -> bool:
        if self.peek():
            self._wanted("", Text("the end of the effect"))
        return not self.peek()

    def complaint(self) -> BadEffect:
        before = " ".join(self._written[max(0, self._furthest - 3) : self._furthest])
        where = Text('after "{words}"', words=before) if before else Text("at the start")
        options = Text("Go on with: {options}.", options=joined(*self._expected.values(), between=", "))
        if self._furthest == len(self._written):
            return BadEffect(Text("Something is missing {where}.", where=where), options)
        word = self._written[self._furthest]
        words = (option for option, shown in self._expected.items() if option == shown)
        # One who writes "deal" means neither "heal" nor "delay".
        alike = (one for one in words if folded(one[0]) == folded(word[0]))
        near = next(iter(difflib.get_close_matches(folded(word), list(alike), n=1, cutoff=0.7)), None)
        prose = Text("For an effect that the language cannot say, use a free_text column.")
        example = Text('An effect is written like "damage an enemy 20; draw 1".')
        how = joined(did_you_mean(near) if near else options, *(() if before else (example, prose)))
        return BadEffect(Text('"{word}" is not understood {where}.', word=word, where=where), how)

    def peek(self) -> str:
        return self._words[self.at] if self.at < len(self._words) else ""

    def _wanted(self, word: str, shown: Text | None = None) -> None:
        if self.at > self._furthest:
            self._furthest, self._expected = self.at, {}
        if self.at == self._furthest:
            self._expected[word] = shown or (word if word[0].isalpha() else f'"{word}"')
