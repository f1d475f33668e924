"""Reading the form for a new room."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Final, TypeVar, cast, get_args

from ludoteca.bots import BOTS
from ludoteca.core.protocols import Game
from ludoteca.core.registry import all_specs, spec_of
from ludoteca.pages.forms import DEFAULT_LEVEL, is_on, one_of
from ludoteca.play.table_config import TURN_SECONDS
from ludoteca.rooms.room import MOST_SWISS_ROUNDS, DrawRule, Format, Settings
from ludoteca.rooms.room_rules import room_rules_of
from ludoteca.server.user_cards import StoredCards

# By game. In each list the first is the default.
FORMATS: Final = {spec.name: spec.room_rules.formats for spec in all_specs() if spec.room_rules}
SWISS_DRAWS: Final[tuple[DrawRule, ...]] = ("half", "bambini", "replay")
KNOCKOUT_DRAWS: Final[tuple[DrawRule, ...]] = ("bambini", "replay")
DECK_RULES: Final = ("chosen", "same")
SWISS_ROUNDS: Final = tuple(range(1, MOST_SWISS_ROUNDS + 1))
USUAL_ROUNDS: Final = 3

# The form is read by hand, because each game adds fields of its own.
NEW_ROOM_FORM: Final = {
    "type": "object",
    "required": ["game"],
    "properties": {
        "game": {"enum": list(FORMATS)},
        "format": {"enum": list(get_args(Format))},
        "level": {"enum": BOTS, "default": DEFAULT_LEVEL},
        "turn_seconds": {"enum": TURN_SECONDS, "default": 0},
        "hints": {"enum": ["on", "off"], "default": "off"},
        "short": {"enum": ["on", "off"], "default": "off"},
        "rounds": {"enum": SWISS_ROUNDS, "default": USUAL_ROUNDS},
        "draws": {"enum": SWISS_DRAWS},
        "knockout_draws": {"enum": KNOCKOUT_DRAWS},
        "decks": {"enum": DECK_RULES},
    },
    "additionalProperties": {"type": "string", "description": "cards, deck and rule-NAME"},
}

Choice = TypeVar("Choice", bound=str)


def read_form(form: Mapping[str, str], user_cards: StoredCards) -> tuple[Game, Settings]:
    name = one_of(form, "game", FORMATS, "")
    game = spec_of(name).page.load(form, user_cards)
    settings = Settings(
        game=name,
        seats=game.seats,
        format=_choice(form, "format", FORMATS[name]),
        level=one_of(form, "level", BOTS, DEFAULT_LEVEL),
        turn_seconds=_number(form, "turn_seconds", TURN_SECONDS, 0),
        hints=is_on(form, "hints", False),
    )
    if settings.is_tournament:
        settings = _tournament(form, settings)
    if not settings.is_cooperative:
        players_choose = _choice(form, "decks", DECK_RULES) == "chosen"
        game, ready = room_rules_of(name).with_decks(game, form, user_cards, players_choose)
        settings = replace(settings, ready_decks=ready)
    return spec_of(name).shortened(game) if is_on(form, "short", False) else game, settings


def _tournament(form: Mapping[str, str], settings: Settings) -> Settings:
    if settings.format == "swiss":
        rounds = _number(form, "rounds", SWISS_ROUNDS, USUAL_ROUNDS)
        return replace(settings, swiss_rounds=rounds, draws=_choice(form, "draws", SWISS_DRAWS))
    return replace(settings, draws=_choice(form, "knockout_draws", KNOCKOUT_DRAWS))


def _choice(form: Mapping[str, str], field: str, known: Sequence[Choice]) -> Choice:
    return cast(Choice, one_of(form, field, known, known[0]))


def _number(form: Mapping[str, str], field: str, known: tuple[int, ...], default: int) -> int:
    return int(one_of(form, field, [str(number) for number in known], str(default)))
