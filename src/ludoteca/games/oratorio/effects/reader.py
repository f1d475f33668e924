"""A line of the effect language as words, read from the left with a way back."""

import re
from collections.abc import Iterable, Sequence
from itertools import takewhile
from typing import Final

from ludoteca.core.errors import BadCards
from ludoteca.core.spelling import folded
from ludoteca.core.text import Text, did_you_mean, joined, nearest
from ludoteca.games.oratorio.effects.words import SPELLINGS
from ludoteca.sheets.vocabulary import Vocabulary

MOST_WORDS_IN_A_TERM: Final = 8


class BadEffect(BadCards):
    """The cause alone; the card sheet adds the file, the row and the column."""

    def __init__(self, cause: Text, suggestion: Text | str = "") -> None:
        super().__init__(joined(cause, suggestion))
        self.cause = cause
        self.suggestion = suggestion


class NoMatch(Exception):
    """This reading does not fit; another one may."""


class Reader:
    """Remembers what would have fitted at the furthest word reached, which is where the mistake is."""

    def __init__(self, line: str, vocabulary: Vocabulary) -> None:
        self._written: list[str] = re.findall(r"[0-9]+(?:[.,]0\b)?|[^\W0-9]+|\S", line)
        self._words = [SPELLINGS.get(word.casefold(), word.casefold()) for word in self._written]
        self._vocabulary = vocabulary
        self.at = 0
        self._furthest = 0
        self._expected: dict[str, Text | str] = {}

    def accept(self, phrase: str) -> bool:
        start = self.at
        for word in phrase.split():
            if self._peek() != word:
                self._wanted(word)
                self.at = start
                return False
            self.at += 1
        return True

    def expect(self, phrase: str) -> None:
        if not self.accept(phrase):
            raise NoMatch

    def one_of(self, phrases: Iterable[str]) -> str | None:
        return next((phrase for phrase in phrases if self.accept(phrase)), None)

    def expect_one_of(self, phrases: Iterable[str]) -> str:
        phrase = self.one_of(phrases)
        if phrase is None:
            raise NoMatch
        return phrase

    def term(self, options: Sequence[str]) -> str | None:
        """One of the game's terms, in any language, or a Materiale by its own name. The longest wins."""
        ahead = self._written[self.at : self.at + MOST_WORDS_IN_A_TERM]
        words = list(takewhile(lambda word: word not in ":;,|", ahead))
        for length in range(len(words), 0, -1):
            if words[length - 1].isalnum() and (
                found := self._vocabulary.term("".join(words[:length]), options)
            ):
                self.at += length
                return found
        for option in options:
            self._wanted(self._vocabulary.spellings[option][0])
        return None

    def expect_term(self, options: Sequence[str]) -> str:
        found = self.term(options)
        if found is None:
            raise NoMatch
        return found

    def number(self, least: int, most: int, default: int | None = None) -> int:
        digits = re.match("[0-9]+", self._peek())
        if digits is None:
            self._wanted("N", Text("a number"))
            if default is None:
                raise NoMatch
            return default
        if not least <= int(digits[0]) <= most:
            how = Text("Write a whole number from {least} to {most}.", least=least, most=most)
            raise BadEffect(Text("{value} is out of range.", value=digits[0]), how)
        self.at += 1
        return int(digits[0])

    def expect_end(self) -> None:
        if self._peek():
            self._wanted("", Text("the end of the effect"))
            raise NoMatch

    def complaint(self) -> BadEffect:
        before = " ".join(self._written[max(0, self._furthest - 3) : self._furthest])
        where = Text('after "{words}"', words=before) if before else Text("at the start")
        options = Text("Go on with: {options}.", options=joined(*self._expected.values(), between=", "))
        if self._furthest == len(self._written):
            return BadEffect(Text("Something is missing {where}.", where=where), options)
        word = self._written[self._furthest]
        words = (option for option, shown in self._expected.items() if option == shown)
        # With another first letter it is another word: one who writes "deal" does not mean "heal".
        near = nearest(word, (option for option in words if folded(option[0]) == folded(word[0])))
        prose = Text("For an effect that the language cannot say, use a free_text column.")
        example = Text('An effect is written like "damage an enemy 20; draw 1".')
        how = joined(did_you_mean(near) if near else options, *(() if before else (example, prose)))
        return BadEffect(Text('"{word}" is not understood {where}.', word=word, where=where), how)

    def _peek(self) -> str:
        return self._words[self.at] if self.at < len(self._words) else ""

    def _wanted(self, word: str, shown: Text | None = None) -> None:
        if self.at > self._furthest:
            self._furthest, self._expected = self.at, {}
        if self.at == self._furthest:
            self._expected[word] = shown or (word if word[0].isalpha() else f'"{word}"')
