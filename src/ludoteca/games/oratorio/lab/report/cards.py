"""The card experiment as figures, findings and a section of the page."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Final

from ludoteca.games.oratorio import terms
from ludoteca.games.oratorio.engine.cards import MATERIALE
from ludoteca.games.oratorio.lab.report.card_experiment import CardExperiment
from ludoteca.games.oratorio.lab.report.trials import ADDS, EDGE, Trial
from ludoteca.games.oratorio.lab.report.verdicts import (
    ALIVE,
    DEAD,
    FAIR,
    FAULTS,
    LEAST_EFFECT,
    OPTIONAL,
    OVERPOWERED,
    OVERPOWERING_EDGE,
    STAPLE,
    UNDECIDED,
    USELESS,
)
from ludoteca.lab.report.figures import Figure, evenly_weighed
from ludoteca.lab.report.findings import Finding
from ludoteca.lab.report.layout import Cell, Intervals, Mark, Section, Table, cell_of
from ludoteca.lab.report.report import Part
from ludoteca.lab.report.wording import counted, listed, told, with_id

KINDS: Final = ("Animatori", "Materiali", "Giochi", "Luoghi", "Temi", "Imprevisti")
SHOWN: Final = ("life", "place", "power")
NOT_MEASURED: Final = "not measured"
# So that a chart fits on a printed page.
MOST_MARKS: Final = 50
METHOD: Final = (
    "Each card is tried in each deck that can use it, its base decks, against all the decks. On the same "
    "shuffles a base deck plays with as many copies as allowed, with a blank card in their places, and "
    "with its own ordinary cards there. What the card adds is the gain over the blank, and its edge is the "
    "gain over the ordinary cards, both in points of win rate a copy. A Materiale has up to three copies "
    "swapped out. Played is the share of games in which the base deck plays at least one copy.",
    "Undecided means that there were too few games to tell, and is no proof either way. In the charts green "
    "is proven sound, grey is undecided and red is a finding. The dashed lines are the limits, and a long "
    "interval is cut off at the chart's side.",
)


@dataclass(frozen=True)
class _Measured:
    trial: Trial
    answers: Mapping[str, str]
    played: Figure
    # By measure, and then by base deck.
    pooled: Mapping[str, Figure]
    by_base: Mapping[str, Mapping[str, Figure]]

    @property
    def strength(self) -> str:
        """The two questions about its edge, in one answer."""
        power, place = self.answers["power"], self.answers["place"]
        if power == OVERPOWERED.kind:
            return power
        return place if place == STAPLE.kind or power == FAIR.kind else UNDECIDED

    @property
    def is_useless(self) -> bool:
        return self.answers["use"] == USELESS.kind and self.answers["life"] == UNDECIDED

    def extreme_base(self, measure: str, sign: int) -> tuple[str, Figure]:
        return max(self.by_base[measure].items(), key=lambda item: sign * item[1].estimate().value)


def cards_part(experiment: CardExperiment) -> Part:
    cards = [_measured(trial, experiment) for trial in experiment.trials if trial.bases]
    unmeasured = [trial.card for trial in experiment.trials if not trial.bases] + list(experiment.left_out)
    verdicts = {card.trial.card.id: {name: card.answers[name] for name in SHOWN} for card in cards}
    verdicts |= {card.id: dict.fromkeys(SHOWN, NOT_MEASURED) for card in unmeasured}
    figures = [
        replace(figure, is_compared=False)
        for card in cards
        for figure in (
            card.played,
            *card.pooled.values(),
            *card.by_base[ADDS].values(),
            *card.by_base[EDGE].values(),
        )
    ]
    remarks = [*(_tallies(cards) if cards else ()), *_gaps(experiment)]
    kinds = [fault.kind for fault in FAULTS]
    sections = [_kind_section(kind, cards) for kind in range(len(terms.KINDS))]
    return Part(
        figures=figures,
        findings=sorted(_findings(cards), key=lambda finding: kinds.index(finding.kind)),
        limits=[DEAD, ALIVE, USELESS, STAPLE, OPTIONAL, OVERPOWERED],
        remarks=remarks,
        sections=[Section("Cards", METHOD, parts=[section for section in sections if section])],
        verdicts=verdicts,
    )


def _measured(trial: Trial, experiment: CardExperiment) -> _Measured:
    """The figures shown use every game, though a verdict over all base decks uses as many from each."""
    results, pooled, by_base = experiment.results, {}, {}
    for measure in (ADDS, EDGE):
        figures = {base: results.figure(trial, measure, [base]) for base in trial.bases}
        values, step = evenly_weighed(list(figures.values()))
        pooled[measure] = replace(results.figure(trial, measure, trial.bases), values=values, step=step)
        by_base[measure] = {
            base: replace(figure, context=base, label=f"{figure.label} in {base}")
            for base, figure in figures.items()
        }
    played = results.play_rate(trial, trial.bases)
    return _Measured(trial, experiment.answers[trial.card.id], played, pooled, by_base)


def _findings(cards: Sequence[_Measured]) -> Iterator[Finding]:
    for card in sorted(cards, key=lambda card: -card.pooled[EDGE].estimate().value):
        key, name = card.trial.card.id, with_id(card.trial.name, card.trial.card.id)
        if card.answers["power"] == OVERPOWERED.kind:
            detail = f"In place of a deck's ordinary cards it gains {told(card.pooled[EDGE])}."
            yield Finding(OVERPOWERED.kind, key, f"{name} is overpowered.", detail)
        if card.answers["place"] == STAPLE.kind:
            base, figure = card.extreme_base(EDGE, -1)
            detail = f"Even in {base}, where it helps least, it gains {told(figure)} over ordinary cards."
            yield Finding(STAPLE.kind, key, f"{name} belongs in every deck.", detail)
        if card.answers["life"] == DEAD.kind:
            base, figure = card.extreme_base(ADDS, 1)
            detail = f"Even in {base}, where it does best, it adds {told(figure)} over a blank card."
            if card.trial.card.kind == MATERIALE:
                yield Finding(DEAD.kind, key, f"The last copies of {name} are dead.", detail)
            else:
                played = f" It is played in {told(card.played)} of games."
                yield Finding(DEAD.kind, key, f"{name} is dead.", detail + played)
        if card.is_useless:
            detail = (
                f"Over all its decks it adds {told(card.pooled[ADDS])} over a blank card. More games would "
                "tell whether it is dead in every one."
            )
            yield Finding(USELESS.kind, key, f"{name} is of next to no use.", detail)


def _tallies(cards: Sequence[_Measured]) -> Iterator[str]:
    tally = Counter(item for card in cards for item in card.answers.items() if item[0] in SHOWN)
    for question, words, fault, cleared in (
        ("life", "Dead", DEAD, "proven alive"),
        ("place", "Belonging in every deck", STAPLE, "proven not to"),
        ("power", "Overpowered", OVERPOWERED, "proven not to be"),
    ):
        found, undecided = tally[question, fault.kind], tally[question, UNDECIDED]
        yield (
            f"{words}: {found} of {counted(len(cards), 'card')} measured, with "
            f"{len(cards) - found - undecided} {cleared} and {undecided} undecided."
        )
    if any(answer == UNDECIDED for _, answer in tally):
        yield "An undecided card is not cleared. To settle it, give it more games with --card or --games."


def _gaps(experiment: CardExperiment) -> Iterator[str]:
    if unplayable := [trial.name for trial in experiment.trials if not trial.bases]:
        yield f"Not measured, as no deck can both use them and do without them: {listed(unplayable)}."
    if experiment.left_out:
        names = listed([str(card.name) for card in experiment.left_out])
        yield f"Not measured, as there were too few games for so many cards: {names}."


def _kind_section(kind: int, every_card: Sequence[_Measured]) -> Section | None:
    cards = [card for card in every_card if card.trial.card.kind == kind]
    if not cards:
        return None
    cards.sort(key=lambda card: -card.pooled[ADDS].estimate().value)
    charts = []
    for first in range(0, len(cards), MOST_MARKS):
        some = cards[first : first + MOST_MARKS]
        adds = [_mark(card, ADDS, USELESS.kind if card.is_useless else card.answers["life"]) for card in some]
        edges = [_mark(card, EDGE, card.strength) for card in some]
        charts += [
            Intervals("What each adds", "Points a copy", adds, (0, LEAST_EFFECT), _domain(every_card, ADDS)),
            Intervals("Its edge", "Points a copy", edges, (0, OVERPOWERING_EDGE), _domain(every_card, EDGE)),
        ]
    headings = ("", "Alive?", "In every deck?", "Overpowered?", "Played", "Adds", "Edge")
    by_base = [
        (Cell(card.trial.name, [f"in {base}"]), cell_of(adds), cell_of(card.by_base[EDGE][base]))
        for card in cards
        for base, adds in card.by_base[ADDS].items()
    ]
    tables = [
        Table("Over all its base decks", headings, [_row(card) for card in cards]),
        Table("Deck by deck", ("", "Adds", "Edge"), by_base, is_folded=True),
    ]
    return Section(KINDS[kind], (), charts, tables)


def _domain(cards: Sequence[_Measured], measure: str) -> tuple[float, float]:
    """The charts' axis range: the same for every kind, and not stretched by a card with few games."""
    values = [card.pooled[measure].estimate().value for card in cards]
    return min(0, *values) - 2, max(OVERPOWERING_EDGE, *values) + 2


