"""A card's rules text, made from its effect, so that it cannot disagree with what the card does."""

import re
from itertools import groupby

from ludoteca.games.oratorio.effects.forms.abilities import FOR_THE_CLUB
from ludoteca.games.oratorio.effects.syntax import Node
from ludoteca.games.oratorio.engine.cards import ANIMATORE, GIOCO, IMPREVISTO, TEMA, Card
from ludoteca.games.oratorio.text.clauses import Clauses, dice_in, runs_of
from ludoteca.locale import Translator


def rules_text(card: Card, translate: Translator) -> str:
    """An Animatore's Passiva, or any other card's effect, and then its free text; "" if it has none."""
    return " ".join(filter(None, [effect_text(card, translate), translate.say(card.free_text)]))


def effect_text(card: Card, translate: Translator) -> str:
    sentences = Sentences(card, Clauses(card, translate), translate)
    return " ".join(map(sentences.ability, card.syntax))


def attack_text(card: Card, translate: Translator) -> str:
    """What an Animatore's attack does besides its printed damage; "" if nothing."""
    sentences = Sentences(card, Clauses(card, translate), translate)
    return " ".join(map(sentences.ability, card.attack_syntax))


def damage_text(card: Card, translate: Translator) -> str:
    _ = translate
    return _("die × {n}", n=card.damage) if card.damage_per_pip else str(card.damage)


def with_articles(words: str, translate: Translator) -> str:
    """English chooses "a" or "an" by the word that a gap was filled with."""
    if translate.language != "en":
        return words
    return re.sub(r"\ba (?=[AEIOU])", "an ", words.replace("a other ", "another "))


def as_sentence(clause: str, translate: Translator) -> str:
    clause = with_articles(clause, translate)
    return f"{clause[0].upper()}{clause[1:]}{'' if clause.endswith('.') else '.'}"


class Sentences:
    def __init__(self, card: Card, clauses: Clauses, translate: Translator) -> None:
        self._ = translate
        self._kind = card.kind
        self._clauses = clauses

    def ability(self, node: Node) -> str:
        _, clauses = self._, self._clauses
        if node["modifiers"]:
            return " ".join(
                as_sentence(self._under(node, clauses.modifier(one)), _) for one in node["modifiers"]
            )
        if node.form.name == "to_play" and self._kind == GIOCO:
            return as_sentence(_("to activate this Gioco, {costs}", costs=clauses.steps(node["costs"])), _)
        if node["steps"] is None:
            return as_sentence(clauses.fill(node), _)
        first, *rest = self._parts(node["steps"])
        if node["condition"] and not any(step["steps"] or step["options"] for step in node["steps"]):
            # A second sentence would seem to hold whatever the condition says.
            first, rest = clauses.steps(node["steps"]), []
        if node.form.name != "on_use" or node["condition"] or self._kind == TEMA:
            rest = [_("then {action}", action=part) for part in rest]
        return " ".join(as_sentence(part, _) for part in [self._with_header(node, first), *rest])

    def _parts(self, steps: list[Node]) -> list[str]:
        """Plain steps share a sentence, and any other has its own."""
        parts: list[str] = []
        for is_plain, run in groupby(steps, _is_plain):
            nodes = list(run)
            parts += map(self._clauses.steps, runs_of(nodes)) if is_plain else map(self._clauses.step, nodes)
        return parts

    def _with_header(self, node: Node, action: str) -> str:
        _, name = self._, node.form.name
        if node["costs"]:
            action = _("{costs}; if you do, {steps}", costs=self._clauses.steps(node["costs"]), steps=action)
        if name == "activated":
            action = _("if you wish, {steps}", steps=action)
        action = self._under(node, action)
        limit = (
            self._clauses.fill(node["limit"])
            if node["limit"]
            else _("once a turn")
            if name == "activated"
            else ""
        )
        when = ", ".join(filter(None, [limit, "" if name == "activated" else self.when(node)]))
        if not when:
            return action
        if self._kind == GIOCO:
            return _("fires by itself {when}: {action}", when=when, action=action)
        clause = _("{when}, {action}", when=when, action=action)
        return f"Reazione: {clause}" if self._kind == IMPREVISTO else clause

    def _under(self, node: Node, action: str) -> str:
        _ = self._
        if node["condition"] is None:
            return action
        clause = _("{condition}, {steps}", condition=self._clauses.condition(node["condition"]), steps=action)
        return self._clauses.after_rolling(dice_in(node["condition"]), clause)

    def when(self, node: Node) -> str:
        _, name = self._, node.form.name
        if name == "on_use":
            return _("when its Gioco fires") if self._kind == TEMA else ""
        return self._clauses.fill(node, FOR_THE_CLUB.get(name) if self._kind != ANIMATORE else None)


def _is_plain(step: Node) -> bool:
    amount = step["amount"]
    is_scaled = step["each"] or (amount is not None and amount.form.name)
    return not (step["steps"] or step["options"] or step["duration"] or is_scaled)
