"""A round robin between bots, with seats and decks rotated."""

import contextlib
import itertools
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from ludoteca.bots.own import check_name
from ludoteca.bots.own.client import BotFault
from ludoteca.bots.own.loading import is_own
from ludoteca.core.errors import BadSetting
from ludoteca.core.protocols import Game
from ludoteca.core.registry import spec_of
from ludoteca.core.seeds import derived_seed
from ludoteca.lab.guests import Guests
from ludoteca.lab.rates import Rate, rate_of
from ludoteca.lab.simulation import Simulation
from ludoteca.lab.tally import Tally


@dataclass(frozen=True)
class Pairing:
    """In a duel `bots` are two rivals. In a team the first is the one judged, and the rest its partners."""

    bots: tuple[str, ...]
    tally: Tally

    def points(self, place: int) -> float:
        return self.tally.wins[place] + self.tally.draws / 2

    def rate(self) -> Rate:
        return rate_of(self.points(0), self.tally.games)


class Arena:
    """`games` are the same game with each pair of decks in turn."""

    def __init__(self, games: Sequence[Game], bots: Sequence[str], seed: int, bot_seconds: float) -> None:
        for name in bots:
            check_name(name, games[0])
        if len(set(bots)) < max(2, len(bots)):
            raise BadSetting("An arena takes two or more different bots, as in --bots easy,normal.")
        # A misspelt class is refused now, and not after the other bots have played.
        with contextlib.closing(Guests(bot_seconds)) as guests:
            for name in filter(is_own, bots):
                with contextlib.suppress(BotFault):
                    guests.player(name, 0, games[0], seed)
        self._bots = bots
        self._is_cooperative = spec_of(games[0].name).is_cooperative
        self._simulations = [
            Simulation(games[0], seated, derived_seed(seed, "arena", *deals), bot_seconds, rotation=games)
            for seated, deals in self._schedule(games[0].seats)
        ]

    def run(
        self, games: int, jobs: int, on_progress: Callable[[int, int], object], ray: str | None = None
    ) -> list[Pairing]:
        """`games` is for each pairing. `on_progress` gets the games done and planned."""
        pairings: list[Pairing] = []

        def report(done: int) -> None:
            on_progress(games * len(pairings) + done, games * len(self._simulations))

        for each in self._simulations:
            pairings.append(Pairing(tuple(each.bots), each.run(games, jobs, report, ray=ray)))
        return pairings

    def standings(self, pairings: Sequence[Pairing]) -> list[tuple[str, Rate]]:
        """The best first."""
        points, games = dict.fromkeys(self._bots, 0.0), dict.fromkeys(self._bots, 0)
        for pairing in pairings:
            for place, name in enumerate(pairing.bots[:1] if self._is_cooperative else pairing.bots):
                points[name] += pairing.points(place)
                games[name] += pairing.tally.games
        rates = [(name, rate_of(points[name], games[name])) for name in self._bots]
        return sorted(rates, key=lambda standing: -standing[1].rate)

    def _schedule(self, seats: int) -> list[tuple[list[str], Sequence[str]]]:
        """Who plays, and the names that pick their deals. Every bot gets the same deals beside a partner."""
        if self._is_cooperative:
            teams = itertools.product(self._bots, repeat=2)
            return [([name, *[partner] * (seats - 1)], [partner]) for name, partner in teams]
        return [(list(pair), pair) for pair in itertools.combinations(sorted(self._bots), seats)]
