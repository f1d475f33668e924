"""Barndomen in a classroom: how each table is doing, and a deal threat by threat for the talk afterwards."""

from dataclasses import dataclass, field
from typing import Final, Literal

from ludoteca.core.events import Json
from ludoteca.core.match import Match
from ludoteca.core.text import Text
from ludoteca.games.barndomen.game import Barndomen
from ludoteca.rooms.room import Outcome, Round
from ludoteca.rooms.room_rules import RoomRules

MOST_SINGLED_OUT: Final = 3

Fate = Literal["eliminated", "missed", "unfinished"]


class BarndomenRoomRules(RoomRules):
    formats = ("same_deal", "own_deals")
    columns = (Text("Rounds"), Text("Children safe"), Text("Threats eliminated"), Text("Threats missed"))

    def progress(self, view: Json, sealed: bool) -> Json:
        """Of a shared deal only counts are told, since a threat is still to come at other tables."""
        children = view["children"]
        return {
            "children_safe": sum(child["safe"] for child in children),
            "threats_needed": sum(sum(child["printed_needs"].values()) for child in children),
            "threats_placed": sum(len(child["under"]) for child in children),
            "threat": None if sealed else view["threat"],
        }

    def facts(self, match: Match) -> Json:
        met = []
        for event in match.events_seen_by(None):
            if event["kind"] == "threat":
                met.append({"threat": event["card"], "fate": "unfinished"})
            elif event["kind"] in ("eliminated", "missed"):
                met[-1] = {"threat": event["card"], "fate": event["kind"]}
        children = match.state.view(None).to_dict()["children"]
        return {"children_safe": sum(child["safe"] for child in children), "encounters": met}

    def cards(self, game: Barndomen, language: str) -> Json:
        return game.card_list(language)

    def comparison(self, round: Round) -> Json:
        threats = compare(round)
        return {"threats": threats, "hardest": hardest(threats)}

    def cells(self, outcome: Outcome, cards: Json) -> list[str | float]:
        threats = [
            ", ".join(
                cards[met["threat"]]["name"] for met in outcome.facts["encounters"] if met["fate"] == fate
            )
            for fate in ("eliminated", "missed")
        ]
        return [outcome.turn, outcome.facts["children_safe"], *threats]


@dataclass
class ThreatResult:
    threat: str
    # By table number, how each meeting went. A threat that was missed can come back.
    fates: dict[int, list[Fate]] = field(default_factory=dict)

    def at_table(self, number: int) -> Fate | Literal["both", "unmet"]:
        fates = self.fates.get(number, [])
        return "both" if "eliminated" in fates and "missed" in fates else fates[0] if fates else "unmet"

    def tables_that(self, fate: Fate) -> int:
        return sum(fate in fates for fates in self.fates.values())


def compare(round: Round) -> list[ThreatResult]:
    """In the order in which the threats came. Nothing while a table plays: they are its future."""
    if not round.is_complete:
        return []
    meetings = [
        (turn, room_table.number, encounter)
        for room_table in round.tables
        if room_table.counts and room_table.outcome
        for turn, encounter in enumerate(room_table.outcome.facts.get("encounters", ()))
    ]
    results: dict[str, ThreatResult] = {}
    for _turn, table, encounter in sorted(meetings, key=lambda meeting: meeting[:2]):
        result = results.setdefault(encounter["threat"], ThreatResult(encounter["threat"]))
        result.fates.setdefault(table, []).append(encounter["fate"])
    return list(results.values())


def hardest(results: list[ThreatResult]) -> list[ThreatResult]:
    """The threats that most tables missed, if they are few enough to stand out."""
    most = max((result.tables_that("missed") for result in results), default=0)
    found = [result for result in results if result.tables_that("missed") == most > 1]
    return found if len(found) <= MOST_SINGLED_OUT else []
