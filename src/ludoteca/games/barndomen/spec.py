"""Spelet om barndomen as the rest of Ludoteca sees it."""

from functools import cached_property
from pathlib import Path
from types import MappingProxyType
from typing import TYPE_CHECKING, Any

from ludoteca.core.spec import GameSpec, Rules

if TYPE_CHECKING:
    from ludoteca.campaigns.campaign import CampaignRules
    from ludoteca.core.events import Json
    from ludoteca.core.protocols import Game
    from ludoteca.editor.card_editor import CardEditor
    from ludoteca.encodings import ObservationLayout
    from ludoteca.faces import CardText
    from ludoteca.games.barndomen.lab.report.report_builder import ReportBuilder
    from ludoteca.games.barndomen.text.adviser import Adviser
    from ludoteca.games.barndomen.text.narrator import Narrator
    from ludoteca.games.barndomen.ui.terminal import TerminalView
    from ludoteca.lab.puzzle_mining import PuzzleMiner
    from ludoteca.lab.tuning.tuning_rules import TuningRules
    from ludoteca.learning.exercise import Exercise
    from ludoteca.learning.mined_puzzles import PuzzleRules
    from ludoteca.pages.game_page import GamePage
    from ludoteca.play.turn_policy import TurnPolicy
    from ludoteca.printing.leader_guide import LeaderGuide
    from ludoteca.printing.print_layout import PrintLayout
    from ludoteca.printing.rulebook import Rulebook
    from ludoteca.progress.badges import RecordRules
    from ludoteca.rooms.room_rules import RoomRules
    from ludoteca.sheets.reader import CardSheet


class BarndomenSpec(GameSpec):
    name = "barndomen"
    title = "Spelet om barndomen"
    folder = Path(__file__).parent
    seats = 3
    is_cooperative = True
    endings = ("safe", "threats_out")
    accent = "#a82559"
    option_help = MappingProxyType(
        {"only": "sets, threats, bonuses or hoarding.", "target": "wins=45-60 (the default) or wins:BOT=..."}
    )

    @cached_property
    def rules(self) -> Rules:
        from ludoteca.games.barndomen import game

        return game

    @cached_property
    def card_sheet(self) -> "CardSheet":
        from ludoteca.games.barndomen import card_sheet

        return card_sheet

    @cached_property
    def card_text(self) -> "CardText":
        from ludoteca.games.barndomen.text import card_text

        return card_text

    @cached_property
    def narrator(self) -> "type[Narrator]":
        from ludoteca.games.barndomen.text.narrator import Narrator

        return Narrator

    @cached_property
    def adviser(self) -> "type[Adviser]":
        from ludoteca.games.barndomen.text.adviser import Adviser

        return Adviser

    @cached_property
    def rulebook(self) -> "Rulebook":
        from ludoteca.games.barndomen.text.rulebook import RULEBOOK

        return RULEBOOK

    @cached_property
    def leader_guide(self) -> "LeaderGuide":
        from ludoteca.games.barndomen.text.leader_guide import LEADER_GUIDE

        return LEADER_GUIDE

    @cached_property
    def page(self) -> "GamePage":
        from ludoteca.games.barndomen.ui.page import BarndomenPage

        return BarndomenPage()

    @cached_property
    def terminal(self) -> "type[TerminalView]":
        from ludoteca.games.barndomen.ui.terminal import TerminalView

        return TerminalView

    @cached_property
    def print_layout(self) -> "PrintLayout":
        from ludoteca.games.barndomen.ui.print_layout import BarndomenPrintLayout

        return BarndomenPrintLayout()

    @cached_property
    def first_game(self) -> "Exercise":
        from ludoteca.games.barndomen.lessons.first_game import first_game

        return first_game()

    @cached_property
    def puzzle_rules(self) -> "PuzzleRules":
        from ludoteca.games.barndomen.lessons.puzzles import BarndomenPuzzleRules

        return BarndomenPuzzleRules()

    def puzzle_miner(self, sheet: "Json") -> "PuzzleMiner":
        from ludoteca.games.barndomen.lab.puzzle_miner import BarndomenPuzzleMiner

        return BarndomenPuzzleMiner(self.puzzle_rules, sheet)

    @cached_property
    def encoding(self) -> "ObservationLayout":
        from ludoteca.games.barndomen.lab import encoding

        return encoding

    @cached_property
    def report_builder(self) -> "type[ReportBuilder]":
        from ludoteca.games.barndomen.lab.report.report_builder import ReportBuilder

        return ReportBuilder

    @cached_property
    def turn_policy(self) -> "TurnPolicy":
        from ludoteca.games.barndomen.ui.turn_policy import BarndomenTurnPolicy

        return BarndomenTurnPolicy()

    @cached_property
    def card_editor(self) -> "CardEditor":
        from ludoteca.games.barndomen.editor.card_editor import BarndomenEditor

        return BarndomenEditor()

    @cached_property
    def room_rules(self) -> "RoomRules":
        from ludoteca.games.barndomen.ui.room import BarndomenRoomRules

        return BarndomenRoomRules()

    @cached_property
    def record_rules(self) -> "RecordRules":
        from ludoteca.games.barndomen.lessons.badges import BarndomenRecordRules

        return BarndomenRecordRules()

    @cached_property
    def campaign_rules(self) -> "CampaignRules":
        from ludoteca.games.barndomen.lessons.campaign import BarndomenCampaignRules

        return BarndomenCampaignRules()

    @cached_property
    def tuning_rules(self) -> "TuningRules":
        from ludoteca.games.barndomen.lab.tuning_rules import BarndomenTuningRules

        return BarndomenTuningRules()

    def shortened(self, game: Any) -> "Game":
        from ludoteca.games.barndomen.lessons.short_game import shortened

        return shortened(game)


SPEC = BarndomenSpec()
