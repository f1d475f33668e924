"""Spelet om barndomen as the rest of Ludoteca sees it."""

from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from ludoteca.core.spec import GameSpec, Rules

if TYPE_CHECKING:
    from ludoteca.encodings import ObservationLayout
    from ludoteca.faces import CardText
    from ludoteca.games.barndomen.lab.report.report_builder import ReportBuilder
    from ludoteca.games.barndomen.text.adviser import Adviser
    from ludoteca.games.barndomen.text.narrator import Narrator
    from ludoteca.games.barndomen.ui.terminal import Board as TerminalBoard
    from ludoteca.learning.exercise import Exercise
    from ludoteca.pages.game_page import Board
    from ludoteca.printing.print_data import PrintLayout
    from ludoteca.printing.rulebook import Rulebook
    from ludoteca.sheets.reader import CardSheet


class BarndomenSpec(GameSpec):
    name = "barndomen"
    title = "Spelet om barndomen"
    folder = Path(__file__).parent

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
    def page(self) -> "Board":
        from ludoteca.games.barndomen.ui import page

        return page

    @cached_property
    def terminal(self) -> "type[TerminalBoard]":
        from ludoteca.games.barndomen.ui.terminal import Board as TerminalBoard

        return TerminalBoard

    @cached_property
    def print_layout(self) -> "PrintLayout":
        from ludoteca.games.barndomen.ui import print_layout

        return print_layout

    @cached_property
    def first_game(self) -> "Exercise":
        from ludoteca.games.barndomen.lessons.first_game import first_game

        return first_game()

    @cached_property
    def encoding(self) -> "ObservationLayout":
        from ludoteca.games.barndomen.lab import encoding

        return encoding

    @cached_property
    def report_builder(self) -> "type[ReportBuilder]":
        from ludoteca.games.barndomen.lab.report.report_builder import ReportBuilder

        return ReportBuilder


SPEC = BarndomenSpec()
