"""Card sets: looking through one, exporting it, and uploading one's own."""

import asyncio
import functools
from typing import Annotated, Literal
from urllib.parse import quote

from babel.numbers import get_decimal_symbol
from fastapi import APIRouter, File, Form, Query, Request, UploadFile
from starlette.responses import HTMLResponse, Response

from ludoteca.card_sets.check import all_problems, check_file
from ludoteca.card_sets.errors import UnplayableSet
from ludoteca.card_sets.export import one_file_of
from ludoteca.card_sets.uploads import UploadedSet, read_set_files
from ludoteca.card_sets.user_cards import MAX_NAME_LENGTH, name_from
from ludoteca.core.errors import BadCards, BadSetting
from ludoteca.core.events import Json
from ludoteca.core.files import file_stem
from ludoteca.core.registry import GAMES, spec_of
from ludoteca.jobs.errors import JobFailed
from ludoteca.locale import translator
from ludoteca.pages.forms import known_choice
from ludoteca.server.card_sets import SetId, open_draft, open_own_set, open_set
from ludoteca.server.deck_limits import EXPORTS, UPLOADS, limited_by
from ludoteca.server.file_jobs import FILE_SECONDS, FileJobs
from ludoteca.server.limits import ThisAllowance
from ludoteca.server.responses import page, see_other
from ludoteca.server.set_drafts import changes, notes_as_json, notes_from_json
from ludoteca.server.transfers import download, uploaded
from ludoteca.server.user_cards import StoredCards, ThisUsersCards
from ludoteca.server.visitor import KnownGame, ThisVisitor, Visitor, wants_a_page
from ludoteca.services.errors import NoSuchSet
from ludoteca.sheets import limits
from ludoteca.sheets.deck_columns import MAX_PLAN_LENGTH
from ludoteca.sheets.problems import Place, Problem
from ludoteca.sheets.rows import Sheet
from ludoteca.storage.set_store import MOST_BYTES, SetStore

router = APIRouter(prefix="/cards")


@router.get("", response_class=HTMLResponse)
def card_sets(user_cards: ThisUsersCards, visitor: ThisVisitor) -> Response:
    built_in = {game: spec_of(game).page.sets for game in GAMES}
    kept = user_cards.sets.all()
    return page(
        "cards/list.html", visitor, built_in=built_in, sets=kept, limits=limits, most_bytes=MOST_BYTES
    )


@router.post("", response_class=HTMLResponse, dependencies=limited_by(UPLOADS))
async def upload_set(
    game: Annotated[str, Form()],
    files: Annotated[list[UploadFile], File(description="A sheet and its pictures, or a zip file of them.")],
    user_cards: ThisUsersCards,
    visitor: ThisVisitor,
    jobs: FileJobs,
    request: Request,
    replaces: Annotated[str, Form(max_length=32, description="The set that it is a new version of.")] = "",
) -> Response:
    """Answers with the cards' faces, or with 400 and every problem. Only a kept set can be used."""
    game = known_choice(game, "game", GAMES)
    async with jobs.reserve() as worker:
        try:
            given = await asyncio.to_thread(uploaded, files)
            kept = await asyncio.to_thread(user_cards.sets.picture_sizes)
            read = await worker.run(read_set_files, game, given, kept, seconds=FILE_SECONDS)
        except (BadCards, BadSetting, JobFailed) as error:
            return _problems_page(visitor, game, [Problem(Place(""), "", error.reason)], [])
        # Without a sheet, the file itself is at fault. Bad cards can be mended in the editor.
        draft_id = ""
        if read.sheet is not None:
            draft_id = await asyncio.to_thread(_add_draft, user_cards.sets, game, read.sheet, read, set(kept))
        if read.problems:
            return await asyncio.to_thread(_problems_page, visitor, game, read.problems, read.notes, draft_id)
    if wants_a_page(request):
        # A browser cannot go back to the answer to a form.
        query = f"?replaces={quote(replaces)}" if replaces else ""
        return see_other(f"/cards/{game}/{draft_id}/preview{query}", visitor)
    return await asyncio.to_thread(preview_upload, game, draft_id, user_cards, visitor, replaces)


@router.get("/{game}/{set_id}/preview", response_class=HTMLResponse)
def preview_upload(
    game: KnownGame, set_id: SetId, user_cards: ThisUsersCards, visitor: ThisVisitor, replaces: str = ""
) -> Response:
    """Once the upload has been kept, this shows all the sets."""
    if (opened := open_draft(game, set_id, user_cards)) is None:
        return card_sets(user_cards, visitor)
    draft, new = opened
    return page(
        "cards/preview.html",
        visitor,
        shown=draft.saved,
        name=name_from(draft.saved.name, game),
        cards=new.printed(translator(visitor.language)),
        problems=all_problems(new),
        notes=notes_from_json(draft.notes, visitor.language),
        others=[other for other in user_cards.sets.all(game) if other.own],
        replaces=replaces,
        longest_name=MAX_NAME_LENGTH,
    )


