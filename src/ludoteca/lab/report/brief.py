"""What a report is asked for, and how many games that takes."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Final

from ludoteca.bots.own.loading import is_own
from ludoteca.core.errors import BadSetting
from ludoteca.core.protocols import Game
from ludoteca.core.text import suggestion
from ludoteca.lab.experiment import require_repeatable
from ludoteca.sheets.rows import Sheet

FULL_GAMES: Final = 10_000
# A searching bot, or someone's own, can take hundreds of times as long over a game.
FULL_SEARCHED_GAMES: Final = 100
FEWEST_GAMES: Final = 10
# A quick report plays this many games first, to learn whether the set's games are long.
PILOT_GAMES: Final = 24
USUAL_DECISIONS: Final = 270


@dataclass(frozen=True)
class Brief:
    """`against_seed` gives the other set deals of its own. `only` names parts, and `studied` names cards."""

    cards: str | Sheet | None = None
    decks: Sequence[str] | None = None
    rules: Mapping[str, str] = field(default_factory=dict)
    bot: str = "normal"
    seed: int = 0
    quick: bool = False
    games: int | None = None
    only: Sequence[str] = ()
    studied: Sequence[str] = ()
    against: str | None = None
    against_seed: int | None = None

    @property
    def other_seed(self) -> int:
        return self.seed if self.against_seed is None else self.against_seed

    @property
    def is_paired(self) -> bool:
        return self.other_seed == self.seed

    @property
    def needs_pilot(self) -> bool:
        return self.quick and self.games is None and not self._is_slow

    @property
    def _is_slow(self) -> bool:
        return self.bot.startswith("hard") or is_own(self.bot)

    def check(self, game: Game) -> None:
        require_repeatable(self.bot, game)
        if self.against_seed is not None and self.against is None:
            raise BadSetting("--against-seed is the seed of the other set. Name that set with --against.")

    def parts(self, known: Sequence[str], on_cards: Sequence[str]) -> Sequence[str]:
        """Those to run. Where cards are named, the default is the parts that study cards."""
        for part in self.only:
            if part not in known:
                raise BadSetting(f'"{part}" is not a part of this report. {suggestion(part, known)}')
        if self.studied and self.only and set(self.only).isdisjoint(on_cards):
            raise BadSetting(f"--card needs a part that studies cards. Add --only {','.join(on_cards)}.")
        return self.only or (on_cards if self.studied else known)

    def size(self, quick_games: int, pilot_decisions: Sequence[int] = ()) -> int:
        """The games behind a headline figure. It goes by decisions, since a clock would not repeat."""
        if self.games is not None:
            return self.games
        if self._is_slow:
            return FEWEST_GAMES if self.quick else FULL_SEARCHED_GAMES
        if not self.quick:
            return FULL_GAMES
        usual = USUAL_DECISIONS * len(pilot_decisions)
        return max(FEWEST_GAMES, quick_games * usual // max(usual, sum(pilot_decisions)))
