"""Barndomen's part of My record. Its badges are for how the team played, never for the children."""

from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import Final

from ludoteca.core.events import Event
from ludoteca.core.text import Text
from ludoteca.games.barndomen.engine.board import SEATS
from ludoteca.games.barndomen.game import Barndomen
from ludoteca.games.barndomen.terms import by_category
from ludoteca.play.table_config import TableConfig
from ludoteca.progress.badges import Badge, RecordRules

IN_A_ROW: Final = 8
SETBACKS: Final = 3
SET_TITLES: Final = {
    "gentle": Text("Gentle"),
    "standard": Text("Standard"),
    "hard": Text("Hard"),
    "missions": Text("Missions"),
}


class BarndomenRecordRules(RecordRules):
    badges = (
        Badge("win", "🤝", Text("All the way"), Text("Win a game.")),
        Badge("exact", "🎯", Text("Nothing wasted"), Text("Help to pay a threat exactly.")),
        Badge(
            "exact-by-all",
            "🧩",
            Text("Three minds, one plan"),
            Text("Pay a threat exactly, with cards from all three."),
        ),
        Badge("in-a-row", "🔗", Text("Steady hands"), Text("Eliminate {n} threats in a row.", n=IN_A_ROW)),
        Badge(
            "comeback",
            "🌱",
            Text("Never give up"),
            Text("Win after missing {n} threats in a row.", n=SETBACKS),
        ),
        Badge("second-try", "🔁", Text("Second try"), Text("Bring a threat back, and eliminate it.")),
        Badge("last-threat", "⏳", Text("To the very end"), Text("Win on the last threat of the pile.")),
        Badge("together", "👫", Text("Without a word"), Text("Win together with another person.")),
    )

    def earned(self, game: Barndomen, events: Sequence[Event], seat: int, config: TableConfig) -> set[str]:
        needs = {threat.face.id: by_category(threat.needs) for threat in game.cards.threats}
        won, earned = events[-1].facts["scores"][seat] == 1, set()
        givers, returned, outcomes = set[int | None](), list[str](), []
        for event in events:
            facts = event.facts
            if event.kind == "round":
                givers = set()
            elif event.kind == "committed" and (facts["open"] or facts["hidden"]):
                givers.add(event.seat)
            elif event.kind == "returned":
                returned.append(facts["card"])
            elif event.kind in ("eliminated", "missed"):
                outcomes.append(event.kind)
            if event.kind == "eliminated":
                if facts["totals"] == needs[facts["card"]] and seat in givers:
                    earned |= {"exact", "exact-by-all"} if len(givers) == SEATS else {"exact"}
                # What is brought back lies under the whole pile.
                if len(outcomes) > len(game.cards.threat_deck):
                    earned.add("second-try")
        runs = [(kind, len(list(run))) for kind, run in groupby(outcomes)]
        done = {
            "win": won,
            "in-a-row": any(kind == "eliminated" and length >= IN_A_ROW for kind, length in runs),
            "comeback": won and any(kind == "missed" and length >= SETBACKS for kind, length in runs),
            "last-threat": won and len(outcomes) == len(game.cards.threat_deck) + len(returned),
            "together": won and config.among_people,
        }
        return earned | {badge for badge, is_done in done.items() if is_done}

    def deck_name(self, game: Barndomen, seat: int, own_decks: Mapping[str, Mapping[str, int]]) -> str:
        return game.sheet.name

    def deck_title(self, name: str) -> Text | str:
        return SET_TITLES.get(name, name)
