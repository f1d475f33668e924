"""The lab's tasks in the editor: whether a card is fair, the set's report, and the tuner's suggestions."""

import hashlib
import json
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Final

from ludoteca.card_sets.check import check_sheet
from ludoteca.core.errors import BadSetting
from ludoteca.core.registry import spec_of
from ludoteca.core.text import LANGUAGES, Text, Words, joined
from ludoteca.editor.answers import Answer, Bar, Chart, Line, Suggestion, bar_of
from ludoteca.editor.edited_set import LANGUAGE_ENDINGS, EditedSet, words_in
from ludoteca.editor.questions import BOT, TimedGames
from ludoteca.lab.experiment_runner import ExperimentRunner
from ludoteca.lab.rates import Rate
from ludoteca.lab.report.brief import Brief
from ludoteca.lab.report.figures import Figure, Unit
from ludoteca.lab.tuning.search import Tuner, Wishes
from ludoteca.locale import Translator, translator
from ludoteca.sheets.rows import Sheet

REPORT: Final = "report"
TUNING: Final = "tuning"
# Before a card's id.
CARD: Final = "card-"

# With the start of the workers and the page's next look, the answer is there within 20 s.
CARD_SECONDS: Final = 14
MOST_CARD_GAMES: Final = 6_000
# `None` is a quick report's own number.
REPORT_GAMES: int | None = None
# For the progress bar: about what a quick report plays, and the tuner for each of its `games` and pairings.
USUAL_REPORT_GAMES: Final = 39_000
USUAL_TUNING_ROUNDS: Final = 8


@dataclass(frozen=True)
class LabTask:
    answer: Callable[[ExperimentRunner], Answer]
    # How long it should take: in seconds if it goes by the clock, and else in games.
    seconds: float = 0
    games: int = 0


def task_for(edited: EditedSet, subject: str, aim: str) -> LabTask:
    """Refuses at once what cannot be played."""
    if subject.startswith(CARD):
        return _fairness_task(edited, subject.removeprefix(CARD))
    if subject not in (REPORT, TUNING) or (subject == TUNING and aim not in edited.editor.questions.aims):
        raise BadSetting(Text("This value cannot be used."))
    sheet = edited.finished_sheet()
    if any(not problem.place.row for problem in check_sheet(edited.game, sheet, {}).problems):
        raise BadSetting(Text("The set has too few finished cards for this. Add some more first."))
    return _report_task(edited, sheet) if subject == REPORT else _tuning_task(edited, sheet, aim)


def digest_for(edited: EditedSet, subject: str) -> str:
    """Of the cells that an answer rests on, so that the page can say when it is out of date."""
    rows = [row for row in edited.rows if subject in (REPORT, TUNING, CARD + row["id"])]
    ruled = [
        sorted(
            (column, cell)
            for column, cell in row.items()
            if column in edited.vocabulary and not column.endswith((*LANGUAGE_ENDINGS, "picture", "pinned"))
        )
        for row in rows
    ]
    return hashlib.sha256(json.dumps(ruled).encode()).hexdigest()


def sheet_with(edited: EditedSet, card: str) -> tuple[Sheet, bool]:
    """To try that card in, and whether built-in cards were added."""
    sheet, is_filled_up = edited.sheet_to_try()
    if edited.problems_of(card) and all(row.text("id") != card for row in sheet.rows):
        raise BadSetting(Text("Finish this card first."))
    return sheet, is_filled_up


def _fairness_task(edited: EditedSet, card: str) -> LabTask:
    sheet, is_filled_up = sheet_with(edited, card)

    def answer(experiments: ExperimentRunner) -> Answer:
        games = TimedGames(experiments, time.monotonic() + CARD_SECONDS, MOST_CARD_GAMES)
        found = edited.editor.questions.fairness(sheet, card, games)
        added = Line(Text("Your set is still small, so the bots played with our cards as well."))
        return found._replace(lines=[*found.lines, added]) if is_filled_up else found

    return LabTask(answer, seconds=CARD_SECONDS)


