"""What is under way while a player decides: abilities half resolved, and the attack."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from ludoteca.games.oratorio.engine.cards import EMPTY
from ludoteca.games.oratorio.engine.effect import NOT_BEGUN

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

    def __init__(self, seat: i64, piece: i64, ability: i64, source: i64) -> None:
        self.seat = seat
        self.piece = piece
        self.ability = ability
        self.source = source
        # A Gioco's Tema; and a Tema's Gioco, or the card that the ability may stop.
        self.tema: i64 = EMPTY
        self.gioco: i64 = EMPTY
        self.step: i64 = NOT_BEGUN
        self.next_step: i64 = NOT_BEGUN
        self.rolled = False
        # Of the step last begun: its amount, and how much of that it has done.
        self.amount = 0
        self.done = 0
        # How many targets it has yet to ask for, and a bit for each that it has had.
        self.picks: i64 = 0
        self.picked: i64 = 0
        # A die that has been rolled for its next step, and that other cards may still change.
        self.open_die = 0
        # What later steps may refer to. `looked_at` counts the top cards of a deck, or is EMPTY for a hand.
        self.it: i64 = EMPTY
        self.it_piece: i64 = EMPTY
        self.die = 0
        self.looked_openly = False
        self.looked_seat: i64 = 0
        self.looked_at = 0

    def copy(self) -> "Task":
        twin = Task(self.seat, self.piece, self.ability, self.source)
        twin.tema = self.tema
        twin.gioco = self.gioco
        twin.step = self.step
        twin.next_step = self.next_step
        twin.rolled = self.rolled
        twin.amount = self.amount
        twin.done = self.done
        twin.picks = self.picks
        twin.picked = self.picked
        twin.it = self.it
        twin.it_piece = self.it_piece
        twin.die = self.die
        twin.looked_openly = self.looked_openly
        twin.open_die = self.open_die
        twin.looked_seat = self.looked_seat
        twin.looked_at = self.looked_at
        return twin

    def __reduce__(self) -> tuple[object, ...]:
        return Task, (0, 0, 0, 0), self.__getstate__()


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
        self.doublings: i64 = 0
        self.halvings: i64 = 0
        # Whether it goes past the Animatori, and whether nothing may answer it.
        self.sneaks = False
        self.unstoppable = False
        # What it threatens before boosts and reductions, and after the strike what it did.
        self.damage = 0
        self.excess = 0
        # Whether its own effect has had its say on the damage, and the die for that, if it is rolled.
        self.is_aimed = False
        self.open_die = 0

    def copy(self) -> "Attack":
        twin = Attack(self.attacker, self.attacker_piece, self.target, self.target_piece, self.ways_to_pay)
        twin.stage = self.stage
        twin.last_gioco_fired = self.last_gioco_fired
        twin.boost = self.boost
        twin.reduction = self.reduction
        twin.cancelled = self.cancelled
        twin.doublings = self.doublings
        twin.halvings = self.halvings
        twin.sneaks = self.sneaks
        twin.unstoppable = self.unstoppable
        twin.damage = self.damage
        twin.excess = self.excess
        twin.is_aimed = self.is_aimed
        twin.open_die = self.open_die
        return twin

    def damage_now(self) -> int:
        if self.stage > STRIKE:
            return self.damage
        return max(0, ((self.damage + self.boost) << int(self.doublings)) - self.reduction) >> int(
            self.halvings
        )

    def __reduce__(self) -> tuple[object, ...]:
        return Attack, (0, 0, 0, 0, []), self.__getstate__()
