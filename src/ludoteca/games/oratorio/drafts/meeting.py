"""The game between two friends who drafted from the same offers. Each action gives the table's address."""

import asyncio
from contextlib import suppress
from typing import Final

from ludoteca.core.errors import BadDeck, BadSetting, IllegalMove
from ludoteca.core.text import Text
from ludoteca.games.oratorio.decks.codes import code_in, read_share_code
from ludoteca.games.oratorio.drafts.bot_picks import drafted_deck
from ludoteca.games.oratorio.drafts.my_drafts import OpenedDraft
from ludoteca.games.oratorio.game import Oratorio
from ludoteca.play.errors import CannotResume, NoSuchTable
from ludoteca.play.seats import Seat, hashed, nickname, seats_of
from ludoteca.play.table import Table
from ludoteca.play.table_config import WINDOW_SECONDS, TableConfig
from ludoteca.services.seating import join, set_table

MOST_TABLES: Final = 200


async def meet_here(draft: OpenedDraft, pasted: str) -> str:
    """On one device. The friend has picked here, unless their deck's code is pasted."""

    def game() -> Oratorio:
        if not pasted.strip():
            return Oratorio(draft.cards, [draft.deck(), draft.deck(by_friend=True)], None)
        if (code := code_in(pasted)) is None:
            raise BadDeck(Text("That is not a deck’s code. Copy it from your friend’s page again."))
        return Oratorio(draft.cards, [draft.deck(), read_share_code(code, draft.cards)], None)

    tables, token = draft.mine.tables, draft.mine.token
    config = TableConfig((Seat(hashed(token)),) * 2, "device", started_from=draft.friends_address)
    return f"/tables/{(await set_table(tables, await asyncio.to_thread(game), config, token)).id}"


async def meet_online(draft: OpenedDraft, name: str) -> str:
    """The tables' ids follow from the draft's code, so whoever asks second finds the one who waits."""
    for number in range(MOST_TABLES):
        table_id = f"{draft.seed('table', number):032x}"[:24]
        with suppress(CannotResume):
            try:
                table = await draft.mine.tables.table(table_id)
            except NoSuchTable:
                table = await _set_table(draft, table_id, name)
            if table.config.waiting:
                await _sit_down(draft, table, name)
            if table.match.state.ending is None and seats_of(hashed(draft.mine.token), table.seats):
                return f"/tables/{table.id}"
    raise BadSetting(Text("This draft is over. Begin a new one!"))


async def _set_table(draft: OpenedDraft, table_id: str, name: str) -> Table:
    def game() -> Oratorio:
        # The second deck is played only if the host gives up waiting, and seats a bot.
        bots = drafted_deck(draft.cards, draft.seed("bot", table_id), 100)
        return Oratorio(draft.cards, [draft.deck(), bots], None)

    seats = Seat(hashed(draft.mine.token), name=nickname(name)), Seat()
    config = TableConfig(
        seats, "online", window_seconds=WINDOW_SECONDS, stand_ins=True, started_from=draft.friends_address
    )
    return await set_table(
        draft.mine.tables, await asyncio.to_thread(game), config, draft.mine.token, table_id
    )


async def _sit_down(draft: OpenedDraft, table: Table, name: str) -> None:
    waiting, token = table.match.game, draft.mine.token
    assert isinstance(waiting, Oratorio)
    if seats_of(hashed(token), table.seats):
        return
    if waiting.cards.by_id.keys() != draft.cards.by_id.keys():
        raise BadSetting(Text("Your friend has drafted from another card set."))
    free = next(number for number, seat in enumerate(table.seats) if seat.is_open)
    deck = await asyncio.to_thread(draft.deck)
    decks = [deck if number == free else each for number, each in enumerate(waiting.decks)]
    await draft.mine.tables.check_room_for(token)
    # Someone else may just have taken the seat, and then the next table is tried.
    with suppress(IllegalMove):
        await join(table, token, nickname(name), free, Oratorio(waiting.cards, decks, None))
