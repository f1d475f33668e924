"""What a command says about the files that `-o` set aside."""

from pathlib import Path

from ludoteca.cli.printable import printable
from ludoteca.core.events import Json


def tell_of_earlier(*copies: Path | None) -> None:
    for copy in filter(None, copies):
        print(printable(f"The file that was there is kept as {copy}."))


def earlier_as_json(copy: Path | None) -> Json:
    return {"earlier": copy and str(copy)}
