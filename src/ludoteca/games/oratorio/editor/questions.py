"""Whether a card is fair, and the words for the report and the tuner."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Final

from ludoteca.core.errors import BadSetting
from ludoteca.core.text import Text
from ludoteca.editor.answers import Answer, Line, Tone, margin_of, whole
from ludoteca.editor.questions import BOT, Aim, LabQuestions, Measure, TimedGames
from ludoteca.games.oratorio.card_sheet import VOCABULARY, card_set
from ludoteca.games.oratorio.decks.offers import ready_words
from ludoteca.games.oratorio.decks.sources import usual_rivals
from ludoteca.games.oratorio.editor.try_out import card_in, deck_around
from ludoteca.games.oratorio.game import Oratorio
from ludoteca.games.oratorio.lab.report import decks, mirrors, verdicts
from ludoteca.games.oratorio.lab.report.trials import ADDS, EDGE, BaseDecks, Results
from ludoteca.games.oratorio.lab.report.version import version_against
from ludoteca.games.oratorio.terms import KINDS
from ludoteca.lab.rates import Estimate
from ludoteca.lab.tuning.targets import duel_targets
from ludoteca.sheets.rows import Sheet

# Several, so that no one deck's quirks decide.
DECKS_AROUND_A_CARD: Final = 3
# Edges, in points of win rate a copy. A deck that suits a card flatters it, so the report's limit is lower.
TOO_STRONG: Final = 6
WEAK: Final = -2
MOST_LENGTHENING: Final = 1.2


class OratorioQuestions(LabQuestions):
    findings = MappingProxyType(
        {
            verdicts.OVERPOWERED.kind: Text("The card {card} is too strong."),
            verdicts.STAPLE.kind: Text("Every deck is better with the card {card}."),
            verdicts.DEAD.kind: Text("The card {card} helps no deck."),
            verdicts.USELESS.kind: Text("The card {card} is of next to no use."),
            decks.STRONG.kind: Text("The deck {deck} is too strong."),
            decks.WEAK.kind: Text("The deck {deck} is too weak."),
            decks.LOPSIDED.kind: Text("The first of these decks beats the second too often: {deck}."),
            decks.FIRST.kind: Text("Whoever starts wins too often."),
            decks.SECOND.kind: Text("Whoever starts loses too often."),
            decks.STALLS.kind: Text("Too many games end with no club closing."),
            decks.NO_WAY_BACK.kind: Text("Whoever falls behind seldom catches up."),
            decks.CHIUSO.kind: Text("The deck {deck} often opens with no Animatore."),
            mirrors.MASHING.kind: Text("With the deck {deck}, playing at random wins too often."),
            mirrors.OPEN_GATE.kind: Text("With the deck {deck}, it pays to keep the Animatori in hand."),
        }
    )
    headlines = MappingProxyType(
        {
            "first_player": Text("Whoever starts wins"),
            "comebacks": Text("The winner was once far behind"),
            "chiuso": Text("Someone opens with no Animatore"),
        }
    )
    measures = (
        Measure(
            "deck", Text("How often each deck wins"), Text("Against the other decks. From 45 to 55 is even.")
        ),
        Measure(
            EDGE,
            Text("How strong each card is"),
            Text(
                "How many more games of 100 a deck wins for each copy, in place of an ordinary card. "
                "Over 4 is too strong."
            ),
        ),
    )
    aims = MappingProxyType({"even": Text("Make the decks even")})
    tuning_games = 800
    plain_kinds = ("materiale",)

    def fairness(self, sheet: Sheet, card: str, games: TimedGames) -> Answer:
        version = version_against(sheet, _next_to_nothing(sheet, card), BOT)
        tried, seeds = card_in(version.cards, card), range(DECKS_AROUND_A_CARD)
        # A deck that counts on the card for its draws would flatter it. Only a cost must be planned for.
        around = {str(seed): deck_around(tried, version.cards, seed, bool(tried.cost)) for seed in seeds}
        trial, results = BaseDecks(version).trial_in(tried, around), Results()
        if not trial.bases:
            raise BadSetting(
                Text("No deck can use this card. See that the set has the Materiali for its cost.")
            )
        games.fill(
            lambda count: results.play(games.experiments, "", dict.fromkeys(trial.arms, count)),
            lap=2 * len(version.decks),
            parts=len(trial.bases),
        )
        adds, edge = (results.figure(trial, measure, trial.bases).estimate() for measure in (ADDS, EDGE))
        with_it, blank, usual = zip(*trial.bases.values(), strict=True)
        copies = max(arms.with_it.swap.copies for arms in trial.bases.values())
        wins = Text(
            "A deck with {copies} of this card wins {wins} games of 100. With ordinary cards in their place "
            "it wins {usual}, and with cards that do next to nothing {blank}.",
            copies=copies,
            wins=whole(100 * results.win_rate(with_it)),
            usual=whole(100 * results.win_rate(usual)),
            blank=whole(100 * results.win_rate(blank)),
        )
        margin = Text(
            "The difference may be off by {margin} games either way.", margin=margin_of(edge, copies)
        )
        played = results.play_rate(trial, trial.bases).estimate().value
        used = Text("The bots played the card in {n} games of 100.", n=whole(played))
        lines, verdict = [Line(wins), Line(margin), Line(used)], _verdict(adds, edge)
        turns, usual_turns = results.median_turns(with_it), results.median_turns(usual)
        if turns > MOST_LENGTHENING * usual_turns:
            lines.append(
                Line(
                    Text(
                        "A game lasts {turns} turns with it, and {usual} without.",
                        turns=whole(turns),
                        usual=whole(usual_turns),
                    )
                )
            )
            if edge.low <= TOO_STRONG:
                verdict = Text("It makes games drag on."), "fault"
        return Answer(*verdict, lines)

    def aim(self, sheet: Sheet, name: str) -> Aim:
        cards = card_set(sheet)
        rivals = usual_rivals(cards)
        targets = duel_targets([f"decks={decks.WEAK.value}-{decks.STRONG.value}"], BOT, rivals)
        game = Oratorio(cards, list(rivals.values())[:2], None)
        return Aim(game, targets, [ready_words(key, cards)[0] for key in rivals])

    def deck_names(self, sheet: Sheet) -> Mapping[str, object]:
        cards = card_set(sheet)
        return {key: ready_words(key, cards)[0] for key in usual_rivals(cards)}


def _next_to_nothing(sheet: Sheet, card: str) -> dict[str, str]:
    """A card of the same kind that can be played, and does all but nothing.

    The report's blank clogs the hand, so that against it even a useless card would gain.
    """
    cells = next((row.cells for row in sheet.rows if row.text("id") == card), {})
    kept = {
        column: cells[column] for column in ("kind", "type", "carica", "ruolo", "cost") if column in cells
    }
    kind = VOCABULARY.term(kept.get("kind", ""), KINDS)
    if kind == "animatore":
        return kept | {"bs": "10", "damage": "0", "attack_en": "Blank", "effect": ""}
    kept.pop("cost", "")
    return kept | {"effect": "on entry: " * (kind == "luogo") + "damage an enemy 1"}


def _verdict(adds: Estimate, edge: Estimate) -> tuple[Text, Tone]:
    if edge.low > TOO_STRONG:
        return Text("It is too strong."), "fault"
    if verdicts.USELESS.is_passed_by(adds):
        return Text("It is of next to no use."), "fault"
    if edge.value > verdicts.OVERPOWERED.value:
        return Text("It is strong, and perhaps too strong."), "open"
    if adds.value < verdicts.USELESS.value:
        return Text("It may be too weak."), "open"
    if edge.value < WEAK:
        return Text("It is of some use, but weaker than most cards."), "open"
    if edge.high < TOO_STRONG and adds.low > 0:
        return Text("It is fair."), "fair"
    return Text("It looks fair, but that is not certain."), "open"
