"""A player's own campaigns. Each is kept with their progress, under a digest that is also its link."""

import asyncio
import functools
import json
from dataclasses import dataclass, replace
from typing import Final

from ludoteca.campaigns.campaign import Campaign
from ludoteca.campaigns.reader import VOCABULARY, campaign_rules, cards_text, read_campaign
from ludoteca.card_sets.user_cards import UserCards
from ludoteca.core.errors import BadSetting
from ludoteca.core.events import Json
from ludoteca.core.registry import spec_of
from ludoteca.core.spelling import folded
from ludoteca.core.text import Text
from ludoteca.play.errors import NotYours
from ludoteca.play.seats import hashed
from ludoteca.progress.store import ProgressStore
from ludoteca.services.errors import NoSuchSet
from ludoteca.services.named_sets import set_here
from ludoteca.sheets.reader import find_sheet
from ludoteca.sheets.rows import Sheet

PREFIX: Final = "own-campaign:"
MOST_OWN: Final = 10
# In a form, the cards that the built-in campaign is played with.
ITS_CARDS: Final = "campaign"


class NoSuchCampaign(NotYours):
    def __init__(self) -> None:
        super().__init__(
            Text("There is no campaign at this address. If it is someone else’s, ask for a new link.")
        )


@dataclass(frozen=True)
class OwnCampaign:
    game: str
    name: str
    # Its set's id, and its name, by which it is found where it has another id.
    cards: str
    cards_name: str
    sheet: Json
    # A loaded file or a merged record can bring a second one of the same name. The highest is played.
    version: int = 0
    # Whether it came by a link.
    is_copy: bool = False

    @classmethod
    def stored(cls, value: Json) -> "OwnCampaign | None":
        """`None` if it is damaged."""
        try:
            own = cls(**value)
            Sheet.from_dict(own.sheet)
        except (TypeError, KeyError, AttributeError):
            return None
        is_text = all(type(each) is str for each in (own.game, own.name, own.cards, own.cards_name))
        return own if is_text and type(own.version) is int else None

    @property
    def id(self) -> str:
        """It follows from the name, so a new version keeps its players' progress."""
        return hashed(folded(self.name))[:12]

    @property
    def digest(self) -> str:
        return hashed(json.dumps(vars(self.for_others()), sort_keys=True))[:32]

    def for_others(self) -> "OwnCampaign":
        """The writer's own columns may hold private notes."""
        sheet = Sheet.from_dict(self.sheet).with_only(VOCABULARY.order).to_dict()
        return replace(self, sheet=sheet, version=0, is_copy=True)


class OwnCampaigns:
    def __init__(self, game: str, progress: ProgressStore, user_cards: UserCards) -> None:
        self._game = game
        self._progress = progress
        self._user_cards = user_cards

    async def all(self) -> list[OwnCampaign]:
        oldest_first = sorted((await self._by_key()).values(), key=lambda own: own.version)
        return sorted({own.id: own for own in oldest_first}.values(), key=lambda own: own.name)

    async def find(self, campaign_id: str) -> OwnCampaign:
        if (own := next((each for each in await self.all() if each.id == campaign_id), None)) is None:
            raise NoSuchCampaign
        return own

    async def shared(self, digest: str) -> OwnCampaign:
        """A loaded file can put anything under a key, so the digest is checked."""
        for text in await self._progress.anyones(PREFIX + digest):
            own = OwnCampaign.stored(json.loads(text))
            if own and own.game == self._game and own.digest == digest:
                return own.for_others()
        raise NoSuchCampaign

    async def add_shared(self, digest: str) -> OwnCampaign:
        """It replaces an earlier copy, but never what this player has written."""
        own = await self.shared(digest)
        written = next((each for each in await self.all() if each.id == own.id and not each.is_copy), None)
        if written is None:
            await self._keep(own)
        elif written.digest != digest:
            raise BadSetting(
                Text("You have written another campaign called {name}. Delete it first.", name=own.name)
            )
        return own

    async def opened(self, own: OwnCampaign) -> Campaign:
        def read() -> Campaign:
            return _read(own.game, json.dumps(own.sheet), self.set_text(self._set_here(own)))

        return await asyncio.to_thread(read)

    def set_text(self, cards: str) -> str:
        """The JSON of the set that a form calls so."""
        spec = spec_of(self._game)
        if cards == ITS_CARDS:
            return cards_text(self._game, campaign_rules(self._game).cards_file)
        if cards in spec.page.sets:
            return cards_text(self._game, find_sheet(cards, spec.card_sheet.DATA))
        return self._user_cards.sheet_text(self._game, cards)

    async def upload(self, sheet: Sheet, cards: str) -> None:
        """`sheet` has been checked with that set."""

        def named() -> OwnCampaign:
            name = str(read_campaign(self._game, sheet, self.set_text(cards)).name)
            cards_name = self._user_cards.sets.names(self._game).get(cards, "")
            return OwnCampaign(self._game, name, cards, cards_name, sheet.to_dict())

        await self._keep(await asyncio.to_thread(named))

    async def remove(self, campaign_id: str, but: str = "") -> None:
        for key, own in (await self._by_key()).items():
            if own.id == campaign_id and key != PREFIX + but:
                await self._progress.change(key, lambda _old: {})

    async def _keep(self, own: OwnCampaign) -> None:
        """It takes the place of one with the same name."""
        versions = {each.id: each.version for each in await self.all()}
        if own.id not in versions and len(versions) >= MOST_OWN:
            raise BadSetting(Text("You can keep {n} campaigns. Delete one first.", n=MOST_OWN))
        new = replace(own, version=versions.get(own.id, 0) + 1)
        await self._progress.change(PREFIX + own.digest, lambda _old: vars(new))
        await self.remove(own.id, but=own.digest)

    async def _by_key(self) -> dict[str, OwnCampaign]:
        stored = {
            key: OwnCampaign.stored(value) for key, value in (await self._progress.read(PREFIX)).items()
        }
        return {key: own for key, own in sorted(stored.items()) if own and own.game == self._game}

    def _set_here(self, own: OwnCampaign) -> str:
        if own.cards in (ITS_CARDS, *spec_of(self._game).page.sets):
            return own.cards
        if (found := set_here(self._user_cards.sets, self._game, own.cards, own.cards_name)) is None:
            raise NoSuchSet
        return found


@functools.lru_cache(maxsize=8)
def _read(game: str, sheet: str, cards: str) -> Campaign:
    return read_campaign(game, Sheet.from_dict(json.loads(sheet)), cards)
