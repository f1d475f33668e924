"""The decks against each other, and how those games go."""

import itertools
from collections.abc import Iterator, Mapping, Sequence
from typing import Final

from ludoteca.core.seeds import derived_seed
from ludoteca.games.oratorio.lab.report.matchups import COMEBACK, GameResult, Pairing
from ludoteca.games.oratorio.lab.report.version import Version
from ludoteca.lab.experiment_runner import ExperimentRunner, Plan
from ludoteca.lab.report.figures import Figure, Unit
from ludoteca.lab.report.findings import Check, Limit
from ludoteca.lab.report.layout import Cell, Columns, Intervals, Section, Table, cell_of, marks_of, table_of
from ludoteca.lab.report.report import Part
from ludoteca.lab.report.wording import told

ResultsByPair = Mapping[tuple[str, str], Sequence[GameResult]]

STRONG: Final = Limit(
    "strong deck", True, 55, "A deck is too strong if it surely wins over {}% against the others."
)
WEAK: Final = Limit("weak deck", False, 45, "A deck is too weak if it surely wins under {}%.")
LOPSIDED: Final = Limit("lopsided", True, 65, "A pairing is lopsided if one deck surely wins over {}% of it.")
FIRST: Final = Limit(
    "first player", True, 55, "Starting matters too much if either player surely wins over {}%."
)
SECOND: Final = Limit("second player", False, 100 - FIRST.value, "")
STALLS: Final = Limit("stalls", True, 5, "Games stall if surely over {}% end by Stallo or the turn limit.")
NO_WAY_BACK: Final = Limit(
    "few comebacks", False, 10, "Comebacks are too few if surely under {}% of games have one."
)
CHIUSO: Final = Limit(
    "chiuso", True, 15, "A deck opens badly if it surely declares Oratorio Chiuso in over {}% of its games."
)
ENDINGS: Final = {
    "closed": "Games that end as a club closes",
    "stallo": "Games that end by Stallo",
    "turn_limit": "Games that reach the turn limit",
}
MOST_COLUMNS: Final = 24
# The win rate from which a cell of the matrix has its full colour.
FULL_SHADE: Final = 75


def pairs_of(version: Version) -> list[tuple[str, str]]:
    """A lone deck plays itself."""
    return list(itertools.combinations(version.decks, 2)) or [(name, name) for name in version.decks]


def play_pairings(experiments: ExperimentRunner, stage: str, version: Version, games: int) -> ResultsByPair:
    plans = {}
    for one, other in pairs_of(version):
        piles = version.pile(version.decks[one]), version.pile(version.decks[other])
        seed = derived_seed(version.seed, "pairing", one, other)
        plans[one, other] = Plan(Pairing(version.game, piles, version.bot, seed), games + games % 2)
    return {pair: [GameResult(*row) for row in rows] for pair, rows in experiments.run(stage, plans).items()}


def decks_part(results: ResultsByPair) -> Part:
    scores = {}
    for (one, other), games in results.items():
        if one != other:
            scores[one, other] = [result.score for result in games]
            scores[other, one] = [1 - result.score for result in games]
    if not scores:
        return Part()
    decks = list(dict.fromkeys(itertools.chain(*results)))
    # A pairing is one test, though the matrix shows it from both sides.
    cells = {
        pair: Figure(
            "pairing", "{} beats {}".format(*pair), Unit.PERCENT, values, *pair, is_compared=pair in results
        )
        for pair, values in scores.items()
    }
    overall = {}
    for deck in decks:
        values = [score for (one, _), some in scores.items() if one == deck for score in some]
        overall[deck] = Figure("deck", f"{deck} wins against the others", Unit.PERCENT, values, deck)
    checks = [
        Check(
            figure,
            limit,
            deck,
            f"The deck {deck} is too {word}.",
            f"It wins {told(figure)} against the others.",
        )
        for deck, figure in overall.items()
        for limit, word in ((STRONG, "strong"), (WEAK, "weak"))
    ] + [
        Check(
            figure,
            LOPSIDED,
            f"{one}, {other}",
            f"{one} against {other} is lopsided.",
            f"{one} wins {told(figure)}.",
        )
        for (one, other), figure in cells.items()
    ]
    rows = [[Cell(deck), *(_shaded(cells.get((deck, other))) for other in decks)] for deck in decks]
    section = Section(
        "Decks",
        ["Each deck meets each of the others, and they swap seats after every game."],
        [
            Intervals(
                "Each deck against the others", "Wins, %", marks_of(overall), (50, WEAK.value, STRONG.value)
            )
        ],
        [
            Table("How often the row beats the column", ["", *decks], rows, is_matrix=True),
        ],
    )
    figures = [*overall.values(), *cells.values()]
    return Part(figures, list(overall.values()), checks, limits=[STRONG, WEAK, LOPSIDED], sections=[section])


