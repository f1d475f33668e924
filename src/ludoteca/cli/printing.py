"""`ludoteca print`: a card set or a deck as a PDF."""

import json
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ludoteca.cli.options import DECK_GAMES, AsJson, Cards, GameName, Language, chosen_language
from ludoteca.cli.outputs import earlier_as_json, tell_of_earlier
from ludoteca.cli.printable import printable
from ludoteca.core.errors import BadSetting
from ludoteca.core.files import write_output
from ludoteca.printing.layout import Copies, Layout, Paper, Parts

if TYPE_CHECKING:
    from ludoteca.printing.selection import Selection


def print_cards(
    game: GameName,
    output: Annotated[Path, typer.Option("--output", "-o", metavar="FILE.pdf", help="The PDF to write.")],
    cards: Cards = None,
    decks: Annotated[
        list[str] | None,
        typer.Option(
            "--deck",
            metavar="DECK",
            help=f"{DECK_GAMES}: a ready deck, a file or a share code. May be repeated.",
        ),
    ] = None,
    copies: Annotated[
        Copies | None,
        typer.Option(
            case_sensitive=False,
            help="Of a whole set: enough to play (the default), one of each, or all that a deck may hold.",
        ),
    ] = None,
    language: Language = None,
    paper: Annotated[Paper, typer.Option(case_sensitive=False, help="Nine cards a page on either.")] = "a4",
    bleed: Annotated[
        bool, typer.Option("--bleed", help="One card a page with 3 mm bleed, for a print service.")
    ] = False,
    ink_saving: Annotated[bool, typer.Option("--ink-saving", help="Outlines in place of fills.")] = False,
    no_backs: Annotated[bool, typer.Option("--no-backs", help="For printing on one side.")] = False,
    parts: Annotated[
        Parts, typer.Option(case_sensitive=False, help="The extras are the rules and the other pieces.")
    ] = "all",
    as_json: AsJson = False,
) -> None:
    """Make a PDF of a card set or a deck, with its rules, to print and cut out."""
    from ludoteca.printing.print_data import print_data
    from ludoteca.printing.typst_renderer import make_pdf

    if output.suffix.casefold() != ".pdf":
        raise BadSetting(f'"{output}" is no name for a PDF. End it in .pdf.')
    if decks and copies:
        raise BadSetting("A deck says how many copies it holds. Leave out --copies or --deck.")
    layout = Layout(chosen_language(language), paper, bleed, ink_saving, not no_backs, parts)
    selection = _selection(game, "standard" if cards is None else cards, decks or [], copies or "play")
    printed = make_pdf(print_data(selection, layout))
    earlier = write_output(output, printed.pdf)
    size = 0 if parts == "extras" else selection.size
    if as_json:
        report = {"file": str(output), "cards": size, "bytes": len(printed.pdf), "notes": printed.notes}
        print(json.dumps(report | earlier_as_json(earlier)))
        return
    for note in printed.notes:
        print(printable(f"Note: {note}"), file=sys.stderr)
    counted = "1 card" if size == 1 else f"{size} cards"
    written = {"all": f"{counted} and the extras", "cards": counted, "extras": "the extras"}[parts]
    print(printable(f"Wrote {written} to {output}."))
    tell_of_earlier(earlier)


def _selection(game: str, cards: str, decks: list[str], copies: Copies) -> "Selection":
    from ludoteca.card_sets.check import check_file
    from ludoteca.core.registry import spec_of
    from ludoteca.printing.selection import (
        SET_NAMES,
        of_decks,
        refuse_unreadable,
        whole_set,
    )

    source = check_file(game, cards)
    refuse_unreadable(source)
    built_in = cards in (path.stem for path in spec_of(game).card_sheet.DATA.glob("*.csv"))
    if decks:
        return of_decks(
            source, built_in, [spec_of(game).print_layout.deck_from(source, one) for one in decks]
        )
    return whole_set(source, SET_NAMES[cards] if built_in else Path(cards).stem, built_in, copies)
