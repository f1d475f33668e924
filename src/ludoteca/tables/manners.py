"""Each game's table manners: what makes one move, what is decided for a person, and how long to pause."""

from collections.abc import Mapping, Sequence
from typing import Final, Protocol

from ludoteca.core.match import Match
from ludoteca.core.protocols import View

REAZIONE_SECONDS: Final = 1.0


class Manners(Protocol):
    steps_can_reveal: bool
    """Whether a step of a move can bring a hidden card to light."""

    def is_one_move(self, steps: Sequence[str]) -> bool:
        """Whether these steps, in notation, are stored and shown together."""

    def may_take(self, view: View, *, among_people: bool) -> bool:
        """Whether the table may make a person's only legal move for them."""

    def pause(self, match: Match, *, by_bot: bool) -> float:
        """Seconds to look at this position before the table moves on. It follows from open facts alone."""


class BarndomenManners:
    steps_can_reveal = False
    _SECONDS_AFTER: Final = {"eliminated": 3.0, "missed": 3.0, "placed": 2.0, "threat": 2.0, "committed": 1.5}

    def is_one_move(self, steps: Sequence[str]) -> bool:
        """BR5: `open` and `hide` are parts of the move that `done` finishes."""
        *parts, last = _verbs(steps)
        if last == "done":
            return all(verb in ("open", "hide") for verb in parts)
        return not parts and last not in ("open", "hide")

    def may_take(self, view: View, *, among_people: bool) -> bool:
        """Among people, an instant `show` from a hand of several cards would tell that they are all alike."""
        return not among_people or len(view.to_dict()["hand"]) <= 1

    def pause(self, match: Match, *, by_bot: bool) -> float:
        return _longest(match, self._SECONDS_AFTER, otherwise=0.8 if by_bot else 1.5)


class OratorioManners:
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

    def may_take(self, view: View, *, among_people: bool) -> bool:
        """Among people, speed would tell what a hand lacks (OR9). And a player ends their own turn."""
        plain = view.to_dict()
        return not among_people and (plain["phase"], plain["asking"]) != ("pomeriggio", "action")

    def pause(self, match: Match, *, by_bot: bool) -> float:
        if by_bot and match.state.view(None).to_dict()["asking"] == "reaction":
            return REAZIONE_SECONDS
        if match.entries and not match.entries[-1].events:
            return 0.4
        return _longest(match, self._SECONDS_AFTER, otherwise=1.0 if by_bot else 0.6)


MANNERS: Final[Mapping[str, Manners]] = {"barndomen": BarndomenManners(), "oratorio": OratorioManners()}


def _verbs(steps: Sequence[str]) -> list[str]:
    return [next(iter(step.casefold().split()), "") for step in steps]


def _longest(match: Match, seconds_after: Mapping[str, float], otherwise: float) -> float:
    """The pause that the latest entry's weightiest event calls for."""
    events = match.entries[-1].events if match.entries else ()
    return max((seconds_after.get(event.kind, otherwise) for event in events), default=otherwise)
