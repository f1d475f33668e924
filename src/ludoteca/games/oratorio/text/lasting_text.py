"""A lasting effect in words and as a sign: in the log, on a card and on a club."""

from typing import Final, NamedTuple

from ludoteca.core.events import Json
from ludoteca.games.oratorio.effects.syntax import Node
from ludoteca.games.oratorio.engine.card_set import CardSet
from ludoteca.games.oratorio.engine.cards import Card
from ludoteca.games.oratorio.text.clauses import Clauses
from ludoteca.games.oratorio.text.rules_text import as_sentence
from ludoteca.locale import Translator

PICTURES: Final = {
    **dict.fromkeys(("more_damage", "times_damage", "pierce", "unstoppable"), "💪"),
    **dict.fromkeys(
        ("shield", "half_damage", "immune", "untouchable", "unblockable", "gate_shield", "protect"), "🛡️"
    ),
    **dict.fromkeys(("more_bs", "regains_bs", "last_stand"), "💚"),
    **dict.fromkeys(("less_damage", "weakness", "less_bs", "dearer"), "😓"),
    **dict.fromkeys(
        ("cannot_attack", "cannot_play", "cannot_fire", "cannot_heal", "cannot_gain", "cannot_draw"), "🚫"
    ),
    **{
        "loses_bs": "🌶️",
        "guard": "🚧",
        "hidden": "🙈",
        "second_attack": "🔁",
        "silenced": "🤐",
        "later": "⏰",
    },
}


class Sign(NamedTuple):
    picture: str
    # Its amount, or "".
    number: str
    text: str


def sign(status: Json, cards: CardSet, turn: int, on_a_card: bool, translate: Translator) -> Sign:
    """Of one of a view's `lasting`."""
    _, card = translate, cards.by_id[status["card"]["id"]]
    effect = effect_clause(card, status, translate("this Animatore") if on_a_card else None, _)
    through = status["through"]
    if _step(card, status)["duration"] and _step(card, status)["duration"].form.name == "one_attack":
        when = _("At the next attack.")
    elif status["since"] > turn:
        when = _("In turn {n}.", n=through)
    elif through is None:
        when = ""
    else:
        when = (
            _("Until the end of this turn.")
            if through == turn
            else _("Until the end of turn {n}.", n=through)
        )
    text = f"{_.say(card.name)}: {as_sentence(effect, _)} {when}".rstrip()
    return Sign(PICTURES.get(status["type"], "✨"), f"{status['amount']:+}" if status["amount"] else "", text)


def effect_clause(card: Card, facts: Json, who: str | None, translate: Translator) -> str:
    """Without its duration, and with the amount that it came to. `who` is the one Animatore that it is on."""
    written, clauses = _step(card, facts), Clauses(card, translate)
    if written["steps"]:
        return clauses.step(written)
    change = written["boon"] or written["rule"]
    if change["n"]:
        change = Node(change.form, {**change.parts, "n": abs(facts["amount"])})
    if written["rule"]:
        return clauses.fill(change)
    return clauses.fill(change, count=1, who=who) if who else clauses.boon(change, written["who"])


def lasting_sentence(card: Card, event: Json, who: str | None, translate: Translator) -> str:
    written, clause = _step(card, event), effect_clause(card, event, who, translate)
    if written["duration"]:
        clause = Clauses(card, translate).fill(written, boon=clause, rule=clause)
    return as_sentence(clause, translate)


def option_sentence(card: Card, facts: Json, option: int, translate: Translator) -> str:
    """Of a step that offers a choice. `option` counts from 1."""
    written, clauses = _step(card, facts), Clauses(card, translate)
    if written["options"]:
        return as_sentence(clauses.steps(written["options"][option - 1]), translate)
    return as_sentence(clauses.steps((written["costs"] or []) + written["steps"]), translate)


def _step(card: Card, facts: Json) -> Node:
    step: Node = card.abilities[facts["ability"]].program[facts["step"]].syntax
    return step