@router.get("/{game}/{set_id}/replace", response_class=HTMLResponse)
def confirm_replacing(
    game: KnownGame,
    set_id: SetId,
    replaces: Annotated[str, Query(max_length=32, description="The set whose place the upload would take.")],
    user_cards: ThisUsersCards,
    visitor: ThisVisitor,
    name: str = "",
) -> Response:
    """Says what would change, and changes nothing."""
    if (opened := open_draft(game, set_id, user_cards)) is None:
        return card_sets(user_cards, visitor)
    draft, new = opened
    old, checked = open_own_set(game, replaces, user_cards)
    decks = [deck for deck in user_cards.decks.all() if deck.set_id == replaces]
    # The file's name, left as the form gave it, is no wish to rename the set.
    is_typed = name_from(name, "") not in ("", name_from(draft.saved.name, game))
    return page(
        "cards/replace.html",
        visitor,
        shown=draft.saved,
        old=old,
        name=name_from(name, "") if is_typed else old.name,
        decks=len(decks),
        changes=changes(checked, new, decks, translator(visitor.language)),
        longest_name=MAX_NAME_LENGTH,
    )


@router.get("/{game}/{set_id}", response_class=HTMLResponse)
def card_set_page(game: str, set_id: SetId, user_cards: ThisUsersCards, visitor: ThisVisitor) -> Response:
    shown, checked = open_set(game, set_id, user_cards, with_pictures=False)
    published = user_cards.sharing.of(set_id)
    return page(
        "cards/set.html",
        visitor,
        shown=shown,
        built_in=set_id in spec_of(game).page.sets,
        cards=checked.printed(translator(visitor.language)),
        offered=_options_if_playable(game, set_id, user_cards),
        problems=all_problems(checked) if shown.own else [],
        ready_decks=checked.sheet.decks,
        longest_plan=MAX_PLAN_LENGTH,
        published=published,
        has_changes=shown.own and published and published.differs_from(shown, checked.sheet),
        decks=sum(deck.set_id == set_id for deck in user_cards.decks.all()),
        longest_name=MAX_NAME_LENGTH,
        limits=limits,
    )


@router.get("/{game}/{set_id}/export.{form}", response_class=Response)
async def export_set(
    game: str,
    set_id: SetId,
    form: Literal["csv", "xlsx"],
    user_cards: ThisUsersCards,
    visitor: ThisVisitor,
    allowance: ThisAllowance,
    jobs: FileJobs,
) -> Response:
    """A workbook is in the visitor's language. CSV has the manual's names, and is zipped with any photos."""
    language = visitor.language if form == "xlsx" else None
    # Excel splits by the list separator of its language, which is a semicolon where decimals have a comma.
    delimiter = ";" if get_decimal_symbol(visitor.language) == "," else ","
    if game in GAMES and set_id in spec_of(game).page.sets:
        content = await asyncio.to_thread(_built_in_export, game, set_id, form, delimiter, language)
        return download(content, f"{game}-{set_id}", form)
    allowance.spend(EXPORTS)
    async with jobs.reserve() as worker:
        saved, sheet = await asyncio.to_thread(user_cards.sets.find, set_id)
        if saved.game != game:
            raise NoSuchSet
        pictures, name = await asyncio.to_thread(user_cards.sets.pictures_of, set_id), file_stem(saved.name)
        content, suffix = await worker.run(
            one_file_of, game, sheet, pictures, f"{name}.{form}", delimiter, language, seconds=FILE_SECONDS
        )
        return await asyncio.to_thread(download, content, name, suffix)


@router.post("/{game}/{set_id}/keep", status_code=303)
def keep_set(
    game: str,
    set_id: SetId,
    user_cards: ThisUsersCards,
    visitor: ThisVisitor,
    name: Annotated[str, Form()] = "",
    replaces: Annotated[str, Form(max_length=32, description="A set whose place it takes.")] = "",
) -> Response:
    """Keeps an upload, or renames a set."""
    game = known_choice(game, "game", GAMES)
    if replaces:
        user_cards.sets.replace(replaces, set_id, name_from(name, ""))
    else:
        user_cards.sets.keep(set_id, name_from(name, game))
    return see_other(f"/cards/{game}/{replaces or set_id}", visitor)


@router.post("/{game}/{set_id}/delete", status_code=303)
def delete_set(game: str, set_id: SetId, user_cards: ThisUsersCards, visitor: ThisVisitor) -> Response:
    """With its decks and pictures. Its readers lose it, and games that were begun with it go on."""
    user_cards.sets.remove(set_id)
    return see_other("/cards", visitor)


def _options_if_playable(game: str, set_id: str, user_cards: StoredCards) -> Json | None:
    try:
        spec_of(game).page.load({"cards": set_id}, user_cards)
    except UnplayableSet:
        return None
    return spec_of(game).page.options(user_cards, set_id)


def _add_draft(sets: SetStore, game: str, sheet: Sheet, read: UploadedSet, kept: set[str]) -> str:
    """With the pictures of earlier uploads that its cells name."""
    named = {row.text("picture") for row in sheet.rows} & kept - set(read.pictures)
    earlier = {name: content for name in named if (content := sets.picture(name)) is not None}
    return sets.add_draft(game, sheet, {**earlier, **read.pictures}, notes_as_json(read.notes))


@functools.cache
def _built_in_export(game: str, name: str, form: str, delimiter: str, language: str | None) -> bytes:
    return one_file_of(game, check_file(game, name).sheet, {}, f"{name}.{form}", delimiter, language)[0]


def _problems_page(
    visitor: Visitor, game: str, problems: list[Problem], notes: list[Problem], draft_id: str = ""
) -> Response:
    response = page(
        "cards/problems.html",
        visitor,
        game=game,
        problems=problems,
        notes=notes,
        draft_id=draft_id,
        limits=limits,
    )
    response.status_code = 400
    return response
