"""How hard each day of a campaign is, by bot games."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from typing import Final

from ludoteca.bots import bot
from ludoteca.campaigns.campaign import Campaign, Counts, Day
from ludoteca.core.playing import play_out
from ludoteca.core.registry import spec_of
from ludoteca.core.rng import seeded
from ludoteca.lab.rates import Rate, rate_of

# So many players go through the campaign, each with prizes chosen at random, and share a day's games.
PLAYERS: Final = 500


@dataclass(frozen=True)
class DayRates:
    day: Day
    wins: Rate
    # In a game with decks.
    with_first_deck: Rate | None


def climb(campaign: Campaign, player: str, games: int, seed: int) -> Iterator[DayRates]:
    """`player` is the bot in the player's place, or in every seat of a team. A draw is no win."""
    decks, luck = [campaign.deck] * (min(PLAYERS, games) if campaign.deck else 1), seeded(seed, "prizes")
    for day in campaign.days:
        rate_with = partial(_win_rate, campaign, day, player, games, seed)
        yield DayRates(day, rate_with(decks), rate_with([campaign.deck]) if campaign.deck else None)
        if day.prizes:
            prizes = (day.prizes[luck.below(len(day.prizes))] for _deck in decks)
            decks = [campaign.with_prize(*each) for each in zip(decks, prizes, strict=True)]


def _win_rate(campaign: Campaign, day: Day, player: str, games: int, seed: int, decks: list[Counts]) -> Rate:
    luck = seeded(seed, f"day {day.id}")
    setups, wins = [campaign.game_of(day, deck) for deck in decks], 0
    other = player if spec_of(campaign.game).is_cooperative else day.level
    for number in range(games):
        game = setups[number % len(setups)]
        state = game.new(luck.below(2**30))
        play_out(
            state, [bot(other if seat else player, game, luck.below(2**30)) for seat in range(game.seats)]
        )
        wins += state.scores()[0] == 1
    return rate_of(wins, games)
