"""The games of a run, as one process plays them."""

import time
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

from ludoteca.bots.own.client import BotFault
from ludoteca.bots.own.loading import is_own
from ludoteca.core.playing import play_out
from ludoteca.core.protocols import Game, State, View
from ludoteca.core.registry import spec_of
from ludoteca.lab.experiment import bot_seed, deal_seed
from ludoteca.lab.export import Lines
from ludoteca.lab.guests import Guests
from ludoteca.lab.saved_games import record_of
from ludoteca.lab.tally import FORFEIT, Tally

if TYPE_CHECKING:
    from ludoteca.lab.simulation import Simulation


@dataclass
class Played:
    """What a batch came to. `fault` is its last, with the place of the bot at fault."""

    tally: Tally = field(default_factory=Tally)
    lines: list[bytes] = field(default_factory=list)
    records: dict[int, str] = field(default_factory=dict)
    fault: tuple[int, BotFault] | None = None
    seconds: float = 0.0


class _Seating(NamedTuple):
    game: Game
    # The number that its seeds come from, and how many seats before their places the bots sit.
    deal: int
    shift: int

    def place_of(self, seat: int) -> int:
        return (seat + self.shift) % self.game.seats


class Lineup:
    """The bots in their seats. A fault of someone's own bot forfeits that game."""

    def __init__(self, simulation: "Simulation", lines: Lines | None, saves: bool) -> None:
        self._simulation = simulation
        self._lines = lines
        self._saves = saves
        # Each is started by the first game that this process plays, and stays for the others.
        self._guests = Guests(simulation.bot_seconds)
        # No move is kept and no bot can fail, so the quick loop will do.
        self._is_quick = lines is None and not saves and not any(map(is_own, simulation.bots))

    def play(self, numbers: range) -> Played:
        played, began = Played(), time.perf_counter()
        for number in numbers:
            self._play_game(number, played)
        played.seconds = time.perf_counter() - began
        return played

    def forfeit(self, number: int, place: int, fault: BotFault) -> Played:
        """A game that is lost without being played."""
        played, seating = Played(fault=(place, fault)), self._seating(number)
        self._count(number, seating.game.new(deal_seed(self._simulation.seed, seating.deal)), 0, [], played)
        return played

    def close(self) -> None:
        self._guests.close()

    def _seating(self, number: int) -> _Seating:
        game, rotation = self._simulation.game, self._simulation.rotation
        if not rotation:
            return _Seating(game, number, 0)
        lap, shift = divmod(number, game.seats)
        # Rivals play a deal from each side, which evens out its luck. A team would only repeat it.
        deal = number if spec_of(game.name).is_cooperative else lap
        return _Seating(rotation[lap % len(rotation)], deal, shift)

    def _play_game(self, number: int, played: Played) -> None:
        seating, bots, seed = self._seating(number), self._simulation.bots, self._simulation.seed
        game, deal, _shift = seating
        state, players, decisions = game.new(deal_seed(seed, deal)), [], 0
        kept: list[tuple[View, int]] = []
        seat = 0
        try:
            for seat in range(game.seats):
                place = seating.place_of(seat)
                players.append(self._guests.player(bots[place], place, game, bot_seed(seed, deal, seat)))
            if self._is_quick:
                decisions = play_out(state, players)
            while (to_move := state.to_move) is not None:
                view = state.view(seat := to_move)
                state.play(move := players[seat].choose(view))
                decisions += 1
                if self._lines is not None or self._saves:
                    kept.append((view, move))
        except BotFault as fault:
            played.fault = seating.place_of(seat), fault
        self._count(number, state, decisions, kept, played)

    def _count(
        self, number: int, state: State, decisions: int, kept: list[tuple[View, int]], played: Played
    ) -> None:
        """A game that is not over was stopped by the latest fault."""
        seating, ending, resigned = self._seating(number), state.ending or FORFEIT, None
        game, seed = seating.game, deal_seed(self._simulation.seed, seating.deal)
        if state.ending is None and played.fault is not None:
            place, fault = played.fault
            state.resign(resigned := (place - seating.shift) % game.seats)
            played.tally.blame(place, fault.kind, number, fault.cause)
        played.tally.count(state, decisions, ending, seating.shift)
        if self._lines is not None:
            played.lines.append(self._lines.game(number, seed, kept, state.scores(), ending))
        if self._saves:
            bots = [self._simulation.bots[seating.place_of(seat)] for seat in range(game.seats)]
            played.records[number] = record_of(game, seed, bots, [move for _, move in kept], resigned)
