"""A player's results in one game, added up for My record."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from typing import Final, NamedTuple

from ludoteca.bots import BOTS
from ludoteca.core.text import Text
from ludoteca.progress.badges import Badge, record_rules
from ludoteca.progress.results import Result

PEOPLE: Final = Text("Other people")
# The key of a row that no deck can share, as no name has a line break.
APART: Final = "\n"
# By the first part of `started_from`, what a deck with no name of its own is called.
DECKS_FROM: Final = {"campaigns": Text("Campaign deck"), "drafts": Text("Drafted deck")}
OTHER_DECKS: Final = Text("Other decks")


class Tally(NamedTuple):
    won: int
    drawn: int
    lost: int

    @classmethod
    def of(cls, results: Sequence[Result]) -> "Tally":
        scores = Counter(result.score for result in results)
        return cls(scores[1], scores[0.5], scores[0])


class GameRecord:
    """Decks and rivals are listed with those played most first."""

    def __init__(self, game: str, results: Sequence[Result]) -> None:
        self._results = [result for result in results if result.game == game and not result.exercise]
        self._rules = record_rules(game)
        self.total = Tally.of(self._results)

    @property
    def badges(self) -> list[tuple[Badge, int]]:
        """With the number of games in which each was earned. Those that were come first."""
        earned = Counter(badge for result in self._results for badge in result.badges)
        return sorted(((each, earned[each.id]) for each in self._rules.badges), key=lambda pair: not pair[1])

    @property
    def by_level(self) -> list[tuple[str, Tally]]:
        """From the easiest up, and then people."""
        places = {level: place for place, level in enumerate(BOTS)}
        return sorted(self._by(lambda result: result.level), key=lambda row: places.get(row[0], len(places)))

    @property
    def by_deck(self) -> list[tuple[Text | str, Tally]]:
        titles = {APART + page: title for page, title in DECKS_FROM.items()}

        def key(result: Result) -> str:
            page = APART + result.started_from[1:].partition("/")[0]
            return result.deck or (page if page in titles else "")

        return [(titles.get(name) or self._title(name), tally) for name, tally in self._by(key)]

    @property
    def by_rival(self) -> list[tuple[Text | str, Tally]]:
        rivals = self._by(lambda result: result.rival if result.level else APART)
        return [(PEOPLE if name == APART else self._title(name), tally) for name, tally in rivals]

    def _title(self, name: str) -> Text | str:
        return self._rules.deck_title(name) or OTHER_DECKS

    def _by(self, key: Callable[[Result], str]) -> list[tuple[str, Tally]]:
        groups = defaultdict(list)
        for result in self._results:
            groups[key(result)].append(result)
        return [
            (name, Tally.of(group)) for name, group in sorted(groups.items(), key=lambda each: -len(each[1]))
        ]
