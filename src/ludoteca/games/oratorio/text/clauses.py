"""A tree's steps, modifiers and conditions as clauses. `_gap` fills the gaps in each form's text."""

import functools
import re
from collections.abc import Mapping
from itertools import pairwise
from typing import Final

from ludoteca.core.text import Plural, Text, Words
from ludoteca.games.oratorio.effects.build_counts import FACES, chain, dice_of, faces
from ludoteca.games.oratorio.effects.build_steps import is_on_self
from ludoteca.games.oratorio.effects.forms import cards as card_forms
from ludoteca.games.oratorio.effects.syntax import Node
from ludoteca.games.oratorio.engine.cards import TEMA, Card
from ludoteca.games.oratorio.engine.effect import A_DIE_EACH, NO_DICE, ONE_DIE, TWO_DICE
from ludoteca.games.oratorio.engine.groups import MINE
from ludoteca.games.oratorio.text.nouns import Nouns, is_plural
from ludoteca.locale import Translator

TIMES: Final = {2: Text("twice"), 3: Text("three times")}
OF_THAT_MANY: Final = {"as_much_as": Text("that same amount"), "half": Text("half of that amount")}
ROLLS: Final = {
    ONE_DIE: Text("roll a die: {action}"),
    TWO_DICE: Text("roll two dice: {action}"),
    A_DIE_EACH: Text("each player rolls a die: {action}"),
}
THE_REST: Final = ("all", "any", "them")
ALL_FRIENDLY: Final = next(form for form in card_forms.THING if form.name == "all_friendly")
ALL_FRIENDS: Final = Node(next(form for form in card_forms.ALL if form.name == "all_friends"))


