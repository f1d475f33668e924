"""What a game's board is drawn from."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from ludoteca.core.events import Json
from ludoteca.core.protocols import Game, View
from ludoteca.locale import Translator
from ludoteca.narration import Narrator


@dataclass(frozen=True)
class Sight:
    """One seat's view, the same as `plain` data, and the events as that seat saw them.

    At an open decision on a shared device, only `view` is the decider's. The rest is a spectator's.
    """

    game: Game
    view: View
    plain: Json
    events_backwards: Callable[[], Iterator[Json]]
    # Those of the latest entry that had any.
    fresh: list[Json]
    narrator: Narrator
    translate: Translator

    def moves(self) -> dict[str, str]:
        """Each legal move's label, by its notation."""
        view = self.view
        return {view.notation(move): self.narrator.move_label(view, move) for move in view.legal_moves()}
