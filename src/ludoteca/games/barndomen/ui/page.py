"""Barndomen at the table."""

from collections.abc import Sequence

from markupsafe import Markup

from ludoteca.core.events import Json
from ludoteca.core.text import Text
from ludoteca.games.barndomen import game as game_module
from ludoteca.games.barndomen.engine.view import BarndomenView
from ludoteca.games.barndomen.text import bot_reasons
from ludoteca.games.barndomen.text import card_text as faces
from ludoteca.games.barndomen.ui.board import board_parts, outcome_at
from ludoteca.locale import Translator
from ludoteca.pages.choices import Choices, places_of
from ludoteca.pages.game_page import GamePage
from ludoteca.pages.parts import Parts
from ludoteca.pages.table_view import TableView


class BarndomenPage(GamePage):
    game = "barndomen"
    origin = Text("Spelet om barndomen from Sweden")
    names = faces
    sets = game_module.SETS
    scripts = ("meters",)
    room_styles = ("barndomen-cards", "barndomen-room")

    def choices(self, table: TableView) -> Choices:
        """`open` and `hide` are no paths: the page marks them as extras, which go with `done`."""
        _, view, offered = table.translate, table.view, Choices()
        zones = {"show": "hand", "place": "children", "swap": "threat_discard"}
        votes = table.config.among_people
        choose = _("Vote for this") if votes else _("Choose this")
        for notation, label in table.moves().items():
            verb, _space, card = notation.partition(" ")
            if verb in zones:
                confirm = offered.button(verb, _("Show this card") if verb == "show" else choose)
                for place in places_of(card, view[zones[verb]], zones[verb]):
                    offered.add([place, confirm], [notation])
                    offered.hint([place], label)
            elif verb == "done":
                offered.add(["done"], [notation])
            elif verb == "keep" or (verb == "abstain" and votes):
                offered.add([offered.button(verb, label)], [notation])
        return offered

    def parts(self, table: TableView) -> Parts:
        return board_parts(table)

    def puzzle_note(self, table: TableView) -> Markup:
        return Markup(table.macros("barndomen/threat.html").to_come(table.view["threats_returned"]))

    def is_worth_a_look(self, table: TableView) -> bool:
        round_begins = table.view["phase"] == "show" and table.to_move == table.view["first_player"]
        return round_begins and outcome_at(table) is not None

    def laid_open(self, views: list[Json], seat: int) -> Json:
        places, totals = [view["seats"][view["seat"]] for view in views], dict(views[seat]["totals"])
        for whole, seen in zip(places, views[seat]["seats"], strict=True):
            for card in whole["hidden_cards"][len(seen["hidden_cards"]) :]:
                totals[card["category"]] += card["value"]
        return views[seat] | {"seats": places, "totals": totals}

    def bot_reason(
        self,
        game: game_module.Barndomen,
        view: BarndomenView,
        steps: Sequence[int],
        level: str,
        translate: Translator,
    ) -> str:
        return bot_reasons.bot_reason(game, view, steps, level, translate)
