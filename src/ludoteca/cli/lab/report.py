"""`ludoteca lab report`: a page on a card set's balance."""

import importlib.util
import json
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Final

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
    house_rules,
)
from ludoteca.cli.outputs import earlier_as_json, tell_of_earlier
from ludoteca.core.errors import BadSetting
from ludoteca.core.files import write_output
from ludoteca.core.registry import spec_of

if TYPE_CHECKING:
    from ludoteca.lab.report.findings import Finding
    from ludoteca.lab.report.report import Report

CHART_LIBRARIES: Final = ("altair", "vl_convert")
MOST_LINES: Final = 20


def report(
    game: GameName,
    output: Annotated[
        Path,
        typer.Option("--output", "-o", metavar="FILE.html", help="The page. A CSV is written beside it."),
    ],
    quick: Annotated[bool, typer.Option("--quick", help="Fewer games: about a minute on two cores.")] = False,
    cards: Cards = None,
    against: Annotated[
        str | None,
        typer.Option(metavar="SET", help="An earlier version of the set, played on the same deals."),
    ] = None,
    against_seed: Annotated[
        int | None, typer.Option(metavar="S", help="Play that version on other deals, from this seed.")
    ] = None,
    decks: Annotated[
        str | None,
        typer.Option(metavar="DECK,…", help=f"{DECK_GAMES}: up to 8 decks. The default is the ready ones."),
    ] = None,
    rule: Rules = None,
    bot: Annotated[str, typer.Option(help=f"In every seat: {REPEATABLE_BOTS}.")] = "normal",
    games: Annotated[
        int | None,
        typer.Option(min=10, max=100_000, help="Games behind each headline figure. The default is 10,000."),
    ] = None,
    only: Annotated[
        list[str] | None,
        typer.Option(
            metavar="PART",
            help=f"{help_by_game('only')} May be repeated.",
        ),
    ] = None,
    card: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="Study only this card. May be repeated.")
    ] = None,
    seed: GamesSeed = 0,
    jobs: Jobs = None,
    ray: Ray = None,
    as_json: AsJson = False,
    bot_seconds: BotSeconds = DEFAULT_SECONDS,
) -> None:
    """Let bots play a card set, and write a page on its balance."""
    from ludoteca.lab.report import export
    from ludoteca.lab.report.brief import Brief

    _check_can_write(output)
    table = export.csv_beside(output)
    brief = Brief(
        cards=cards,
        decks=None if decks is None else comma_list(decks),
        rules=house_rules(rule or []),
        bot=bot,
        seed=seed,
        quick=quick,
        games=games,
        only=[part for parts in only or () for part in comma_list(parts)],
        studied=card or (),
        against=against,
        against_seed=against_seed,
    )
    builder = spec_of(game).report_builder(brief)
    with experiment_runner_for(
        output, jobs, ray, chosen_game(game, cards, None, rule), [bot], bot_seconds
    ) as experiments:
        made = builder.run(experiments)
        from ludoteca.lab.report.page import page_of

        earlier = write_output(output, page_of(made, table.name))
        earlier_table = write_output(table, export.as_csv(made))
    if as_json:
        files = {"page": str(output), "csv": str(table)} | earlier_as_json(earlier)
        print(json.dumps(export.as_json(made) | files))
    else:
        _show(made, f"Wrote {output} and {table}.")
        tell_of_earlier(earlier, earlier_table)


def _check_can_write(output: Path) -> None:
    if not all(map(importlib.util.find_spec, CHART_LIBRARIES)):
        raise BadSetting(
            "The report's charts need the `lab` extra. In Ludoteca's folder, run: pip install '.[lab]'"
        )
    if output.suffix.casefold() not in (".html", ".htm"):
        raise BadSetting(f'The report is a web page, so "{output}" must end in .html.')


def _show(made: "Report", farewell: str) -> None:
    from ludoteca.cli.console import Console
    from ludoteca.lab.report.wording import counted, told

    console = Console()

    def show_list(lines: Sequence[str]) -> None:
        for line in lines[:MOST_LINES]:
            console.show(f"- {line}")
        if len(lines) > MOST_LINES:
            console.show(f"The page has {len(lines) - MOST_LINES} more.")

    def show_findings(findings: Sequence["Finding"]) -> None:
        show_list([f"{finding.headline} {finding.detail}" for finding in findings])

    console.show(f"{made.title}, {made.set_name}: {counted(made.games, 'game')} between bots", "bold")
    console.show("In brackets are the 95% interval and the number of games.", "dim")
    if made.comparison is not None:
        console.show(f"\nWhat changed from {made.comparison.set_name}", "bold")
        show_list([f"{edit.name}: {edit.in_words()}" for edit in made.comparison.edits])
        console.show(made.comparison.summary)
        show_findings(made.comparison.findings)
    console.show("\nFindings" if made.findings else "\nNo findings", "bold")
    show_findings(made.findings)
    for remark in made.remarks:
        console.show(remark)
    if made.body.headlines:
        console.show("\nAt a glance", "bold")
        show_list([f"{figure.label}: {told(figure)}" for figure in made.body.headlines])
    console.show(f"\n{farewell}")
