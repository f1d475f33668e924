"""`ludoteca lab`: measuring and tuning a card set."""

import typer

from ludoteca.cli.lab.report import report
from ludoteca.cli.lab.tune import tune

app = typer.Typer(help="Measure a card set's balance with bots, and tune it.", no_args_is_help=True)
app.command()(report)
app.command()(tune)