def _report_task(edited: EditedSet, sheet: Sheet) -> LabTask:
    questions = edited.editor.questions

    def answer(experiments: ExperimentRunner) -> Answer:
        brief = Brief(sheet, bot=BOT, quick=True, games=REPORT_GAMES)
        report = spec_of(edited.game).report_builder(brief).run(experiments)
        decks, cards = questions.deck_names(sheet), {row["id"]: words_in(row) for row in edited.rows}
        pairs = {
            f"{one}, {other}": joined(decks[one], decks[other], between=" – ")
            for one in decks
            for other in decks
        }

        def named(subject: str, is_deck: bool) -> tuple[object, str]:
            """With the id of the card to link to. A deck and a card may have the same id."""
            if not is_deck and subject in cards:
                return cards[subject], subject
            return {**decks, **pairs}.get(subject, ""), ""

        def bars(figures: list[Figure]) -> list[Bar]:
            found = [(named(one.subject, one.measure == "deck"), one.estimate()) for one in figures]
            found.sort(key=lambda each: -each[1].value)
            return [bar_of(name, estimate, card) for (name, card), estimate in found]

        lines = []
        for finding in report.findings:
            name, card = named(finding.subject, "{deck}" in questions.findings[finding.kind].message)
            lines.append(Line(Text(questions.findings[finding.kind].message, card=name, deck=name), card))
        headlines = [
            bar_of(questions.headlines[one.measure], one.estimate())
            for one in report.body.figures
            if one.measure in questions.headlines and not one.subject
        ]
        charts = [Chart(Text("How the games go"), "", headlines)]
        for measure, title, explanation in questions.measures:
            # Of several figures for one subject, the first is over all its decks.
            figures = {one.subject: one for one in reversed(report.body.figures) if one.measure == measure}
            if shown := list(figures.values()):
                charts.append(Chart(title, explanation, bars(shown), shown[0].unit is Unit.PERCENT))
        advice = Text("Small faults can still hide in so few games. Ask of a single card whether it is fair.")
        if edited.editor.missing_rows(sheet):
            # Its decks are mostly filling, beside which every card looks too strong.
            lines = [line for line in lines if not line.card]
            charts = [chart for chart in charts if not any(bar.card for bar in chart.bars)]
            advice = Text(
                "The set is too small to compare its cards. Ask of a single card whether it is fair."
            )
        if lines:
            return Answer(
                Text("The bots found something to look at."), "fault", [*lines, Line(advice)], charts
            )
        return Answer(Text("The bots found no clear fault."), "fair", [Line(advice)], charts)

    return LabTask(answer, games=USUAL_REPORT_GAMES)


def _tuning_task(edited: EditedSet, sheet: Sheet, aim_name: str) -> LabTask:
    questions = edited.editor.questions
    game, targets, labels = questions.aim(sheet, aim_name)

    def answer(experiments: ExperimentRunner) -> Answer:
        tuned = Tuner(game, sheet, Wishes(targets, games=questions.tuning_games)).tune(experiments)
        cells = dict.fromkeys((change.number.card, change.number.column) for change in tuned.changes)
        after = EditedSet(edited.game, tuned.sheet.to_dict())
        suggestions = [_suggestion(edited, after, card, column) for card, column in cells]
        explanation = Text(
            "The aim is from {low} to {high} wins in 100 games.",
            low=round(100 * targets[0].low),
            high=round(100 * targets[0].high),
        )
        charts = [Chart(Text("As the set was"), explanation, list(_bars(labels, tuned.before)))]
        if not suggestions and tuned.is_confirmed:
            return Answer(Text("The set reaches the aim as it is."), "fair", charts=charts)
        if not suggestions:
            return Answer(Text("The bots found no small changes that help."), "open", charts=charts)
        charts.append(Chart(Text("With all the changes"), "", list(_bars(labels, tuned.after))))
        if tuned.is_confirmed:
            return Answer(Text("These changes reach the aim."), "fair", (), charts, suggestions)
        return Answer(
            Text("These changes came nearest, but do not reach the aim."), "open", (), charts, suggestions
        )

    pairings = {part.pairing for target in targets for part in target.parts}
    return LabTask(answer, games=USUAL_TUNING_ROUNDS * len(pairings) * questions.tuning_games)


def _bars(labels: Sequence[object], rates: list[Rate]) -> Iterator[Bar]:
    for label, rate in zip(labels, rates, strict=True):
        yield Bar(label, 100 * rate.rate, 100 * rate.low, 100 * rate.high)


def _suggestion(before: EditedSet, after: EditedSet, card: str, column: str) -> Suggestion:
    def in_each(say: Callable[[Translator], str]) -> Words:
        return Words({language: say(translator(language)) for language in LANGUAGES})

    def label(translate: Translator) -> str:
        field = before.field_for(card, column, translate)
        return translate.say(field.label if field else before.vocabulary.title(column))

    old = before.row_of(card)
    return Suggestion(
        card,
        column,
        old[column],
        after.row_of(card)[column],
        words_in(old),
        in_each(label),
        in_each(lambda translate: before.reading(card, column, translate)),
        in_each(lambda translate: after.reading(card, column, translate)),
    )