def course_part(results: ResultsByPair, bambini: int) -> Part:
    games = [result for some in results.values() for result in some]
    turns = [result.turns for result in games]

    def share(measure: str, label: str, values: Sequence[float], subject: str = "") -> Figure:
        return Figure(measure, label, Unit.PERCENT, values, subject)

    first = share("first_player", "The first player wins", [result.starters_score for result in games])
    median = Figure("median_turns", "Median length", Unit.TURNS, turns, is_median=True, is_compared=False)
    mean = Figure("mean_turns", "Mean length", Unit.TURNS, turns)
    comebacks = share(
        "comebacks", f"The winner was once {COMEBACK} Bambini behind", [one.is_comeback for one in games]
    )
    chiuso = share("chiuso", "Games with an Oratorio Chiuso", [any(result.chiuso) for result in games])
    endings = [
        share("ending", words, [result.ending == ending for result in games], ending)
        for ending, words in ENDINGS.items()
    ]
    draws = share("draws", "Drawn games", [result.score == 0.5 for result in games])
    stalls = share("stalls", "Games that stall", [result.ending != "closed" for result in games])
    by_pair = [
        Figure(
            "first_player",
            f"The first player wins {one} against {other}",
            Unit.PERCENT,
            [result.starters_score for result in some],
            one,
            other,
        )
        for (one, other), some in results.items()
        if one != other
    ]
    by_deck, lengths = dict(_chiuso_by_deck(results)), dict(_lengths(turns))
    checks = [
        Check(
            first, FIRST, "", "Starting is too great an advantage.", f"The first player wins {told(first)}."
        ),
        Check(first, SECOND, "", "Starting is a handicap.", f"The first player wins only {told(first)}."),
        Check(stalls, STALLS, "", "Too many games stall.", f"No club closes in {told(stalls)} of them."),
        *(
            Check(
                figure, CHIUSO, deck, f"{deck} often opens with no Animatore.", f"It does in {told(figure)}."
            )
            for deck, figure in by_deck.items()
        ),
    ]
    # In a game of few Bambini, nobody can fall so far behind.
    if bambini >= 2 * COMEBACK:
        detail = f"The winner was once {COMEBACK} Bambini behind in only {told(comebacks)}."
        checks.append(Check(comebacks, NO_WAY_BACK, "", "There is little way back from behind.", detail))
    section = Section(
        "How games go",
        ["These are the games between the decks, taken together. Each player's turn counts as one."],
        [Columns("Length", "Games, %", "Turns", marks_of(lengths))],
        [
            table_of("The course of a game", [first, median, mean, comebacks], ""),
            table_of("Starting, in each pairing", [first, *by_pair], ""),
            table_of("How games end", [*endings, draws], ""),
            table_of("Oratorio Chiuso: no Animatore in the first hand", [chiuso, *by_deck.values()], ""),
        ],
    )
    figures = [first, median, mean, comebacks, chiuso, *by_deck.values(), *endings, draws, *lengths.values()]
    figures += by_pair
    limits = [FIRST, STALLS, NO_WAY_BACK, CHIUSO]
    return Part(figures, [first, median, comebacks, chiuso], checks, limits=limits, sections=[section])


def _shaded(figure: Figure | None) -> Cell:
    lead = 0.0 if figure is None else (figure.estimate().value - 50) / (FULL_SHADE - 50)
    return cell_of(figure)._replace(shade=max(-1.0, min(1.0, lead)))


def _chiuso_by_deck(results: ResultsByPair) -> Iterator[tuple[str, Figure]]:
    for deck in dict.fromkeys(itertools.chain(*results)):
        values = [
            result.chiuso[pair.index(deck)]
            for pair, some in results.items()
            if deck in pair
            for result in some
        ]
        yield deck, Figure("chiuso", f"{deck} declares Oratorio Chiuso", Unit.PERCENT, values, deck)


def _lengths(turns: Sequence[int]) -> Iterator[tuple[str, Figure]]:
    """The last column holds the longest hundredth, which would otherwise take most of the chart."""
    longest = sorted(turns)[len(turns) * 99 // 100]
    width = 1 + (longest - min(turns)) // MOST_COLUMNS
    for least in range(min(turns), longest + 1, width):
        is_last = least + width > longest
        span = f"{least}+" if is_last else f"{least}" if width == 1 else f"{least}–{least + width - 1}"
        values = [least <= length and (is_last or length < least + width) for length in turns]
        yield span, Figure("length", f"Games of {span} turns", Unit.PERCENT, values, span, is_compared=False)
