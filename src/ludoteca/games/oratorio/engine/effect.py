"""An effect as the engine runs it. `effects/builder.py` makes these from a card's line of text."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from ludoteca.games.oratorio.engine.groups import IN_HAND, SELF, Group
from ludoteca.games.oratorio.engine.verb import Verb

if TYPE_CHECKING:
    from ludoteca.games.oratorio.effects.syntax import Node

# Triggers. ON_USE is a card played or activated by hand, an attack's own effect, or what a Tema adds.
ON_USE: Final = 0
ON_ENTRY: Final = 1
ON_ATTACK: Final = 2
ON_ATTACKED: Final = 3
ON_KO: Final = 4
ON_TURN_START: Final = 5
ON_EVENT: Final = 6
ACTIVATED: Final = 7
# The part of an attack's own effect that changes its damage.
AT_THE_STRIKE: Final = 8
TO_PLAY: Final = 9
TO_ATTACK: Final = 10

# What an ON_EVENT ability waits for: it happens to a card, or from GAINS on to a club.
ENTERS: Final = 0
LEAVES: Final = 1
KNOCKED_OUT: Final = 2
ATTACKS: Final = 3
IS_ATTACKED: Final = 4
IS_DAMAGED: Final = 5
IS_HEALED: Final = 6
KNOCKS_OUT: Final = 7
IS_PLAYED: Final = 8
FIRES: Final = 9
# A Gioco or an Imprevisto is about to work. Only abilities that can stop it wait for this.
IS_ABOUT_TO_WORK: Final = 10
GAINS: Final = 11
LOSES: Final = 12
DRAWS: Final = 13
TURN_STARTS: Final = 14
TURN_ENDS: Final = 15
# A die has been rolled, and has yet to count.
ROLLS: Final = 16

# How often an ability may fire.
NO_LIMIT: Final = 0
ONCE_A_TURN: Final = 1
ONCE_A_GAME: Final = 2

# What a `Count` measures. From FITS on it is 1 or 0.
CARDS: Final = 0
BAMBINI: Final = 1
BAMBINI_BEHIND: Final = 2
BS_LEFT: Final = 3
BS_LOST: Final = 4
PRINTED_DAMAGE: Final = 5
PRINTED_COST: Final = 6
ATTACK_DAMAGE: Final = 7
EXCESS_DAMAGE: Final = 8
JUST_DONE: Final = 9
TURN: Final = 10
PLAYED_THIS_TURN: Final = 11
FITS: Final = 12
HAS_LEFT: Final = 13
IS_ACTIVE: Final = 14
HAD_A_KO: Final = 15
HAS_ATTACKED: Final = 16

# What a condition tests.
IN_RANGE: Final = 0
DIE_SHOWS: Final = 1
ALL_OF: Final = 2
ANY_OF: Final = 3

NO_DICE: Final = 0
ONE_DIE: Final = 1
TWO_DICE: Final = 2
A_DIE_EACH: Final = 3

UNBOUNDED: Final = 1_000_000

# What a modifier changes: the amounts of one verb or of every verb, or a number or a rule of the game.
ONE_VERB: Final = 0
EVERYTHING: Final = 1
ATTACK: Final = 2
SHIELD: Final = 3
COST: Final = 4
MORE_BS: Final = 5
KO_LOSS: Final = 6
BS_EACH_TURN: Final = 7
HALF_DAMAGE: Final = 8
IMMUNE: Final = 9
GUARD: Final = 10
HIDDEN: Final = 11
UNTOUCHABLE: Final = 12
UNBLOCKABLE: Final = 13
LAST_STAND: Final = 14
SECOND_ATTACK: Final = 15
CANNOT_ATTACK: Final = 16
SNEAK: Final = 17
PIERCE: Final = 18
UNSTOPPABLE: Final = 19
SILENCED: Final = 20
GATE_SHIELD: Final = 21
MORE_STOCK: Final = 22
MORE_IMPREVISTI: Final = 23
QUICK_GIOCHI: Final = 24
CANNOT_PLAY: Final = 25
CANNOT_FIRE: Final = 26
CANNOT_HEAL: Final = 27
CANNOT_GAIN: Final = 28
CANNOT_DRAW: Final = 29
ANY_TYPES: Final = 30
PROTECTED: Final = 31

# How long a lasting effect lasts.
THIS_TURN: Final = 0
UNTIL_MY_TURN: Final = 1
IN_MY_NEXT_TURN: Final = 2
IN_THEIR_NEXT_TURN: Final = 3
SOME_TURNS: Final = 4
ONE_ATTACK: Final = 5
FOR_GOOD: Final = 6

# In place of a step's index.
NOT_BEGUN: Final = -1
FINISHED: Final = -2


class Count:
    def __init__(self, measure: i64, group: Group) -> None:
        self.measure = measure
        self.group = group


class Amount:
    """`number`, times the pips of `dice` dice, times how often `per` goes into `count`, up to `most`."""

    def __init__(self, number: int = 0) -> None:
        self.number = number
        self.dice: i64 = 0
        self.count: Count | None = None
        self.per = 1
        self.most = UNBOUNDED

    def is_fixed(self) -> bool:
        return self.dice == 0 and self.count is None

    def usual(self) -> int:
        """A typical value, for judging a card outside a game."""
        value = self.number * self.dice * 7 // 2 if self.dice else self.number
        count = self.count
        if count is not None:
            in_points = BAMBINI <= count.measure <= EXCESS_DAMAGE
            value = value * (100 if count.measure == BAMBINI else 30 if in_points else 2) // self.per
        return min(value, self.most)


class Condition:
    """IN_RANGE holds if `count`, less `against`, is from `least` to `most`."""

    def __init__(self, test: i64, count: Count | None = None, least: int = 1, most: int = UNBOUNDED) -> None:
        self.test = test
        self.count = count
        self.against: Count | None = None
        self.least = least
        self.most = most
        # For DIE_SHOWS, a bit for each roll that passes. The first die counts in ones, the second in sixes.
        self.faces: i64 = 0
        self.parts: list[Condition] = []
        self.negated = False
        # The dice that it or a part of it looks at.
        self.dice: i64 = NO_DICE


class Modifier:
    """Changes a number or a rule for `group`, while its card is in play or for a `Step`'s duration."""

    def __init__(self, subject: i64, group: Group) -> None:
        self.subject = subject
        self.group = group
        self.plus = Amount()
        self.times = 1
        # For COST, the types that it takes off, as bits.
        self.types: i64 = 0
        self.verb: Verb | None = None
        self.condition: Condition | None = None
        # What the bots make of it: for each 1 of `plus`, or else for the whole. Below zero if it hurts.
        self.worth = 0.0

    def changes(self, tags: i64) -> bool:
        """Whether it changes one verb, which has one of these tags."""
        return self.verb is not None and self.verb.has(tags)

    def worth_with(self, plus: int) -> float:
        return self.worth if self.plus.number == 0 else self.worth * plus


