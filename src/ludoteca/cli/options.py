"""The options that several commands share, and their reading."""

import os
from typing import Annotated

import typer

from ludoteca.core.errors import BadCards, BadSetting
from ludoteca.core.protocols import Game
from ludoteca.core.registry import GAMES, all_specs, load
from ludoteca.core.text import LANGUAGES, suggestion

# For help texts.
DECK_GAMES = ", ".join(spec.name.title() for spec in all_specs() if spec.has_decks)

GameName = Annotated[str, typer.Argument(metavar="GAME", help=" or ".join(GAMES), show_default=False)]
Cards = Annotated[str | None, typer.Option(metavar="SET", help="A built-in card set's name, or a file.")]
Decks = Annotated[
    str | None,
    typer.Option(
        metavar="DECK,DECK", help=f"{DECK_GAMES}: a ready deck, a file or a share code for each seat."
    ),
]
Rules = Annotated[
    list[str] | None, typer.Option("--rule", metavar="NAME=VALUE", help="A house rule. May be repeated.")
]
Language = Annotated[
    str | None, typer.Option("--lang", metavar="|".join(LANGUAGES), help="The default is your system's.")
]
GamesSeed = Annotated[int, typer.Option(help="The same seed gives the same games.")]
Jobs = Annotated[int | None, typer.Option(min=1, max=60, help="Processes. The default is one for each core.")]
Ray = Annotated[
    str | None,
    typer.Option(metavar="ADDRESS", help="Play on a Ray cluster: its head's HOST:PORT, or auto."),
]
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON object and nothing else.")]
BOT_NAMES = "random, easy, normal, hard, hard:N (N playouts a decision) or your own, as my_module:MyBot"
REPEATABLE_BOTS = "random, easy, normal, hard:N or your own, as my_module:MyBot"


def _time_limit(seconds: float) -> float:
    if not 0 < seconds <= 86_400:
        raise typer.BadParameter("Give a number of seconds above 0, and at most 86400.")
    return seconds


BotSeconds = Annotated[
    float,
    typer.Option(metavar="S", callback=_time_limit, help="The time that your own bot has for a decision."),
]


def help_by_game(option: str) -> str:
    specs = [spec for spec in all_specs() if option in spec.option_help]
    return " ".join(f"{spec.name.title()}: {spec.option_help[option]}" for spec in specs)


def chosen_game(name: str, cards: str | None, decks: str | None, rules: list[str] | None) -> Game:
    listed = None if decks is None else comma_list(decks)
    try:
        return load(name, cards=cards, decks=listed, rules=house_rules(rules or []))
    except BadCards:
        from ludoteca.card_sets.check import check_file

        # It refuses the other game's sheet in one sentence, where loading finds fault with every row.
        if cards is not None:
            check_file(name, cards)
        raise


def chosen_language(language: str | None) -> str:
    if language is None:
        setting = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
        return setting[:2] if setting[:2] in LANGUAGES else "en"
    if language.casefold() not in LANGUAGES:
        raise BadSetting(f'"{language}" is not one of our languages. {suggestion(language, LANGUAGES)}')
    return language.casefold()


def comma_list(text: str) -> list[str]:
    return [item.strip() for item in text.split(",")]


def house_rules(settings: list[str]) -> dict[str, str]:
    rules = {}
    for setting in settings:
        name, equals, value = setting.partition("=")
        if not equals:
            raise BadSetting(f'--rule takes NAME=VALUE, and "{setting}" has no value. Add one after "=".')
        rules[name.strip()] = value
    return rules
