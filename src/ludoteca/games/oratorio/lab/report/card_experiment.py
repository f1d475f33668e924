"""The card experiment: a first round for every card, and then more games for those that are undecided."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Final

from ludoteca.games.oratorio.engine.cards import Card
from ludoteca.games.oratorio.lab.report.matchups import Arm
from ludoteca.games.oratorio.lab.report.rounds import ladder_from, settle
from ludoteca.games.oratorio.lab.report.trials import ADDS, EDGE, BaseDecks, Results, Trial
from ludoteca.games.oratorio.lab.report.verdicts import questions_about
from ludoteca.games.oratorio.lab.report.version import Version
from ludoteca.lab.experiment_runner import ExperimentRunner
from ludoteca.lab.report.figures import Figure

# Shares of the games.
FIRST_ROUND: Final = 0.35
MOST_FOR_A_FIRST_ROUND: Final = 0.6
FOR_CHANGED_CARDS: Final = 0.25
MOST_FOR_AN_ARM: Final = 0.25
# For a study of nothing but changed cards.
FOR_COMPARING: Final = 0.85
# About 150 cards. More would each get too few games to tell anything, and take long to draw.
MOST_QUICK_ARMS: Final = 700


@dataclass(frozen=True)
class CardExperiment:
    """`left_out` are the cards that there were too few games for. `compared` has before and now."""

    trials: Sequence[Trial]
    left_out: Sequence[Card]
    results: Results
    # By card id, and then by question.
    answers: Mapping[str, Mapping[str, str]]
    compared: tuple[list[Figure], list[Figure]]


def experiment(
    experiments: ExperimentRunner,
    now: Version,
    before: Version | None,
    cards: Sequence[Card],
    changed: Collection[str],
    budget: int,
    is_quick: bool,
) -> CardExperiment:
    lap = 2 * len(now.decks)
    most_arms = int(MOST_FOR_A_FIRST_ROUND * budget / lap)
    if is_quick:
        most_arms = min(most_arms, MOST_QUICK_ARMS * (2 if before else 1))
    trials, formers, left_out = _trials(now, before, cards, changed, most_arms)
    measured = [trial for trial in trials if trial.bases]
    arms = {trial: [*trial.arms, *(formers[trial].arms if trial in formers else ())] for trial in measured}
    every_arm = dict.fromkeys(arm for some in arms.values() for arm in some)
    changed_arms = dict.fromkeys(arm for trial in measured if trial.card.id in changed for arm in arms[trial])

    share = FOR_COMPARING if formers and len(changed_arms) == len(every_arm) else FIRST_ROUND
    first = lap * max(1, int(share * budget / lap / max(1, len(every_arm))))
    ladder = ladder_from(first, int(MOST_FOR_AN_ARM * budget), lap)
    for_changed = FOR_CHANGED_CARDS * budget / max(1, len(changed_arms))
    first_of_changed = max((rung for rung in ladder if rung <= for_changed), default=first)
    results = Results()
    results.play(
        experiments, "Cards", dict.fromkeys(every_arm, first) | dict.fromkeys(changed_arms, first_of_changed)
    )

    # Sizes that no result has had a say in, so that the comparison needs no correction for looking again.
    compared: tuple[list[Figure], list[Figure]] = [], []
    for trial, former in formers.items():
        games = first_of_changed if trial.card.id in changed else first
        if bases := [base for base in trial.bases if base in former.bases]:
            for figures, one in zip(compared, (former, trial), strict=True):
                figures += [results.figure(one, measure, bases, games) for measure in (ADDS, EDGE)]
                figures.append(results.play_rate(one, bases, games))

    questions = {trial: questions_about(trial, len(measured) * len(ladder)) for trial in measured}
    settle(experiments, results, [one for some in questions.values() for one in some], ladder, budget)
    answers = {
        trial.card.id: {question.name: question.answer(results) for question in some}
        for trial, some in questions.items()
    }
    return CardExperiment(trials, left_out, results, answers, compared)


def _trials(
    now: Version, before: Version | None, cards: Sequence[Card], changed: Collection[str], most_arms: int
) -> tuple[list[Trial], dict[Trial, Trial], list[Card]]:
    """The trials, each one's counterpart in the other set, and the cards past `most_arms`.

    Changed cards are taken first, then those of the decks, then the sheet from its end, where new rows go.
    """
    held = {card_id for deck in now.decks.values() for card_id in deck}
    queue = sorted(cards, key=lambda card: (card.id not in changed, card.id not in held, -card.index))
    bases, old_bases = BaseDecks(now), before and BaseDecks(before)
    trials: list[Trial] = []
    formers: dict[Trial, Trial] = {}
    arms: set[Arm] = set()
    for card in queue:
        if len(arms) > most_arms:
            break
        trials.append(trial := bases.trial_of(card))
        arms.update(trial.arms)
        if before and old_bases and card.id in before.cards.by_id:
            formers[trial] = old_bases.trial_of(before.cards.by_id[card.id])
            arms.update(formers[trial].arms)
    return sorted(trials, key=lambda trial: trial.card.index), formers, queue[len(trials) :]