class Step:
    def __init__(self, verb: Verb, syntax: Node) -> None:
        self.verb = verb
        self.syntax = syntax
        self.amount = Amount()
        self.group = Group()
        # Where the cards go, for a verb that moves them.
        self.destination: i64 = IN_HAND
        self.arrives_turned = False
        # Modifiers strengthen only what helps: a Tema does not raise the price that a Gioco asks.
        self.helps = True
        self.modifier: Modifier | None = None
        self.duration: i64 = THIS_TURN
        # A plain number of its pattern, such as the turns of its duration.
        self.number = 0
        # For a step that holds others: what it tests, whether it rolls for that, and the lists to go on with.
        self.condition: Condition | None = None
        self.rolls = False
        self.branches: list[list[Step]] = []
        self.costs: list[Step] = []
        # Its index in its ability's `program`, that of the step after it, and which written step it is in.
        self.index: i64 = 0
        self.next: i64 = FINISHED
        self.written: i64 = 0


class Ability:
    """Its condition never holds a die, so it can be judged before the card is played."""

    def __init__(self, trigger: i64, condition: Condition | None, steps: list[Step]) -> None:
        self.trigger = trigger
        self.condition = condition
        self.steps = steps
        # The first steps, which must be possible in full.
        self.costs: list[Step] = []
        # A die over the whole ability never bars its card from being played. It is rolled before the steps.
        self.roll: Condition | None = None
        self.event: i64 = ENTERS
        self.watched = Group()
        self.limit: i64 = NO_LIMIT
        # False for what belongs to an Animatore's attack, and for a price.
        self.is_passiva = True
        # Whether a step speaks of "it".
        self.refers_back = False
        # Its steps, and all those inside them.
        self.program: list[Step] = []
        self._lay_out(steps, FINISHED, 0)

    def is_before_a_strike(self) -> bool:
        if self.trigger == ON_EVENT:
            return self.event == ATTACKS or self.event == IS_ATTACKED
        return self.trigger in (ON_ATTACK, ON_ATTACKED, AT_THE_STRIKE)

    def is_on_own_leaving(self) -> bool:
        return self.trigger == ON_EVENT and self.event == LEAVES and self.watched.aim == SELF

    def _lay_out(self, steps: list[Step], then: i64, written: i64) -> None:
        for step in steps:
            step.index = len(self.program)
            self.program.append(step)
        for at, step in enumerate(steps):
            step.next = steps[at + 1].index if at + 1 < len(steps) else then
            step.written = written or at + 1
            for branch in step.branches:
                self._lay_out(branch, FINISHED if step.verb.waits else step.next, step.written)


class Effect:
    def __init__(self) -> None:
        self.abilities: list[Ability] = []
        self.modifiers: list[Modifier] = []
        # What must hold for the card to be played, and for a Tema the Giochi that it may go on.
        self.requirement: Condition | None = None
        self.hosts: Group | None = None
        self.is_extended = False
        # Whether what an attack of its own does depends on the target, beyond what the bots see unaided.
        self.looks_at_its_attack = False
