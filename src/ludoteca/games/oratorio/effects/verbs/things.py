"""The verbs that act on Luoghi, Giochi, Temi and Materiali in play."""

from abc import abstractmethod
from typing import Final

from ludoteca.core.text import Text
from ludoteca.games.oratorio.bots.effect_worth import A_CARD, trigger_worth
from ludoteca.games.oratorio.bots.evaluator import Evaluator
from ludoteca.games.oratorio.engine import effect as fx
from ludoteca.games.oratorio.engine import groups, materiali, moves, moving, placing, things
from ludoteca.games.oratorio.engine.board import Board
from ludoteca.games.oratorio.engine.cards import EMPTY, GIOCO, LUOGO, MATERIALE, TEMA, owner_of
from ludoteca.games.oratorio.engine.club import Gioco
from ludoteca.games.oratorio.engine.conditions import holds
from ludoteca.games.oratorio.engine.effect import Step
from ludoteca.games.oratorio.engine.pending import Task
from ludoteca.games.oratorio.engine.permissions import can_afford
from ludoteca.games.oratorio.engine.position import Position
from ludoteca.games.oratorio.engine.targets import is_protected
from ludoteca.games.oratorio.engine.triggers import fire_gioco, run_card, trigger_card
from ludoteca.games.oratorio.engine.upkeep import is_barred
from ludoteca.games.oratorio.engine.verb import (
    HARMLESS,
    KIND,
    NO_AMOUNT,
    NO_TAGS,
    PAYABLE,
    AskingVerb,
    Force,
    Verb,
)

ALL_KINDS: Final = 1 << LUOGO | 1 << GIOCO | 1 << TEMA | 1 << MATERIALE


