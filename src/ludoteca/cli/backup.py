"""`ludoteca backup` and `ludoteca restore`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from ludoteca.cli.options import AsJson
from ludoteca.cli.outputs import earlier_as_json, tell_of_earlier
from ludoteca.cli.printable import printable
from ludoteca.cli.serve import Database, chosen_database


def backup(
    output: Annotated[Path, typer.Option("--output", "-o", metavar="FILE", help="The copy to write.")],
    database: Database = None,
    as_json: AsJson = False,
) -> None:
    """Copy the server's SQLite database to one file. People can go on playing."""
    from ludoteca.storage import backups

    file = backups.database_file(chosen_database(database))
    earlier = backups.back_up(file, output)
    _report(file, output, earlier, as_json, f"Backed up {file} to {output}")


def restore(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A backup.", show_default=False)],
    database: Database = None,
    as_json: AsJson = False,
) -> None:
    """Put a backup in the database's place, and keep the one that it replaces. The server may be running."""
    from ludoteca.storage import backups

    target = backups.database_file(chosen_database(database))
    earlier = backups.restore(file, target)
    _report(target, file, earlier, as_json, f"Restored {target} from {file}")


def _report(database: Path, copy: Path, earlier: Path | None, as_json: bool, done: str) -> None:
    from ludoteca.storage.backups import counts_in

    counts = counts_in(copy)
    if as_json:
        print(
            json.dumps({"database": str(database), "backup": str(copy)} | earlier_as_json(earlier) | counts)
        )
        return
    print(printable(f"{done} ({', '.join(f'{thing}: {count:,}' for thing, count in counts.items())})."))
    tell_of_earlier(earlier)
