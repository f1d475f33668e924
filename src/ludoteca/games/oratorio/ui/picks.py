"""Oratorio's legal moves as paths of picks: card, then target, then payment."""

from collections.abc import Iterator
from itertools import islice
from typing import Final

from ludoteca.core.events import Json
from ludoteca.core.protocols import State
from ludoteca.games.oratorio.effects.verbs import VERBS
from ludoteca.games.oratorio.effects.verbs.bases import MaterialeVerb
from ludoteca.games.oratorio.ui.advice import advise, may_be_answered
from ludoteca.pages.choices import Choices, places_of
from ludoteca.pages.table_view import TableView

# Past this many orders of paying, the attack is sent alone and the table then asks for the payment.
MOST_PAYMENTS: Final = 64


def lists_options(choice: Json | None) -> bool:
    """They are whole sentences, so they take the hand's place and are no buttons."""
    return choice is not None and "OPTIONS" in VERBS[choice["step"]].pattern


def choices(table: TableView) -> Choices:
    offered = _Paths(table).all()
    advise(table, offered)
    return offered


class _Paths:
    def __init__(self, table: TableView) -> None:
        self._ = table.translate
        self._table = table
        self._view = table.view
        self._me: int = table.view["seat"]
        self._offered = Choices()
        self._payments: dict[str, list[list[str]]] = {}

    def all(self) -> Choices:
        _, moves = self._, self._table.moves()
        for notation, label in moves.items():
            self._add(notation, label)
        if self._view["phase"] == "pomeriggio" and list(moves) == ["next"]:
            self._offered.hint([], _("You can do nothing more in this turn."))
        return self._offered

    def _add(self, notation: str, label: str) -> None:
        _, offered, me = self._, self._offered, self._me
        match notation.split():
            case ["deploy" | "stock" | "lay" | "build" | "event" | "react" as verb, card]:
                self._pick_and_confirm(self._in_hand(card), self._play_button(verb, card), notation, label)
            case ["activate", slot]:
                confirm = offered.button("activate", _("Activate this Gioco"))
                self._pick_and_confirm([f"gioco:{me}:{slot}"], confirm, notation, label)
            case ["theme", card, slot]:
                for place in self._in_hand(card):
                    offered.add([place, f"gioco:{me}:{slot}"], [notation])
                    offered.hint([place], _("Now pick the Gioco that gets this Tema."))
            case ["attack", slot, target]:
                self._attack(slot, target, notation)
            case ["pay", kind]:
                offered.add([f"materiale:{me}:{kind}"], [notation])
            case ["choose", "friend" | "enemy" as side, slot]:
                offered.add([f"animatore:{me if side == 'friend' else 1 - me}:{slot}"], [notation])
            case ["use", kind, at]:
                confirm = offered.button("use", _("Use its ability"))
                offered.add([f"{kind}:{me}:{at}", confirm], [notation])
                # An attacker's hint says more.
                offered.hints.setdefault(f"{kind}:{me}:{at}", label)
            case ["choose", "option", option] if lists_options(self._view["choice"]):
                offered.add([f"option:{option}"], [notation])
            case ["choose", "option", _yes]:
                offered.add([offered.button("yes", _("Yes, do it"))], [notation])
            case ["choose", "friendly" | "enemy" as side, kind, at]:
                self._choose_thing(me if side == "friendly" else 1 - me, kind, at, notation, label)
            case ["choose", "materiale", kind]:
                effect_verb = VERBS[self._view["choice"]["step"]]
                assert isinstance(effect_verb, MaterialeVerb)
                offered.add([f"materiale:{effect_verb.owner(me)}:{kind}"], [notation])
            case ["choose", card] if card != "none":
                choice = self._view["choice"]
                from_a_pile = choice["from_a_pile"]
                places = places_of(card, choice["cards"], "option") if from_a_pile else self._in_hand(card)
                self._pick_and_confirm(
                    places, offered.button("choose", _("Choose this card")), notation, label
                )
            case _other:
                offered.add([offered.button(notation.replace(" ", "-"), label)], [notation])

    def _choose_thing(self, seat: int, kind: str, at: str, notation: str, label: str) -> None:
        """A Tema is too small to tap, so it is picked through its Gioco."""
        _, offered = self._, self._offered
        if kind == "materiale":
            offered.add([f"materiale:{seat}:{at}"], [notation])
        elif kind == "tema":
            self._pick_and_confirm(
                [f"gioco:{seat}:{at}"], offered.button("tema", _("Choose its Tema")), notation, label
            )
        else:
            self._pick_and_confirm(
                [f"{kind}:{seat}:{at}"], offered.button("choose", _("Choose this card")), notation, label
            )

    def _in_hand(self, card: str) -> list[str]:
        return places_of(card, self._view["hand"], "hand")

    def _play_button(self, verb: str, card_id: str) -> str:
        """Its pick is also on the slot that the card goes to, so a Luogo's names the place."""
        _ = self._
        card = next(card for card in self._view["hand"] if card["id"] == card_id)
        return self._offered.button(card.get("place", verb), _("Play this card"))

    def _pick_and_confirm(self, places: list[str], confirm: str, notation: str, label: str) -> None:
        for place in places:
            self._offered.add([place, confirm], [notation])
            self._offered.hint([place], label)

    def _attack(self, slot: str, target: str, notation: str) -> None:
        _, offered, me = self._, self._offered, self._me
        attacker = f"animatore:{me}:{slot}"
        is_open = not any(self._view["seats"][1 - me]["animatori"])
        aimed = [attacker, "gate" if is_open else f"animatore:{1 - me}:{target}"]
        if target == "gate" and not is_open:
            aimed[1] = offered.button("sneak", _("Attack the Bambini"))
        aim = _("Now pick the open gate.") if is_open else _("Now pick a target.")
        if may_be_answered(self._view):
            aim += " " + _("A hidden card may change the result.")
        offered.hint([attacker], aim)
        for payment in self._ways_to_pay(slot, notation):
            turned = [f"materiale:{me}:{step.removeprefix('pay ')}" for step in payment]
            offered.add([*aimed, *turned], [notation, *payment])
            for paid in range(len(turned)):
                hint = (
                    _("Pick one more Materiale to pay with.") if paid else _("Pick a Materiale to pay with.")
                )
                offered.hint([*aimed, *turned[:paid]], hint)

    def _ways_to_pay(self, slot: str, attack: str) -> list[list[str]]:
        """Asked of the engine, on a game dealt afresh from the view. The target changes no cost."""
        if slot not in self._payments:
            imagined = self._table.game.sample(self._table.decider_view, seed=0)
            imagined.play(imagined.parse(attack))
            ways = list(islice(_payments(imagined), MOST_PAYMENTS + 1))
            self._payments[slot] = ways if len(ways) <= MOST_PAYMENTS else [[]]
        return self._payments[slot]


def _payments(state: State) -> Iterator[list[str]]:
    steps = [move for move in state.legal_moves() if state.notation(move).startswith("pay ")]
    if not steps:
        yield []
    for move in steps:
        paid = state.copy()
        paid.play(move)
        for rest in _payments(paid):
            yield [state.notation(move), *rest]
