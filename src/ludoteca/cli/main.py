"""The entry point: gathers the commands, and turns bad input into a message.

Each command imports what it needs when it runs, so that `--help` and the others start quickly.
"""

import inspect
import io
import sys
from importlib import metadata
from typing import Annotated

import typer

from ludoteca.cli import campaign, cards, lab, puzzles
from ludoteca.cli.arena import arena
from ludoteca.cli.backup import backup, restore
from ludoteca.cli.play import play
from ludoteca.cli.printable import printable
from ludoteca.cli.printing import print_cards
from ludoteca.cli.replay import replay
from ludoteca.cli.serve import serve
from ludoteca.cli.simulate import simulate
from ludoteca.cli.site import site
from ludoteca.core.errors import LudotecaError
from ludoteca.core.registry import all_specs
from ludoteca.core.rng import seeded

app = typer.Typer(pretty_exceptions_enable=False, context_settings={"help_option_names": ["-h", "--help"]})
for command in (serve, play, simulate, arena, replay, backup, restore, site):
    app.command()(command)
app.command("print")(print_cards)
app.add_typer(cards.app, name="cards")
app.add_typer(campaign.app, name="campaign")
app.add_typer(puzzles.app, name="puzzles")
for spec in all_specs():
    for commands in spec.commands:
        app.add_typer(commands)
app.add_typer(lab.app, name="lab")


@app.callback(invoke_without_command=True)
def ludoteca(
    context: typer.Context,
    version: Annotated[
        bool, typer.Option("--version", help="The version, and whether it is compiled.")
    ] = False,
) -> None:
    """Two card games about children. With no command, opens the table in your browser."""
    if version:
        engines = "uncompiled" if inspect.isfunction(seeded) else "compiled"
        print(f"Ludoteca {metadata.version('ludoteca')}, engines {engines}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        serve()


def main() -> None:
    # A terminal that cannot show a card's name, or sends stray bytes, must not end the game.
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        app(prog_name="ludoteca")
    except LudotecaError as error:
        print(f"Error: {printable(str(error))}", file=sys.stderr)
        raise SystemExit(1) from None
