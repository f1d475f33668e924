"""One side of the field, as both players see it (O5)."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from ludoteca.games.oratorio.engine.card_set import CardSet
from ludoteca.games.oratorio.engine.cards import EMPTY, Card

ANIMATORE_SLOTS: Final = 4
GIOCO_SLOTS: Final = 3
GATE: Final = 4


@mypyc_attr(acyclic=True)
class Animatore:
    """`ref` names this stay in this slot, so an effect never hits a newcomer in place of one who left."""

    def __init__(self, piece: i64, ref: i64, bs: int, rests_through: i64, blocked_through: i64) -> None:
        self.piece = piece
        self.ref = ref
        self.bs = bs
        # The last turn in which it cannot attack: because it already has (O15), or is blocked (OR14).
        self.rests_through = rests_through
        self.blocked_through = blocked_through
        # What modifiers add to its printed BS, the last turn of a second attack, and a last stand made.
        self.extra_bs = 0
        self.attacked_twice_in: i64 = 0
        self.has_stood = False

    def copy(self) -> "Animatore":
        twin = Animatore(self.piece, self.ref, self.bs, self.rests_through, self.blocked_through)
        twin.extra_bs = self.extra_bs
        twin.attacked_twice_in = self.attacked_twice_in
        twin.has_stood = self.has_stood
        return twin

    def __reduce__(self) -> tuple[object, ...]:
        return Animatore, (0, 0, 0, 0, 0), self.__getstate__()

    def seat(self) -> i64:
        return (self.ref >> 2) & 1

    def slot(self) -> i64:
        return self.ref & 3

    def is_fit_to_attack(self, turn: i64) -> bool:
        return turn > self.rests_through and turn > self.blocked_through


def ref_to(arrival: i64, seat: i64, slot: i64) -> i64:
    return (arrival << 3) | (seat << 2) | slot


def arrival_of(ref: i64) -> i64:
    return ref >> 3


def seat_of(ref: i64) -> i64:
    return (ref >> 2) & 1


def slot_of(ref: i64) -> i64:
    return ref & 3


@mypyc_attr(acyclic=True)
class Gioco:
    """The back of a face-down Gioco. Never changed once made, so copies of a club share it."""

    def __init__(
        self, arrival: i64, waits_through: i64, tema: i64, let_an_attack_pass: bool = False, face: i64 = EMPTY
    ) -> None:
        self.arrival = arrival
        # The turn in which it was laid or given its Tema (O17, O19, OR10).
        self.waits_through = waits_through
        self.tema = tema
        self.let_an_attack_pass = let_an_attack_pass
        # Its piece, once that has been revealed.
        self.face = face

    def __reduce__(self) -> tuple[object, ...]:
        return Gioco, (self.arrival, self.waits_through, self.tema, self.let_an_attack_pass, self.face)


@mypyc_attr(acyclic=True)
class Club:
    def __init__(
        self,
        bambini: int,
        animatori: list[Animatore | None],
        giochi: list[Gioco | None],
        luoghi: list[i64],
        magazzino: list[int],
        scarti: list[int],
    ) -> None:
        self.bambini = bambini
        self.animatori = animatori
        self.giochi = giochi
        self.luoghi = luoghi
        self.magazzino = magazzino
        self.scarti = scarti
        # The Magazzino again, counted by type into two bags.
        self.ready: i64 = 0
        self.turned: i64 = 0
        # What effects add to the cost of this club's attacks, until its next Saluti.
        self.cost_change = 0
        self.last_imprevisto_turn: i64 = 0
        self.last_ko_turn: i64 = 0
        self.last_attack_turn: i64 = 0
        # The Materiali that its next Apertura leaves turned.
        self.locked: i64 = 0
        # How many of the top cards of its deck its own player knows, and how many the opponent.
        self.top_known: i64 = 0
        self.top_known_to_rival: i64 = 0
        # Kept by `sum_up`, to spare asking each card at each decision: a bit for each slot with an Animatore,
        # and the `triggers` and `subjects` of all its Animatori and Luoghi.
        self.taken_slots: i64 = 0
        self.triggers: i64 = 0
        self.subjects: i64 = 0

    def copy(self) -> "Club":
        twin = Club(
            self.bambini,
            [None if animatore is None else animatore.copy() for animatore in self.animatori],
            self.giochi.copy(),
            self.luoghi.copy(),
            self.magazzino.copy(),
            self.scarti.copy(),
        )
        twin.ready = self.ready
        twin.turned = self.turned
        twin.cost_change = self.cost_change
        twin.last_imprevisto_turn = self.last_imprevisto_turn
        twin.last_ko_turn = self.last_ko_turn
        twin.last_attack_turn = self.last_attack_turn
        twin.locked = self.locked
        twin.top_known = self.top_known
        twin.top_known_to_rival = self.top_known_to_rival
        twin.taken_slots = self.taken_slots
        twin.triggers = self.triggers
        twin.subjects = self.subjects
        return twin

    def __reduce__(self) -> tuple[object, ...]:
        return new_club, (self.bambini,), self.__getstate__()

    def sum_up(self, cards: CardSet) -> None:
        """Call it whenever an Animatore or a Luogo has come or gone."""
        self.taken_slots = self.triggers = self.subjects = 0
        for animatore in self.animatori:
            if animatore is not None:
                self.taken_slots |= 1 << animatore.slot()
                self._count_in(cards.of(animatore.piece))
        for luogo in self.luoghi:
            if luogo != EMPTY:
                self._count_in(cards.of(luogo))

    def _count_in(self, card: Card) -> None:
        self.triggers |= card.triggers
        self.subjects |= card.subjects

    def fires(self, trigger: i64) -> bool:
        return (self.triggers >> trigger) & 1 != 0

    def in_play(self) -> list[Animatore]:
        return [animatore for animatore in self.animatori if animatore is not None]

    def has_open_gate(self) -> bool:
        """Cancello Aperto."""
        return self.taken_slots == 0

    def is_taken(self, slot: i64) -> bool:
        return (self.taken_slots >> slot) & 1 != 0

    def free_animatore_slot(self) -> i64:
        for slot in range(ANIMATORE_SLOTS):
            if not self.is_taken(slot):
                return slot
        return EMPTY

    def free_gioco_slot(self) -> i64:
        for slot in range(GIOCO_SLOTS):
            if self.giochi[slot] is None:
                return slot
        return EMPTY

    def note_that_giochi_stayed_down(self, turn: i64) -> None:
        for slot, gioco in enumerate(self.giochi):
            if gioco is not None and not gioco.let_an_attack_pass and turn > gioco.waits_through:
                self.giochi[slot] = Gioco(gioco.arrival, gioco.waits_through, gioco.tema, True, gioco.face)

    def turn_materiali(self, bag: i64) -> None:
        self.ready -= bag
        self.turned += bag

    def ready_materiali(self, bag: i64) -> None:
        self.ready += bag
        self.turned -= bag


def new_club(bambini: int) -> Club:
    return Club(bambini, [None] * ANIMATORE_SLOTS, [None] * GIOCO_SLOTS, [EMPTY, EMPTY], [], [])
