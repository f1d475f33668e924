"""One player's drafts: beginning one, picking, and playing the rivals."""

import asyncio
from collections.abc import Callable
from dataclasses import replace
from typing import Final

from ludoteca.card_sets.user_cards import BUILT_IN, UserCards, set_id_of
from ludoteca.core.errors import BadSetting, IllegalMove
from ludoteca.core.events import Json
from ludoteca.core.rng import seeded
from ludoteca.core.short_codes import random_code
from ludoteca.core.text import Text
from ludoteca.games.oratorio.decks.opened import cards_of
from ludoteca.games.oratorio.decks.rules import Deck
from ludoteca.games.oratorio.drafts.bot_picks import drafted_deck, pick_the_rest
from ludoteca.games.oratorio.drafts.codes import CODE_LENGTH, address_of, draft_code_in
from ludoteca.games.oratorio.drafts.picking import Picking
from ludoteca.games.oratorio.drafts.rivals import RIVALS, face_of
from ludoteca.games.oratorio.drafts.stored import Score, StoredDraft
from ludoteca.games.oratorio.engine.card_set import CardSet
from ludoteca.games.oratorio.engine.cards import Card
from ludoteca.games.oratorio.game import Oratorio
from ludoteca.learning.daily_deal import keyed
from ludoteca.play.errors import NotYours
from ludoteca.play.seats import LONGEST_NICKNAME, Seat, hashed, nickname
from ludoteca.play.table_config import TableConfig
from ludoteca.services.errors import NO_PAGE, NoSuchSet
from ludoteca.services.named_sets import set_here
from ludoteca.services.seating import set_table
from ludoteca.services.tables import Tables

PREFIX: Final = "draft:"
MOST_DRAFTS: Final = 300


class MyDrafts:
    def __init__(self, tables: Tables, user_cards: UserCards, token: str) -> None:
        self.tables = tables
        self.user_cards = user_cards
        self.token = token
        self.progress = tables.progress(token)

    async def all(self) -> list[tuple[str, StoredDraft, Score]]:
        """With their codes, the latest first."""
        results, found = await self.progress.results("/drafts/"), []
        for key, value in (await self.progress.read(PREFIX)).items():
            code = key.removeprefix(PREFIX)
            if (draft := StoredDraft.checked(value)) and code == draft_code_in(code):
                found.append((code, draft, Score.of(draft, address_of(code), results)))
        return sorted(found, key=lambda each: -each[1].began_at)

    async def find(self, code: str) -> StoredDraft | None:
        if code != draft_code_in(code):
            raise NotYours(NO_PAGE)
        return StoredDraft.checked(await self.progress.get(PREFIX + code))

    async def begin(self, set_id: str, code: str, with_friend: bool) -> str:
        """With a friend's `code`, it has the same offers. Gives the address to go on to."""
        code = code or random_code(CODE_LENGTH)
        if await self.find(code) is None:
            if len(await self.all()) >= MOST_DRAFTS:
                raise BadSetting(Text("You can keep {n} drafts. Delete one first.", n=MOST_DRAFTS))
            await asyncio.to_thread(cards_of, self.user_cards, set_id_of(set_id))
            names = await asyncio.to_thread(self.user_cards.sets.names, Oratorio.name)
            new = StoredDraft(self.tables.clock.now(), set_id or BUILT_IN, names.get(set_id, ""))
            await self.progress.change(PREFIX + code, lambda old: vars(StoredDraft.checked(old) or new))
        return address_of(code) + "/friend" * with_friend

    async def delete(self, code: str) -> str:
        """The record keeps its games."""
        if await self.find(code):
            await self.progress.change(PREFIX + code, lambda _old: {})
        return "/drafts"

    async def open(self, code: str) -> "OpenedDraft":
        if (stored := await self.find(code)) is None:
            raise NotYours(NO_PAGE)
        stored = replace(stored, cards=await asyncio.to_thread(self._set_here, stored))
        cards = await asyncio.to_thread(cards_of, self.user_cards, set_id_of(stored.cards))
        score = Score.of(stored, address_of(code), await self.progress.results(address_of(code)))
        return OpenedDraft(self, code, stored, cards, score, await self.tables.daily_secret())

    def _set_here(self, draft: StoredDraft) -> str:
        if draft.cards == BUILT_IN:
            return BUILT_IN
        if (found := set_here(self.user_cards.sets, Oratorio.name, draft.cards, draft.cards_name)) is None:
            raise NoSuchSet
        return found


