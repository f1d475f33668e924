"""The entry point: gathers the commands, and turns bad input into a message."""

import sys

import typer

from ludoteca.core.errors import LudotecaError

app = typer.Typer(help="Two card games about children.", pretty_exceptions_enable=False)


def main() -> None:
    try:
        app()
    except LudotecaError as error:
        print(f"Error: {error}", file=sys.stderr)
        raise SystemExit(1) from None
