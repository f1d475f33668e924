"""The games of a run, as one process plays them."""

import time
from collections.abc import Sequence
from dataclasses import dataclass, field

from ludoteca.bots import bot
from ludoteca.bots.own.client import BotClient, BotFault
from ludoteca.bots.own.loading import is_own
from ludoteca.core.playing import play_out
from ludoteca.core.protocols import Bot, Game, State, View
from ludoteca.lab.experiment import bot_seed, deal_seed
from ludoteca.lab.export import Lines
from ludoteca.lab.tally import FORFEIT, Tally


@dataclass
class Played:
    """What a batch came to. `fault` is its last, with the seat at fault."""

    tally: Tally = field(default_factory=Tally)
    lines: list[bytes] = field(default_factory=list)
    fault: tuple[int, BotFault] | None = None
    seconds: float = 0.0


class Lineup:
    """The bots in their seats. A fault of someone's own bot forfeits that game."""

    def __init__(
        self, game: Game, bots: Sequence[str], seed: int, bot_seconds: float, lines: Lines | None
    ) -> None:
        self._game = game
        self._bots = bots
        self._seed = seed
        self._bot_seconds = bot_seconds
        self._lines = lines
        # By seat. Each is started by the first game that this process plays, and stays for the others.
        self._guests: dict[int, BotClient] = {}

    def play(self, numbers: range) -> Played:
        played, began = Played(), time.perf_counter()
        for number in numbers:
            self._play_game(number, played)
        played.seconds = time.perf_counter() - began
        return played

    def forfeit(self, number: int, seat: int, fault: BotFault) -> Played:
        """A game that is lost without being played."""
        played = Played(fault=(seat, fault))
        self._count(number, self._game.new(deal_seed(self._seed, number)), 0, [], played)
        return played

    def close(self) -> None:
        for guest in self._guests.values():
            guest.close()

    def _play_game(self, number: int, played: Played) -> None:
        state, players, decisions = self._game.new(deal_seed(self._seed, number)), [], 0
        kept: list[tuple[View, int]] = []
        seat = 0
        try:
            for seat in range(self._game.seats):
                players.append(self._player(seat, bot_seed(self._seed, number, seat)))
            if self._lines is None and not self._guests:
                # No view is kept and no bot can fail, so the quick loop will do.
                decisions = play_out(state, players)
            while (to_move := state.to_move) is not None:
                view = state.view(seat := to_move)
                state.play(move := players[seat].choose(view))
                decisions += 1
                if self._lines is not None:
                    kept.append((view, move))
        except BotFault as fault:
            played.fault = seat, fault
        self._count(number, state, decisions, kept, played)

    def _player(self, seat: int, seed: int) -> Bot:
        name = self._bots[seat]
        if not is_own(name):
            return bot(name, self._game, seed)
        if seat not in self._guests:
            self._guests[seat] = BotClient(name, self._game, self._bot_seconds)
        self._guests[seat].begin(seed)
        return self._guests[seat]

    def _count(
        self, number: int, state: State, decisions: int, kept: list[tuple[View, int]], played: Played
    ) -> None:
        """A game that is not over was stopped by the latest fault."""
        ending = state.ending or FORFEIT
        if state.ending is None and played.fault is not None:
            seat, fault = played.fault
            state.resign(seat)
            played.tally.blame(seat, fault.kind, number, fault.cause)
        played.tally.count(state, decisions, ending)
        if self._lines is not None:
            played.lines.append(
                self._lines.game(number, deal_seed(self._seed, number), kept, state.scores(), ending)
            )
