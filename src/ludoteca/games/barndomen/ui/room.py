"""A deal of Barndomen, threat by threat, for the talk afterwards."""

from dataclasses import dataclass, field
from typing import Final, Literal

from ludoteca.rooms.room import Fate, Round

MOST_SINGLED_OUT: Final = 3


@dataclass
class ThreatStory:
    threat: str
    # By table number, how each meeting went. A threat that was missed can come back.
    fates: dict[int, list[Fate]] = field(default_factory=dict)

    def at_table(self, number: int) -> Fate | Literal["both", "unmet"]:
        fates = self.fates.get(number, [])
        return "both" if "eliminated" in fates and "missed" in fates else fates[0] if fates else "unmet"

    def tables_that(self, fate: Fate) -> int:
        return sum(fate in fates for fates in self.fates.values())


def compare(round: Round) -> list[ThreatStory]:
    """In the order in which the threats came. Nothing while a table plays: they are its future."""
    if not round.is_complete:
        return []
    meetings = [
        (turn, sitting.number, encounter)
        for sitting in round.sittings
        if sitting.counts and sitting.outcome
        for turn, encounter in enumerate(sitting.outcome.encounters)
    ]
    stories: dict[str, ThreatStory] = {}
    for _turn, table, encounter in sorted(meetings, key=lambda meeting: meeting[:2]):
        story = stories.setdefault(encounter.threat, ThreatStory(encounter.threat))
        story.fates.setdefault(table, []).append(encounter.fate)
    return list(stories.values())


def hardest(stories: list[ThreatStory]) -> list[ThreatStory]:
    """The threats that most tables missed, if they are few enough to stand out."""
    most = max((story.tables_that("missed") for story in stories), default=0)
    found = [story for story in stories if story.tables_that("missed") == most > 1]
    return found if len(found) <= MOST_SINGLED_OUT else []
