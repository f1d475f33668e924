"""What a game's board is drawn from."""

from dataclasses import dataclass

from ludoteca.core.events import Json
from ludoteca.core.protocols import Game, View
from ludoteca.locale import Translator
from ludoteca.narration import Narrator


@dataclass(frozen=True)
class Sight:
    """One seat's view, the same as `plain` data, and the events as that seat saw them."""

    game: Game
    view: View
    plain: Json
    events: list[Json]
    # The last of `events`: those of the latest entry that had any.
    fresh: list[Json]
    narrator: Narrator
    translate: Translator

    def moves(self) -> dict[str, str]:
        """Each legal move's label, by its notation."""
        view = self.view
        return {view.notation(move): self.narrator.move_label(view, move) for move in view.legal_moves()}
