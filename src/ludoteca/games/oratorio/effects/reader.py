"""A line of the effect language as words, read from the left with a way back."""

import re
from collections.abc import Iterable

from ludoteca.core.errors import BadCards
from ludoteca.core.text import did_you_mean, nearest
from ludoteca.games.oratorio.effects.words import SPELLINGS


class BadEffect(BadCards):
    """The cause alone; the card sheet adds the file, the row and the column."""


class NoMatch(Exception):
    """This reading does not fit; another one may."""


class Reader:
    """Remembers what would have fitted at the furthest word reached, which is where the mistake is."""

    def __init__(self, line: str) -> None:
        self._written: list[str] = re.findall(r"[0-9]+|[^\W0-9]+|\S", line)
        self._words = [SPELLINGS.get(word.casefold(), word.casefold()) for word in self._written]
        self.at = 0
        self._furthest = 0
        self._expected: dict[str, None] = {}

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

    def number(self, least: int, most: int, default: int | None = None) -> int:
        word = self._peek()
        if not (word.isascii() and word.isdecimal()):
            self._wanted("a number")
            if default is None:
                raise NoMatch
            return default
        if not least <= int(word) <= most:
            raise BadEffect(f"{word} is out of range here. Use a number from {least} to {most}.")
        self.at += 1
        return int(word)

    def expect_end(self) -> None:
        if self._peek():
            self._wanted("the end of the effect")
            raise NoMatch

    def complaint(self) -> BadEffect:
        before = " ".join(self._written[max(0, self._furthest - 3) : self._furthest])
        where = f'after "{before}"' if before else "at the start"
        options = f"Go on with: {', '.join(self._expected)}."
        if self._furthest == len(self._written):
            return BadEffect(f"Something is missing {where}. {options}")
        word = self._written[self._furthest]
        near = nearest(word, self._expected)
        return BadEffect(f'"{word}" is not understood {where}. {did_you_mean(near) if near else options}')

    def _peek(self) -> str:
        return self._words[self.at] if self.at < len(self._words) else ""

    def _wanted(self, word: str) -> None:
        if self.at > self._furthest:
            self._furthest, self._expected = self.at, {}
        if self.at == self._furthest:
            self._expected[word] = None
