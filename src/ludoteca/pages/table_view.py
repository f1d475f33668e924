"""All that a page knows of a table. It is made from one seat's view and the events as that seat saw them."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from ludoteca.core import registry
from ludoteca.core.errors import LudotecaError
from ludoteca.core.events import Json
from ludoteca.core.protocols import Game, View
from ludoteca.locale import Translator, translator
from ludoteca.narration import Narrator, narrator
from ludoteca.pages.assets import root
from ludoteca.pages.choices import Choices
from ludoteca.pages.guide import Guide
from ludoteca.pages.players import Player, players_at
from ludoteca.pages.rendering import macros_for
from ludoteca.play.saved import SavedTable
from ludoteca.play.table_config import TableConfig
from ludoteca.play.timers import Timer
from ludoteca.play.viewer import Visibility
from ludoteca.progress.badges import Badge


class Line(NamedTuple):
    kind: str
    seat: int | None
    text: str


@dataclass(kw_only=True, eq=False)
class TableView:
    """The templates' `table`. The defaults are those of a review, where nothing can be done."""

    game: Game
    config: TableConfig
    visibility: Visibility
    players: list[Player]
    narrator: Narrator
    translate: Translator
    view: Json
    # It gives the moves. At an open decision on a shared device, all else here is a spectator's.
    decider_view: View
    events_backwards: Callable[[], Iterator[Json]]
    # The events of the latest entry that had any, and that entry's number.
    fresh: list[Json]
    latest_entry: int
    latest: str
    # What the log gains, or all of it.
    log: list[Line]
    log_is_whole: bool = False
    # The seat that is drawn nearest.
    bottom: int
    entries: int
    moves_played: int
    turn: int
    to_move: int | None
    scores: list[float] | None
    # Why the game ended.
    why: str = ""
    # At the end of a lesson's game.
    result_code: str = ""
    # What the viewer earned in a game that is over.
    badges: Sequence[Badge] = ()
    id: str = ""
    spectators: int = 0
    stalled: bool = False
    question: str = ""
    choices: Choices = field(default_factory=Choices)
    timer: Timer | None = None
    is_warned: bool = False
    now: float = 0
    agreed: tuple[int, ...] = ()
    may_offer: bool = False
    may_undo: bool = False
    # Whether the actions `pace` and `skip` apply at this table.
    may_hurry: bool = False
    # In a first game or a puzzle.
    guide: Guide | None = None

    def __post_init__(self) -> None:
        self.running = self.scores is None
        # By template, its macros in this language.
        self.macros = macros_for(self.translate.language, root()).__getitem__
        self.terms = self.macros(f"{self.game.name}/terms.html")

    def moves(self) -> dict[str, str]:
        """Each legal move's label, by its notation."""
        view = self.decider_view
        return {view.notation(move): self.narrator.move_label(view, move) for move in view.legal_moves()}


def stored_log(saved: SavedTable, seat: int | None, language: str) -> list[Line]:
    """A stored game's log, which needs no replay. Empty if not even its cards can be read."""
    try:
        game = registry.restore(saved.game, saved.setup)
    except LudotecaError:
        return []
    translate = translator(language)
    names = [player.name for player in players_at(saved.config, frozenset(), (), translate)]
    return log_of(saved.events_seen_by(seat), narrator(game, names, translate))


def log_of(events: list[Json], teller: Narrator) -> list[Line]:
    return [Line(event["kind"], event["seat"], text) for event in events if (text := teller.tell(event))]
