"""Which of Oratorio's numbers `lab tune` may change, and what it aims for."""

import re
from collections.abc import Collection, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import Final

from ludoteca.core.registry import spec_of
from ludoteca.games.oratorio.card_sheet import examine
from ludoteca.games.oratorio.effects.reader import QUOTES
from ludoteca.games.oratorio.engine.card_set import CardSet
from ludoteca.games.oratorio.engine.cards import BOSS, MANOVALANZA, RESPONSABILE, Card
from ludoteca.games.oratorio.game import Oratorio
from ludoteca.games.oratorio.vocabulary import VOCABULARY
from ludoteca.lab.tuning.targets import Target, duel_targets
from ludoteca.lab.tuning.tuning_rules import TuningRules
from ludoteca.sheets.problems import Findings
from ludoteca.sheets.rows import Sheet

USUAL_TARGETS: Final = ("decks=47-53", "matchups=42-58", "first-player=45-55")
QUOTED: Final = re.compile(f"[{QUOTES}]")


class OratorioTuningRules(TuningRules):
    game = "oratorio"
    columns = ("bs", "cost", "damage", "attack_effect", "effect")

    def targets(
        self, game: Oratorio, wishes: Sequence[str] | None, bot: str, decks: list[str] | None
    ) -> list[Target]:
        return duel_targets(wishes or USUAL_TARGETS, bot, spec_of(game.name).decks_named(game, decks))

    def increment(self, value: int) -> int:
        """BS and Bambini count in tens, unless a designer has chosen finer."""
        return next((size for size in (10, 5) if value >= 10 and value % size == 0), 1)

    def faults(self, sheet: Sheet, changed_rows: Collection[int], cards_before: CardSet) -> set[object]:
        """A whole set is slow to read, and a card needs only the Materiali and the cards that it names."""
        names_cards = any(
            QUOTED.search(sheet.rows[at].text(column)) for at in changed_rows for column in self.columns
        )
        rows = tuple(
            row
            for number, row in enumerate(sheet.rows)
            if names_cards or number in changed_rows or VOCABULARY.term(row.text("kind"), ["materiale"])
        )
        findings = Findings()
        cards = examine(replace(sheet, rows=rows), findings)
        bad_rows: set[object] = {problem.place for problem in findings.problems if problem.place.row}
        return bad_rows | _ranks_out_of_order((cards_before.by_id | cards.by_id).values())


def _ranks_out_of_order(cards: Collection[Card]) -> set[int]:
    """Higher ranks are stronger (O14). Gives those that have no more BS than the rank below."""
    ranks = [[card.bs for card in cards if card.carica == rank] for rank in (MANOVALANZA, RESPONSABILE, BOSS)]
    return {
        rank
        for rank, (lower, higher) in enumerate(pairwise(ranks), 1)
        if lower and higher and max(lower) >= min(higher)
    }
