"""Everything that is open to all. A view gets a copy of it, so nothing secret may ever be put here."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from ludoteca.games.oratorio.engine.card_set import CardSet
from ludoteca.games.oratorio.engine.cards import EMPTY
from ludoteca.games.oratorio.engine.club import Animatore, Club
from ludoteca.games.oratorio.engine.effect import Ability, Step
from ludoteca.games.oratorio.engine.lasting import Occurrence, Status
from ludoteca.games.oratorio.engine.pending import Attack, Task
from ludoteca.games.oratorio.engine.verb import AskingVerb

# The phases in which someone decides. Apertura and Saluti pass by themselves.
SORTEGGIO: Final = 0
ANIMATORI: Final = 1
BAMBINI: Final = 2
POMERIGGIO: Final = 3
OVER: Final = 4

# What the seat to move is asked for.
ACTION: Final = 0
PAYMENT: Final = 1
REACTION: Final = 2
CHOICE: Final = 3

# Endings.
CLOSED: Final = 0
STALLO: Final = 1
TURN_LIMIT: Final = 2
RESIGNED: Final = 3
AGREED: Final = 4
TIME: Final = 5

_NO_STATUSES: Final[list[Status]] = []
_NO_OCCURRENCES: Final[list[Occurrence]] = []
_NO_NUMBERS: Final[list[int]] = []


@mypyc_attr(serializable=True, acyclic=True)
class HouseRules:
    def __init__(self, bambini: int, stallo: int, first_turn_attack: bool) -> None:
        self.bambini = bambini
        self.stallo = stallo
        self.first_turn_attack = first_turn_attack


@mypyc_attr(acyclic=True)
class Board:
    def __init__(self, cards: CardSet, rules: HouseRules, clubs: list[Club], tasks: list[Task]) -> None:
        self.cards = cards
        self.rules = rules
        self.clubs = clubs
        # A stack: the last one is being resolved.
        self.tasks = tasks
        self.attack: Attack | None = None
        self.turn: i64 = 0
        self.phase: i64 = SORTEGGIO
        self.active: i64 = 0
        self.first_player: i64 = 0
        self.to_move: i64 = 0
        self.asking: i64 = ACTION
        self.ending: i64 = EMPTY
        self.winner: i64 = EMPTY
        self.arrivals: i64 = 0
        # This turn's allowances, and the counts behind OR17.
        self.stocked: i64 = 0
        self.places_built: i64 = 0
        self.decisions: i64 = 0
        self.chain_steps: i64 = 0
        self.last_change_turn: i64 = 0
        self.imprevisti: i64 = 0
        self.arrivals_before_turn: i64 = 0
        # The turn has been ended, and waits for what happens at its end.
        self.is_closing = False
        # These are replaced rather than changed, so copies share them.
        self.statuses = _NO_STATUSES
        self.occurrences = _NO_OCCURRENCES
        # The pieces that the active club has played or fired this turn, and the limited abilities used.
        self.played = _NO_NUMBERS
        self.used_this_turn = _NO_NUMBERS
        self.used_this_game = _NO_NUMBERS

    def copy(self) -> "Board":
        clubs = [self.clubs[0].copy(), self.clubs[1].copy()]
        twin = Board(self.cards, self.rules, clubs, [task.copy() for task in self.tasks])
        attack = self.attack
        twin.attack = None if attack is None else attack.copy()
        twin.turn = self.turn
        twin.phase = self.phase
        twin.active = self.active
        twin.first_player = self.first_player
        twin.to_move = self.to_move
        twin.asking = self.asking
        twin.ending = self.ending
        twin.winner = self.winner
        twin.arrivals = self.arrivals
        twin.stocked = self.stocked
        twin.places_built = self.places_built
        twin.decisions = self.decisions
        twin.chain_steps = self.chain_steps
        twin.last_change_turn = self.last_change_turn
        if self.cards.is_extended:
            twin.statuses = self.statuses
            twin.occurrences = self.occurrences
            twin.played = self.played
            twin.used_this_turn = self.used_this_turn
            twin.used_this_game = self.used_this_game
        twin.imprevisti = self.imprevisti
        twin.arrivals_before_turn = self.arrivals_before_turn
        twin.is_closing = self.is_closing
        return twin

    def __reduce__(self) -> tuple[object, ...]:
        return Board, (self.cards, self.rules, [], []), self.__getstate__()

    def ask(self, seat: i64, question: i64) -> None:
        self.to_move = seat
        self.asking = question

    def ask_for_a_choice(self, seat: i64) -> None:
        self.ask(seat, CHOICE)

    def next_arrival(self) -> i64:
        self.arrivals += 1
        return self.arrivals

    def turns_without_change(self) -> i64:
        """Of Bambini or BS, the turn under way included (OR17)."""
        return self.turn - self.last_change_turn

    def find(self, ref: i64) -> Animatore | None:
        """The Animatore, unless it has left its slot since."""
        if ref == EMPTY:
            return None
        animatore = self.clubs[(ref >> 2) & 1].animatori[ref & 3]
        return animatore if animatore is not None and animatore.ref == ref else None

    def drop_task(self) -> None:
        # Popping the only one would move the list's memory to the system's slower allocator.
        if len(self.tasks) == 1:
            self.tasks.clear()
        else:
            self.tasks.pop()

    def ability_of(self, task: Task) -> Ability:
        return self.cards.of(task.piece).abilities[task.ability]

    def step_under_way(self, task: Task) -> Step:
        return self.ability_of(task).program[task.step]

    def may_change(self, seat: i64, subjects: i64) -> bool:
        """False if no modifier of these subjects can concern the club now, which spares listing them."""
        cards = self.cards
        if cards.subjects & subjects == 0:
            return False
        if self.clubs[seat].subjects & subjects != 0:
            return True
        if cards.lasting_subjects & subjects != 0 and len(self.statuses) > 0:
            return True
        return cards.far_subjects & subjects != 0 and self.clubs[1 - seat].subjects & subjects != 0

    def full_bs(self, animatore: Animatore) -> int:
        return self.cards.of(animatore.piece).bs + animatore.extra_bs

    def announce(self, event: i64, seat: i64, piece: i64 = EMPTY, ref: i64 = EMPTY, amount: int = 0) -> None:
        """Whatever waits for this fires once the abilities under way are done."""
        if (self.cards.watched >> event) & 1:
            self.occurrences = [*self.occurrences, Occurrence(event, seat, piece, ref, amount)]

    def drop_what_is_pending(self) -> None:
        self.tasks = []
        self.occurrences = _NO_OCCURRENCES

    def asking_verb(self) -> AskingVerb:
        """The verb whose question is open, while a CHOICE is asked."""
        verb = self.step_under_way(self.tasks[-1]).verb
        assert isinstance(verb, AskingVerb)
        return verb

    def attack_is_stopped(self, attack: Attack) -> bool:
        """Cancelled, or its attacker or target is gone (OR8). A gate that has shut is gone too."""
        if attack.cancelled or self.find(attack.attacker) is None:
            return True
        if attack.target == EMPTY:
            return not (attack.sneaks or self.clubs[1 - self.active].has_open_gate())
        return self.find(attack.target) is None

    def scores(self) -> list[float]:
        if self.phase != OVER:
            return [0.0, 0.0]
        return [0.5, 0.5] if self.winner == EMPTY else [float(self.winner == 0), float(self.winner == 1)]
