"""A table as JSON, for programs."""

from typing import Any, Literal

from pydantic import BaseModel, Field

from ludoteca.core.events import Json
from ludoteca.play.table import Table
from ludoteca.play.viewer import Viewer


class Player(BaseModel):
    name: str = Field(description="The nickname, which may be empty.")
    kind: Literal["person", "bot", "open"]
    connected: bool
    stand_in: bool = Field(description="A bot is playing for this person.")


class Clock(BaseModel):
    kind: Literal["turn", "window", "thinking"]
    seconds_left: float


class TableState(BaseModel):
    """The table as one seat, or a spectator, may know it."""

    type: Literal["state"]
    id: str
    game: str
    status: Literal["waiting", "playing", "paused", "over"]
    code: str = Field(description="What people type to get here. It may be empty.")
    seat: int | None = Field(description="Yours. Null for a spectator.")
    players: list[Player]
    spectators: int
    entries: int = Field(description="The length of the game's record. Give it as `since` to get only news.")
    moves_played: int = Field(description="A move names this number in `answers`.")
    to_move: int | None
    moves: list[str] = Field(
        description="Your legal moves in notation. Empty unless the table waits for you."
    )
    events: list[dict[str, Any]] = Field(description="What you have seen happen, and have not been sent.")
    view: dict[str, Any] | None = Field(description="`View.to_dict()`. Null until the game begins.")
    clock: Clock | None
    agreed: list[int] = Field(description="The seats behind a standing offer to end the game.")
    hints: bool = Field(description="Whether the players may ask for hints.")
    may_undo: bool = Field(description="Whether you can take back your last move now.")
    may_hurry: bool = Field(description="Whether `pace` and `skip` apply at this table.")
    scores: list[float] | None
    rematch: bool = Field(description="Someone has asked for one.")


class JsonFeed:
    """Each call gives a `TableState` as plain data, with the events since the last."""

    def __init__(self, viewer: Viewer, language: str, since: int | None = None) -> None:
        self._viewer = viewer
        self._language = language
        self._since = since

    def __call__(self) -> Json:
        table, seat = self._viewer.table, self._viewer.seat
        match, config, state, timer = table.match, table.config, table.match.state, table.timer_seen_by(seat)
        begun = not config.waiting
        return {
            "type": "state",
            "id": table.id,
            "game": match.game.name,
            "status": _status(table),
            "code": config.code,
            "seat": seat,
            "players": _players(table),
            "spectators": table.presence.spectators,
            "entries": len(match.entries),
            "moves_played": match.moves_played,
            "to_move": state.to_move if begun else None,
            "moves": [state.notation(move) for move in state.legal_moves()] if table.is_asked(seat) else [],
            "events": self._news(seat) if begun else [],
            "view": state.view(seat).to_dict(self._language, shared=True) if begun else None,
            "clock": timer
            and {"kind": timer.kind, "seconds_left": max(0, round(timer.ends - table.clock.now(), 1))},
            "agreed": match.agreed,
            "hints": config.gives_hints,
            "may_undo": table.may_undo(seat),
            "may_hurry": config.alone and seat is not None,
            "scores": None if state.ending is None else state.scores(),
            "rematch": bool(config.rematch),
        }

    def _news(self, seat: int | None) -> list[Json]:
        match = self._viewer.table.match
        since, self._since = self._since, len(match.entries)
        return match.events_seen_by(seat, since)


def _status(table: Table) -> str:
    if table.match.state.ending is not None:
        return "over"
    return "waiting" if table.config.waiting else "paused" if table.config.paused else "playing"


def _players(table: Table) -> list[Json]:
    return [
        {
            "name": seat.name,
            "kind": "bot" if seat.bot else "open" if seat.is_open else "person",
            "connected": number in table.present,
            "stand_in": bool(seat.stand_in),
        }
        for number, seat in enumerate(table.seats)
    ]
