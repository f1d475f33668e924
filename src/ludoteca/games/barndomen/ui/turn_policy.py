"""How a table runs this game."""

from collections.abc import Sequence
from typing import Final

from ludoteca.core.entry import Entry
from ludoteca.core.match import Match
from ludoteca.core.protocols import State
from ludoteca.play.turn_policy import TurnPolicy, longest_pause, verbs_of


class BarndomenTurnPolicy(TurnPolicy):
    steps_can_reveal = False
    _SECONDS_AFTER: Final = {"eliminated": 3.0, "missed": 3.0, "placed": 2.0, "threat": 2.0, "committed": 1.5}

    def is_one_move(self, steps: Sequence[str]) -> bool:
        """BR5: `open` and `hide` are parts of the move that `done` finishes."""
        *parts, last = verbs_of(steps)
        if last == "done":
            return all(verb in ("open", "hide") for verb in parts)
        return not parts and last not in ("open", "hide")

    def is_abstention(self, step: str) -> bool:
        return step == "abstain"

    def tells_nothing(self, entry: Entry) -> bool:
        """An abstention tells something only if it settles the choice."""
        return entry.is_silent or [event.facts.get("vote") for event in entry.events] == ["abstain"]

    def may_take(self, state: State, *, among_people: bool) -> bool:
        """Among people, an instant `show` from a hand of several cards would tell that they are all alike."""
        return not among_people or len(state.view(state.to_move).to_dict()["hand"]) <= 1

    def needs_no_hand(self, state: State) -> bool:
        moves = [state.notation(move) for move in state.legal_moves()]
        return any(verb in ("place", "swap", "keep", "abstain") for verb in verbs_of(moves))

    def pause(self, match: Match, *, by_bot: bool) -> float:
        return longest_pause(match, self._SECONDS_AFTER, otherwise=0.8 if by_bot else 1.5)
