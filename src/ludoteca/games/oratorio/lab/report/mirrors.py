"""Each deck against itself, which shows whether thinking wins."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Final, NamedTuple

from ludoteca.bots import bot
from ludoteca.core.playing import play_out
from ludoteca.core.protocols import Bot
from ludoteca.core.rng import seeded
from ludoteca.core.seeds import derived_seed
from ludoteca.games.oratorio.bots.masher import Masher
from ludoteca.games.oratorio.engine import moves
from ludoteca.games.oratorio.game import Oratorio
from ludoteca.games.oratorio.lab.report.matchups import GameResult, Pairing
from ludoteca.games.oratorio.lab.report.version import Pile, Version
from ludoteca.games.oratorio.terms import KINDS
from ludoteca.lab.experiment import Row, bot_seed, deal_seed
from ludoteca.lab.experiment_runner import ExperimentRunner, Plan
from ludoteca.lab.report.figures import Figure, Unit
from ludoteca.lab.report.findings import Check, Limit
from ludoteca.lab.report.layout import Cell, Section, Table, cell_of
from ludoteca.lab.report.report import Part
from ludoteca.lab.report.wording import told

OPENER: Final = "hard:100"
# An opening takes about as long as this many games.
OPENING_EFFORT: Final = 10
MOST_OPENINGS: Final = 400
MASHING: Final = Limit(
    "mashing pays", True, 25, "Thinking counts too little if a masher surely scores over {}% against normal."
)
MASHING_EASY: Final = Limit(
    MASHING.kind, True, 45, "So it does if a masher surely scores over {}% against easy."
)
MASHED: Final = {"normal": MASHING, "easy": MASHING_EASY}
OPEN_GATE: Final = Limit(
    "open gate", True, 30, "Holding back pays too well if hard surely opens with no Animatore in over {}%."
)
KIT: Final = {"gioco": "Giochi", "tema": "Temi", "luogo": "Luoghi", "reazione": "Reazioni"}


@dataclass(frozen=True)
class Mashing:
    """A masher against a bot. They swap seats after every game, and a row is the masher's score."""

    game: Oratorio
    pile: Pile
    rival: str
    seed: int

    @property
    def effort(self) -> int:
        return 1

    def play(self, number: int) -> Row:
        seat = number % 2
        state = self.game.deal_from([list(self.pile)] * 2, deal_seed(self.seed, number))
        players: list[Bot] = [bot(self.rival, self.game, bot_seed(self.seed, number, 1 - seat))]
        players.insert(seat, Masher(seeded(bot_seed(self.seed, number, seat))))
        play_out(state, players)
        return [state.scores()[seat]]


@dataclass(frozen=True)
class Opening:
    """A row is whether the first player begins by leaving the Arrivo Animatori."""

    game: Oratorio
    pile: Pile
    seed: int

    @property
    def effort(self) -> int:
        return OPENING_EFFORT

    def play(self, number: int) -> Row:
        state = self.game.deal_from([list(self.pile)] * 2, deal_seed(self.seed, number))
        state.play(moves.CALL_PARI)
        opener = bot(OPENER, self.game, bot_seed(self.seed, number, 0))
        return [opener.choose(state.glance()) == moves.NEXT]


class Mirror(NamedTuple):
    against_normal: Figure
    against_easy: Figure
    first_player: Figure
    median_turns: Figure
    open_gate: Figure


def mirrors_part(experiments: ExperimentRunner, stage: str, version: Version, games: int) -> Part:
    game, plans = version.game, {}
    games += games % 2
    for deck, cards in version.decks.items():
        pile, seed = version.pile(cards), derived_seed(version.seed, "pairing", deck, deck)
        plans[deck, "mirror"] = Plan(Pairing(game, (pile, pile), version.bot, seed), games)
        plans[deck, "opening"] = Plan(
            Opening(game, pile, seed), min(MOST_OPENINGS, 1 + games // OPENING_EFFORT)
        )
        plans |= {(deck, rival): Plan(Mashing(game, pile, rival, seed), games) for rival in MASHED}
    rows = experiments.run(stage, plans)
    mirrors = {deck: _mirror(deck, rows) for deck in version.decks}
    section = Section(
        "Does thinking win?",
        [
            "Each deck plays itself. A masher plays a random legal move, and ends a phase or passes only "
            f"when nothing else is left. {OPENER} plays the openings."
        ],
        tables=[_table(mirrors), _kit_table(version)],
    )
    return Part(
        [figure for mirror in mirrors.values() for figure in mirror],
        checks=[check for deck, mirror in mirrors.items() for check in _checks(deck, mirror)],
        limits=[MASHING, MASHING_EASY, OPEN_GATE],
        sections=[section],
    )


def _mirror(deck: str, rows: Mapping[tuple[str, str], Sequence[Row]]) -> Mirror:
    def share(measure: str, label: str, values: Sequence[float], context: str = "") -> Figure:
        return Figure(measure, label, Unit.PERCENT, values, deck, context)

    def masher(rival: str) -> Figure:
        scores = [row[0] for row in rows[deck, rival]]
        return share("masher", f"A masher's score against {rival}, with {deck}", scores, rival)

    results = [GameResult(*row) for row in rows[deck, "mirror"]]
    starters, turns = [one.starters_score for one in results], [one.turns for one in results]
    length = f"Median length of {deck} against itself"
    return Mirror(
        masher("normal"),
        masher("easy"),
        share("first_player", f"The first player wins {deck} against itself", starters, deck),
        Figure("median_turns", length, Unit.TURNS, turns, deck, deck, is_median=True, is_compared=False),
        share("open_gate", f"hard opens {deck} with no Animatore", [row[0] for row in rows[deck, "opening"]]),
    )


def _checks(deck: str, mirror: Mirror) -> list[Check]:
    mashing = [
        Check(
            figure,
            MASHED[figure.context],
            deck,
            f"With {deck}, playing everything at random does too well.",
            f"A masher scores {told(figure)} against {figure.context}.",
        )
        for figure in (mirror.against_normal, mirror.against_easy)
    ]
    headline = f"With {deck}, it pays to leave the gate open."
    detail = f"hard opens with no Animatore in {told(mirror.open_gate)}."
    return [*mashing, Check(mirror.open_gate, OPEN_GATE, deck, headline, detail)]


def _table(mirrors: Mapping[str, Mirror]) -> Table:
    labels = (
        "A masher's score against normal",
        "The same against easy",
        "The first player wins",
        "Median length",
        "hard opens with no Animatore",
    )
    rows = [[Cell(label), *map(cell_of, row)] for label, *row in zip(labels, *mirrors.values(), strict=True)]
    return Table("Each deck against itself", ["", *mirrors], rows)


def _kit_table(version: Version) -> Table:
    def count(deck: Mapping[str, int], kind: str) -> int:
        cards = [(version.cards.by_id[key], copies) for key, copies in deck.items()]
        return sum(
            copies
            for card, copies in cards
            if kind == ("reazione" if card.is_reazione() else KINDS[card.kind])
        )

    rows = [
        [Cell(label), *(Cell(str(count(deck, kind)), tone="number") for deck in version.decks.values())]
        for kind, label in KIT.items()
    ]
    return Table("Cards in the deck", ["", *version.decks], rows)
