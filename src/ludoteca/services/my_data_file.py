"""The My data file: a zip file with a list of contents, and each game as a saved game."""

import io
import json
import re
import zipfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import asdict, dataclass, replace
from datetime import date
from pathlib import PurePosixPath
from typing import Any, Final, TypeVar

from ludoteca.bots import BOTS
from ludoteca.card_sets.sizes import size_problems
from ludoteca.card_sets.user_cards import SavedDeck, SavedSet, name_from
from ludoteca.core.errors import BadRecord, LudotecaError
from ludoteca.core.events import Json
from ludoteca.core.files import too_large
from ludoteca.core.registry import spec_of
from ludoteca.core.text import Text
from ludoteca.play.seats import Seat, nickname
from ludoteca.play.table_config import TableConfig
from ludoteca.progress.store import checked_items
from ludoteca.services.new_tables import kind_of
from ludoteca.services.uploaded_games import MAX_RECORD_BYTES
from ludoteca.sheets.archives import DAMAGE, METHODS, too_large_unpacked
from ludoteca.sheets.bundles import is_picture_file
from ludoteca.sheets.limits import MAX_PICTURE_CELL_LENGTH
from ludoteca.sheets.problems import Findings
from ludoteca.sheets.rows import Sheet

FORMAT: Final = "ludoteca-data"
VERSION: Final = 2
CONTENTS: Final = "contents.json"
MOST_GAMES: Final = 2_000
MAX_FILE_BYTES: Final = 60_000_000
MAX_UNPACKED_BYTES: Final = 1_000_000_000
# Far more than any deck, so that no count can make a page slow.
MOST_COPIES: Final = 200
WORD: Final = r"[\w-]{0,40}"

Kind = TypeVar("Kind")


@dataclass(frozen=True)
class GameInFile:
    """All that the file says of a game besides its record."""

    id: str
    # By seat: a bot's level or `None`, and a nickname.
    bots: list[str | None]
    names: list[str]
    played_at: float
    host: int = 0
    level: str = "normal"
    hints: bool = False
    exercise: str = ""
    day: str = ""
    lesson: str = ""
    mascots_from: int | None = None
    started_from: str = ""
    bot_picture: str = ""
    is_practice: bool = False
    # It was opened from a file, to look back at.
    opened: bool = False

    @classmethod
    def of(cls, table_id: str, config: TableConfig, played_at: float, opened: bool) -> "GameInFile":
        bots, names = [seat.bot for seat in config.seats], [seat.name for seat in config.seats]
        settings = {name: getattr(config, name) for name in _SETTINGS}
        return cls(table_id, bots, names, played_at, opened=opened, **settings)

    def config_for(self, token_hash: str) -> TableConfig:
        seats = tuple(
            Seat(bot=bot, name=name) if bot else Seat(token_hash, name=name)
            for bot, name in zip(self.bots, self.names, strict=True)
        )
        settings = {name: getattr(self, name) for name in _SETTINGS}
        return TableConfig(seats, kind_of(seats), **settings)


_SETTINGS: Final = (
    *("host", "level", "hints", "exercise", "day", "lesson"),
    *("mascots_from", "started_from", "bot_picture", "is_practice"),
)


@dataclass(frozen=True)
class Contents:
    games: list[GameInFile]
    decks: list[SavedDeck]
    # Those that the decks are made of.
    sets: list[tuple[SavedSet, Sheet]]
    # By their codes. Only the app reads them.
    lessons: Mapping[str, Json]
    # All of the `ProgressStore`, by key.
    progress: Mapping[str, Json]


class Writer:
    """Games are packed one by one, since all their texts at once would not fit a phone's memory."""

    def __init__(self) -> None:
        self._raw = io.BytesIO()
        self._archive = zipfile.ZipFile(self._raw, "w", zipfile.ZIP_DEFLATED)

    def add_game(self, table_id: str, text: str) -> None:
        self._archive.writestr(f"games/{table_id}.json", text)

    def finish(self, contents: Contents) -> bytes:
        listed = {
            "format": FORMAT,
            "version": VERSION,
            "games": [asdict(game) for game in contents.games],
            "decks": [
                {"name": each.name, "set": each.set_id, "cards": each.cards} for each in contents.decks
            ],
            "sets": [
                {"id": saved.id, "game": saved.game, "name": saved.name, "sheet": sheet.to_dict()}
                for saved, sheet in contents.sets
            ],
            "lessons": contents.lessons,
            "progress": contents.progress,
        }
        with self._archive:
            self._archive.writestr(CONTENTS, json.dumps(listed))
        return self._raw.getvalue()


