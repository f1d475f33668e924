"""`ludoteca serve`: the table in the browser."""

from typing import Annotated

import typer

from ludoteca.core.errors import BadSetting

LOOPBACK = "127.0.0.1"


def serve(
    host: Annotated[str, typer.Option(help="The address to listen on.")] = LOOPBACK,
    port: Annotated[int, typer.Option(min=0, max=65535, help="If it is taken, a free one is used.")] = 8250,
    lan: Annotated[bool, typer.Option("--lan", help="Let other devices on this network in.")] = False,
    database: Annotated[
        str | None, typer.Option(help="A SQLAlchemy URL. The default is SQLite in your data folder.")
    ] = None,
    workers: Annotated[int, typer.Option(min=1, help="Server processes. Only 1 is supported.")] = 1,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Do not open the browser.")] = False,
) -> None:
    """Start the server and open the table in the browser."""
    if workers > 1:
        raise BadSetting("The server runs as one process. Leave out --workers, or give it 1.")
    if lan and host != LOOPBACK:
        raise BadSetting("--lan and --host both say where to listen. Give one of them.")

    # Imported here, so that the other commands start quickly.
    from ludoteca.web.server import EVERY_ADDRESS, run

    run(EVERY_ADDRESS if lan else host, port, database, open_browser=not no_browser)
