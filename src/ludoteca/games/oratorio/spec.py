"""Oratorio as the rest of Ludoteca sees it."""

from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from ludoteca.core.spec import GameSpec, Rules

if TYPE_CHECKING:
    from fastapi import APIRouter

    from ludoteca.encodings import ObservationLayout
    from ludoteca.faces import CardText
    from ludoteca.games.oratorio.lab.report.report_builder import ReportBuilder
    from ludoteca.games.oratorio.text.adviser import Adviser
    from ludoteca.games.oratorio.text.narrator import Narrator
    from ludoteca.games.oratorio.ui.terminal import Board as TerminalBoard
    from ludoteca.learning.exercise import Exercise
    from ludoteca.pages.game_page import Board
    from ludoteca.printing.print_data import PrintLayout
    from ludoteca.printing.rulebook import Rulebook
    from ludoteca.sheets.reader import CardSheet


class OratorioSpec(GameSpec):
    name = "oratorio"
    title = "Oratorio"
    folder = Path(__file__).parent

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
    def page(self) -> "Board":
        from ludoteca.games.oratorio.ui import page

        return page

    @cached_property
    def terminal(self) -> "type[TerminalBoard]":
        from ludoteca.games.oratorio.ui.terminal import Board as TerminalBoard

        return TerminalBoard

    @cached_property
    def print_layout(self) -> "PrintLayout":
        from ludoteca.games.oratorio.ui import print_layout

        return print_layout

    @cached_property
    def first_game(self) -> "Exercise":
        from ludoteca.games.oratorio.lessons.first_game import first_game

        return first_game()

    @cached_property
    def encoding(self) -> "ObservationLayout":
        from ludoteca.games.oratorio.lab import encoding

        return encoding

    @cached_property
    def routers(self) -> "list[APIRouter]":
        from ludoteca.games.oratorio.ui.routes import builder, decks

        # The builder goes last, since its /decks/ID would also match /decks/export.
        return [decks.router, builder.router]

    @cached_property
    def report_builder(self) -> "type[ReportBuilder]":
        from ludoteca.games.oratorio.lab.report.report_builder import ReportBuilder

        return ReportBuilder


SPEC = OratorioSpec()
