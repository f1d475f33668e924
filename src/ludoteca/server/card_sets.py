"""A card set by its id in an address: a built-in one, the visitor's own, or one that is shared with them."""

from dataclasses import replace
from typing import Annotated

from fastapi import Path

from ludoteca.card_sets.check import CheckedSet, check_file, check_sheet
from ludoteca.card_sets.user_cards import SavedSet
from ludoteca.core.registry import GAMES, spec_of
from ludoteca.core.text import Text
from ludoteca.play.errors import NotAllowed
from ludoteca.server.user_cards import StoredCards
from ludoteca.services.errors import NoSuchSet
from ludoteca.storage.set_store import Draft

SetId = Annotated[str, Path(max_length=32, description="A built-in set's name, or the id of another set.")]


def open_set(
    game: str, set_id: str, user_cards: StoredCards, with_pictures: bool
) -> tuple[SavedSet, CheckedSet]:
    if game in GAMES and set_id in spec_of(game).page.sets:
        return SavedSet(set_id, game, f"{game}-{set_id}", own=False), check_file(game, set_id)
    saved, sheet = user_cards.sets.find(set_id)
    if saved.game != game:
        raise NoSuchSet
    sheet = sheet.with_only(spec_of(game).card_sheet.VOCABULARY)
    return saved, check_sheet(game, sheet, user_cards.sets.pictures_of(set_id) if with_pictures else {})


def open_own_set(game: str, set_id: str, user_cards: StoredCards) -> tuple[SavedSet, CheckedSet]:
    saved, checked = open_set(game, set_id, user_cards, with_pictures=False)
    if not saved.own:
        raise NotAllowed(Text("Only its designer can change this set. Take a copy to change."))
    return saved, checked


def open_draft(game: str, draft_id: str, user_cards: StoredCards) -> tuple[Draft, CheckedSet] | None:
    if (draft := user_cards.sets.draft(draft_id)) is None or draft.saved.game != game:
        return None
    draft = replace(draft, sheet=draft.sheet.with_only(spec_of(game).card_sheet.VOCABULARY))
    return draft, check_sheet(game, draft.sheet, {})