class Clauses:
    def __init__(self, card: Card, translate: Translator, named: Mapping[str, Words] | None = None) -> None:
        self._ = translate
        self._card = card
        self.nouns = Nouns(card.namesakes, card.named if named is None else named, translate)

    def fill(self, node: Node, text: Text | None = None, count: int | None = None, **given: object) -> str:
        text = text or node.form.text
        assert text is not None
        message = text.many if isinstance(text, Plural) else text.message
        gaps = {
            gap: given[gap] if gap in given else self._gap(node, gap)
            for gap in re.findall(r"{(\w+)}", message)
        }
        return self.nouns.say(text, _count_of(node) if count is None else count, **gaps)

    def _gap(self, node: Node, gap: str) -> object:
        _, nouns, part = self._, self.nouns, node[gap]
        match gap:
            case "n":
                return _number_of(node)
            case "who" | "ref" | "card" | "than":
                # Several targets are "each of" them only where they are the subject.
                return nouns.who(part, as_plural=bool(part["size"]) and not has_its_own_subject(node))
            case "thing":
                return nouns.thing(part)
            case "what":
                return nouns.some(nouns.noun(part), 1)
            case "noun" | "plural":
                return nouns.noun(node["what"], 1 if gap == "noun" else 2).words
            case "each":
                return nouns.each(nouns.noun(node["what"]))
            case "cards":
                return self._cards(node)
            case "steps" | "costs":
                return self.steps(part)
            case "options":
                return _("; or ").join(map(self.steps, part))
            case "condition":
                return self.condition(part)
            case "types":
                return nouns.terms(part)
            case "ids":
                return nouns.names(part)
            case "times":
                return TIMES[part]
            case "tens":
                return 10 * node["n"]
            case "price":
                kind = (
                    nouns.terms(node["types"])
                    if node["types"]
                    else "Materiale"
                    if node["n"] == 1
                    else "Materiali"
                )
                return f"{node['n']} {kind}"
            case "effects":
                return _("its Gioco’s effects") if self._card.kind == TEMA else _("your effects")
            case "protected":
                own = Node(ALL_FRIENDLY, node.parts)
                return _("its Gioco") if self._card.kind == TEMA else nouns.thing(own)
            case "rival":
                return _("the other club")
            case "giochi":
                return _("its Gioco") if self._card.kind == TEMA else _("a Gioco that you have just laid")
        return self.fill(part) if isinstance(part, Node) else part

    def _cards(self, node: Node) -> str:
        _, nouns, some = self._, self.nouns, node["some"]
        if some is not None and some.form.name == "all":
            return nouns.each(nouns.noun(node["what"]))
        number = some["n"] if some else _number_of(node)
        cards = nouns.some(nouns.noun(node["what"], 1 if number == 1 else 2), number)
        return _("up to {n}", n=cards) if some is not None and some.form.name == "up_to" else cards

    def steps(self, nodes: list[Node]) -> str:
        """As one sentence."""
        _, runs = self._, [self._joined(run) for run in runs_of(nodes)]
        return functools.reduce(
            lambda first, last: _("{first}; then you {last}", first=first, last=last), runs
        )

    def _joined(self, nodes: list[Node]) -> str:
        _, clauses = self._, [self.step(node) for node in nodes]
        # "It" is left unsaid straight after the clause that names it.
        subject = f"{_('that Animatore')} "
        for at, (before, node) in enumerate(pairwise(nodes), 1):
            if before["who"] and _message(before).startswith("{who}") and _message(node).startswith("{who}"):
                clauses[at] = clauses[at].removeprefix(subject)
        return (
            _("{first} and {last}", first=", ".join(clauses[:-1]), last=clauses[-1])
            if nodes[1:]
            else clauses[0]
        )

    def step(self, node: Node, rolled: int = NO_DICE) -> str:
        _, name = self._, node.form.name
        if name == "if":
            return self._if(node, rolled)
        if name == "give":
            boon = self._scaled(self.boon(node["boon"], node["who"]), node)
            return self.fill(node, boon=boon)
        if (
            name == "boost"
            and self._card.attack_syntax
            and not self._card.damage
            and self._is_the_attack(node)
        ):
            return self._scaled(self.fill(node, Text("the attack does {n} damage")), node)
        if (
            name == "move"
            and (node["some"].form.name, node["what"].form.name, node["pile"].form.name) == THE_REST
        ):
            return self.fill(node, Text("put the rest {place}"))
        if name == "move_one" and node["place"].form.name == "hand":
            return self.fill(node, Text("{card} goes back to hand"))
        return self._scaled(self.fill(node), node)

    def _is_the_attack(self, boost: Node) -> bool:
        return boost is self._card.attack_syntax[0]["steps"][0]

    def _if(self, node: Node, rolled: int) -> str:
        _, dice = self._, dice_in(node["condition"])
        clause = self.fill(node)
        if otherwise := node["otherwise"]:
            is_a_table = len(otherwise) == 1 and otherwise[0].form.name == "if"
            second = self.step(otherwise[0], dice or rolled) if is_a_table else self.steps(otherwise)
            clause = _("{first}; otherwise {second}", first=clause, second=second)
        return clause if dice == rolled else self.after_rolling(dice, clause)

    def after_rolling(self, dice: int, clause: str) -> str:
        return self.nouns.say(ROLLS[dice], action=clause) if dice else clause

    def _scaled(self, clause: str, node: Node) -> str:
        _, amount, each = self._, node["amount"], node["each"]
        if amount is not None and amount.form.name == "die":
            clause = _("roll a die: {action} for each pip", action=clause)
        elif amount is not None and amount["dice"]:
            clause = _("roll {n} dice: {action} for each pip", n=amount["dice"], action=clause)
        elif amount is not None and amount["quantity"]:
            # It is the one quantity that no preposition can go before in Italian.
            text = OF_THAT_MANY[amount.form.name] if amount["quantity"].form.name == "that_many" else None
            clause = _("{action}, where X is {quantity}", action=clause, quantity=self.fill(amount, text))
        if each is not None:
            clause = _("{action} for each {counted}", action=clause, counted=self.counted(each))
        return _("{action}, up to {n} in all", action=clause, n=node["most"]) if node["most"] else clause

    def counted(self, node: Node) -> str:
        _, nouns, per = self._, self.nouns, node["per"] or 1
        if node["where"]:
            words = nouns.in_state(nouns.noun(node["what"], per).words, node["state"], per)
            words = f"{words} {self.fill(node['where'])}"
        elif "traits" in node.parts:
            words = nouns.counted_animatori(node, per)
        elif node.form.name == "of_them" and per > 1:
            words = _("of those")
        else:
            return self.fill(node)
        return words if per == 1 else f"{per} {words}"

    def boon(self, node: Node, who: Node) -> str:
        _, is_own = self._, who.form is card_forms.SELF or who.form.meaning.side == MINE
        gaps = {"who": self.nouns.who(who, as_plural=True)} | ({"rival": _("the opponent")} if is_own else {})
        return self.fill(node, None, 2 if is_plural(who) else 1, **gaps)

    def modifier(self, node: Node) -> str:
        if "scope" not in node.parts:
            return self.fill(node)
        usual = Node(card_forms.SELF) if is_on_self(node, self._card.kind) else ALL_FRIENDS
        return self._scaled(self.boon(node, node["scope"] or usual), node)

    def condition(self, node: Node) -> str:
        """From its "if" on."""
        _, clause = self._, ""
        for joint, test in chain(node):
            words = _("if {test}", test=self.test(test))
            if joint == "and":
                clause = _("{first} and {last}", first=clause, last=words)
            else:
                clause = _("{first}, or {last}", first=clause, last=words) if joint else words
        return clause

    def test(self, node: Node) -> str:
        _, form, negated = self._, node.form, node["negated"] is not None
        if form.name == "die_between" or (form.name.startswith("die_") and negated):
            passing = [str(face) for face in FACES if (face in faces(node)) != negated]
            return _("the die shows {faces}", faces=self.nouns.either(passing))
        if "how_many" in node.parts:
            return self._having(node, negated)
        if node["bound"]:
            return self.fill(node, bound=self._bound(node["bound"], negated))
        return self.fill(node, form.negated_text if negated else form.text, zone=self._zone(node))

    def _having(self, node: Node, negated: bool) -> str:
        _, nouns, bound = self._, self.nouns, node["how_many"]
        is_any = bound is None or (bound.form.name == "at_least" and bound["n"] == 1)
        is_none = bound is not None and bound.form.name == "no"
        lacks = (is_any or is_none) and negated != is_none
        is_named = node["what"].form.name == "named"
        count = (2 if lacks and not is_named else 1) if is_any or is_none else bound["n"]
        noun = nouns.noun(node["what"], count)
        words = nouns.in_state(noun.words, node["state"], count)
        if node["other"]:
            words = _.ngettext("other {noun}", "other {noun}", count, noun=words)
        if not (is_any or is_none):
            words = f"{self._bound(bound, negated)} {words}"
        elif not lacks:
            words = nouns.some(noun._replace(words=words), 1)
        return self.fill(node, node.form.negated_text if lacks else None, cards=words, zone=self._zone(node))

    def _bound(self, bound: Node, negated: bool) -> str:
        return self.fill(bound, bound.form.negated_text if negated else None)

    def _zone(self, node: Node) -> str:
        _ = self._
        return self.fill(node["zone"]) if node["zone"] else _("in play")


def _message(step: Node) -> str:
    return step.form.text.message if step.form.text else ""


def has_its_own_subject(step: Node) -> bool:
    return _message(step).startswith(("{", "the ", "its ", "until "))


def runs_of(steps: list[Node]) -> list[list[Node]]:
    """An order to the player begins a new run after another's deed, as in Italian it would read as theirs."""
    runs = [steps[:1]]
    for before, step in pairwise(steps):
        if has_its_own_subject(before) and not has_its_own_subject(step) and not step["steps"]:
            runs.append([])
        runs[-1].append(step)
    return runs


def dice_in(condition: Node | None) -> int:
    return max(dice_of(test) for _joint, test in chain(condition)) if condition else NO_DICE


def _number_of(node: Node) -> int | str:
    amount = node["amount"] or node
    return "X" if amount["quantity"] else int(1 if amount["n"] is None else amount["n"])


def _count_of(node: Node) -> int:
    number = _number_of(node)
    return number if isinstance(number, int) else 2
