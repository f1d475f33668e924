"""Card sets: looking through one, exporting it, and uploading one's own."""

from typing import Annotated, Literal

from babel.numbers import get_decimal_symbol
from fastapi import APIRouter, File, Form, Path, UploadFile
from starlette.responses import HTMLResponse, Response

from ludoteca.core.errors import BadCards, BadSetting
from ludoteca.games import GAMES
from ludoteca.locale import translator
from ludoteca.sheets import limits
from ludoteca.sheets.archives import packed
from ludoteca.sheets.bundles import bundle_of
from ludoteca.sheets.problems import Place, Problem
from ludoteca.tables.set_shelf import SavedSet
from ludoteca.web.boards import board_of
from ludoteca.web.decks.limits import UPLOADS, limited_by
from ludoteca.web.decks.sets import open_set
from ludoteca.web.forms import known_choice
from ludoteca.web.rendering import page, see_other
from ludoteca.web.shelves import MAX_NAME_LENGTH, TheseShelves, name_from
from ludoteca.web.transfers import download, file_stem, uploaded
from ludoteca.web.visitor import ThisVisitor, Visitor
from ludoteca.workshop.check import check_bundle
from ludoteca.workshop.export import csv_files_of, workbook_of

router = APIRouter(prefix="/cards")

SetId = Annotated[str, Path(max_length=32, description="A built-in set's name, or the id of one's own.")]


@router.get("", response_class=HTMLResponse)
def card_sets(shelves: TheseShelves, visitor: ThisVisitor) -> Response:
    built_in = {game: board_of(game).SETS for game in GAMES}
    return page("cards/shelf.html", visitor, built_in=built_in, own=shelves.sets.all(), limits=limits)


@router.post("", response_class=HTMLResponse, dependencies=limited_by(UPLOADS))
def upload_set(
    game: Annotated[str, Form()],
    files: Annotated[list[UploadFile], File(description="A sheet and its pictures, or a zip file of them.")],
    shelves: TheseShelves,
    visitor: ThisVisitor,
) -> Response:
    """Answers with the cards' faces, or with 400 and every problem. Only a kept set can be used."""
    game = known_choice(game, "game", GAMES)
    try:
        checked = check_bundle(game, bundle_of(uploaded(files)), shelves.sets.picture)
    except (BadCards, BadSetting) as error:
        return _problems_page(visitor, game, [Problem(Place(""), "", error.reason)], [])
    if checked.problems:
        return _problems_page(visitor, game, checked.problems, checked.notes)
    draft_id = shelves.sets.add_draft(game, checked.sheet, checked.pictures)
    return page(
        "cards/preview.html",
        visitor,
        shown=SavedSet(draft_id, game, name_from(checked.sheet.name, game)),
        cards=checked.printed(translator(visitor.language)),
        notes=checked.notes,
        others=shelves.sets.all(game),
        longest_name=MAX_NAME_LENGTH,
    )


@router.get("/{game}/{set_id}", response_class=HTMLResponse)
def card_set_page(game: str, set_id: SetId, shelves: TheseShelves, visitor: ThisVisitor) -> Response:
    shown, checked = open_set(game, set_id, shelves, with_pictures=False)
    return page(
        "cards/set.html",
        visitor,
        shown=shown,
        own=set_id not in board_of(game).SETS,
        cards=checked.printed(translator(visitor.language)),
        offered=board_of(game).options(shelves, set_id),
        decks=sum(deck.set_id == set_id for deck in shelves.decks.all()),
        longest_name=MAX_NAME_LENGTH,
        limits=limits,
    )


@router.get("/{game}/{set_id}/export.{form}", response_class=Response)
def export_set(
    game: str, set_id: SetId, form: Literal["csv", "xlsx"], shelves: TheseShelves, visitor: ThisVisitor
) -> Response:
    """A CSV file comes zipped with its pictures, if the set has any of its own."""
    shown, checked = open_set(game, set_id, shelves, with_pictures=True)
    if form == "xlsx":
        return download(workbook_of(checked), shown.name, form)
    # Excel splits by the list separator of its language, which is a semicolon where decimals have a comma.
    delimiter = ";" if get_decimal_symbol(visitor.language) == "," else ","
    files = csv_files_of(checked, f"{file_stem(shown.name)}.csv", delimiter)
    if checked.pictures:
        return download(packed(files), shown.name, "zip")
    (sheet,) = files.values()
    return download(sheet, shown.name, form)


@router.post("/{game}/{set_id}/keep", status_code=303)
def keep_set(
    game: str,
    set_id: SetId,
    shelves: TheseShelves,
    visitor: ThisVisitor,
    name: Annotated[str, Form()] = "",
    replaces: Annotated[str, Form(max_length=32, description="A set whose place it takes.")] = "",
) -> Response:
    """Keeps an upload, or renames a set."""
    game = known_choice(game, "game", GAMES)
    if replaces:
        shelves.sets.replace(replaces, set_id)
    else:
        shelves.sets.keep(set_id, name_from(name, game))
    return see_other(f"/cards/{game}/{replaces or set_id}", visitor)


@router.post("/{game}/{set_id}/delete", status_code=303)
def delete_set(game: str, set_id: SetId, shelves: TheseShelves, visitor: ThisVisitor) -> Response:
    """With its decks and pictures. Games that were begun with it go on."""
    shelves.sets.remove(set_id)
    return see_other("/cards", visitor)


def _problems_page(visitor: Visitor, game: str, problems: list[Problem], notes: list[Problem]) -> Response:
    response = page("cards/problems.html", visitor, game=game, problems=problems, notes=notes, limits=limits)
    response.status_code = 400
    return response
