"""Each game's table manners: what makes one move, what is decided for a person, and how long to pause."""

from collections.abc import Mapping, Sequence
from typing import Final, Protocol

from ludoteca.core.errors import IllegalMove
from ludoteca.core.match import Match
from ludoteca.core.protocols import State
from ludoteca.core.text import Text
from ludoteca.games.oratorio.engine.moves import PASS

REAZIONE_SECONDS: Final = 1.0


class TurnPolicy(Protocol):
    steps_can_reveal: bool
    """Whether a step of a move can bring a hidden card to light."""

    def is_one_move(self, steps: Sequence[str]) -> bool:
        """Whether these steps, in notation, are stored and shown together."""

    def may_take(self, state: State, *, among_people: bool) -> bool:
        """Whether the table may make a person's only legal move for them."""

    def waiver(self, state: State) -> int | None:
        """If the seat to move is only asked whether to break into another's turn: the move that says no."""

    def needs_no_hand(self, state: State) -> bool:
        """Whether the decision and its options are open to all, so that no hand need be shown."""

    def pause(self, match: Match, *, by_bot: bool) -> float:
        """Seconds to look at this position before the table moves on. It follows from open facts alone."""


class BarndomenTurnPolicy:
    steps_can_reveal = False
    _SECONDS_AFTER: Final = {"eliminated": 3.0, "missed": 3.0, "placed": 2.0, "threat": 2.0, "committed": 1.5}

    def is_one_move(self, steps: Sequence[str]) -> bool:
        """BR5: `open` and `hide` are parts of the move that `done` finishes."""
        *parts, last = _verbs(steps)
        if last == "done":
            return all(verb in ("open", "hide") for verb in parts)
        return not parts and last not in ("open", "hide")

    def may_take(self, state: State, *, among_people: bool) -> bool:
        """Among people, an instant `show` from a hand of several cards would tell that they are all alike."""
        return not among_people or len(state.view(state.to_move).to_dict()["hand"]) <= 1

    def waiver(self, state: State) -> int | None:
        return None

    def needs_no_hand(self, state: State) -> bool:
        moves = [state.notation(move) for move in state.legal_moves()]
        return any(verb in ("place", "swap", "keep", "abstain") for verb in _verbs(moves))

    def pause(self, match: Match, *, by_bot: bool) -> float:
        return _longest(match, self._SECONDS_AFTER, otherwise=0.8 if by_bot else 1.5)


class OratorioTurnPolicy:
    steps_can_reveal = True
    _SECONDS_AFTER: Final = (
        {"called": 3.4}
        | dict.fromkeys(("played", "reacted", "fired"), 2.6)
        | dict.fromkeys(("rolled", "knocked_out"), 2.0)
        | dict.fromkeys(("attacked", "built"), 1.4)
    )

    def is_one_move(self, steps: Sequence[str]) -> bool:
        first, *rest = _verbs(steps)
        return not rest or (first == "attack" and all(verb == "pay" for verb in rest))

    def may_take(self, state: State, *, among_people: bool) -> bool:
        """Among people, speed would tell what a hand lacks (OR9). And a player ends their own turn."""
        if among_people:
            return False
        plain = state.view(None).to_dict()
        return (plain["phase"], plain["asking"]) != ("pomeriggio", "action")

    def waiver(self, state: State) -> int | None:
        return PASS if PASS in state.legal_moves() else None

    def needs_no_hand(self, state: State) -> bool:
        """The Sorteggio."""
        return state.turn == 0

    def pause(self, match: Match, *, by_bot: bool) -> float:
        if by_bot and self.waiver(match.state) is not None:
            return REAZIONE_SECONDS
        if match.entries and match.entries[-1].is_silent:
            return 0.4
        return _longest(match, self._SECONDS_AFTER, otherwise=1.0 if by_bot else 0.6)


TURN_POLICIES: Final[Mapping[str, TurnPolicy]] = {
    "barndomen": BarndomenTurnPolicy(),
    "oratorio": OratorioTurnPolicy(),
}


def whole_move(match: Match, seat: int, steps: Sequence[str]) -> Match:
    """A copy of the match, after these steps."""
    turn_policy, broken = TURN_POLICIES[match.game.name], Text("Those steps do not make one whole move.")
    if not steps or not turn_policy.is_one_move(steps):
        raise IllegalMove(broken)
    draft = match.copy()
    for number, step in enumerate(steps):
        try:
            draft.act(seat, "move", step)
        except IllegalMove:
            # The earlier steps are taken back, so the reason must not tell what they brought to light.
            if number and turn_policy.steps_can_reveal:
                raise IllegalMove(broken) from None
            raise
    # Once more as the engine spells them, since it reads more spellings than the manners do.
    if not turn_policy.is_one_move([entry.move for entry in draft.entries[-len(steps) :]]):
        raise IllegalMove(broken)
    return draft


def _verbs(steps: Sequence[str]) -> list[str]:
    return [next(iter(step.casefold().split()), "") for step in steps]


def _longest(match: Match, seconds_after: Mapping[str, float], otherwise: float) -> float:
    """The pause that the latest entry's weightiest event calls for."""
    events = match.entries[-1].events if match.entries else ()
    return max((seconds_after.get(event.kind, otherwise) for event in events), default=otherwise)
