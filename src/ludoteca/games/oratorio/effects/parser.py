"""The grammar of the effect language.

effect   = ability {"|" ability}
ability  = [header ":"] item {";" item}      items are modifiers under "while in play", else steps
header   = trigger ["," "if" condition] | "if" condition
step     = phrase | "if" condition "then" phrase ["else" phrase]
phrase   = the pattern of one of the verbs
"""

from typing import Final

from ludoteca.core.text import Text
from ludoteca.games.oratorio import terms
from ludoteca.games.oratorio.effects.reader import BadEffect, NoMatch, Reader
from ludoteca.games.oratorio.effects.verbs import VERBS
from ludoteca.games.oratorio.effects.words import MODIFIER_SUBJECTS, TRIGGERS
from ludoteca.games.oratorio.engine import effect as fx
from ludoteca.games.oratorio.engine.effect import Ability, Condition, Effect, Modifier, Step
from ludoteca.games.oratorio.engine.materiali import ALL_TYPES
from ludoteca.games.oratorio.engine.player import HAND_LIMIT
from ludoteca.games.oratorio.engine.verb import ITEMS, POINTS
from ludoteca.games.oratorio.vocabulary import VOCABULARY
from ludoteca.sheets.cells import too_long
from ludoteca.sheets.vocabulary import Vocabulary

MAX_LENGTH: Final = 500
MAX_ABILITIES: Final = 3
MAX_ITEMS: Final = 12

_ANIMATORE_TRAITS: Final = (*terms.CARICHE, *terms.RUOLI)
_NAMED_TARGETS: Final = {
    "self": fx.SELF,
    "attacker": fx.ATTACKER,
    "target": fx.TARGET,
    "everyone": fx.EVERYONE,
}


def parse_effect(line: str, vocabulary: Vocabulary = VOCABULARY) -> Effect:
    """Raises `BadEffect`. Whether the effect suits its card is for `fit.py` to say."""
    if len(line) > MAX_LENGTH:
        raise BadEffect(too_long(line, MAX_LENGTH))
    effect = Effect([], [])
    if not line.strip():
        return effect
    if line.count("|") >= MAX_ABILITIES:
        raise BadEffect(Text("A card has at most {n} abilities.", n=MAX_ABILITIES))
    if any(ability.count(";") >= MAX_ITEMS for ability in line.split("|")):
        raise BadEffect(Text("An ability has at most {n} steps.", n=MAX_ITEMS))
    reader = Reader(line, vocabulary)
    try:
        _ability(reader, effect)
        while reader.accept("|"):
            _ability(reader, effect)
        reader.accept(".")
        reader.expect_end()
    except NoMatch:
        raise reader.complaint() from None
    return effect


def _ability(reader: Reader, effect: Effect) -> None:
    trigger, condition = _header(reader)
    rolls = condition is not None and condition.test == fx.DIE_AT_LEAST
    if trigger == fx.WHILE_IN_PLAY:
        if rolls:
            raise BadEffect(
                Text('"while in play" cannot depend on a die.'),
                Text('Use a trigger such as "on turn start".'),
            )
        effect.modifiers.append(_modifier(reader, condition))
        while reader.accept(";"):
            effect.modifiers.append(_modifier(reader, condition))
        return
    steps = [_step(reader, trigger)]
    while reader.accept(";"):
        steps.append(_step(reader, trigger))
    ability = Ability(trigger, None if rolls else condition, steps)
    ability.roll = condition if rolls else None
    effect.abilities.append(ability)


def _header(reader: Reader) -> tuple[int, Condition | None]:
    trigger = reader.one_of(TRIGGERS)
    if trigger is not None:
        condition = _condition(reader) if reader.accept(", if") else None
        reader.expect(":")
        return TRIGGERS[trigger], condition
    start = reader.at
    if reader.accept("if"):
        condition = _condition(reader)
        if reader.accept(":"):
            return fx.ON_USE, condition
    reader.at = start
    return fx.ON_USE, None


