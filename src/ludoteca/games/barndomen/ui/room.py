"""Barndomen in a classroom: how each table is doing, and a deal threat by threat for the talk afterwards."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Final, Literal, get_args

from ludoteca.core.events import Json
from ludoteca.core.match import Match
from ludoteca.core.text import Text
from ludoteca.games.barndomen.engine.board import CHILDREN
from ludoteca.games.barndomen.engine.state import BarndomenState
from ludoteca.games.barndomen.game import Barndomen
from ludoteca.rooms.room import Outcome, Round
from ludoteca.rooms.room_rules import RoomRules

MOST_SINGLED_OUT: Final = 3

Fate = Literal["eliminated", "missed", "unfinished"]
# Result codes count on these orders.
FATES: Final = get_args(Fate)
ENDINGS: Final = ("safe", "threats_out", "resigned", "agreed")


class BarndomenRoomRules(RoomRules):
    formats = ("same_deal", "own_deals", "ladder")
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

    def to_numbers(self, outcome: Outcome, dealt: Match) -> list[tuple[int, int]]:
        """The deal tells which threats came, but for those that came back. So most take one bit."""
        met, pile = outcome.facts["encounters"], _threats_in_order(dealt)
        numbers = [
            (ENDINGS.index(outcome.ending), len(ENDINGS)),
            (outcome.facts["children_safe"], CHILDREN + 1),
            (outcome.turn - len(met), 2),
            # A threat comes back only in exchange for another.
            (len(met), 2 * len(pile) + 1),
        ]
        for place, each in enumerate(met):
            if place >= len(pile):
                missed = _missed(met[:place])
                numbers.append((missed.index(each["threat"]), len(missed)))
            numbers.append((FATES.index(each["fate"]), 3 if place == len(met) - 1 else 2))
        return numbers

    def from_numbers(self, take: Callable[[int], int], dealt: Match) -> Outcome:
        pile, met = _threats_in_order(dealt), list[Json]()
        ending, safe, round_begun = ENDINGS[take(len(ENDINGS))], take(CHILDREN + 1), take(2)
        for place in range(count := take(2 * len(pile) + 1)):
            among = pile[place : place + 1] or _missed(met) or pile
            met.append(
                {"threat": among[take(len(among))], "fate": FATES[take(3 if place == count - 1 else 2)]}
            )
        scores = [float(ending == "safe")] * dealt.game.seats
        return Outcome(ending, scores, count + round_begun, facts={"children_safe": safe, "encounters": met})

    def cells(self, outcome: Outcome, cards: Json) -> list[str | float]:
        threats = [
            ", ".join(
                cards[met["threat"]]["name"] for met in outcome.facts["encounters"] if met["fate"] == fate
            )
            for fate in ("eliminated", "missed")
        ]
        return [outcome.turn, outcome.facts["children_safe"], *threats]


def _threats_in_order(dealt: Match) -> list[str]:
    state = dealt.state
    assert isinstance(state, BarndomenState)
    return [state.board.cards.threats[card].face.id for card in reversed(state.threat_pile)]


def _missed(met: list[Json]) -> list[str]:
    return [each["threat"] for each in met if each["fate"] == "missed"]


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
