"""How much of the log a page has, so that it is told only the rest, also when it connects again."""

import orjson

from ludoteca.core.match import Match
from ludoteca.pages.pieces import digest


class LogSent:
    """`mark` changes with the seat, the language and the names, and in a game put back from a backup."""

    def __init__(self, language: str) -> None:
        self.mark = ""
        self._language = language
        self._entries = 0
        self._told_to: tuple[int | None, list[str]] | None = None

    def go_on_from(self, entries: int, mark: str) -> None:
        """For a page that has kept its log. These were in its last message."""
        self._entries, self.mark = entries, mark

    def renew(self, match: Match, seat: int | None, names: list[str]) -> int | None:
        """Notes that the page gets all there is. Gives the entries that it had, or `None` to begin anew."""
        had, was_told_to, self._told_to = self._entries, self._told_to, (seat, names)
        holds = was_told_to == self._told_to if was_told_to else self.mark == self._mark_of(match, seat)
        self._entries = len(match.entries)
        self.mark = self._mark_of(match, seat)
        return had if holds else None

    def _mark_of(self, match: Match, seat: int | None) -> str:
        """From what the seat has seen. A checksum would rest on secrets."""
        last = match.entries[self._entries - 1 : self._entries]
        seen = [[event.seen_by(seat) for event in entry.events] for entry in last]
        return digest(orjson.dumps([self._language, self._told_to, seen]))