def _condition(reader: Reader) -> Condition:
    for phrase, test in (("you have", fx.YOU_HAVE), ("opponent has", fx.OPPONENT_HAS)):
        if reader.accept(phrase):
            count = reader.number(1, 4, default=1)
            trait = fx.ANY_CARD if reader.term(["animatore"]) else _animatore_trait(reader)
            return Condition(test, count, trait)
    for phrase, test in (("attacker is", fx.ATTACKER_IS), ("target is", fx.TARGET_IS)):
        if reader.accept(phrase):
            return Condition(test, 1, _animatore_trait(reader))
    if reader.accept("behind"):
        return Condition(fx.BEHIND, reader.number(1, POINTS.most) if reader.accept("by") else 1)
    if reader.accept("gate open"):
        return Condition(fx.GATE_OPEN)
    if reader.accept("hand at most"):
        return Condition(fx.HAND_AT_MOST, reader.number(0, HAND_LIMIT))
    reader.expect("die")
    least = reader.number(2, 6)
    reader.expect("+")
    return Condition(fx.DIE_AT_LEAST, least)


def _animatore_trait(reader: Reader) -> int:
    return terms.trait_bit(reader.expect_term(_ANIMATORE_TRAITS))


def _step(reader: Reader, trigger: int) -> Step:
    if not reader.accept("if"):
        return _verb_phrase(reader, trigger)
    condition = _condition(reader)
    reader.expect("then")
    step = _verb_phrase(reader, trigger)
    step.condition = condition
    step.otherwise = _verb_phrase(reader, trigger) if reader.accept("else") else None
    return step


def _verb_phrase(reader: Reader, trigger: int) -> Step:
    start = reader.at
    for verb in VERBS.values():
        step = Step(verb)
        try:
            for part in verb.pattern.split():
                _part(reader, part, step)
        except NoMatch:
            reader.at = start
            continue
        step.helps = verb.helps(step, aims_at_enemies(step, trigger))
        return step
    raise NoMatch


def _part(reader: Reader, part: str, step: Step) -> None:
    if part == "N":
        step.per_pip = reader.accept("die")
        most = step.verb.unit.most
        step.amount = reader.number(1, most) if not step.per_pip or reader.accept("x") else 1
    elif part == "WHO":
        _who(reader, step)
    elif part == "WHAT":
        word = reader.term(terms.TRAITS) or reader.expect_one_of(["card"])
        step.trait = fx.ANY_CARD if word == "card" else terms.trait_bit(word)
    elif part.startswith("["):
        reader.accept(part.strip("[]"))
    else:
        reader.expect(part)


def _who(reader: Reader, step: Step) -> None:
    word = reader.expect_one_of((*_NAMED_TARGETS, "a", "all"))
    if word in _NAMED_TARGETS:
        step.aim = _NAMED_TARGETS[word]
        return
    trait = reader.term(_ANIMATORE_TRAITS)
    step.trait = fx.ANY_CARD if trait is None else terms.trait_bit(trait)
    one = word == "a"
    sides = {"friend": fx.A_FRIEND, "enemy": fx.AN_ENEMY}
    if not one:
        sides = {"friends": fx.ALL_FRIENDS, "enemies": fx.ALL_ENEMIES}
    step.aim = sides[reader.expect_one_of(sides)]


def aims_at_enemies(step: Step, trigger: int) -> bool:
    return step.aim in (fx.AN_ENEMY, fx.ALL_ENEMIES, fx.ATTACKER if trigger == fx.ON_ATTACKED else fx.TARGET)


def _modifier(reader: Reader, condition: Condition | None) -> Modifier:
    word = reader.expect_one_of(MODIFIER_SUBJECTS)
    subject = MODIFIER_SUBJECTS[word]
    verb = VERBS[word] if subject == fx.ONE_VERB else None
    if subject == fx.COST:
        reader.expect("-")
        modifier = Modifier(subject, -reader.number(1, 3), 1, _cost_types(reader))
    elif subject != fx.SHIELD and reader.accept("x"):
        modifier = Modifier(subject, 0, reader.number(2, 3))
    else:
        reader.expect("+")
        unit = verb.unit if verb else ITEMS if subject == fx.EVERYTHING else POINTS
        modifier = Modifier(subject, reader.number(1, unit.most_added), 1)
    if subject in (fx.ATTACK, fx.SHIELD) and reader.accept("for"):
        modifier.scope = _animatore_trait(reader)
    modifier.verb, modifier.condition = verb, condition
    return modifier


def _cost_types(reader: Reader) -> int:
    if not reader.accept("for"):
        return ALL_TYPES
    bits = 0
    while not bits or reader.accept("or"):
        bits |= 1 << terms.MATERIALI.index(reader.expect_term(terms.MATERIALI))
    return bits