class OpenedDraft:
    """Each action gives the address to go on to. `by_friend` means the friend at the same device."""

    def __init__(
        self, mine: MyDrafts, code: str, stored: StoredDraft, cards: CardSet, score: Score, secret: str
    ) -> None:
        self.mine = mine
        self.code = code
        self.stored = stored
        self.cards = cards
        self.score = score
        self.address = address_of(code)
        self.friends_address = f"{self.address}/friend"
        self._secret = secret

    def seed(self, *purpose: object) -> int:
        """The code alone tells nothing of it."""
        return int.from_bytes(keyed(self._secret, "draft", self.code, *map(str, purpose))[:16])

    def picking(self, by_friend: bool = False) -> Picking:
        return self._picking(self.stored, by_friend)

    def deck(self, by_friend: bool = False) -> Deck:
        if (picking := self.picking(by_friend)).offer:
            raise IllegalMove(Text("Pick all the cards first."))
        return picking.deck()

    def rivals_face(self, game_number: int) -> Card:
        return face_of(self.cards, self.seed("faces", self.stored.began_at), game_number)

    async def pick(self, card_id: str, number: str, by_friend: bool) -> str:
        """With no card, a bot picks the rest. A form with another `number` of picks is an old one."""

        def picked(old: StoredDraft) -> StoredDraft:
            picking = self._picking(old, by_friend)
            if number != str(len(picking.picks)):
                return old
            if not card_id:
                pick_the_rest(picking, 100, seeded(0))
            elif card := next((each for each in picking.offer if each.id == card_id), None):
                picking.pick(card)
            else:
                raise IllegalMove(Text("That card is not one of those that are offered now."))
            return (
                replace(old, friends_picks=picking.picks) if by_friend else replace(old, picks=picking.picks)
            )

        await self._change(picked)
        return f"{self.friends_address}/picks" if by_friend else self.address

    async def running_table(self) -> str | None:
        running = await self.mine.tables.running(self.mine.token)
        return next((each.id for each in running if each.id == self.stored.table), None)

    async def play(self, language: str) -> str:
        """A game that was begun goes on."""
        if self.score.is_final:
            raise IllegalMove(Text("This draft is over. Begin a new one!"))
        if running := await self.running_table():
            return f"/tables/{running}"
        rival, number = RIVALS[self.score.wins], len(self.score.games)
        # A friend has other rivals, since looking back at a game shows the rival's cards.
        seed, face = self.seed("rival", self.stored.began_at, number), self.rivals_face(number)
        game = await asyncio.to_thread(
            lambda: Oratorio(self.cards, [self.deck(), drafted_deck(self.cards, seed, rival.care)], None)
        )
        name = nickname(face.name.get(language)[:LONGEST_NICKNAME])
        seats = Seat(hashed(self.mine.token)), Seat(bot=rival.level, name=name)
        config = TableConfig(seats, level=rival.level, started_from=self.address, bot_picture=face.picture)
        table = await set_table(self.mine.tables, game, config, self.mine.token)
        await self._change(lambda old: replace(old, table=table.id))
        return f"/tables/{table.id}"

    def _picking(self, stored: StoredDraft, by_friend: bool) -> Picking:
        return Picking(self.cards, self.seed("offers"), stored.friends_picks if by_friend else stored.picks)

    async def _change(self, change: Callable[[StoredDraft], StoredDraft]) -> None:
        def changed(value: Json) -> Json:
            return vars(change(old)) if (old := StoredDraft.checked(value)) else {}

        await self.mine.progress.change(PREFIX + self.code, changed)
