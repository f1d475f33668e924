"""All that a template knows of a table. It is made from one seat's view and what that seat has seen."""

from dataclasses import dataclass
from typing import Final

from ludoteca import games
from ludoteca.core.errors import LudotecaError
from ludoteca.core.events import Json
from ludoteca.core.text import Text
from ludoteca.locale import translator
from ludoteca.narration import Narrator, narrator
from ludoteca.tables.saved import Saved
from ludoteca.tables.seats import Seat
from ludoteca.tables.table import Table
from ludoteca.web.boards import board_of
from ludoteca.web.boards.sight import Sight
from ludoteca.web.choices import Choices

LATEST_LINES: Final = 2

# The narrator needs a name for each seat, and a mascot asks no child for theirs.
MASCOTS: Final = ((Text("Fox"), "🦊"), (Text("Owl"), "🦉"), (Text("Hedgehog"), "🦔"))


@dataclass(frozen=True)
class Player:
    seat: int
    name: str
    picture: str


@dataclass(frozen=True)
class Line:
    kind: str
    seat: int | None
    text: str


@dataclass(frozen=True)
class Scene:
    table_id: str
    game: str
    seat: int
    players: list[Player]
    entries: int
    moves_played: int
    turn: int
    stalled: bool
    view: Json
    extras: Json
    log: list[Line]
    latest: str
    to_move: int | None
    question: str
    choices: Choices
    may_offer: bool
    agreed: tuple[int, ...]
    score: float | None


def scene_of(table: Table, seat: int, language: str) -> Scene:
    match, translate = table.match, translator(language)
    view, events, board = match.state.view(seat), match.events_seen_by(seat), board_of(match.game.name)
    players = _players(table.seats, language)
    teller = narrator(match.game, [player.name for player in players], translate)
    latest = next((entry.events for entry in reversed(match.entries) if entry.events), ())
    fresh = [event.seen_by(seat) for event in latest]
    sight = Sight(match.game, view, view.to_dict(language), events, fresh, teller, translate)
    asked = table.is_asked(seat)
    return Scene(
        table_id=table.id,
        game=match.game.name,
        seat=seat,
        players=players,
        entries=len(match.entries),
        moves_played=match.moves_played,
        turn=match.state.turn,
        stalled=table.stalled,
        view=sight.plain,
        extras=board.extras(sight),
        log=_log(events, teller),
        latest=" ".join([*filter(None, map(teller.tell, fresh))][-LATEST_LINES:]),
        to_move=view.to_move,
        question=teller.question(view) if asked else "",
        choices=board.choices(sight) if asked else Choices(),
        may_offer=match.may_offer(),
        agreed=match.agreed,
        score=None if view.to_move is not None else match.state.scores()[seat],
    )


def story_of(saved: Saved, seat: int, language: str) -> list[Line]:
    """A stored game's log, which needs no replay. Empty if not even its cards can be read."""
    try:
        game = games.restore(saved.game, saved.setup)
    except LudotecaError:
        return []
    names = [player.name for player in _players(saved.seats, language)]
    return _log(saved.events_seen_by(seat), narrator(game, names, translator(language)))


def _log(events: list[Json], teller: Narrator) -> list[Line]:
    return [Line(event["kind"], event["seat"], text) for event in events if (text := teller.tell(event))]


def _players(seats: tuple[Seat, ...], language: str) -> list[Player]:
    """The first person is always the first mascot, whichever seat they have."""
    first = next((number for number, seat in enumerate(seats) if seat.bot is None), 0)
    players = []
    for number in range(len(seats)):
        name, picture = MASCOTS[(number - first) % len(seats)]
        players.append(Player(number, translator(language).say(name), picture))
    return players