def _tone(answer: str) -> str:
    if answer == UNDECIDED:
        return "open"
    return "found" if any(answer == fault.kind for fault in FAULTS) else "proven"


def _mark(card: _Measured, measure: str, answer: str) -> Mark:
    return Mark(card.trial.name, card.pooled[measure].estimate(), _tone(answer))


def _yes_or_no(answer: str) -> Cell:
    tone = _tone(answer)
    return Cell({"open": answer, "found": "yes", "proven": "no"}[tone], (), tone)


def _life_cell(card: _Measured) -> Cell:
    if card.is_useless:
        return Cell(USELESS.kind, ["maybe dead"], "found")
    life, bases = card.answers["life"], card.by_base[ADDS]
    surest = max(bases, key=lambda base: bases[base].estimate().low)
    return Cell(life, [f"surest in {surest}"] * (life == ALIVE.kind and len(bases) > 1), _tone(life))


def _row(card: _Measured) -> tuple[Cell, ...]:
    trial = card.trial
    return (
        Cell(trial.name, [trial.card.id + f" · in {listed(list(trial.bases))}" * bool(trial.misfits)]),
        _life_cell(card),
        _yes_or_no(card.answers["place"]),
        _yes_or_no(card.answers["power"]),
        cell_of(card.played),
        cell_of(card.pooled[ADDS]),
        cell_of(card.pooled[EDGE]),
    )
