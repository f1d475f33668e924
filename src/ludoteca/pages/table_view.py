"""All that a template knows of a table. It is made from one seat's view and what that seat has seen."""

import time
from typing import Final, NamedTuple

from ludoteca.core import registry
from ludoteca.core.errors import LudotecaError
from ludoteca.core.events import Json
from ludoteca.core.text import Text
from ludoteca.locale import translator
from ludoteca.narration import Narrator, narrator
from ludoteca.pages.choices import Choices
from ludoteca.pages.game_page import board_of
from ludoteca.pages.guide import Guide, guide_for, narrowed
from ludoteca.pages.players import Player, players_at
from ludoteca.pages.table.sight import Sight
from ludoteca.play.timers import Clock
from ludoteca.play.saved import Saved
from ludoteca.play.table_config import TableConfig
from ludoteca.play.viewer import Outlook, Viewer

LATEST_LINES: Final = 2


class Line(NamedTuple):
    kind: str
    seat: int | None
    text: str


class Scene(NamedTuple):
    table_id: str
    game: str
    config: TableConfig
    outlook: Outlook
    players: list[Player]
    spectators: int
    # The seat that is drawn nearest.
    bottom: int
    entries: int
    moves_played: int
    turn: int
    stalled: bool
    view: Json
    extras: Json
    # What the log gains, or all of it.
    log: list[Line]
    log_is_whole: bool
    latest: str
    # The number of the entry that `latest` tells of.
    latest_entry: int
    to_move: int | None
    question: str
    choices: Choices
    clock: Clock | None
    now: float
    may_offer: bool
    agreed: tuple[int, ...]
    scores: list[float] | None
    # Why the game ended.
    why: str
    may_undo: bool = False
    # Whether the actions `pace` and `skip` apply at this table.
    may_hurry: bool = False
    # In a first game or a puzzle.
    guide: Guide | None = None


class Stage:
    """Makes one visitor's scenes, and remembers how much of the log they have been given."""

    def __init__(self, viewer: Viewer, language: str) -> None:
        self._viewer = viewer
        self._translate = translator(language)
        self._cast: object = None
        self._players: list[Player] = []
        self._told_to: object = None
        self._told: int | None = None

    def scene(self) -> Scene:
        table, outlook, translate = self._viewer.table, self._viewer.outlook(), self._translate
        match, state, seat = table.match, table.match.state, outlook.seat
        if self._cast != (cast := (table.config, table.present, outlook.mine)):
            self._cast, self._players = cast, players_at(*cast, translate)
        names = [player.name for player in self._players]
        if self._told_to != (seat, names):
            self._told_to, self._told = (seat, names), None
        since, self._told = self._told, len(match.entries)

        teller, board, view = (
            narrator(match.game, names, translate),
            board_of(match.game.name),
            state.view(seat),
        )
        latest = next((n for n in range(len(match.entries), 0, -1) if not match.entries[n - 1].is_silent), 0)
        fresh = [event.seen_by(seat) for event in match.entries[latest - 1].events] if latest else []
        sight = Sight(
            match.game,
            view if outlook.decider in (None, seat) else state.view(outlook.decider),
            view.to_dict(translate.language, shared=True),
            lambda: (
                event.seen_by(seat) for entry in reversed(match.entries) for event in reversed(entry.events)
            ),
            fresh,
            teller,
            translate,
        )
        choices = Choices() if outlook.decider is None else board.choices(sight)
        told = log_of(fresh, teller)
        if outlook.may_pass_unseen:
            choices.add(["pass-unseen"], ["pass"])
        guide = guide_for(table.exercise, match, table.cue) if table.exercise else None
        if guide and guide.cue and guide.cue.task:
            choices = narrowed(choices, guide.cue, translate)
        scene = Scene(
            table_id=table.id,
            game=match.game.name,
            config=table.config,
            outlook=outlook,
            players=self._players,
            spectators=table.presence.spectators,
            bottom=_bottom(outlook, sight.plain),
            entries=len(match.entries),
            moves_played=match.moves_played,
            turn=state.turn,
            stalled=table.stalled,
            view=sight.plain,
            extras=board.extras(sight),
            log=told if since == latest - 1 else log_of(match.events_seen_by(seat, since), teller),
            log_is_whole=since is None,
            latest=" ".join(line.text for line in told[-LATEST_LINES:]),
            latest_entry=latest,
            to_move=state.to_move,
            question=teller.question(sight.view) if choices.paths else "",
            choices=choices,
            clock=table.clock,
            now=time.time(),
            may_offer=match.may_offer() and not guide,
            agreed=match.agreed,
            scores=None if state.ending is None else state.scores(),
            why="".join(line.text for line in told if line.kind == "ended"),
            may_undo=table.may_undo(seat),
            may_hurry=table.config.alone and bool(outlook.mine),
            guide=guide,
        )
        if guide and guide.exercise.has_slipped_away(match):
            # The table ends a failed puzzle by surrender, which the child never chose.
            why = translate.say(Text("The turn is over, and your rival’s club is still open."))
            log = [line._replace(text=why) if line.kind == "ended" else line for line in scene.log]
            return scene._replace(log=log, latest=why, why=why)
        return scene


def story_of(saved: Saved, seat: int | None, language: str) -> list[Line]:
    """A stored game's log, which needs no replay. Empty if not even its cards can be read."""
    try:
        game = registry.restore(saved.game, saved.setup)
    except LudotecaError:
        return []
    translate = translator(language)
    names = [player.name for player in players_at(saved.config, frozenset(), (), translate)]
    return log_of(saved.events_seen_by(seat), narrator(game, names, translate))


def _bottom(outlook: Outlook, view: Json) -> int:
    """A shared device turns to the one whose turn it is."""
    if outlook.seat is not None:
        return outlook.seat
    return int(view.get("active", 0)) if outlook.shared else 0


def log_of(events: list[Json], teller: Narrator) -> list[Line]:
    return [Line(event["kind"], event["seat"], text) for event in events if (text := teller.tell(event))]
