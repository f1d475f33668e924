"""A card's rules text, made from its effect, so that it cannot disagree with what the card does."""

from ludoteca.games.oratorio.engine import effect as fx
from ludoteca.games.oratorio.engine.cards import ANIMATORE, GIOCO, IMPREVISTO, TEMA, Card
from ludoteca.games.oratorio.engine.effect import Ability, Condition
from ludoteca.games.oratorio.text.clauses import Clauses
from ludoteca.locale import Translator


def rules_text(card: Card, translate: Translator) -> str:
    """An Animatore's Passiva, or any other card's effect; "" if it has none."""
    _, clauses = translate, Clauses(card, translate)
    sentences = []
    for condition in dict.fromkeys(modifier.condition for modifier in card.modifiers):
        changes = [clauses.modifier(one) for one in card.modifiers if one.condition is condition]
        when = _("for its Gioco") if card.kind == TEMA else _("while in play")
        sentences.append(_sentence(when, condition, changes, clauses))
    for ability in card.abilities:
        if not _is_attack_effect(card, ability):
            sentences.append(_ability(_when(card, ability.trigger, _), ability, clauses))
    return " ".join(filter(None, [*sentences, _.say(card.free_text)]))


def attack_text(card: Card, translate: Translator) -> str:
    """What an Animatore's attack does after its damage; "" if nothing."""
    clauses = Clauses(card, translate)
    return " ".join(_ability("", one, clauses) for one in card.abilities if _is_attack_effect(card, one))


def damage_text(card: Card, translate: Translator) -> str:
    return Clauses(card, translate).amount(card.damage, card.damage_per_pip)


def _is_attack_effect(card: Card, ability: Ability) -> bool:
    return card.kind == ANIMATORE and ability.trigger == fx.ON_USE


def _ability(when: str, ability: Ability, clauses: Clauses) -> str:
    steps = [clauses.step(step) for step in ability.steps]
    return _sentence(when, ability.roll or ability.condition, steps, clauses)


def _sentence(when: str, condition: Condition | None, parts: list[str], clauses: Clauses) -> str:
    head = ", ".join(filter(None, (when, clauses.condition(condition) if condition else "")))
    text = ": ".join(filter(None, (head, "; ".join(parts))))
    return f"{text[0].upper()}{text[1:]}."


def _when(card: Card, trigger: int, _: Translator) -> str:
    own = card.kind == ANIMATORE
    if trigger == fx.ON_ENTRY:
        return _("on entry")
    if trigger == fx.ON_TURN_START:
        return _("as your turn starts")
    if trigger == fx.ON_ATTACK:
        return _("when it attacks") if own else _("when you attack")
    if trigger == fx.ON_KO:
        return _("at its K.O.") if own else _("at the K.O. of one of your Animatori")
    if trigger == fx.ON_USE:
        return _("after its Gioco") if card.kind == TEMA else ""
    if card.kind == GIOCO:
        return _("fires by itself when the opponent attacks")
    if card.kind == IMPREVISTO:
        return _("Reazione to an attack")
    return _("when it is attacked") if own else _("when the opponent attacks")
