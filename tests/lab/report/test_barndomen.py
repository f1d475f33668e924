import pytest

from ludoteca.games.barndomen import game as barndomen
from ludoteca.games.barndomen.engine.board import PLAY
from ludoteca.games.barndomen.lab.report import settings
from ludoteca.games.barndomen.lab.report.teams import GameSummary, SummarisedTeam, Team
from ludoteca.lab.experiment import deal_seed, seated
from ludoteca.lab.report.brief import Brief
from ludoteca.lab.simulation import Simulation
from tests.lab.report.sets import TEAM, TYPES, barndomen_report, child, figure, found, threat, write_set

pytestmark = pytest.mark.slow

# A pile long enough for a game to be decided early, of threats that often beat the team.
LONG = TEAM | {f"{kind}{number}": threat(kind, 7) for kind in TYPES for number in range(3)}


def game_of(folder, cards):
    return barndomen.load(write_set(folder / "set.csv", cards))


def test_an_unwinnable_threat_is_named_and_no_other(tmp_path):
    report = barndomen_report(
        tmp_path, TEAM | {"klimat0": threat("klimat", 40)}, games=150, quick=True, only=["threats"]
    )
    assert found(report.findings) - {("costly threat", "klimat0")} == {("unwinnable", "klimat0")}
    assert 0 < figure(report, "beats", "klimat1").estimate().high < 60


def test_a_bonus_is_worth_the_games_lost_without_it(tmp_path):
    cards = LONG | {"child-klimat": child("klimat", 7), "child-konflikt": child("konflikt", 0)}
    report = barndomen_report(
        tmp_path, cards, games=60, studied=["child-klimat", "Child-Konflikt"], only=["bonuses"]
    )
    assert figure(report, "bonus", "child-klimat").estimate().low > 0
    assert set(figure(report, "bonus", "child-konflikt").values) == {0}
    assert {one.subject for one in report.body.figures if one.measure == "bonus"} == {
        "child-klimat",
        "child-konflikt",
    }


def test_a_set_against_itself_on_other_seeds_has_no_changes(tmp_path):
    comparison = barndomen_report(tmp_path, TEAM, TEAM, against_seed=1, games=60, quick=True).comparison
    assert (comparison.edits, comparison.findings) == ([], [])
    assert sum(change.estimate.value != 0 for change in comparison.changes) > 10


def test_a_comparison_lists_the_changed_cards_and_finds_what_they_did(tmp_path):
    now = TEAM | {"klimat0": threat("klimat", 40), "soap": TEAM["soap"] | {"name_en": "Lather"}}
    comparison = barndomen_report(tmp_path, now, TEAM, games=60, quick=True, only=["threats"]).comparison
    assert [(edit.id, edit.in_words()) for edit in comparison.edits] == [("klimat0", "halsa: 5 → 40")]
    assert comparison.findings[0].headline.startswith("Klimat0 beats the team: up from")


def test_every_pass_that_can_still_win_is_tried(tmp_path):
    report = barndomen_report(tmp_path, TEAM, games=10, only=["hoarding"])
    habits = [one.subject for one in report.body.figures if one.measure == "habit"]
    assert habits == ["everything", "pass 1", "pass 2", "pass 3"]
    game = game_of(tmp_path, TEAM)
    wins = [sum(Team(game, "normal", 0, rounds).play(number)[0] for number in range(20)) for rounds in (3, 4)]
    assert wins[0] > wins[1] == 0


def test_the_habits_play_nothing_and_everything(tmp_path):
    game = game_of(tmp_path, TEAM)
    for team, spent in (
        (Team(game, "normal", 0, passes_through=1), 0),
        (Team(game, "normal", 0, plays_everything=True), 9),
    ):
        state, players = team.dealt(0)
        next(team.rounds(state, players))
        assert len(state.board.resource_discard) == spent


@pytest.mark.parametrize(("cheap_threats", "score"), [(False, 0), (True, 1)])
def test_a_story_tells_what_the_views_showed(tmp_path, cheap_threats, score):
    cheap = {f"{kind}0": threat(kind, 3) for kind in TYPES if cheap_threats}
    game, decided = game_of(tmp_path, LONG | cheap), set()
    for number in range(12):
        state, players = game.new(deal_seed(3, number)), seated(game, ["normal"] * 3, 3, number)
        left, first_hopeless, safe_in = None, None, {}
        while (seat := state.to_move) is not None:
            view = state.view(seat)
            left = view.threats_left if view.board.phase == PLAY else left
            state.play(players[seat].choose(view))
            if first_hopeless is None and state.may_agree_to_end():
                first_hopeless = left
            for one in state.view(None).board.children:
                if one.is_safe():
                    safe_in.setdefault(one.card, view.board.round)
        team = Team(game, "normal", 3)
        summary = GameSummary(*SummarisedTeam(team).play(number))
        assert [summary.score] == team.play(number) == state.scores()[:1]
        assert summary.left_when_decided == (left if first_hopeless is None else first_hopeless)
        assert summary.safe_in_round == [safe_in.get(card, 0) for card in summary.children]
        decided.add((summary.score, summary.left_when_decided > 0))
    assert (score, True) in decided


def test_a_child_counts_only_in_the_games_where_it_is_dealt(tmp_path):
    report = barndomen_report(
        tmp_path, TEAM | {"fourth": child("klimat")}, games=40, only=["bonuses"], quick=True
    )
    games = [one.estimate().games for one in report.body.figures if one.measure == "safe" and not one.context]
    assert (len(games), sum(games)) == (4, 3 * 40)


@pytest.mark.parametrize(("decisions", "games"), [(100, 800), (2700, 80)])
def test_a_quick_report_plays_fewer_games_where_they_are_long(decisions, games):
    assert Brief(quick=True).size(800, [decisions] * 5) == games


def test_the_win_rate_goes_by_set_bot_and_house_rule(tmp_path, monkeypatch):
    monkeypatch.setattr(settings, "SEARCHER", "hard:2")
    monkeypatch.setattr(settings, "FEWEST_SEARCHED", 0)
    report = barndomen_report(tmp_path, TEAM, games=10, only=["sets"], rules={"rotate": "on"})
    rates = {one.key[1:]: one.values for one in report.body.figures if one.measure == "win_rate_by"}
    assert {cards for cards, _ in rates} == {"", "gentle", "standard", "hard"}
    assert {setting for cards, setting in rates if not cards} == {
        *(f"{bot}, rotate" for bot in ("random", "easy", "normal", "hard:2")),
        *(f"normal, {rules}" for rules in ("no house rule", "refill", "refill and rotate")),
    }
    game = barndomen.load("hard", rules={"refill": True})
    assert sum(rates["hard", "normal, refill"]) == Simulation(game, ["normal"] * 3, 0).run(10).wins[0]
    assert sum(rates["", "random, rotate"]) < sum(rates["", "normal, rotate"])