class ThingVerb(AskingVerb):
    """It acts on what its THING names. A place is a spot, plus `SPOTS` if it is the opponent's."""

    question = Text("{card}: choose a card in play.")
    # The kinds of card that it works on, as bits, and the one side if there is only one.
    kinds: int = ALL_KINDS
    side: int = groups.BOTH

    @abstractmethod
    def act_on(self, position: Position, task: Task, seat: int, spot: int) -> None:
        """On one card at that spot of that club."""

    @abstractmethod
    def worth_to_its_club(self, evaluator: Evaluator, seat: int, spot: int) -> float:
        """Below zero if it hurts the club."""

    def suits(self, board: Board, task: Task, seat: int, spot: int) -> bool:
        return True

    def misuse(self, step: Step) -> Text | None:
        if step.group.kinds & ~self.kinds != 0:
            return Text("This does not work on that kind of card.")
        if self.side == groups.BOTH or step.group.side != 1 - self.side:
            return None
        return Text("This works only on the opponent’s cards.")

    def begin(self, position: Position, task: Task, step: Step) -> None:
        if step.group.is_picked():
            task.picks = step.group.size
            return
        for place in self._places(position.board, position.sizes(), task, step):
            while self._is_open(position.board, position.sizes(), task, step, place):
                self._act_at(position, task, place)

    def options(self, position: Position, task: Task, step: Step) -> list[int]:
        first = position.board.cards.first_extra_move + moves.CHOOSE_SPOT
        return [first + place for place in self._places(position.board, position.sizes(), task, step)]

    def choose(self, position: Position, task: Task, step: Step, move: int) -> None:
        place = move - position.board.cards.first_extra_move - moves.CHOOSE_SPOT
        task.picks -= 1
        self._act_at(position, task, place)

    def can_pay(self, position: Position, task: Task, step: Step) -> bool:
        return len(self._each_card(position.board, position.sizes(), task, step)) >= step.group.size

    def worth(self, evaluator: Evaluator, step: Step, amount: int, task: Task) -> float:
        worths = sorted(
            [
                self._worth_at(evaluator, task, one)
                for one in self._each_card(evaluator.board, evaluator.sizes, task, step)
            ]
        )
        worths = worths[-step.group.size :] if step.group.is_picked() else worths
        task.done = len(worths)
        return float(sum(worths))

    def choice_worth(self, evaluator: Evaluator, task: Task, step: Step, move: int) -> float:
        return self._worth_at(
            evaluator, task, move - evaluator.board.cards.first_extra_move - moves.CHOOSE_SPOT
        )

    def cards_at(self, board: Board, step: Step, seat: int, spot: int) -> int:
        return things.count_at(spot, board.clubs[seat], step.group, board)

    def _act_at(self, position: Position, task: Task, place: int) -> None:
        seat, spot = _seat_of(place, task), place % things.SPOTS
        # A type of Materiale is a stack, which may be picked again.
        if spot < things.FIRST_MATERIALE:
            task.picked |= 1 << place
        task.done += 1
        self.act_on(position, task, seat, spot)

    def _places(self, board: Board, sizes: int, task: Task, step: Step) -> list[int]:
        return [place for place in range(2 * things.SPOTS) if self._is_open(board, sizes, task, step, place)]

    def _each_card(self, board: Board, sizes: int, task: Task, step: Step) -> list[int]:
        """Its place, once for each card there."""
        found: list[int] = []
        for place in self._places(board, sizes, task, step):
            found += [place] * self.cards_at(board, step, _seat_of(place, task), place % things.SPOTS)
        return found

    def _is_open(self, board: Board, sizes: int, task: Task, step: Step, place: int) -> bool:
        seat, spot = _seat_of(place, task), place % things.SPOTS
        if (task.picked >> place) & 1 or not step.group.reaches(task.seat, seat):
            return False
        if self.side not in (groups.BOTH, place // things.SPOTS) or (self.kinds >> _kind_at(spot)) & 1 == 0:
            return False
        if self.cards_at(board, step, seat, spot) == 0 or not self.suits(board, task, seat, spot):
            return False
        return seat == task.seat or not is_protected(spot, seat, board, sizes)

    def _worth_at(self, evaluator: Evaluator, task: Task, place: int) -> float:
        worth = self.worth_to_its_club(evaluator, _seat_of(place, task), place % things.SPOTS)
        return worth if place < things.SPOTS else -worth


class Destroy(ThingVerb):
    name = "destroy"
    pattern = "destroy THING"
    unit = NO_AMOUNT
    text = Text("destroy {thing}")
    tags = PAYABLE | HARMLESS
    force = Force(cards=1.0)
    deck_worth = 7.0
    question = Text("{card}: choose a card to destroy.")

    def act_on(self, position: Position, task: Task, seat: int, spot: int) -> None:
        piece = moving.take_thing(position, seat, spot, seat != task.seat)
        position.discard(piece)
        position.log.card("destroyed", seat, piece)

    def worth_to_its_club(self, evaluator: Evaluator, seat: int, spot: int) -> float:
        return -_presence(evaluator, seat, spot)


class ReturnThing(ThingVerb):
    """A face-down Gioco stays secret."""

    name = "return_thing"
    pattern = "return THING"
    unit = NO_AMOUNT
    text = Text("send {thing} back to hand")
    tags = PAYABLE
    force = Force()
    deck_worth = 2.5
    question = Text("{card}: choose a card to send back to hand.")

    def act_on(self, position: Position, task: Task, seat: int, spot: int) -> None:
        player = position.players[seat]
        if not player.has_room():
            task.done -= 1
            task.picked |= 1 << (spot + things.SPOTS * (seat ^ task.seat))
            return
        gioco = (
            position.board.clubs[seat].giochi[spot - things.FIRST_GIOCO] if _kind_at(spot) == GIOCO else None
        )
        unseen = (
            gioco is not None
            and gioco.face == EMPTY
            and owner_of(player.laid[spot - things.FIRST_GIOCO]) == seat
        )
        piece = moving.take_thing(position, seat, spot, seat != task.seat, unseen)
        moving.put(
            position, seat, piece, groups.IN_HAND, moving.ONLY_THE_MOVER if unseen else moving.EVERYONE
        )

    def worth_to_its_club(self, evaluator: Evaluator, seat: int, spot: int) -> float:
        return -0.7 * _presence(evaluator, seat, spot)


class StealThing(ThingVerb):
    name = "steal_thing"
    pattern = "steal THING"
    unit = NO_AMOUNT
    text = Text("steal {thing}")
    tags = NO_TAGS
    force = Force(cards=2.0)
    deck_worth = 12.0
    question = Text("{card}: choose a card to steal.")
    kinds = ALL_KINDS & ~(1 << TEMA)
    side = groups.THEIRS

    def suits(self, board: Board, task: Task, seat: int, spot: int) -> bool:
        return _kind_at(spot) != GIOCO or board.clubs[task.seat].free_gioco_slot() != EMPTY

    def act_on(self, position: Position, task: Task, seat: int, spot: int) -> None:
        if spot >= things.FIRST_MATERIALE:
            moving.steal_materiale(position, task.seat, spot - things.FIRST_MATERIALE)
            return
        piece = moving.take_thing(position, seat, spot, True)
        position.log.card("stole", task.seat, piece)
        moving.put(position, task.seat, piece, groups.IN_PLAY, moving.EVERYONE)

    def worth_to_its_club(self, evaluator: Evaluator, seat: int, spot: int) -> float:
        return -1.7 * _presence(evaluator, seat, spot)


class RevealGioco(ThingVerb):
    name = "reveal_gioco"
    pattern = "reveal THING"
    unit = NO_AMOUNT
    text = Text("reveal {thing}")
    tags = NO_TAGS
    force = Force()
    deck_worth = 1.0
    question = Text("{card}: choose a Gioco to reveal.")
    kinds = 1 << GIOCO

    def suits(self, board: Board, task: Task, seat: int, spot: int) -> bool:
        return _gioco_at(board, seat, spot).face == EMPTY

    def act_on(self, position: Position, task: Task, seat: int, spot: int) -> None:
        slot = spot - things.FIRST_GIOCO
        placing.reveal_gioco(position, seat, slot)
        task.it, task.it_piece = EMPTY, position.players[seat].laid[slot]
        position.log.card("revealed", seat, task.it_piece)

    def worth_to_its_club(self, evaluator: Evaluator, seat: int, spot: int) -> float:
        return -8.0


class DelayGioco(ThingVerb):
    name = "delay_gioco"
    pattern = "delay THING"
    unit = NO_AMOUNT
    text = Text("{thing} cannot fire until its owner’s next turn is over")
    tags = NO_TAGS
    force = Force(help=1.0)
    deck_worth = 1.5
    question = Text("{card}: choose a Gioco that must wait.")
    kinds = 1 << GIOCO

    def act_on(self, position: Position, task: Task, seat: int, spot: int) -> None:
        board, gioco = position.board, _gioco_at(position.board, seat, spot)
        through = board.turn + (2 if seat == board.active else 1)
        delayed = Gioco(gioco.arrival, through, gioco.tema, gioco.let_an_attack_pass, gioco.face)
        board.clubs[seat].giochi[spot - things.FIRST_GIOCO] = delayed
        position.log.number("delayed", seat, spot - things.FIRST_GIOCO + 1)

    def worth_to_its_club(self, evaluator: Evaluator, seat: int, spot: int) -> float:
        return -8.0


class TurnThing(ThingVerb):
    name = "turn_thing"
    pattern = "turn THING"
    unit = NO_AMOUNT
    text = Text("turn {thing}")
    tags = PAYABLE
    force = Force()
    deck_worth = 0.7
    question = Text("{card}: choose a Materiale to turn.")
    kinds = 1 << MATERIALE

    def cards_at(self, board: Board, step: Step, seat: int, spot: int) -> int:
        return min(super().cards_at(board, step, seat, spot), _in_bag(board.clubs[seat].ready, spot))

    def act_on(self, position: Position, task: Task, seat: int, spot: int) -> None:
        one = materiali.one(spot - things.FIRST_MATERIALE)
        position.board.clubs[seat].turn_materiali(one)
        position.log.materiali("paid" if seat == task.seat else "turned", seat, one)

    def worth_to_its_club(self, evaluator: Evaluator, seat: int, spot: int) -> float:
        spare = evaluator.spare(seat, spot - things.FIRST_MATERIALE)
        return -5.0 if spare <= 0.0 else -0.5 / spare


class ReadyThing(ThingVerb):
    name = "ready_thing"
    pattern = "ready THING"
    unit = NO_AMOUNT
    text = Text("ready {thing}")
    tags = KIND
    force = Force()
    deck_worth = 0.7
    question = Text("{card}: choose a Materiale to ready.")
    kinds = 1 << MATERIALE

    def cards_at(self, board: Board, step: Step, seat: int, spot: int) -> int:
        return min(super().cards_at(board, step, seat, spot), _in_bag(board.clubs[seat].turned, spot))

    def act_on(self, position: Position, task: Task, seat: int, spot: int) -> None:
        one = materiali.one(spot - things.FIRST_MATERIALE)
        position.board.clubs[seat].ready_materiali(one)
        position.log.materiali("readied", seat, one)

    def worth_to_its_club(self, evaluator: Evaluator, seat: int, spot: int) -> float:
        return 5.0 if evaluator.spare(seat, spot - things.FIRST_MATERIALE) < 0.0 else 0.0


class Lock(ThingVerb):
    name = "lock"
    pattern = "lock THING"
    unit = NO_AMOUNT
    text = Text("{thing} stays turned in its owner’s next turn")
    tags = PAYABLE
    force = Force(help=1.0)
    deck_worth = 2.0
    question = Text("{card}: choose a Materiale that stays turned.")
    kinds = 1 << MATERIALE

    def cards_at(self, board: Board, step: Step, seat: int, spot: int) -> int:
        return max(0, super().cards_at(board, step, seat, spot) - _in_bag(board.clubs[seat].locked, spot))

    def act_on(self, position: Position, task: Task, seat: int, spot: int) -> None:
        club, one = position.board.clubs[seat], materiali.one(spot - things.FIRST_MATERIALE)
        club.locked += one
        if _in_bag(club.locked, spot) > _in_bag(club.turned, spot):
            club.turn_materiali(one)
        position.log.materiali("locked", seat, one)

    def worth_to_its_club(self, evaluator: Evaluator, seat: int, spot: int) -> float:
        return -8.0


class ActivateGioco(AskingVerb):
    name = "activate_gioco"
    pattern = "activate a Gioco"
    unit = NO_AMOUNT
    text = Text("activate one of your Giochi at once")
    tags = NO_TAGS
    force = Force(harm=1.0)
    deck_worth = 2.0
    question = Text("{card}: choose a Gioco to activate.")

    def begin(self, position: Position, task: Task, step: Step) -> None:
        if not is_barred(position, task.seat, fx.CANNOT_FIRE):
            self.ask(position, task, step)

    def options(self, position: Position, task: Task, step: Step) -> list[int]:
        """With none that can fire it still asks, or the opponent would learn that from not waiting."""
        board, laid = position.board, position.players[task.seat].laid
        first, found = board.cards.first_extra_move + moves.CHOOSE_SPOT + things.FIRST_GIOCO, []
        for slot, piece in enumerate(laid):
            if piece == EMPTY or board.cards.of(piece).fires_by_itself():
                continue
            condition, its_task = (
                board.cards.of(piece).abilities[0].condition,
                Task(task.seat, piece, 0, EMPTY),
            )
            fitting = holds(condition, board, position.sizes(), its_task)
            if fitting and can_afford(position, fx.TO_PLAY, task.seat, piece, EMPTY):
                found.append(first + slot)
        return found if found or max(laid) == EMPTY else [moves.CHOOSE_NONE]

    def choose(self, position: Position, task: Task, step: Step, move: int) -> None:
        if move != moves.CHOOSE_NONE:
            task.done = 1
            fired = fire_gioco(position, task.seat, _gioco_slot(move, position.board))
            trigger_card(position.board, fx.TO_PLAY, task.seat, fired.piece, EMPTY)

    def worth(self, evaluator: Evaluator, step: Step, amount: int, task: Task) -> float:
        waiting = [
            one
            for one in evaluator.mine.giochi
            if one is not None and one.waits_through >= evaluator.board.turn
        ]
        return A_CARD if waiting else 0.0

    def choice_worth(self, evaluator: Evaluator, task: Task, step: Step, move: int) -> float:
        if move == moves.CHOOSE_NONE:
            return 0.0
        return trigger_worth(
            evaluator, evaluator.card(evaluator.own.laid[_gioco_slot(move, evaluator.board)]), fx.ON_USE
        )


class RepeatGioco(Verb):
    name = "repeat_gioco"
    pattern = "repeat its Gioco"
    unit = NO_AMOUNT
    text = Text("its Gioco fires once more")
    tags = NO_TAGS
    force = Force(cards=1.0, harm=1.0)
    deck_worth = 9.0

    def begin(self, position: Position, task: Task, step: Step) -> None:
        run_card(position.board, task.seat, task.gioco, task.piece)
        position.log.ability_worked()

    def worth(self, evaluator: Evaluator, step: Step, amount: int, task: Task) -> float:
        return 1.5 * A_CARD


class Counter(Verb):
    name = "counter"
    pattern = "cancel that card"
    unit = NO_AMOUNT
    text = Text("cancel that card")
    tags = NO_TAGS
    force = Force(cards=1.0)
    deck_worth = 7.0

    def begin(self, position: Position, task: Task, step: Step) -> None:
        """Its Tema goes with it, and its price is still paid."""
        board = position.board
        for other in board.tasks:
            is_of_it = other.seat != task.seat and task.gioco in (other.piece, other.gioco)
            if is_of_it and other.step == fx.NOT_BEGUN and board.ability_of(other).trigger != fx.TO_PLAY:
                other.next_step, task.done = fx.FINISHED, 1
        if task.done:
            position.log.card("countered", 1 - task.seat, task.gioco)

    def worth(self, evaluator: Evaluator, step: Step, amount: int, task: Task) -> float:
        return 1.5 * A_CARD


def _seat_of(place: int, task: Task) -> int:
    return task.seat ^ (place // things.SPOTS)


def _kind_at(spot: int) -> int:
    if spot >= things.FIRST_TEMA:
        return MATERIALE if spot >= things.FIRST_MATERIALE else TEMA
    return GIOCO if spot >= things.FIRST_GIOCO else LUOGO


def _gioco_at(board: Board, seat: int, spot: int) -> Gioco:
    gioco = board.clubs[seat].giochi[spot - things.FIRST_GIOCO]
    assert gioco is not None
    return gioco


def _gioco_slot(move: int, board: Board) -> int:
    return move - board.cards.first_extra_move - moves.CHOOSE_SPOT - things.FIRST_GIOCO


def _in_bag(bag: int, spot: int) -> int:
    return materiali.count(bag, spot - things.FIRST_MATERIALE)


def _presence(evaluator: Evaluator, seat: int, spot: int) -> float:
    """What having it in play is worth to its club."""
    kind = _kind_at(spot)
    if kind == MATERIALE:
        club = evaluator.board.clubs[seat]
        return max(3.0, 14.0 - len(club.magazzino) - _in_bag(club.ready + club.turned, spot))
    has_a_tema = kind == GIOCO and _gioco_at(evaluator.board, seat, spot).tema != EMPTY
    return 20.0 if has_a_tema else 14.0 if kind == LUOGO else 10.0
