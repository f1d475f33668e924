"""Reports what happens as events. With events off, each call returns at once and builds nothing."""

from dataclasses import replace
from typing import Final

from mypy_extensions import i64, mypyc_attr

from ludoteca.core.events import Event, Json
from ludoteca.games.oratorio import terms
from ludoteca.games.oratorio.engine import materiali
from ludoteca.games.oratorio.engine.board import RESIGNED, Board
from ludoteca.games.oratorio.engine.card_set import CardSet
from ludoteca.games.oratorio.engine.cards import EMPTY
from ludoteca.games.oratorio.engine.club import Animatore, slot_of
from ludoteca.games.oratorio.engine.pending import Attack, Task

NO_RESULTS: Final = ("declined", "found_nothing")


@mypyc_attr(acyclic=True)
class Log:
    """Events name cards by id, and count slots from 1."""

    def __init__(self, cards: CardSet, on: bool) -> None:
        self.cards = cards
        self.on = on
        self.events: list[Event] = []
        # An ability that has begun, and done nothing so far.
        self._idle: Event | None = None
        # For the next event: the cards that changed its number.
        self._bonuses: Json | None = None

    def copy(self) -> "Log":
        if not self.on:
            return self
        twin = Log(self.cards, True)
        twin.events = self.events.copy()
        twin._idle, twin._bonuses = self._idle, self._bonuses
        return twin

    def __reduce__(self) -> tuple[object, ...]:
        return Log, (self.cards, self.on), self.__getstate__()

    def take(self) -> list[Event]:
        taken = self.events
        self.events = []
        return taken

    def plain(self, kind: str, seat: i64) -> None:
        if self.on:
            self._add(kind, seat, {})

    def number(self, kind: str, seat: i64, amount: int) -> None:
        if self.on:
            self._add(kind, seat, {"amount": amount})

    def card(self, kind: str, seat: i64, piece: i64) -> None:
        if self.on:
            self._add(kind, seat, {"card": self._id(piece)})

    def ability(self, task: Task) -> None:
        """It counts as idle until something comes of it."""
        if self.on:
            self._idle = Event("ability", task.seat, {"card": self._id(task.piece)}, notes={"idle": True})
            self.events.append(self._idle)

    def put_off_step(self, task: Task) -> None:
        """Others may run before it, so it stays idle, and `next_step` credits it with what it does."""
        self.ability(task)
        self._idle = None

    def next_step(self, task: Task, was_put_off: bool) -> None:
        self._bonuses = None
        if was_put_off:
            self._idle = Event("ability", task.seat, {"card": self._id(task.piece)})

    def ability_worked(self) -> None:
        """For a step that has an effect, but no event of its own."""
        if self._idle is not None and self.events and self.events[-1] is self._idle:
            self.events[-1] = replace(self._idle, notes={})
            self._idle = None

    def drop_notes(self) -> None:
        self._idle = self._bonuses = None

    def note_bonuses(self, of: str, base: int, total: int, changes: list[Json]) -> None:
        """For the next event, if any of the changes is a card's."""
        is_named = any(change["card"] for change in changes)
        self._bonuses = {"of": of, "base": base, "total": total, "changes": changes} if is_named else None

    def animatore(self, kind: str, who: Animatore, amount: int = 0) -> None:
        if self.on:
            facts = {"card": self._id(who.piece), "slot": who.slot() + 1, "amount": amount, "bs": who.bs}
            self._add(kind, who.seat(), facts)

    def materiali(self, kind: str, seat: i64, bag: i64) -> None:
        if self.on and bag != 0:
            counts = {terms.MATERIALI[at]: materiali.count(bag, at) for at in materiali.types_in(bag)}
            self._add(kind, seat, {"materiali": counts})

    def called(self, pari: bool, die: i64, starter: i64) -> None:
        if self.on:
            self._add("called", 0, {"call": "pari" if pari else "dispari", "die": die, "starter": starter})

    def bambini(self, seat: i64, change: int, total: int) -> None:
        if self.on:
            self._add("bambini", seat, {"change": change, "total": total})

    def drew(self, seat: i64, deck: list[int], count: i64) -> None:
        """Call it before the cards leave the deck."""
        if self.on and count > 0:
            drawn = [self._id(piece) for piece in reversed(deck[-count:])]
            self._append(Event("drew", seat, {"amount": count}, {"cards": drawn}, (seat,)))

    def found(self, seat: i64, piece: i64) -> None:
        if self.on:
            self._append(Event("found", seat, {}, {"card": self._id(piece)}, (seat,)))

    def stole_card(self, seat: i64, piece: i64) -> None:
        if self.on:
            self._append(Event("stole_card", seat, {}, {"card": self._id(piece)}, (0, 1)))

    def laid(self, seat: i64, piece: i64, slot: i64) -> None:
        if self.on:
            self._append(Event("laid", seat, {"slot": slot + 1}, {"card": self._id(piece)}, (seat,)))

    def moved(self, seat: i64, piece: i64, place: str, witnesses: tuple[int, ...]) -> None:
        """With no witnesses named, the card is open to all."""
        if self.on:
            self._add_cards("moved", seat, {"to": place}, {"card": self._id(piece)}, witnesses)

    def looked(
        self, seat: i64, place: str, whose: i64, pieces: list[int], witnesses: tuple[int, ...]
    ) -> None:
        if self.on:
            facts = {"at": place, "whose": whose, "amount": len(pieces)}
            self._add_cards("looked", seat, facts, {"cards": [self._id(one) for one in pieces]}, witnesses)

    def option(self, seat: i64, task: Task, option: i64) -> None:
        if self.on:
            self._add("chose", seat, self._step(task) | {"option": option + 1})

    def lasting(self, task: Task, target: Animatore | None, amount: int) -> None:
        if self.on:
            on = None if target is None else self._id(target.piece)
            self._add("lasting", task.seat, self._step(task) | {"target_card": on, "amount": amount})

    def themed(self, seat: i64, tema: i64, slot: i64) -> None:
        if self.on:
            self._add("themed", seat, {"card": self._id(tema), "slot": slot + 1})

    def fired(self, seat: i64, piece: i64, slot: i64, tema: i64) -> None:
        if self.on:
            self._add("fired", seat, {"card": self._id(piece), "slot": slot + 1, "tema": self._id(tema)})

    def attacked(self, seat: i64, attack: Attack) -> None:
        if self.on:
            facts = {
                "card": self._id(attack.attacker_piece),
                "slot": slot_of(attack.attacker) + 1,
                "target": "gate" if attack.target == EMPTY else slot_of(attack.target) + 1,
                "target_card": self._id(attack.target_piece),
            }
            self._add("attacked", seat, facts)

    def ended(self, board: Board) -> None:
        if self.on:
            facts: Json = {"ending": terms.ENDINGS[board.ending], "scores": board.scores()}
            facts["bambini"] = [club.bambini for club in board.clubs]
            if board.ending == RESIGNED:
                facts["by"] = 1 - board.winner
            self._append(Event("ended", None, facts))

    def _append(self, event: Event) -> None:
        if event.kind in NO_RESULTS:
            self.events.append(replace(event, notes={"idle": True}))
            return
        self.ability_worked()
        notes: Json = {}
        if self._idle is not None:
            # It began before a player's choice, and has been reported as idle.
            notes["caused_by"] = {"seat": self._idle.seat, **self._idle.facts}
            self._idle = None
        if self._bonuses is not None and event.kind != "picked":
            notes["bonuses"] = self._bonuses
            self._bonuses = None
        self.events.append(replace(event, notes=notes) if notes else event)

    def _add(self, kind: str, seat: i64, facts: Json) -> None:
        self._append(Event(kind, seat, facts))

    def _add_cards(self, kind: str, seat: i64, facts: Json, cards: Json, witnesses: tuple[int, ...]) -> None:
        event = Event(kind, seat, facts, cards, witnesses) if witnesses else Event(kind, seat, facts | cards)
        self._append(event)

    def _step(self, task: Task) -> Json:
        return {"card": self._id(task.piece), "ability": task.ability, "step": task.step}

    def _id(self, piece: i64) -> str | None:
        return None if piece == EMPTY else self.cards.of(piece).id
