"""The words of the card editor's menus for an effect."""

import re
from typing import Any, Final

from ludoteca.core.text import Plural, Text
from ludoteca.games.oratorio.effects.forms.abilities import FOR_THE_CLUB
from ludoteca.games.oratorio.effects.grammar import NAME, TERMS
from ludoteca.games.oratorio.effects.syntax import Node
from ludoteca.games.oratorio.engine.cards import ANIMATORE, TEMA, Card
from ludoteca.games.oratorio.text.clauses import Clauses
from ludoteca.games.oratorio.text.rules_text import as_sentence, with_articles
from ludoteca.locale import Translator

BLANK: Final = "…"
# By the key of a part.
NAMES: Final = {
    "ability": Text("When"),
    **dict.fromkeys(("step", "modifier", "boon", "rule"), Text("What happens")),
    **dict.fromkeys(("condition", "negated"), Text("Condition")),
    **dict.fromkeys(("who", "ref", "than", "scope", "cannot"), Text("Who")),
    **dict.fromkeys(
        ("thing", "what", "card", "traits", "terms", "types", "ids", "other"), Text("Which cards")
    ),
    "state": Text("Only those"),
    **dict.fromkeys(("pile", "place", "zone", "where"), Text("Where")),
    **dict.fromkeys(("duration", "moment"), Text("How long")),
    "each": Text("For each"),
    "limit": Text("How often"),
    "most": Text("At most"),
}
INVITATIONS: Final = {
    "effect": Text("Add an ability"),
    "steps": Text("Add a step"),
    "modifiers": Text("Add a step"),
    "otherwise": Text("Add a step for when it is not so"),
    "costs": Text("Add a price"),
    "options": Text("Add an option"),
    "condition": Text("Only if …"),
    "and": Text("And if …"),
    "or": Text("Or if …"),
    "negated": Text("The opposite"),
    "other": Text("Not counting itself"),
    **dict.fromkeys(("traits", "what", "types"), Text("Only certain cards")),
    "most": Text("Up to a limit"),
    "per": Text("Count them in groups"),
    "to": Text("Several faces of the die"),
    "n": Text("Several for each pip"),
}
# By the module of a verb.
GROUPS: Final = {
    "animatori": "Animatori",
    "attacks": Text("Attacks"),
    "bambini": "Bambini",
    "cards": Text("Hand and deck"),
    "piles": Text("Looking at cards and moving them"),
    "materiali": "Materiali",
    "things": Text("Luoghi, Giochi, Temi and Materiali in play"),
    "lasting": Text("Lasting effects"),
    "dice": Text("Dice"),
    "control": Text("Conditions and choices"),
}
# For forms whose text says too little with its gaps left blank.
LABELS: Final = {
    "if": Text("if …, then …"),
    "give": Text("an Animatore gets a bonus or a handicap for a while"),
    "change_a_rule": Text("a rule changes for a while"),
    "later": Text("something happens later"),
    "move": Text("move cards from one zone to another"),
    "die_at_least": Text("a die shows at least …"),
    "dice_at_least": Text("two dice add up to at least …"),
    "dice_equal": Text("two dice show the same"),
    "roll_higher": Text("you roll higher than the opponent"),
    "roll_lower": Text("the opponent rolls higher than you"),
    "die_between": Text("a die shows …"),
}


class MenuText:
    def __init__(self, card: Card, is_attack: bool, translate: Translator) -> None:
        self._ = translate
        self._kind = card.kind
        self._is_attack = is_attack
        self._clauses = Clauses(card, translate)

    def name(self, key: str) -> str:
        return self._.say(NAMES.get(key, Text("How many")))

    def invitation(self, key: str) -> str:
        return self._.say(INVITATIONS[key])

    def more(self) -> str:
        return self._.say(Text("More"))

    def one_more(self) -> str:
        return self._.say(Text("or one more"))

    def leave_out(self) -> str:
        return self._.say(Text("(leave it out)"))

    def option(self, number: int) -> str:
        return self._.say(Text("Option {n}", n=number))

    def heading(self, node: Node, key: str) -> str:
        if key == "steps" and (node["costs"] or node.form.name == "if"):
            return self._.say(Text("Then:"))
        headings = {"otherwise": Text("Otherwise:"), "costs": Text("The price:")}
        return self._.say(headings.get(key, ""))

    def group(self, symbol: str, value: Any) -> str:
        if symbol != "STEP":
            return ""
        return self._.say(GROUPS[type(value.form.meaning).__module__.rpartition(".")[2]])

    def row(self, symbol: str, node: Node, joint: str) -> str:
        """What it says by itself, where the rows below do not say it."""
        _, clauses = self._, self._clauses
        if symbol == "CONDITION":
            test = _("if {test}", test=clauses.test(node))
            pattern = {"and": Text("{first} and {last}"), "or": Text("{first}, or {last}")}.get(joint)
            return test if pattern is None else _(pattern.message, first=BLANK, last=test)
        if symbol == "ABILITY" or node["steps"] or node["options"]:
            return _("With the attack:") if self._is_attack and symbol == "ABILITY" else ""
        return as_sentence(clauses.step(node) if symbol == "STEP" else clauses.modifier(node), _)

    def label(self, symbol: str, value: Any) -> str:
        _, nouns = self._, self._clauses.nouns
        if isinstance(value, list):
            return self.label("STEP", value[0])
        if symbol == NAME or symbol in TERMS:
            return nouns.names([value]) if symbol == NAME else nouns.term(value)
        form = value.form
        if form.text is None:
            bare = Node(form, {**value.parts, "traits": None, "state": None})
            if symbol == "COUNTED":
                return nouns.counted_animatori(bare, 1)
            return with_articles(
                nouns.thing(bare) if "THING" in symbol else nouns.who(bare, symbol == "SCOPE"), _
            )
        text = LABELS.get(form.name, form.text) if symbol in ("STEP", "CONDITION") else form.text
        if symbol == "ABILITY" and self._kind != ANIMATORE:
            is_added = form.name == "on_use" and self._kind == TEMA
            text = Text("when its Gioco fires") if is_added else FOR_THE_CLUB.get(form.name, text)
        message = text.many if isinstance(text, Plural) else text.message
        blanks = {gap: BLANK for gap in re.findall(r"{(\w+)}", message) if gap not in ("effects", "giochi")}
        if symbol == "ABILITY":
            blanks |= {
                gap: words
                for gap, words in (
                    ("who", _("a {animatore}", animatore="Animatore")),
                    ("thing", _("a Gioco") if form.name == "when_fires" else _("another kind of card")),
                )
                if gap in blanks
            }
        is_about_one = "who" in blanks or "noun" in blanks
        words = self._clauses.fill(value, text, 1 if is_about_one else 2, **blanks)
        return with_articles(re.sub(f"{BLANK}( {BLANK})+", BLANK, words), _)
