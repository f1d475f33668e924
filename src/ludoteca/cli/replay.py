"""`ludoteca replay`: check a saved game and show it."""

import json
from pathlib import Path
from typing import Annotated

import typer

from ludoteca.cli.options import AsJson, Language, chosen_language
from ludoteca.core.errors import BadRecord
from ludoteca.core.registry import open_record


def replay(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A saved game.", show_default=False)],
    lang: Language = None,
    as_json: AsJson = False,
) -> None:
    """Check every move of a saved game, and show the game as a spectator saw it."""
    from ludoteca.cli.replay_printer import ReplayPrinter

    language = chosen_language(lang)
    try:
        printer = ReplayPrinter(open_record(file), file, language)
    except BadRecord as error:
        if as_json:
            print(json.dumps({"valid": False, "bad_move": error.move_number, "problem": str(error)}))
        raise
    if as_json:
        print(json.dumps(printer.to_dict()))
    else:
        printer.show()
