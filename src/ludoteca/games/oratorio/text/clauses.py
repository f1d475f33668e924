"""The parts of an effect as clauses. A target is always a singular subject, to suit every language."""

from ludoteca.core.text import Plural
from ludoteca.games.oratorio import terms
from ludoteca.games.oratorio.engine import effect as fx
from ludoteca.games.oratorio.engine.cards import Card
from ludoteca.games.oratorio.engine.effect import Condition, Modifier, Step
from ludoteca.games.oratorio.engine.materiali import ALL_TYPES
from ludoteca.games.oratorio.text.names import TRAIT_NAMES, materiale_names
from ludoteca.locale import Translator


class Clauses:
    def __init__(self, card: Card, translate: Translator) -> None:
        self._ = translate
        self._names = {**TRAIT_NAMES, **materiale_names(card.namesakes)}

    def amount(self, amount: int, per_pip: bool) -> str:
        _ = self._
        return _("die × {n}", n=amount) if per_pip else str(amount)

    def condition(self, condition: Condition) -> str:
        _, n = self._, condition.number
        match condition.test:
            case fx.YOU_HAVE:
                text = _.ngettext("if you have an Animatore", "if you have {n} or more Animatori", n)
            case fx.OPPONENT_HAS:
                text = _.ngettext(
                    "if the opponent has an Animatore", "if the opponent has {n} or more Animatori", n
                )
            case fx.ATTACKER_IS:
                return _("if the attacker's card says {trait}", trait=self._trait(condition.trait))
            case fx.TARGET_IS:
                return _("if the target's card says {trait}", trait=self._trait(condition.trait))
            case fx.BEHIND:
                return _.ngettext("if you are behind on Bambini", "if you are {n} or more Bambini behind", n)
            case fx.GATE_OPEN:
                return _("if you have no Animatore in play")
            case fx.HAND_AT_MOST:
                return _.ngettext("if you hold at most {n} card", "if you hold at most {n} cards", n)
            case _:
                return _("if a die shows {n} or more", n=n)
        return self._narrowed(text, condition.trait)

    def step(self, step: Step) -> str:
        _ = self._
        if step.condition is None:
            return self._action(step)
        # A message, as Swedish would have to invert a clause that followed its condition.
        text = _("{condition}, {action}", condition=self.condition(step.condition), action=self._action(step))
        if step.otherwise is None:
            return text
        return _("{first} (otherwise {second})", first=text, second=self._action(step.otherwise))

    def modifier(self, modifier: Modifier) -> str:
        _, plus = self._, modifier.plus
        change = f"+{plus}" if modifier.times == 1 else f"×{modifier.times}"
        match modifier.subject:
            case fx.COST if modifier.scope == ALL_TYPES:
                return _("your attacks cost {n} less, but never under 1", n=-plus)
            case fx.COST:
                types = [kind for at, kind in enumerate(terms.MATERIALI) if modifier.scope >> at & 1]
                names = " / ".join(_.say(self._names[kind]) for kind in types)
                return _("your attacks cost {n} {types} less, but never under 1", n=-plus, types=names)
            case fx.EVERYTHING if modifier.times == 1:
                return _(
                    "your effects are stronger by {tens} BS or Bambini, or by {n} in cards or Materiali",
                    tens=10 * plus,
                    n=plus,
                )
            case fx.ATTACK:
                return _("{who} attacks with {change} damage", who=self._friends(modifier), change=change)
            case fx.SHIELD:
                return _("{who} loses {n} BS less to attacks", who=self._friends(modifier), n=plus)
            case fx.EVERYTHING:
                return _("what your effects do for you") + f" {change}"
        assert modifier.verb is not None
        return f"{_.say(modifier.verb.modifier_text)} {change}"

    def _action(self, step: Step) -> str:
        _, text = self._, step.verb.text
        gaps = {"n": self.amount(step.amount, step.per_pip)}
        if step.aim != fx.NOBODY:
            gaps["who"] = self._who(step.aim, step.trait)
        if isinstance(text, Plural):
            clause = _.ngettext(text.message, text.many, 2 if step.per_pip else step.amount, **gaps)
        else:
            clause = _(text.message, **gaps)
        return self._narrowed(clause, step.trait) if step.aim == fx.NOBODY else clause

    def _who(self, aim: int, trait: int) -> str:
        _ = self._
        who = {
            fx.SELF: _("this Animatore"),
            fx.ATTACKER: _("the attacker"),
            fx.TARGET: _("the target"),
            fx.A_FRIEND: _("one of your Animatori"),
            fx.AN_ENEMY: _("a rival Animatore"),
            fx.ALL_FRIENDS: _("each of your Animatori"),
            fx.ALL_ENEMIES: _("each rival Animatore"),
            fx.EVERYONE: _("every Animatore on both sides"),
        }[aim]
        return self._narrowed(who, trait)

    def _friends(self, modifier: Modifier) -> str:
        return self._who(fx.ALL_FRIENDS, modifier.scope)

    def _narrowed(self, text: str, trait: int) -> str:
        return text if trait == fx.ANY_CARD else f"{text} ({self._trait(trait)})"

    def _trait(self, trait: int) -> str:
        return self._.say(self._names[terms.trait_word(trait)])
