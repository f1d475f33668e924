"""`ludoteca serve`: the table in the browser."""

import os
from typing import Annotated, Final

import typer

from ludoteca.core.errors import BadSetting

LOOPBACK: Final = "127.0.0.1"
MOST_WORKERS: Final = 64
MOST_DAYS: Final = 36_500


def _keep_days(what: str, usual: int) -> typer.models.OptionInfo:
    default = f"{usual} with --public-url or PostgreSQL, else 0"
    words = f"Delete {what} after so many idle days. 0 keeps them for ever."
    option: typer.models.OptionInfo = typer.Option(min=0, max=MOST_DAYS, help=words, show_default=default)
    return option


def serve(
    host: Annotated[str, typer.Option(help="The address to listen on.")] = LOOPBACK,
    port: Annotated[int, typer.Option(min=0, max=65535, help="If it is taken, a free one is used.")] = 8250,
    lan: Annotated[bool, typer.Option("--lan", help="Let other devices on this network in.")] = False,
    database: Annotated[
        str | None,
        typer.Option(
            help="A SQLAlchemy URL. The default is LUDOTECA_DATABASE, or SQLite in your data folder."
        ),
    ] = None,
    workers: Annotated[
        int, typer.Option(min=1, max=MOST_WORKERS, help="Server processes. More than one needs PostgreSQL.")
    ] = 1,
    public_url: Annotated[
        str | None, typer.Option(help="The address behind a proxy, such as https://school.example/ludoteca.")
    ] = None,
    trusted_proxies: Annotated[
        str, typer.Option(help="The addresses or networks whose X-Forwarded headers count, with commas.")
    ] = "127.0.0.1,::1",
    keep_unfinished_days: Annotated[int | None, _keep_days("unfinished games", 90)] = None,
    keep_finished_days: Annotated[int | None, _keep_days("finished games", 365)] = None,
    log_level: Annotated[str, typer.Option(help="error, warning, info or debug.")] = "warning",
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Do not open the browser.")] = False,
) -> None:
    """Start the server and open the table in the browser."""
    if lan and host != LOOPBACK:
        raise BadSetting("--lan and --host both say where to listen. Give one of them.")

    # Imported here, so that the other commands start quickly.
    from ludoteca.web.server import EVERY_ADDRESS, run
    from ludoteca.web.settings import Hosting

    hosting = Hosting(
        workers, public_url, trusted_proxies, keep_unfinished_days, keep_finished_days, log_level
    )
    database = database or os.environ.get("LUDOTECA_DATABASE")
    run(EVERY_ADDRESS if lan else host, port, database, open_browser=not no_browser, hosting=hosting)
