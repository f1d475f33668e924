"""The page on which a leader fetches a sheet, uploads a campaign and shares it."""

import asyncio
from collections.abc import Mapping

from ludoteca.campaigns.files import MAX_FILE_BYTES, CheckedCampaign, example_sheet, file_of
from ludoteca.card_sets.user_cards import UserCards
from ludoteca.core.errors import BadSetting
from ludoteca.core.events import Json
from ludoteca.core.text import Text
from ludoteca.services.own_campaigns import ITS_CARDS, OwnCampaigns
from ludoteca.sheets.rows import Sheet


async def writing_context(
    mine: OwnCampaigns,
    user_cards: UserCards,
    game: str,
    cards: str = "",
    checked: CheckedCampaign | None = None,
) -> Json:
    """After an upload, `checked` is what was found, and `cards` the set that was chosen."""
    return {
        "game": game,
        "mine": await mine.all(),
        "own_sets": await asyncio.to_thread(user_cards.sets.names, game),
        "its_cards": ITS_CARDS,
        "chosen": cards,
        "checked": checked,
        "max_bytes": MAX_FILE_BYTES,
    }


def only_file(files: Mapping[str, bytes]) -> tuple[str, bytes]:
    if len(files) != 1:
        raise BadSetting(Text("Choose one file."))
    return next(iter(files.items()))


async def sheet_to_edit(
    mine: OwnCampaigns, game: str, source: str, form: str, language: str
) -> tuple[str, bytes]:
    """Its name and content. `source` is a campaign of one's own, or a set to begin one for."""
    if own := next((each for each in await mine.all() if each.id == source), None):
        sheet = Sheet.from_dict(own.sheet)
    else:
        cards = None if source == ITS_CARDS else await asyncio.to_thread(mine.set_text, source)
        sheet = await asyncio.to_thread(example_sheet, game, cards, language)
    return sheet.name, await asyncio.to_thread(file_of, game, sheet, form, language)
