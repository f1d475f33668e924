"""High Card as the rest of Ludoteca sees it: only the parts that every game must have."""

from pathlib import Path

from ludoteca.core.spec import GameSpec
from ludoteca.core.text import Text
from ludoteca.pages.choices import Choices, places_of
from ludoteca.pages.game_page import GamePage
from ludoteca.play.turn_policy import TurnPolicy
from ludoteca.printing.rulebook import Passage, Rulebook, Section
from tests.highcard import cards, rules


class Narrator:
    def __init__(self, game, names, translate):
        self._names = names

    def tell(self, event):
        if event["kind"] == "played":
            return f"{self._names[event['seat']]} plays {event['card']}."
        return "High Card is over." if event["kind"] == "ended" else ""

    def question(self, view):
        return "Play a card."

    def move_label(self, view, move):
        return view.open.cards[move][1]


class Adviser:
    def __init__(self, game, view, translate):
        self._cards = game.cards

    def label(self, steps):
        return self._cards[steps[0]][1]

    def reason(self, steps):
        return f"It is worth {self._cards[steps[0]][2]}."


class TerminalView:
    def __init__(self, game, names, translate, brief):
        self._names = names

    def draw(self, view):
        return ", ".join(
            f"{name}: {points}" for name, points in zip(self._names, view["points"], strict=True)
        )

    move_so_far = draw

    def cards(self, view):
        return "\n".join(f"{card['name']} {card['value']}" for card in view["hand"])


class HighCardPage(GamePage):
    game = "highcard"
    origin = "High Card from the tests"

    def choices(self, table):
        offered = Choices()
        for notation in table.moves():
            offered.add(places_of(notation.removeprefix("play "), table.view["hand"], "hand"), [notation])
        return offered

    def parts(self, table):
        view, cards = table.view, table.macros("highcard/cards.html")
        no_hand = table.macros("table/frame.html").no_hand, table.visibility, table.players
        return {
            "trick": (cards.trick, view["played"]),
            "hand": no_hand if table.visibility.seat is None else (cards.hand, view["hand"]),
            **{f"name{player.seat}": player.name for player in table.players},
            **{f"points{seat}": points for seat, points in enumerate(view["points"])},
        }


_HOW = Section("how", "How to play", (Passage(rules.__doc__),))


class HighCardSpec(GameSpec):
    name, title, folder, seats = "highcard", "High Card", Path(__file__).parent, 2
    endings = ("played_out",)
    rules, card_sheet, card_text = rules, cards, cards
    narrator, adviser, terminal = Narrator, Adviser, TerminalView
    rulebook = Rulebook(title, Text("The higher card wins."), seats, (_HOW,), (_HOW, _HOW))
    page, turn_policy = HighCardPage(), TurnPolicy()


SPEC = HighCardSpec()
