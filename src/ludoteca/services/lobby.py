"""What the home page and the form for a table with others are drawn from."""

import asyncio
from collections.abc import Mapping
from datetime import UTC, datetime

from babel.dates import format_timedelta

from ludoteca.card_sets.user_cards import UserCards
from ludoteca.core.events import Json
from ludoteca.core.registry import GAMES, spec_of
from ludoteca.pages.forms import known_choice
from ludoteca.play.seats import LONGEST_NICKNAME
from ludoteca.play.table_config import TURN_SECONDS
from ludoteca.services.practice import progress_of
from ludoteca.services.tables import Tables


async def home_context(
    tables: Tables, user_cards: UserCards, token: str, language: str, cards: Mapping[str, str]
) -> Json:
    """`cards` is, by game, the one set to offer. The other games offer all."""

    def ago(moment: datetime) -> str:
        return format_timedelta(moment - datetime.now(UTC), add_direction=True, locale=language)

    return {
        "options": {
            game: await asyncio.to_thread(spec_of(game).page.options, user_cards, cards.get(game))
            for game in GAMES
        },
        "running": await tables.running(token),
        "finished": await tables.finished(token),
        "progress": await progress_of(tables, token),
        "ago": ago,
    }


async def together_context(user_cards: UserCards, game: str, cards: str | None) -> Json:
    page = spec_of(known_choice(game, "game", GAMES)).page
    return {
        "game": game,
        "offered": await asyncio.to_thread(page.options, user_cards, cards),
        "query": {"game": game} | ({"cards": cards} if cards else {}),
        "timers": TURN_SECONDS,
        "longest_nickname": LONGEST_NICKNAME,
    }
