"""Badges, and a game's part of a player's record."""

from collections.abc import Mapping, Sequence
from typing import Any, Final, NamedTuple

from ludoteca.core.events import Event
from ludoteca.core.match import Match
from ludoteca.core.registry import spec_of
from ludoteca.core.text import Text
from ludoteca.play.table_config import TableConfig


class Badge(NamedTuple):
    # It is stored with results, so it never changes.
    id: str
    picture: str
    title: Text
    how: Text


class RecordRules:
    """The defaults suit a game with no decks and no badges."""

    badges: Sequence[Badge] = ()

    def earned(self, game: Any, events: Sequence[Event], seat: int, config: TableConfig) -> set[str]:
        """The ids of the badges that a seat earned in a game that is over."""
        return set()

    def deck_name(self, game: Any, seat: int, own_decks: Mapping[str, Mapping[str, int]]) -> str:
        """What the seat played with, or "" if it has no name. A game with no decks gives its card set."""
        return str(game.setup()["cards"]["name"])

    def deck_title(self, name: str) -> Text | str:
        return name


NO_BADGES: Final = RecordRules()


def record_rules(game: str) -> RecordRules:
    return spec_of(game).record_rules or NO_BADGES


def badges_earned(match: Match, config: TableConfig, seat: int) -> list[Badge]:
    """There are none for an exercise, or for a seat that a bot has helped out."""
    if config.exercise or not config.is_recorded:
        return []
    entries, rules = match.standing_entries(), record_rules(match.game.name)
    if any(entry.seat == seat and entry.by_stand_in for entry in entries):
        return []
    events = [*match.opening, *(event for entry in entries for event in entry.events)]
    earned = rules.earned(match.game, events, seat, config)
    return [badge for badge in rules.badges if badge.id in earned]