class Reader:
    """Also for a file that was unpacked and packed again inside a folder."""

    def __init__(self, name: str, raw: bytes) -> None:
        if len(raw) > MAX_FILE_BYTES:
            raise BadRecord(too_large(name, MAX_FILE_BYTES))
        with _refusing(_not_ours(name)):
            self._archive = zipfile.ZipFile(io.BytesIO(raw))
        self._name, members = name, self._archive.infolist()
        if sum(member.file_size for member in members) > MAX_UNPACKED_BYTES:
            raise BadRecord(too_large_unpacked(name, MAX_UNPACKED_BYTES))
        self._members = {PurePosixPath(each.filename.replace("\\", "/")).name: each for each in members}
        if CONTENTS not in self._members:
            raise BadRecord(_not_ours(name))

    def read(self, member: str) -> bytes:
        with _refusing(_damaged(self._name)):
            if (found := self._members[member]).file_size > MAX_RECORD_BYTES:
                raise BadRecord(too_large(member, MAX_RECORD_BYTES))
            _require(found.compress_type in METHODS)
            return self._archive.read(found)


def read_contents(name: str, raw: bytes) -> Contents:
    with _refusing(_damaged(name)):
        listed = json.loads(raw)
        # JSON can carry half a character or a NUL, which no page or database takes.
        _require(b"\\u0000" not in json.dumps(listed, ensure_ascii=False).encode())
        if listed["format"] != FORMAT:
            raise BadRecord(_not_ours(name))
        if not 1 <= (version := _as(int, listed["version"])) <= VERSION:
            raise BadRecord(Text("The file has format version {n}. Update Ludoteca to open it.", n=version))
        if len(listed["games"]) > MOST_GAMES:
            raise BadRecord(Text("{file} holds more than {limit} games.", file=name, limit=MOST_GAMES))
        sets, decks = [_set(each) for each in listed["sets"]], [_deck(each) for each in listed["decks"]]
        _require({deck.set_id for deck in decks} <= {None, *(saved.id for saved, _sheet in sets)})
        games, progress = [_game(each) for each in listed["games"]], checked_items(listed.get("progress", {}))
        return Contents(games, decks, sets, _as(dict, listed["lessons"]), progress)


def _game(listed: Json) -> GameInFile:
    game = GameInFile(**listed)
    seats = range(len(_as(list, game.bots)))
    _require(None in game.bots and {game.level, *game.bots} <= {None, *BOTS} and game.level is not None)
    _require(_as(int, game.host) in seats and len(game.names) == len(seats))
    _require(game.mascots_from is None or _as(int, game.mascots_from) in seats)
    _require(
        0 < game.played_at < 2**35 and type(game.hints) is type(game.opened) is type(game.is_practice) is bool
    )
    _require(re.fullmatch(r"(/[\w.-]{1,60}){0,6}", game.started_from) and len(game.started_from) <= 150)
    _require(len(_as(str, game.bot_picture)) <= MAX_PICTURE_CELL_LENGTH)
    _require(all(re.fullmatch(WORD, each, re.ASCII) for each in (game.exercise, game.lesson)))
    _require(re.fullmatch(r"[0-9a-f]{1,32}", game.id))
    _require(game.day == "" or date.fromisoformat(game.day).year < 9999)
    return replace(game, names=[nickname(name) for name in game.names])


def _deck(listed: Json) -> SavedDeck:
    cards = {card: _as(int, count) for card, count in listed["cards"].items()}
    _require(all(count > 0 and len(card) <= 200 for card, count in cards.items()))
    _require(sum(cards.values()) <= MOST_COPIES)
    return SavedDeck(name_from(listed["name"], "?"), listed["set"], cards)


def _set(listed: Json) -> tuple[SavedSet, Sheet]:
    """The file has no photos, so their cards get the neutral picture."""
    saved = SavedSet(listed["id"], listed["game"], name_from(listed["name"], "?"))
    rows = [
        {column: cell for column, cell in row.items() if column != "picture" or not is_picture_file(cell)}
        for row in listed["sheet"]["rows"]
    ]
    sheet, findings = Sheet.from_dict(listed["sheet"] | {"rows": rows}), Findings()
    _require(re.fullmatch(r"[0-9a-f]{1,32}", saved.id) and not size_problems(sheet, {}))
    spec_of(saved.game).card_sheet.examine(sheet, findings)
    findings.refuse_any_problem()
    return saved, sheet


def _as(kind: type[Kind], value: Any) -> Kind:
    _require(type(value) is kind)
    checked: Kind = value
    return checked


def _require(holds: object) -> None:
    if not holds:
        raise ValueError


@contextmanager
def _refusing(reason: Text) -> Iterator[None]:
    try:
        yield
    except LudotecaError:
        raise
    except (*DAMAGE, TypeError, AttributeError):
        raise BadRecord(reason) from None


def _not_ours(name: str) -> Text:
    return Text("{file} is no My data file from Ludoteca, or it is cut off.", file=name)


def _damaged(name: str) -> Text:
    return Text("{file} is damaged. Save it again under My data.", file=name)
