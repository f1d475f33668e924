"""`ludoteca cards`: a card set out to a spreadsheet, and the check of an edited one."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ludoteca.cli.options import AsJson, Cards, GameName, Language, chosen_language
from ludoteca.cli.outputs import earlier_as_json, tell_of_earlier
from ludoteca.cli.printable import printable
from ludoteca.core.errors import BadCards
from ludoteca.core.events import Json
from ludoteca.core.text import LANGUAGES, joined

if TYPE_CHECKING:
    from ludoteca.locale import Translator
    from ludoteca.sheets.problems import Problem

app = typer.Typer(help="Export a card set to edit, and check your own.", no_args_is_help=True)


@app.command()
def export(
    game: GameName,
    output: Annotated[Path, typer.Option("--output", "-o", metavar="FILE", help="A .csv or .xlsx file.")],
    cards: Cards = None,
    semicolons: Annotated[
        bool, typer.Option("--semicolons", help="Split a CSV file as Swedish and Italian Excel expects.")
    ] = False,
    language: Annotated[
        str | None,
        typer.Option(
            "--lang",
            metavar="|".join(LANGUAGES),
            help="The language of the headers, values and help tab. The default is the manual's names.",
        ),
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Write a card set as a spreadsheet, one card a row."""
    from ludoteca.card_sets.check import check_file
    from ludoteca.card_sets.export import export as write

    checked = check_file(game, "standard" if cards is None else cards)
    checked.findings.refuse_any_problem()
    files, earlier = write(
        checked, output, ";" if semicolons else ",", language and chosen_language(language)
    )
    if as_json:
        report = {"rows": len(checked.sheet.rows), "files": list(map(str, files))}
        print(json.dumps(report | earlier_as_json(earlier)))
    else:
        pictures = "1 picture" if len(files) == 2 else f"{len(files) - 1} pictures"
        beside = f", and {pictures} to {files[1].parent}" if len(files) > 1 else ""
        print(printable(f"Wrote {len(checked.sheet.rows)} rows of cards to {output}{beside}."))
        tell_of_earlier(earlier)


@app.command()
def check(
    game: GameName,
    file: Annotated[str, typer.Argument(metavar="FILE", help="A CSV, xlsx or zip file, or a built-in set.")],
    language: Language = None,
    as_json: AsJson = False,
) -> None:
    """List every problem of a card set. Exits 1 if it has any."""
    from ludoteca.card_sets.check import check_file
    from ludoteca.locale import translator
    from ludoteca.sheets.problems import Place, Problem

    # A script's output must not change with the machine's language.
    _ = translator("en" if as_json and language is None else chosen_language(language))
    try:
        checked = check_file(game, file)
        cards, problems, notes = checked.printed(_), checked.problems, checked.notes
    except BadCards as error:
        cards, problems, notes = [], [Problem(Place(""), "", error.reason)], []
    if as_json:
        report = {
            "cards": [{key: value for key, value in card.items() if key != "tokens"} for card in cards],
            "problems": [_.say(each.text()) for each in problems],
            "notes": [_.say(each.text()) for each in notes],
            "details": [problem_details(each, _) for each in problems],
        }
        print(json.dumps(report))
    else:
        lines = [
            *(_("Note: {note}", note=each.text()) for each in notes),
            *(each.text() for each in problems),
        ]
        read = _.ngettext("{n} card was read.", "{n} cards were read.", len(cards))
        verdict = _.ngettext("{n} problem to mend.", "{n} problems to mend.", len(problems))
        lines.append(joined(read, verdict if problems else _("The set can be played.")))
        print(printable("\n".join(map(_.say, lines))))
    raise typer.Exit(1 if problems else 0)


def problem_details(problem: "Problem", translate: "Translator") -> Json:
    return {
        "file": problem.place.file or None,
        "sheet": problem.place.sheet or None,
        "row": problem.place.row or None,
        "column": problem.column or None,
        "cause": translate.say(problem.cause),
        "suggestion": translate.say(problem.suggestion) or None,
    }
