"""`ludoteca play`: a game against bots in the terminal."""

import shlex
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Annotated

import typer

from ludoteca.bots.own import DEFAULT_SECONDS, check_name
from ludoteca.bots.own.loading import is_own
from ludoteca.cli.options import (
    BOT_NAMES,
    BotSeconds,
    Cards,
    Decks,
    GameName,
    Language,
    Rules,
    chosen_game,
    chosen_language,
    comma_list,
)
from ludoteca.core.errors import BadSetting
from ludoteca.core.match import Match
from ludoteca.core.protocols import Game

DEFAULT_BOT = "normal"


def play(
    game: GameName,
    bots: Annotated[
        str | None,
        typer.Option(metavar="A[,B]", help=f"For all bots or for each: {BOT_NAMES}. The default is normal."),
    ] = None,
    seat: Annotated[int | None, typer.Option(min=1, help="Your seat, from 1 (the default).")] = None,
    seed: Annotated[int | None, typer.Option(help="The same seed gives the same deal.")] = None,
    decks: Decks = None,
    cards: Cards = None,
    rule: Rules = None,
    lang: Language = None,
    file: Annotated[
        Path | None,
        typer.Option(help="Where the game is saved. The default is a new file in your data folder."),
    ] = None,
    resume: Annotated[
        bool,
        typer.Option("--resume", help="Go on with the game in --file, or else your latest unfinished one."),
    ] = False,
    bot_seconds: BotSeconds = DEFAULT_SECONDS,
) -> None:
    """Play a game against bots in the terminal. It is saved after every move."""
    from ludoteca.cli import saves
    from ludoteca.cli.own_bots import OwnBot
    from ludoteca.cli.terminal_game import TerminalGame
    from ludoteca.cli.terminal_table import TerminalTable
    from ludoteca.core.seeds import derived_seed
    from ludoteca.locale import translator

    translate = translator(chosen_language(lang))
    if resume:
        if (seed, decks, cards) != (None, None, None) or rule:
            raise BadSetting("A saved game keeps its seed, decks, cards and rules. Leave those options out.")
        path, match = saves.to_resume(game, file)
    else:
        match = Match(chosen_game(game, cards, decks, rule), seed)
        path = saves.new_path(game, file)
    if None in match.players:
        seat = seat or match.players.index(None) + 1
    names = comma_list(bots) if bots is not None else _saved_bots(match, path)
    levels = _bots_by_seat(match.game, names or [DEFAULT_BOT], seat or 1)
    match.players = tuple(levels)

    again = ["ludoteca", "play", game, "--resume", "--file", str(path), *(["--lang", lang] if lang else [])]
    if any(map(is_own, names)):
        again += ["--bots", ",".join(names)]
    if bot_seconds != DEFAULT_SECONDS:
        again += ["--bot-seconds", f"{bot_seconds:g}"]
    with ExitStack() as stack:
        own_bots = {}
        for at, name in enumerate(levels):
            if name is not None and is_own(name):
                own_seed = derived_seed(match.seed, "bot", at, len(match.entries))
                own = OwnBot(name, match.game, own_seed, bot_seconds, translate)
                own_bots[at] = stack.enter_context(closing(own))
        table = stack.enter_context(closing(TerminalTable(match, path, own_bots)))
        TerminalGame(table, path, translate).run(resume_command=shlex.join(again))


def _saved_bots(match: Match, path: Path) -> list[str]:
    """Anyone may have written the file, so it never chooses a module to import."""
    names = [name for name in match.players if name]
    if any(map(is_own, names)):
        raise BadSetting(
            f"{path} was played with {shlex.quote(','.join(names)[:200])}, and a saved game cannot load a "
            "bot's code. Name the bots again with --bots: those, if you trust them, or others."
        )
    return names


def _bots_by_seat(game: Game, names: list[str], own_seat: int) -> list[str | None]:
    """`None` stands in the person's seat."""
    others = game.seats - 1
    if own_seat > game.seats:
        raise BadSetting(f"{game.name} has no seat {own_seat}. Choose one from 1 to {game.seats}.")
    if len(names) not in (1, others):
        raise BadSetting(f"--bots names {len(names)} bots, but you take a seat, which leaves {others}.")
    for name in names:
        check_name(name, game)
    levels: list[str | None] = [*names] * (others // len(names))
    levels.insert(own_seat - 1, None)
    return levels
