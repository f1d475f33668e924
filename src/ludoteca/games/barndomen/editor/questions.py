"""Whether a card is fair, and the words for the report and the tuner."""

import copy
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean, median_low
from types import MappingProxyType
from typing import Final

from ludoteca.core.text import Text
from ludoteca.editor.answers import Answer, Line, Tone, margin_of, whole
from ludoteca.editor.card_editor import not_on_screen
from ludoteca.editor.questions import BOT, Aim, LabQuestions, Measure, TimedGames
from ludoteca.games.barndomen.engine.board import HAND, SEATS
from ludoteca.games.barndomen.engine.cards import CardSet, Child, Resource, Threat
from ludoteca.games.barndomen.game import Barndomen
from ludoteca.games.barndomen.lab.report import bonuses, card_saving, outcomes, threats
from ludoteca.games.barndomen.lab.report.teams import GameSummary, SummarisedTeam, Team
from ludoteca.games.barndomen.set_checks import AnyCard
from ludoteca.lab.experiment import Row, deal_seed
from ludoteca.lab.experiment_runner import Plan
from ludoteca.lab.rates import Estimate
from ludoteca.lab.report.figures import Figure, Unit, gains
from ludoteca.lab.tuning.targets import team_targets
from ludoteca.sheets.rows import Sheet

# In points of win rate, against an ordinary card of its kind. A resource's value of 1 or 3 makes up to 17.
MOST_CHANGE: Final = {Threat: threats.COSTLY.value, Resource: 20, Child: 10}
# In percent of the times that a threat comes.
HARMLESS: Final = 2
WISHES: Final = {"standard": "wins=45-60", "gentle": "wins=75-90", "hard": "wins=15-30"}
LAP: Final = 50


class BarndomenQuestions(LabQuestions):
    findings = MappingProxyType(
        {
            outcomes.EASY.kind: Text("The set is too easy."),
            outcomes.HARD.kind: Text("The set is too hard."),
            outcomes.EARLY.kind: Text("Most games are decided early."),
            threats.UNWINNABLE.kind: Text("The threat {card} can hardly be eliminated."),
            threats.COSTLY.kind: Text("The threat {card} costs the team many games."),
            bonuses.USELESS.kind: Text("This child’s bonus is of next to no use: {card}."),
            bonuses.OVERPOWERED.kind: Text("This child’s bonus is too strong: {card}."),
            card_saving.PASSING_PAYS.kind: Text("It pays to play nothing in the first rounds."),
            card_saving.THRIFT_IS_IDLE.kind: Text("Saving cards makes no difference."),
        }
    )
    headlines = MappingProxyType(
        {"win_rate": Text("The team wins"), "decided_late": Text("Decided in the last five threats")}
    )
    measures = (
        Measure("beats", Text("How often each threat beats the team"), Text("The first time that it comes.")),
        Measure(
            "bonus",
            Text("What each bonus is worth"),
            Text("How many more games of 100 the team wins thanks to it."),
        ),
    )
    aims = MappingProxyType(
        {
            "standard": Text("Let the team win half its games"),
            "gentle": Text("Make the set easy"),
            "hard": Text("Make the set hard"),
        }
    )
    tuning_games = 3_000

    def fairness(self, sheet: Sheet, card: str, games: TimedGames) -> Answer:
        """The same deals are played with the card, and with an ordinary one of its kind in its place."""
        game = Barndomen(sheet)
        tried = card_in(game.cards, card)
        deals = {is_it: _Deals(game, card, is_it) for is_it in (True, False)}
        rows: dict[bool, list[Row]] = {}

        def play(count: int) -> None:
            rows.update(games.experiments.run("", {key: Plan(each, count) for key, each in deals.items()}))

        games.fill(play, LAP)
        with_it, ordinary = ([row[0] for row in rows[is_it]] for is_it in (True, False))
        gain = Figure("", "", Unit.POINTS, gains(ordinary, with_it)).estimate()
        wins = Text(
            "With this card the team wins {wins} games of 100, "
            "and with an ordinary card in its place {usual}.",
            wins=whole(100 * fmean(with_it)),
            usual=whole(100 * fmean(ordinary)),
        )
        margin = Text("The difference may be off by {margin} games either way.", margin=margin_of(gain))
        lines, verdict = [Line(wins), Line(margin)], _verdict(gain, MOST_CHANGE[type(tried)])
        if not outcomes.HARD.value <= 100 * fmean(ordinary) <= outcomes.EASY.value and verdict[1] == "fair":
            verdict = (
                Text("The bots cannot tell, since the set is too hard or too easy with any card here."),
                "open",
            )
        if isinstance(tried, Threat) and (beats := _beats(game.cards.threats.index(tried), rows[True])):
            lines.append(
                Line(Text("How often it beats the team when it comes: {n} in 100.", n=whole(beats.value)))
            )
            if threats.UNWINNABLE.is_passed_by(beats):
                verdict = Text("It can hardly be eliminated."), "fault"
            elif beats.high < HARMLESS:
                verdict = Text("It is no threat at all."), "fault"
        if isinstance(tried, Child) and not tried.bonus_amount:
            lines.append(Line(Text("Its bonus is 0, and so of no use.")))
        return Answer(*verdict, lines)

    def aim(self, sheet: Sheet, name: str) -> Aim:
        game = Barndomen(sheet)
        return Aim(game, team_targets([WISHES[name]], BOT, game.seats), [Text("The team wins")])


