"""`ludoteca puzzles`: mining puzzles from bot games."""

import json
from pathlib import Path
from typing import Annotated

import typer

from ludoteca.cli.options import AsJson, Cards, GameName, GamesSeed, chosen_game
from ludoteca.cli.outputs import earlier_as_json, require_a_place_for, tell_of_earlier
from ludoteca.cli.printable import printable
from ludoteca.cli.progress import progress_bar
from ludoteca.core.errors import BadSetting
from ludoteca.core.files import write_output
from ludoteca.core.match import Match
from ludoteca.core.record import record_text
from ludoteca.core.registry import spec_of

app = typer.Typer(help="Find puzzles in bot games.", no_args_is_help=True)


@app.command()
def mine(
    game: GameName,
    output: Annotated[Path, typer.Option("--output", "-o", metavar="FILE", help="The puzzles, as JSON.")],
    cards: Cards = None,
    count: Annotated[int, typer.Option(min=1, help="How many to find.")] = 50,
    games: Annotated[int, typer.Option(min=1, help="Stop after this many bot games.")] = 500_000,
    seed: GamesSeed = 0,
    saves: Annotated[
        Path | None,
        typer.Option(metavar="FOLDER", help="Also save each as a game, for `play --resume --file`."),
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Find positions with a sure win that greedy play misses, and grade them. Exits 1 if there are none."""
    from ludoteca.lab import puzzle_mining
    from ludoteca.learning.mined_puzzles import PuzzleFile

    sheet, found, played = chosen_game(game, cards, None, None).setup()["cards"], [], 0
    miner = spec_of(game).puzzle_miner(sheet)
    try:
        if saves:
            saves.mkdir(parents=True, exist_ok=True)
    except OSError as cause:
        raise BadSetting(f"{saves} cannot be written: {cause.strerror}.") from None
    require_a_place_for(output)
    with progress_bar() as show:
        for puzzle in puzzle_mining.mine(miner, seed, games):
            played += 1
            found += [puzzle] if puzzle else []
            show(len(found), count)
            if len(found) == count:
                break
    if not found:
        raise BadSetting(f"No puzzle was found in {played} games. Try more, with --games.")
    puzzles = puzzle_mining.with_levels(found)
    earlier, files = write_output(output, PuzzleFile.of(sheet, puzzles).text()), [output]
    if saves:
        for puzzle in puzzles:
            match = Match(miner.rules.game_of(miner.cards, puzzle.position), puzzle.seed)
            files.append(saves / f"level-{puzzle.level}-{puzzle.id}.json")
            write_output(files[-1], record_text(match))
    if as_json:
        told = {"game": game, "puzzles": len(puzzles), "games": played, "files": list(map(str, files))}
        print(json.dumps(told | earlier_as_json(earlier)))
    else:
        print(printable(f"Wrote {len(puzzles)} puzzles from {played} games to {output}."))
        tell_of_earlier(earlier)
