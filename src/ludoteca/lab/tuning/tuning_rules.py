"""What `lab tune` needs to know of a game. The defaults suit a team that shares one card set."""

from collections.abc import Collection, Sequence
from typing import Any

from ludoteca.core.errors import BadSetting
from ludoteca.core.registry import spec_of
from ludoteca.lab.tuning.targets import Target, team_targets
from ludoteca.sheets.problems import Findings
from ludoteca.sheets.rows import Sheet


class TuningRules:
    game: str
    # Those whose numbers may change.
    columns: Sequence[str]

    def targets(
        self, game: Any, wishes: Sequence[str] | None, bot: str, decks: list[str] | None
    ) -> list[Target]:
        if decks is not None:
            raise BadSetting(
                f"{self.game.title()} has no decks: the players share one card set. Leave --decks out."
            )
        return team_targets(wishes or ["wins=45-60"], bot, game.seats)

    def increment(self, value: int) -> int:
        """How far this number moves at a time."""
        return 1

    def faults(self, sheet: Sheet, changed_rows: Collection[int], cards_before: Any) -> set[object]:
        """What is wrong with a changed sheet. A change is allowed if it adds nothing to this."""
        findings = Findings()
        spec_of(self.game).card_sheet.examine(sheet, findings)
        return {(problem.place, problem.column) for problem in findings.problems}