def card_in(cards: CardSet, card_id: str) -> AnyCard:
    every: list[AnyCard] = [*cards.children, *cards.threats, *cards.resources]
    if (found := next((card for card in every if card.face.id == card_id), None)) is None:
        raise not_on_screen()
    return found


@dataclass(frozen=True)
class _Deals:
    """Games with the card as it is, or made ordinary. For a child, only those where it is dealt."""

    game: Barndomen
    card: str
    is_as_it_is: bool
    effort = 1

    def play(self, number: int) -> Row:
        cards = self.game.cards
        tried, seed = card_in(cards, self.card), 0
        while isinstance(tried, Child) and not self._deals(cards.children.index(tried), seed, number):
            seed += 1
        if self.is_as_it_is:
            team = Team(self.game, BOT, seed)
            return (SummarisedTeam(team) if isinstance(tried, Threat) else team).play(number)
        game = copy.copy(self.game)
        game.cards = _with_ordinary(cards, tried)
        return Team(game, BOT, seed).play(number)

    def _deals(self, child: int, seed: int, number: int) -> bool:
        return any(each.card == child for each in self.game.new(deal_seed(seed, number)).board.children)


def _with_ordinary(cards: CardSet, tried: AnyCard) -> CardSet:
    """It keeps its category or type, and gets the middle numbers of the other cards of its kind."""
    resources, hazards, children = list(cards.resources), list(cards.threats), list(cards.children)
    if isinstance(tried, Resource):
        peers = [card for card in resources if card is not tried] or resources
        # A small set must still have enough cards to deal.
        fewest = SEATS * HAND - sum(card.copies for card in resources if card is not tried)
        copies, value = median_low(card.copies for card in peers), median_low(card.value for card in peers)
        resources[resources.index(tried)] = Resource(tried.face, max(fewest, copies), tried.category, value)
    elif isinstance(tried, Threat):
        others = [card for card in hazards if card is not tried] or hazards
        needs = others[threats.most_ordinary(others)].needs
        hazards[hazards.index(tried)] = Threat(tried.face, tried.copies, tried.type, needs)
    else:
        mates = sorted((card for card in children if card is not tried), key=lambda card: sum(card.needs))
        usual, bonus = mates[len(mates) // 2].needs, median_low(card.bonus_amount for card in mates)
        # With as many needs as the others, its own mix of them is as ordinary as any.
        needs = tried.needs if sum(tried.needs) == sum(usual) else usual
        children[children.index(tried)] = Child(tried.face, needs, tried.bonus_category, bonus)
    return CardSet(resources, hazards, children)


def _beats(threat: int, rows: Sequence[Row]) -> Estimate | None:
    summaries = [GameSummary(*row) for row in rows]
    met = [
        threat in one.threats_lost_to
        for one in summaries
        if threat in one.threats_beaten + one.threats_lost_to
    ]
    return Figure("", "", Unit.PERCENT, met).estimate() if met else None


def _verdict(gain: Estimate, most: float) -> tuple[Text, Tone]:
    if gain.low > most:
        return Text("It makes the game too easy."), "fault"
    if gain.high < -most:
        return Text("It makes the game too hard."), "fault"
    if abs(gain.value) > most:
        return (
            Text("It may make the game too easy.")
            if gain.value > 0
            else Text("It may make the game too hard.")
        ), "open"
    if -most < gain.low and gain.high < most:
        return Text("It is fair."), "fair"
    return Text("It looks fair, but that is not certain."), "open"
