"""`ludoteca lab tune`: the fewest changes to cards' numbers that reach a target."""

import json
from pathlib import Path
from typing import Annotated

import typer

from ludoteca.bots.own import DEFAULT_SECONDS
from ludoteca.cli.lab.run import experiment_runner_for
from ludoteca.cli.options import (
    DECK_GAMES,
    REPEATABLE_BOTS,
    AsJson,
    BotSeconds,
    Cards,
    GameName,
    GamesSeed,
    Jobs,
    Ray,
    Rules,
    chosen_game,
    comma_list,
    help_by_game,
)
from ludoteca.cli.outputs import earlier_as_json, tell_of_earlier
from ludoteca.cli.printable import printable
from ludoteca.core.errors import BadSetting
from ludoteca.core.files import write_output
from ludoteca.core.registry import spec_of

TARGETS = f"In percent. May be repeated. {help_by_game('target')}"


def tune(
    game: GameName,
    output: Annotated[
        Path, typer.Option("--output", "-o", metavar="FILE", help="The new sheet, as .csv or .xlsx.")
    ],
    cards: Cards = None,
    target: Annotated[list[str] | None, typer.Option(metavar="NAME=LOW-HIGH", help=TARGETS)] = None,
    pin: Annotated[
        list[str] | None, typer.Option(metavar="CARD", help="A card to leave alone. May be repeated.")
    ] = None,
    decks: Annotated[
        str | None,
        typer.Option(metavar="DECK,DECK,...", help=f"{DECK_GAMES}. The default is the ready decks."),
    ] = None,
    bot: Annotated[str, typer.Option(help=f"In every seat: {REPEATABLE_BOTS}.")] = "normal",
    rule: Rules = None,
    most_changes: Annotated[int, typer.Option(min=1, max=20, help="How many numbers may change.")] = 6,
    most_steps: Annotated[
        int, typer.Option(min=1, max=5, help="How far a number may move, in tens or ones as it is written.")
    ] = 2,
    games: Annotated[
        int, typer.Option(min=50, max=1_000_000, help="The games that confirm each matchup or win rate.")
    ] = 10_000,
    seed: GamesSeed = 0,
    jobs: Jobs = None,
    ray: Ray = None,
    as_json: AsJson = False,
    bot_seconds: BotSeconds = DEFAULT_SECONDS,
) -> None:
    """Find the fewest changes to cards' numbers that reach a target. Exits 1 if it finds none."""
    from dataclasses import replace

    from ludoteca.card_sets.check import check_file
    from ludoteca.card_sets.export import export, require_sheet_name
    from ludoteca.lab.tuning.search import Tuner, Wishes
    from ludoteca.lab.tuning.summary import in_words, summary_of

    require_sheet_name(output)
    loaded = chosen_game(game, cards, None, rule)
    if cards is not None and output.resolve() == Path(cards).resolve():
        raise BadSetting(f"{output} is the set to be tuned. Give the new sheet another name.")
    checked = check_file(game, cards or "standard")
    targets = spec_of(game).tuning_rules.targets(
        loaded, target, bot, None if decks is None else comma_list(decks)
    )
    tuner = Tuner(loaded, checked.sheet, Wishes(targets, pin or (), most_changes, most_steps, games, seed))
    bots = [name for each in targets for part in each.parts for name in part.pairing.bots]
    with experiment_runner_for(output, jobs, ray, loaded, bots, bot_seconds) as experiments:
        tuned = tuner.tune(experiments)
        summary = summary_of(checked.sheet, targets, tuned)
        _, earlier = export(replace(checked, sheet=tuned.sheet), output)
        listed = output.with_suffix(".changes.txt")
        earlier_list = write_output(listed, in_words(summary) + "\n")
    if as_json:
        files = {"sheet": str(output), "list": str(listed)} | earlier_as_json(earlier)
        run = {"game": game, "seed": seed, "games": experiments.games, "resumed": experiments.resumed}
        print(json.dumps(run | summary | files))
    else:
        print(
            printable(
                f"{in_words(summary)}\n\nWrote {output} and {listed}, after {experiments.games:,} games."
            )
        )
        tell_of_earlier(earlier, earlier_list)
    if not tuned.is_confirmed:
        raise typer.Exit(1)
