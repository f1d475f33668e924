"""What is under way while a player decides: abilities half resolved, and the attack."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from ludoteca.games.oratorio.engine.cards import EMPTY

NOT_BEGUN: Final = -1

# The stages of an attack, in the order of OR8.
PAYING: Final = 0
ABILITIES: Final = 1
GIOCHI: Final = 2
REAZIONE: Final = 3
STRIKE: Final = 4
OWN_EFFECT: Final = 5
DONE: Final = 6


@mypyc_attr(acyclic=True)
class Task:
    """One ability of a card that both players have seen, and how far it has come."""

    def __init__(self, seat: i64, piece: i64, ability: i64, source: i64, tema: i64, next_step: i64) -> None:
        self.seat = seat
        self.piece = piece
        self.ability = ability
        self.source = source
        self.tema = tema
        self.next_step = next_step
        self.rolled = False
        # Of the step last begun: whether its "else" applies, and its amount or the picks still due.
        self.otherwise = False
        self.amount = 0

    def copy(self) -> "Task":
        twin = Task(self.seat, self.piece, self.ability, self.source, self.tema, self.next_step)
        twin.rolled = self.rolled
        twin.otherwise = self.otherwise
        twin.amount = self.amount
        return twin

    def __reduce__(self) -> tuple[object, ...]:
        return Task, (0, 0, 0, 0, 0, 0), self.__getstate__()


@mypyc_attr(acyclic=True)
class Attack:
    """`attacker` and `target` are refs; the target is EMPTY through a Cancello Aperto."""

    def __init__(
        self, attacker: i64, attacker_piece: i64, target: i64, target_piece: i64, ways_to_pay: list[i64]
    ) -> None:
        self.attacker = attacker
        self.attacker_piece = attacker_piece
        self.target = target
        self.target_piece = target_piece
        self.stage: i64 = PAYING
        # Replaced rather than changed, so copies share it.
        self.ways_to_pay = ways_to_pay
        self.last_gioco_fired: i64 = EMPTY
        self.boost = 0
        self.reduction = 0
        self.cancelled = False

    def copy(self) -> "Attack":
        twin = Attack(self.attacker, self.attacker_piece, self.target, self.target_piece, self.ways_to_pay)
        twin.stage = self.stage
        twin.last_gioco_fired = self.last_gioco_fired
        twin.boost = self.boost
        twin.reduction = self.reduction
        twin.cancelled = self.cancelled
        return twin

    def __reduce__(self) -> tuple[object, ...]:
        return Attack, (0, 0, 0, 0, []), self.__getstate__()
