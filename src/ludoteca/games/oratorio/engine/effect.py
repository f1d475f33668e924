"""An effect as the engine runs it. `effects/parser.py` makes these from a card's line of text."""

from typing import Final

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

# What a step does. Up to LAST_IN_TENS its amount is BS or Bambini; after it, cards or Materiali.
DAMAGE: Final = 0
HEAL: Final = 1
BOOST: Final = 2
REDUCE: Final = 3
GAIN: Final = 4
LOSE: Final = 5
OPPONENT_LOSES: Final = 6
LAST_IN_TENS: Final = 6
DRAW: Final = 7
OPPONENT_DRAWS: Final = 8
DISCARD: Final = 9
OPPONENT_DISCARDS: Final = 10
SEARCH: Final = 11
RECOVER: Final = 12
STEAL_CARD: Final = 13
STEAL_MATERIALE: Final = 14
READY: Final = 15
TURN: Final = 16
CHEAPEN: Final = 17
SURCHARGE: Final = 18
BLOCK: Final = 19
RETURN: Final = 20
STEAL_ANIMATORE: Final = 21
CANCEL: Final = 22
ROLL_TO_GO_ON: Final = 23

# What a modifier can change besides one of the steps above.
EVERYTHING: Final = 30
ATTACK: Final = 31
SHIELD: Final = 32
COST: Final = 33

ANY_CARD: Final = 0


class Condition:
    def __init__(self, test: int, number: int = 0, trait: int = ANY_CARD) -> None:
        self.test = test
        self.number = number
        self.trait = trait


class Step:
    def __init__(self, action: int, amount: int = 0, aim: int = NOBODY, trait: int = ANY_CARD) -> None:
        self.action = action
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

    def __init__(self, subject: int, plus: int, times: int, scope: int = ANY_CARD) -> None:
        self.subject = subject
        self.plus = plus
        self.times = times
        self.scope = scope
        self.condition: Condition | None = None


class Ability:
    """Its condition never holds a die, so it can be judged before the card is played."""

    def __init__(self, trigger: int, condition: Condition | None, steps: list[Step]) -> None:
        self.trigger = trigger
        self.condition = condition
        self.steps = steps


class Effect:
    def __init__(self, abilities: list[Ability], modifiers: list[Modifier]) -> None:
        self.abilities = abilities
        self.modifiers = modifiers
