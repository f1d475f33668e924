"""Barndomen's part of a campaign: each mission is played with some of a set's cards."""

import json
from dataclasses import dataclass
from typing import TYPE_CHECKING, Final

from ludoteca.campaigns.campaign import CampaignRules, Counts, Day
from ludoteca.core.events import Json
from ludoteca.core.text import Text
from ludoteca.games.barndomen.card_sheet import DATA, VOCABULARY, examine
from ludoteca.games.barndomen.engine.board import CHILDREN
from ludoteca.games.barndomen.game import Barndomen, restore
from ludoteca.games.barndomen.set_checks import AnyCard
from ludoteca.games.barndomen.text.card_text import printed_cards
from ludoteca.locale import Translator
from ludoteca.sheets.cells import card_id, not_a
from ludoteca.sheets.problems import Findings
from ludoteca.sheets.rows import Sheet

if TYPE_CHECKING:
    from ludoteca.campaigns.day_cells import DayCells

KINDS: Final = {
    "children": Text("a child card"),
    "threats": Text("a threat"),
    "resources": Text("a resource"),
}


@dataclass(frozen=True)
class Mission:
    children: Counts
    threats: Counts
    resources: Counts


class BarndomenCampaignRules(CampaignRules):
    title = Text("Missions")
    file = DATA / "campaign" / "campaign.csv"
    cards_file = DATA / "campaign" / "missions.csv"
    columns = tuple(KINDS)

    def cards_from(self, sheet_text: str) -> Barndomen:
        return restore({"cards": json.loads(sheet_text), "rules": {}})

    def faces(self, cards: Barndomen, translate: Translator) -> dict[str, Json]:
        every: list[AnyCard] = [*cards.cards.children, *cards.cards.threats, *cards.cards.resources]
        return {face["id"]: face for face in printed_cards(every, translate)}

    def read_day(self, cards: Barndomen, cells: "DayCells") -> Mission:
        """An empty cell takes all the set's cards of that kind."""
        lists, whole = [], _whole_set(cards)
        for column, what in KINDS.items():
            lists.append(cells.cards(column) or getattr(whole, column))
            for card in lists[-1].keys() - getattr(whole, column).keys():
                cells.complain(column, not_a(card, what))
        mission, findings = Mission(*lists), Findings()
        if cells.failed.isdisjoint(KINDS):
            examine(Sheet.from_dict(_sheet(cards, mission)), findings)
        for problem in findings.problems:
            cells.complain("", problem.cause, problem.suggestion)
        return mission

    def game_of(self, cards: Barndomen, day: Day, deck: Counts) -> Barndomen:
        return restore({"cards": _sheet(cards, day.setup), "rules": dict(day.house_rules)})

    def starter(self, cards: Barndomen) -> list[dict[str, str | Counts]]:
        whole = _whole_set(cards)
        lists: dict[str, str | Counts] = {
            "children": dict.fromkeys(list(whole.children)[:CHILDREN], 1),
            "threats": whole.threats,
        }
        return [{}, *(lists | {"rules": rules} for rules in ("refill", "", "rotate"))]


def _whole_set(game: Barndomen) -> Mission:
    return Mission(
        {child.face.id: 1 for child in game.cards.children},
        {threat.face.id: threat.copies for threat in game.cards.threats},
        {resource.face.id: resource.copies for resource in game.cards.resources},
    )


def _sheet(game: Barndomen, mission: Mission) -> Json:
    copies = {**mission.children, **mission.threats, **mission.resources}
    rows = ((card, row) for row in game.sheet.rows if (card := card_id(row, VOCABULARY)) in copies)
    return {
        "name": game.sheet.name,
        "rows": [{**row.cells, "id": card, "copies": str(copies[card])} for card, row in rows],
    }
