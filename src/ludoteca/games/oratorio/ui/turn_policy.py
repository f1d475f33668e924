"""How a table runs this game."""

from collections.abc import Sequence
from typing import Final

from ludoteca.core.match import Match
from ludoteca.core.protocols import State
from ludoteca.games.oratorio.engine.moves import PASS
from ludoteca.play.turn_policy import TurnPolicy, longest_pause, verbs_of

REAZIONE_SECONDS: Final = 1.0


class OratorioTurnPolicy(TurnPolicy):
    has_reactions = True
    _SECONDS_AFTER: Final = (
        {"called": 3.4}
        | dict.fromkeys(("played", "reacted", "fired"), 2.6)
        | dict.fromkeys(("rolled", "knocked_out"), 2.0)
        | dict.fromkeys(("attacked", "built"), 1.4)
    )

    def is_one_move(self, steps: Sequence[str]) -> bool:
        first, *rest = verbs_of(steps)
        return not rest or (first == "attack" and all(verb == "pay" for verb in rest))

    def is_payment(self, step: str) -> bool:
        return step.startswith("pay ")

    def is_pure_luck(self, step: str) -> bool:
        """The Sorteggio."""
        return step.startswith("call ")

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
        return longest_pause(match, self._SECONDS_AFTER, otherwise=1.0 if by_bot else 0.6)
