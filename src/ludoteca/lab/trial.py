"""How often a deck wins against each of several rivals."""

from collections.abc import Mapping
from dataclasses import dataclass

from ludoteca.core.errors import BadSetting
from ludoteca.core.text import Text
from ludoteca.games.oratorio.decks.rules import Deck
from ludoteca.games.oratorio.engine.card_set import CardSet
from ludoteca.games.oratorio.lab.deck_games import USUAL_BOTS, Arena, DeckRun, OnProgress
from ludoteca.lab.rates import Rate, rate_of
from ludoteca.lab.runner import Workers

__all__ = ["Rate", "Trial", "try_deck"]


@dataclass(frozen=True)
class Trial:
    by_rival: dict[str, Rate]
    overall: Rate


def try_deck(
    cards: CardSet,
    deck: Deck,
    rivals: Mapping[str, Deck],
    games: int,
    seed: int,
    runner: Workers,
    on_progress: OnProgress | None = None,
    bots: tuple[str, str] = USUAL_BOTS,
) -> Trial:
    """`games` is for each rival. `on_progress` gets the games done and planned, and cancels by raising.

    `bots` play the deck and its rivals.
    """
    if games < 1:
        raise BadSetting(Text("The number of games must be at least {least}.", least=1))
    total = games * len(rivals)
    arena = Arena(cards, deck, rivals, seed, runner, total, on_progress, bots)
    wins = [0.0] * len(rivals)
    for number, score in enumerate(arena.scores([DeckRun(arena.pile, range(total))])):
        wins[number % len(rivals)] += score
    by_rival = {name: rate_of(won, games) for name, won in zip(rivals, wins, strict=True)}
    return Trial(by_rival, rate_of(sum(wins), total))
