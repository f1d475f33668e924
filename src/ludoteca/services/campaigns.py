"""Playing a campaign: its map, its days and the deck."""

import asyncio
import re
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Final

from ludoteca.campaigns.campaign import Campaign, Day
from ludoteca.campaigns.reader import built_in_campaign
from ludoteca.campaigns.standing import Standing
from ludoteca.card_sets.user_cards import UserCards
from ludoteca.core.errors import BadDeck
from ludoteca.core.events import Json
from ludoteca.core.registry import GAMES, spec_of
from ludoteca.locale import translator
from ludoteca.pages.rendering import Page
from ludoteca.play.errors import NotYours
from ludoteca.play.seats import LONGEST_NICKNAME, hashed
from ludoteca.play.table_config import TURN_SECONDS
from ludoteca.services.errors import NO_PAGE
from ludoteca.services.new_tables import config_from
from ludoteca.services.own_campaigns import OwnCampaign, OwnCampaigns
from ludoteca.services.practice import progress_of
from ludoteca.services.seating import set_table
from ludoteca.services.tables import Tables

# The built-in campaign's id.
MAIN: Final = "main"
CARD_PREFIX: Final = "card-"


def own_campaigns(tables: Tables, user_cards: UserCards, token: str, game: str) -> OwnCampaigns:
    if game not in GAMES or spec_of(game).campaign_rules is None:
        raise NotYours(NO_PAGE)
    return OwnCampaigns(game, tables.progress(token), user_cards)


class PlayedCampaign:
    """One campaign for one player. Each action gives the address to go on to."""

    def __init__(
        self, campaign: Campaign, own: OwnCampaign | None, tables: Tables, token: str, language: str
    ) -> None:
        self._campaign = campaign
        self._own = own
        self._tables = tables
        self._token = token
        self._translate = translator(language)
        self._progress = tables.progress(token)
        self._address = f"/campaigns/{campaign.game}/{own.id if own else MAIN}"
        self._key = f"campaign:{self._address}"

    @classmethod
    async def open(
        cls, tables: Tables, user_cards: UserCards, token: str, language: str, game: str, campaign_id: str
    ) -> "PlayedCampaign":
        mine = own_campaigns(tables, user_cards, token, game)
        own = None if campaign_id == MAIN else await mine.find(campaign_id)
        campaign = await (mine.opened(own) if own else asyncio.to_thread(built_in_campaign, game))
        return cls(campaign, own, tables, token, language)

    async def map_page(self) -> Page:
        learnt = self._campaign.game in (await progress_of(self._tables, self._token)).learnt
        return "campaigns/map.html", await self._context() | {"learnt": learnt}

    async def day_page(self, day_id: str) -> Page:
        day, context = self._day(day_id), await self._context()
        return "campaigns/day.html", context | {
            "day": day,
            "running": await self._running(context["standing"], day),
        }

    async def together_page(self, day_id: str) -> Page:
        if not spec_of(self._campaign.game).is_cooperative:
            raise NotYours(NO_PAGE)
        day = self._day(day_id)
        return "table/new.html", {
            "game": self._campaign.game,
            "mission": day,
            "action": self._address_of(day),
            "query": {},
            "timers": TURN_SECONDS,
            "longest_nickname": LONGEST_NICKNAME,
        }

    async def deck_page(self) -> Page:
        if not self._campaign.deck:
            raise NotYours(NO_PAGE)
        context = await self._context()
        return "campaigns/deck.html", context | {"deck": context["standing"].deck, "trouble": ""}

    async def play(self, day_id: str, form: Mapping[str, str]) -> str:
        """With bots, a game that was begun goes on. A mission takes the fields of a table with others."""
        day, standing = self._day(day_id), await self._standing()
        standing.require_open(day)
        form = form if spec_of(self._campaign.game).is_cooperative else {}
        game = await asyncio.to_thread(self._campaign.game_of, day, standing.deck)
        config = config_from({**form, "level": day.level}, game, hashed(self._token))
        if config.alone and (running := await self._running(standing, day)):
            return f"/tables/{running}"
        config = replace(config, started_from=self._address_of(day))
        if rival := self._translate.say(day.rival):
            config = replace(
                config.with_seat(1, replace(config.seats[1], name=rival)), bot_picture=day.picture
            )
        table = await set_table(self._tables, game, config, self._token)
        if config.alone:
            await self._change(lambda now: now.with_table(day, table.id))
        return f"/tables/{table.id}"

    async def choose_prize(self, day_id: str, prize: str) -> str:
        day, number = self._day(day_id), int(prize) if re.fullmatch("[0-9]", prize) else -1
        await self._change(lambda now: now.with_prize(day, number))
        return self._address_of(day)

    async def save_deck(self, form: Mapping[str, str]) -> str | Page:
        """A deck that is refused is shown again as it was sent."""
        deck = {
            field.removeprefix(CARD_PREFIX): int(count)
            for field, count in form.items()
            if field.startswith(CARD_PREFIX) and re.fullmatch("[0-9]{1,3}", count) and int(count)
        }
        try:
            await self._change(lambda now: now.with_deck(deck))
        except BadDeck as error:
            template, context = await self.deck_page()
            return template, context | {"deck": deck, "trouble": error.reason}
        return self._address

    async def restart(self) -> str:
        """The record keeps its games."""
        await self._progress.change(self._key, lambda _old: {"since": self._tables.clock.now()})
        return self._address

    async def _standing(self) -> Standing:
        results = await self._progress.results(f"{self._address}/")
        return Standing(self._campaign, results, await self._progress.get(self._key))

    async def _change(self, change: Callable[[Standing], Json]) -> None:
        results = await self._progress.results(f"{self._address}/")
        await self._progress.change(self._key, lambda old: change(Standing(self._campaign, results, old)))

    async def _context(self) -> Json:
        return {
            "game": self._campaign.game,
            "campaign": self._campaign,
            "own": self._own,
            "address": self._address,
            "standing": await self._standing(),
            "faces": await asyncio.to_thread(self._campaign.faces, self._translate),
        }

    async def _running(self, standing: Standing, day: Day) -> str | None:
        running = await self._tables.running(self._token)
        return next((each.id for each in running if each.id == standing.table_of(day)), None)

    def _day(self, day_id: str) -> Day:
        if (day := next((each for each in self._campaign.days if each.id == day_id), None)) is None:
            raise NotYours(NO_PAGE)
        return day

    def _address_of(self, day: Day) -> str:
        return f"{self._address}/days/{day.id}"
