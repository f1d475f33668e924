"""What a table needs to know of a game: what makes one move, what it may decide, and how long to pause."""

from collections.abc import Mapping, Sequence

from ludoteca.core.entry import Entry
from ludoteca.core.errors import IllegalMove
from ludoteca.core.match import Match
from ludoteca.core.protocols import State
from ludoteca.core.registry import spec_of
from ludoteca.core.text import Text
from ludoteca.play.seats import Seat


class TurnPolicy:
    """These defaults suit a game in which each step is a move. Steps are given in notation."""

    # Whether a step of a move can bring a hidden card to light.
    steps_can_reveal = True
    # Whether a seat is ever asked to break into another's turn. See `waiver`.
    has_reactions = False

    def is_one_move(self, steps: Sequence[str]) -> bool:
        """Whether these steps are stored and shown together."""
        return len(steps) == 1

    def is_payment(self, step: str) -> bool:
        """Whether it only settles the cost of the step before. Hints and reviews take the two as one."""
        return False

    def is_pure_luck(self, step: str) -> bool:
        """Whether no choice is better than another here, so that a review has nothing to say."""
        return False

    def is_abstention(self, step: str) -> bool:
        """Whether it leaves a choice to the others. A bot's takes no time. A lone person needs none."""
        return False

    def tells_nothing(self, entry: Entry) -> bool:
        """It goes by the events, since a page may not know the move."""
        return entry.is_silent

    def may_take(self, state: State, *, among_people: bool) -> bool:
        """Whether the table may make a person's only legal move. Its speed could tell what a hand lacks."""
        return not among_people

    def waiver(self, state: State) -> int | None:
        """If the seat to move is only asked whether to break into another's turn: the move that says no."""
        return None

    def needs_no_hand(self, state: State) -> bool:
        """Whether the decision and its options are open to all, so that no hand need be shown."""
        return False

    def pause(self, match: Match, *, by_bot: bool) -> float:
        """Seconds to look at this position before the table moves on. It follows from open facts alone."""
        return 1.0


def whole_move(match: Match, seat: int, steps: Sequence[str]) -> Match:
    """A copy of the match, after these steps."""
    turn_policy, broken = (
        spec_of(match.game.name).turn_policy,
        Text("Those steps do not make one whole move."),
    )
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
    # Once more as the engine spells them, since it reads more spellings than the policy does.
    if not turn_policy.is_one_move([entry.move for entry in draft.entries[-len(steps) :]]):
        raise IllegalMove(broken)
    return draft


def let_bots_abstain(draft: Match, seats: Sequence[Seat]) -> Match:
    """Along with the move before, so that nobody waits for them."""
    policy, state = spec_of(draft.game.name).turn_policy, draft.state
    while (seat := state.to_move) is not None and seats[seat].bot:
        move = draft.game.courteous_move(state.view(seat))
        if move is None or not policy.is_abstention(state.notation(move)):
            break
        draft.act(seat, "move", state.notation(move))
    return draft


def verbs_of(steps: Sequence[str]) -> list[str]:
    return [next(iter(step.casefold().split()), "") for step in steps]


def longest_pause(match: Match, seconds_after: Mapping[str, float], otherwise: float) -> float:
    """The pause that the latest entry's weightiest event calls for."""
    events = match.entries[-1].events if match.entries else ()
    return max((seconds_after.get(event.kind, otherwise) for event in events), default=otherwise)
