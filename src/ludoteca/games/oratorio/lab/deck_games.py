"""Oratorio decks against a field of rivals."""

import contextlib
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Final, NamedTuple

from ludoteca.core.errors import BadSetting
from ludoteca.core.playing import play_out
from ludoteca.core.text import Text
from ludoteca.games.oratorio.decks.facts import pile_of
from ludoteca.games.oratorio.decks.rules import Deck, require_legal
from ludoteca.games.oratorio.engine.card_set import CardSet
from ludoteca.games.oratorio.game import Oratorio
from ludoteca.lab.experiment import deal_seed, seated
from ludoteca.lab.runner import Workers

OnProgress = Callable[[int, int], object]

# Small enough that an uncompiled engine reports every second, and stops as soon.
BATCH: Final = 16
USUAL_BOTS: Final = ("normal", "normal")


class DeckRun(NamedTuple):
    """A deck as its unshuffled pile, and the numbers of the games that it is to play."""

    pile: list[int]
    numbers: range


@dataclass(frozen=True)
class _Field:
    """A game's number decides its rival, its seats and its luck."""

    game: Oratorio
    rivals: list[list[int]]
    seed: int
    # The deck's, and the rivals'.
    bots: tuple[str, str]

    def play(self, bouts: list[DeckRun]) -> list[float]:
        return [self._score(pile, number) for pile, numbers in bouts for number in numbers]

    def _score(self, pile: list[int], number: int) -> float:
        round_number, rival = divmod(number, len(self.rivals))
        seat = round_number % 2
        piles = [self.rivals[rival], pile] if seat else [pile, self.rivals[rival]]
        state = self.game.deal_from(piles, deal_seed(self.seed, number))
        play_out(state, seated(self.game, self.bots[::-1] if seat else self.bots, self.seed, number))
        return state.scores()[seat]


class Arena:
    """Game number n is against rival n modulo their number, and the seats swap after each such round."""

    def __init__(
        self,
        cards: CardSet,
        deck: Deck,
        rivals: Mapping[str, Deck],
        seed: int,
        runner: Workers,
        planned: int,
        on_progress: OnProgress | None,
        bots: tuple[str, str] = USUAL_BOTS,
    ) -> None:
        if not rivals:
            raise BadSetting(Text("Choose at least one deck to play against."))
        require_legal(deck, cards, Text("This deck"))
        for name, rival in rivals.items():
            require_legal(rival, cards, name)
        self.pile = pile_of(deck, cards)
        self.played = 0
        piles = [pile_of(rival, cards) for rival in rivals.values()]
        self._field = _Field(Oratorio(cards, [deck, deck], None), piles, seed, bots)
        self._runner = runner
        self._planned = planned
        self._on_progress = on_progress
        self._numbers_used = 0

    def fresh_numbers(self, games: int) -> range:
        """Games that no deck has played yet."""
        self._numbers_used += games
        return range(self._numbers_used - games, self._numbers_used)

    def scores(self, bouts: Iterable[DeckRun]) -> Iterator[float]:
        """The score of every game, in order."""
        self._report()
        with contextlib.closing(self._runner.map(self._field.play, _batches(bouts), self._report)) as results:
            for scores in results:
                self.played += len(scores)
                self._report()
                yield from scores

    def finish(self) -> None:
        """Completes the progress of a run that needed fewer games than it planned."""
        self._planned = self.played
        self._report()

    def _report(self) -> None:
        if self._on_progress is not None:
            self._on_progress(self.played, self._planned)


def _batches(bouts: Iterable[DeckRun]) -> Iterator[list[DeckRun]]:
    batch: list[DeckRun] = []
    room = BATCH
    for pile, numbers in bouts:
        while numbers:
            batch.append(DeckRun(pile, numbers[:room]))
            numbers, room = numbers[room:], room - len(numbers[:room])
            if not room:
                yield batch
                batch, room = [], BATCH
    if batch:
        yield batch
