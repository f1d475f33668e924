"""An effect as the engine runs it. `effects/parser.py` makes these from a card's line of text."""

from typing import Final

from mypy_extensions import i64

from ludoteca.games.oratorio.engine.verb import Verb

# Triggers. ON_USE is a card played or activated by hand, an attack's own effect, or what a Tema adds.
ON_USE: Final = 0
ON_ENTRY: Final = 1
ON_ATTACK: Final = 2
ON_ATTACKED: Final = 3
ON_KO: Final = 4
ON_TURN_START: Final = 5
WHILE_IN_PLAY: Final = 6

# What a condition tests.
YOU_HAVE: Final = 0
OPPONENT_HAS: Final = 1
ATTACKER_IS: Final = 2
TARGET_IS: Final = 3
BEHIND: Final = 4
GATE_OPEN: Final = 5
HAND_AT_MOST: Final = 6
DIE_AT_LEAST: Final = 7

# Whom a step aims at.
NOBODY: Final = 0
SELF: Final = 1
ATTACKER: Final = 2
TARGET: Final = 3
A_FRIEND: Final = 4
AN_ENEMY: Final = 5
ALL_FRIENDS: Final = 6
ALL_ENEMIES: Final = 7
EVERYONE: Final = 8

# What a modifier changes: the amounts of one verb or of every verb, or a number of the rules.
ONE_VERB: Final = 0
EVERYTHING: Final = 1
ATTACK: Final = 2
SHIELD: Final = 3
COST: Final = 4

ANY_CARD: Final = 0


class Condition:
    def __init__(self, test: i64, number: int = 0, trait: i64 = ANY_CARD) -> None:
        self.test = test
        self.number = number
        self.trait = trait


class Step:
    def __init__(self, verb: Verb, amount: int = 0, aim: i64 = NOBODY, trait: i64 = ANY_CARD) -> None:
        self.verb = verb
        self.amount = amount
        self.aim = aim
        self.trait = trait
        self.per_pip = False
        # Modifiers strengthen only what helps: a Tema does not raise the price that a Gioco asks.
        self.helps = True
        self.condition: Condition | None = None
        self.otherwise: Step | None = None


class Modifier:
    """Changes amounts while its card is in play. `scope` is a trait, or for COST the types as bits."""

    def __init__(self, subject: i64, plus: int, times: int, scope: i64 = ANY_CARD) -> None:
        self.subject = subject
        self.plus = plus
        self.times = times
        self.scope = scope
        self.verb: Verb | None = None
        self.condition: Condition | None = None

    def changes(self, tags: i64) -> bool:
        """Whether it changes one verb, which has one of these tags."""
        return self.verb is not None and self.verb.has(tags)


class Ability:
    """Its condition never holds a die, so it can be judged before the card is played."""

    def __init__(self, trigger: i64, condition: Condition | None, steps: list[Step]) -> None:
        self.trigger = trigger
        self.condition = condition
        self.steps = steps
        # A die over the whole ability never bars its card from being played. It is rolled before the steps.
        self.roll: Condition | None = None

    def every_step(self) -> list[Step]:
        """Its steps, and those after an "else"."""
        return self.steps + [step.otherwise for step in self.steps if step.otherwise is not None]


class Effect:
    def __init__(self, abilities: list[Ability], modifiers: list[Modifier]) -> None:
        self.abilities = abilities
        self.modifiers = modifiers
