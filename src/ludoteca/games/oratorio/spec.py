"""Oratorio as the rest of Ludoteca sees it."""

from functools import cached_property
from pathlib import Path
from types import MappingProxyType
from typing import TYPE_CHECKING, Any

from ludoteca.core.spec import GameSpec, Rules

if TYPE_CHECKING:
    from collections.abc import Sequence

    from fastapi import APIRouter
    from typer import Typer

    from ludoteca.campaigns.campaign import CampaignRules
    from ludoteca.core.events import Json
    from ludoteca.core.protocols import Game
    from ludoteca.editor.card_editor import CardEditor
    from ludoteca.encodings import ObservationLayout
    from ludoteca.faces import CardText
    from ludoteca.games.oratorio.lab.report.report_builder import ReportBuilder
    from ludoteca.games.oratorio.text.adviser import Adviser
    from ludoteca.games.oratorio.text.narrator import Narrator
    from ludoteca.games.oratorio.ui.terminal import TerminalView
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
    from ludoteca.site.routing import Routes


class OratorioSpec(GameSpec):
    name = "oratorio"
    title = "Oratorio"
    folder = Path(__file__).parent
    seats = 2
    has_decks = True
    played_without_free_text = ("animatore",)
    endings = ("closed", "stallo", "turn_limit")
    accent = "#a83812"
    option_help = MappingProxyType(
        {
            "only": "decks or cards.",
            "target": "decks=47-53, matchups=42-58 and first-player=45-55 (the defaults), or wins:DECK=...",
        }
    )

    @cached_property
    def rules(self) -> Rules:
        from ludoteca.games.oratorio import game

        return game

    @cached_property
    def card_sheet(self) -> "CardSheet":
        from ludoteca.games.oratorio import card_sheet

        return card_sheet

    @cached_property
    def card_text(self) -> "CardText":
        from ludoteca.games.oratorio.text import card_text

        return card_text

    @cached_property
    def narrator(self) -> "type[Narrator]":
        from ludoteca.games.oratorio.text.narrator import Narrator

        return Narrator

    @cached_property
    def adviser(self) -> "type[Adviser]":
        from ludoteca.games.oratorio.text.adviser import Adviser

        return Adviser

    @cached_property
    def rulebook(self) -> "Rulebook":
        from ludoteca.games.oratorio.text.rulebook import RULEBOOK

        return RULEBOOK

    @cached_property
    def leader_guide(self) -> "LeaderGuide":
        from ludoteca.games.oratorio.text.leader_guide import LEADER_GUIDE

        return LEADER_GUIDE

    @cached_property
    def page(self) -> "GamePage":
        from ludoteca.games.oratorio.ui.page import OratorioPage

        return OratorioPage()

    @cached_property
    def terminal(self) -> "type[TerminalView]":
        from ludoteca.games.oratorio.ui.terminal import TerminalView

        return TerminalView

    @cached_property
    def print_layout(self) -> "PrintLayout":
        from ludoteca.games.oratorio.ui.print_layout import OratorioPrintLayout

        return OratorioPrintLayout()

    @cached_property
    def first_game(self) -> "Exercise":
        from ludoteca.games.oratorio.lessons.first_game import first_game

        return first_game()

    @cached_property
    def puzzle_rules(self) -> "PuzzleRules":
        from ludoteca.games.oratorio.lessons.mined_puzzles import OratorioPuzzleRules

        return OratorioPuzzleRules()

    def puzzle_miner(self, sheet: "Json") -> "PuzzleMiner":
        from ludoteca.games.oratorio.lab.puzzle_miner import OratorioPuzzleMiner

        return OratorioPuzzleMiner(self.puzzle_rules, sheet)

    @cached_property
    def encoding(self) -> "ObservationLayout":
        from ludoteca.games.oratorio.lab import encoding

        return encoding

    @cached_property
    def routers(self) -> "list[APIRouter]":
        from ludoteca.games.oratorio.ui.routes import builder, decks, drafts

        # The builder goes last, since its /decks/ID would also match /decks/export.
        return [drafts.router, decks.router, builder.router]

    @cached_property
    def app_routes(self) -> "list[Routes]":
        from ludoteca.games.oratorio.ui import app_draft_routes, app_routes

        return [app_routes.routes, app_draft_routes.routes]

    @cached_property
    def report_builder(self) -> "type[ReportBuilder]":
        from ludoteca.games.oratorio.lab.report.report_builder import ReportBuilder

        return ReportBuilder

    @cached_property
    def turn_policy(self) -> "TurnPolicy":
        from ludoteca.games.oratorio.ui.turn_policy import OratorioTurnPolicy

        return OratorioTurnPolicy()

    @cached_property
    def card_editor(self) -> "CardEditor":
        from ludoteca.games.oratorio.editor.card_editor import OratorioEditor

        return OratorioEditor()

    @cached_property
    def room_rules(self) -> "RoomRules":
        from ludoteca.games.oratorio.ui.room import OratorioRoomRules

        return OratorioRoomRules()

    @cached_property
    def record_rules(self) -> "RecordRules":
        from ludoteca.games.oratorio.lessons.badges import OratorioRecordRules

        return OratorioRecordRules()

    @cached_property
    def campaign_rules(self) -> "CampaignRules":
        from ludoteca.games.oratorio.lessons.campaign import OratorioCampaignRules

        return OratorioCampaignRules()

    @cached_property
    def tuning_rules(self) -> "TuningRules":
        from ludoteca.games.oratorio.lab.tuning_rules import OratorioTuningRules

        return OratorioTuningRules()

    @cached_property
    def puzzles(self) -> "Sequence[Exercise]":
        from ludoteca.games.oratorio.lessons.puzzles import PUZZLES

        return PUZZLES

    @cached_property
    def commands(self) -> "list[Typer]":
        from ludoteca.games.oratorio.ui.deck_commands import app

        return [app]

    def decks_named(self, game: Any, names: "Sequence[str] | None") -> dict[str, dict[str, int]]:
        from ludoteca.games.oratorio.decks.sources import legal_deck, usual_rivals

        if names is None:
            return usual_rivals(game.cards)
        return {name: legal_deck(name, game.cards) for name in names}

    def daily_game(self, seed: int) -> "Game":
        from ludoteca.games.oratorio.lessons.variants import daily_game

        return daily_game(seed)

    def shortened(self, game: Any) -> "Game":
        from ludoteca.games.oratorio.lessons.variants import shortened

        return shortened(game)


SPEC = OratorioSpec()
