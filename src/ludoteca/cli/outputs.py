"""What a command says about the file that `-o` names, and those that it set aside."""

from pathlib import Path

from ludoteca.cli.printable import printable
from ludoteca.core.errors import BadSetting
from ludoteca.core.events import Json


def require_a_place_for(output: Path) -> None:
    """Before long work, whose result would else be lost."""
    if output.is_dir() or not output.parent.is_dir():
        cause = "it is a folder" if output.is_dir() else f"there is no folder {output.parent}"
        raise BadSetting(f"{output} cannot be written: {cause}. Choose another name.")


def tell_of_earlier(*copies: Path | None) -> None:
    for copy in filter(None, copies):
        print(printable(f"The file that was there is kept as {copy}."))


def earlier_as_json(copy: Path | None) -> Json:
    return {"earlier": copy and str(copy)}
