"""The pages of a draft, on a server and in the app."""

import asyncio
from collections import Counter

from ludoteca.card_sets.user_cards import BUILT_IN
from ludoteca.core.events import Json
from ludoteca.core.short_codes import in_groups
from ludoteca.games.oratorio import terms
from ludoteca.games.oratorio.decks.codes import share_code
from ludoteca.games.oratorio.decks.facts import symbols_of
from ludoteca.games.oratorio.drafts.my_drafts import MyDrafts, OpenedDraft
from ludoteca.games.oratorio.drafts.picking import Picking
from ludoteca.games.oratorio.drafts.rivals import RIVALS
from ludoteca.games.oratorio.drafts.stored import LOSSES, WINS
from ludoteca.games.oratorio.text.card_text import printed_by_id, tokens
from ludoteca.locale import translator
from ludoteca.pages.qr import qr_svg
from ludoteca.pages.rendering import Page
from ludoteca.progress.record import Tally


async def list_page(mine: MyDrafts, cards: str, code: str = "") -> Page:
    """With a `code`, it invites to a friend's draft, and adds nothing: chat apps open links for a preview."""
    sets = await asyncio.to_thread(mine.user_cards.sets.names, "oratorio")
    here = await asyncio.to_thread(mine.user_cards.sets.related, cards) if cards else []
    return "oratorio/drafts/list.html", {
        "drafts": [] if code else await mine.all(),
        "code": code,
        "sets": sets,
        "chosen_set": here[0] if here else BUILT_IN,
        "lacks_the_set": cards not in ("", BUILT_IN) and not here,
        "most": (WINS, LOSSES),
    }


async def draft_page(mine: MyDrafts, code: str, cards: str, language: str) -> Page:
    """The next pick, or else the next rival."""
    if await mine.find(code) is None:
        return await list_page(mine, cards, code)
    draft = await mine.open(code)
    picking = await asyncio.to_thread(draft.picking)
    context = await asyncio.to_thread(_context, draft, picking, language)
    if picking.offer:
        return "oratorio/drafts/pick.html", context | {"by_friend": False}
    score = draft.score
    return "oratorio/drafts/games.html", context | {
        "rivals": [context["faces"][draft.rivals_face(number).id] for number in range(len(score.games) + 1)],
        "level": None if score.is_final else RIVALS[score.wins].level,
        "running": await draft.running_table(),
    }


async def friend_page(mine: MyDrafts, code: str, language: str, site: str) -> Page:
    if await mine.find(code) is None:
        return await list_page(mine, "", code)
    draft = await mine.open(code)
    picking, friends = [await asyncio.to_thread(draft.picking, by_friend) for by_friend in (False, True)]
    context = await asyncio.to_thread(_context, draft, picking, language)
    link = site + draft.address + ("" if draft.stored.cards == BUILT_IN else f"?cards={draft.stored.cards}")
    return "oratorio/drafts/friend.html", context | {
        "link": link,
        "qr": qr_svg(link),
        "home": site.removesuffix("#"),
        "code": in_groups(code, 4),
        "friends": friends,
        "tally": Tally.of(await mine.progress.results(draft.friends_address)),
    }


async def friends_pick_page(mine: MyDrafts, code: str, language: str) -> Page | str:
    """Once the friend's deck is whole, the address to go on to."""
    draft = await mine.open(code)
    if not (picking := await asyncio.to_thread(draft.picking, True)).offer:
        return draft.friends_address
    context = await asyncio.to_thread(_context, draft, picking, language)
    return "oratorio/drafts/pick.html", context | {"by_friend": True}


def _context(draft: OpenedDraft, picking: Picking, language: str) -> Json:
    translate, held = translator(language), picking.picked.held()
    deck = {card.id: count for card, count in held} if picking.offer else picking.deck()
    kinds = Counter(terms.KINDS[draft.cards.by_id[card].kind] for card in Counter(deck).elements())
    return {
        "address": draft.address,
        "score": draft.score,
        "most": (WINS, LOSSES),
        "picking": picking,
        "deck": deck,
        "kinds": kinds,
        # Of the attacks' symbols, by type of Materiale.
        "needs": +Counter(dict(zip(terms.MATERIALI, symbols_of(held), strict=False))),
        "faces": printed_by_id(draft.cards, translate),
        "tokens": tokens(draft.cards, translate),
        "share_code": "" if picking.offer else share_code(deck, draft.cards),
        "its_set": draft.stored.cards,
    }
