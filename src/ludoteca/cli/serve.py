"""`ludoteca serve`: the table in the browser."""

import os
from typing import Annotated, Final

import typer

from ludoteca.core.errors import BadSetting

LOOPBACK: Final = "127.0.0.1"
MOST_WORKERS: Final = 64
MOST_DAYS: Final = 36_500

Database = Annotated[
    str | None,
    typer.Option(help="A SQLAlchemy URL. The default is LUDOTECA_DATABASE, or SQLite in your data folder."),
]


def chosen_database(given: str | None) -> str | None:
    return given or os.environ.get("LUDOTECA_DATABASE")


def _keep_days(what: str) -> typer.models.OptionInfo:
    words = f"Delete {what} after so many idle days. 0 keeps them for ever."
    option: typer.models.OptionInfo = typer.Option(min=0, max=MOST_DAYS, help=words)
    return option


def serve(
    host: Annotated[str, typer.Option(help="The address to listen on.")] = LOOPBACK,
    port: Annotated[int, typer.Option(min=0, max=65535, help="If it is taken, a free one is used.")] = 8250,
    lan: Annotated[bool, typer.Option("--lan", help="Let other devices on this network in.")] = False,
    database: Database = None,
    workers: Annotated[
        int, typer.Option(min=1, max=MOST_WORKERS, help="Server processes. More than one needs PostgreSQL.")
    ] = 1,
    public_url: Annotated[
        str | None, typer.Option(help="The address behind a proxy, such as https://school.example/ludoteca.")
    ] = None,
    trusted_proxies: Annotated[
        str, typer.Option(help="The addresses or networks whose X-Forwarded headers count, with commas.")
    ] = "127.0.0.1,::1",
    keep_unfinished_days: Annotated[int, _keep_days("unfinished games")] = 0,
    keep_finished_days: Annotated[int, _keep_days("finished games")] = 0,
    log_level: Annotated[str, typer.Option(help="error, warning, info or debug.")] = "warning",
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Do not open the browser.")] = False,
) -> None:
    """Start the server and open the table in the browser."""
    if lan and host != LOOPBACK:
        raise BadSetting("--lan and --host both say where to listen. Give one of them.")

    # Imported here, so that the other commands start quickly.
    from ludoteca.server.server import EVERY_ADDRESS, run
    from ludoteca.server.settings import Hosting

    hosting = Hosting(
        workers, public_url, trusted_proxies, keep_unfinished_days, keep_finished_days, log_level
    )
    database = chosen_database(database)
    run(EVERY_ADDRESS if lan else host, port, database, open_browser=not no_browser, hosting=hosting)
