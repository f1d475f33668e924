from collections import Counter

import pytest

from ludoteca.core.errors import BadDeck
from ludoteca.core.rng import seeded
from ludoteca.games.oratorio.decks import problems
from ludoteca.games.oratorio.decks.facts import facts
from ludoteca.games.oratorio.lab.report.matchups import GameResult, Pairing
from ludoteca.games.oratorio.lab.report.trials import OWN_DECK, BaseDecks
from ludoteca.games.oratorio.lab.report.version import versions_of
from ludoteca.lab.experiment import deal_seed, seated
from ludoteca.lab.report.brief import Brief
from tests.games.oratorio.cards import animatore
from tests.lab.report.sets import (
    CLUB,
    DECK,
    GAMES,
    JACKPOT,
    SHORT,
    YAWN,
    figure,
    found,
    oratorio_report,
    write_deck,
    write_set,
)

pytestmark = pytest.mark.slow

RANKED = CLUB | {
    "jackpot": JACKPOT,
    "cook": animatore(cost="1 Ristoro"),
    "ristoro": {"kind": "materiale", "type": "ristoro"},
    **{f"boss{number}": animatore(carica="boss") for number in range(3)},
    **{f"chief{number}": animatore(carica="responsabile") for number in range(4)},
}
FULL_RANKS = (
    DECK
    | dict.fromkeys(GAMES, 2)
    | {"sportivo": 16, "boss0": 1, "boss1": 1, "chief0": 3, "chief1": 2, "chief2": 1}
)
FEW_LEADERS = dict.fromkeys(GAMES, 3) | {"leader0": 2, "leader1": 1, "sportivo": 35}


def version_of(folder, cards, deck, rules=SHORT):
    brief = Brief(write_set(folder / "set.csv", cards), [write_deck(folder / "host.txt", deck)], rules)
    return versions_of(brief)[0]


def test_an_overpowered_and_a_useless_card_are_named_and_no_others(tmp_path):
    report = oratorio_report(tmp_path, CLUB | {"jackpot": JACKPOT, "yawn": YAWN}, games=70, only=["cards"])
    assert found(report.findings) == {
        ("overpowered", "jackpot"),
        ("belongs in every deck", "jackpot"),
        ("dead", "yawn"),
    }
    assert report.body.verdicts["jackpot"]["life"] == "alive"
    assert report.body.verdicts["yawn"] == {"life": "dead", "place": "optional", "power": "not overpowered"}
    assert figure(report, "played", "yawn").estimate().value == 0
    assert figure(report, "played", "jackpot").estimate().low > 30
    assert (
        figure(report, "adds", "yawn").estimate().games > 5 * figure(report, "adds", "game0").estimate().games
    )


def test_few_games_leave_a_card_undecided_and_say_so(tmp_path):
    report = oratorio_report(tmp_path, CLUB | {"yawn": YAWN}, games=10, studied=["Yawn"])
    assert (report.findings, list(report.body.verdicts)) == ([], ["yawn"])
    assert report.body.verdicts["yawn"]["life"] == "undecided"
    assert any("not cleared" in remark for remark in report.remarks)


def test_a_set_against_itself_on_other_seeds_has_no_changes(tmp_path):
    decks = {"plain": DECK, "few": FEW_LEADERS}
    comparison = oratorio_report(tmp_path, CLUB, decks, against=CLUB, against_seed=1, games=12).comparison
    assert (comparison.edits, comparison.findings, comparison.is_paired) == ([], [], False)
    assert {change.after.subject for change in comparison.changes} > {"leader0", "game0", "plain"}
    assert sum(change.estimate.value != 0 for change in comparison.changes) > 10


def test_a_quick_comparison_studies_a_changed_card_that_no_deck_holds(tmp_path):
    before, now = CLUB | {"prize": YAWN}, dict(reversed((CLUB | {"prize": JACKPOT}).items()))
    report = oratorio_report(tmp_path, now, against=before, quick=True, games=30)
    (edit,) = report.comparison.edits
    assert (edit.id, edit.cells) == ("prize", {"effect": (YAWN["effect"], JACKPOT["effect"])})
    assert list(report.body.verdicts) == ["prize"]
    risen = {one.after.key for one in report.comparison.changes if one.is_found and one.estimate.value > 0}
    assert {("adds", "prize", ""), ("played", "prize", "")} <= risen
    assert found(report.comparison.findings) == {("change", "prize")}


def test_decks_that_the_other_set_cannot_play_are_refused(tmp_path):
    with pytest.raises(BadDeck, match=r"(?s)--against.*jackpot"):
        oratorio_report(tmp_path, RANKED, {"new": DECK | {"sportivo": 19, "jackpot": 1}}, against=CLUB)


def test_a_deck_that_cannot_attack_is_too_weak_from_either_seat(tmp_path):
    idle = {"leader0": 3, "ristoro": 47}
    report = oratorio_report(tmp_path, RANKED, {"plain": DECK, "idle": idle}, games=100, only=["decks"])
    assert found(report.findings) >= {
        ("strong deck", "plain"),
        ("weak deck", "idle"),
        ("lopsided", "plain, idle"),
        ("chiuso", "idle"),
    }
    assert ("chiuso", "plain") not in found(report.findings)
    wins, losses = (
        figure(report, "pairing", *pair).estimate() for pair in (("plain", "idle"), ("idle", "plain"))
    )
    assert wins.value + losses.value == pytest.approx(100)
    assert figure(report, "first_player").estimate().low < 50 < figure(report, "first_player").estimate().high
    chiuso = figure(report, "chiuso", "idle").estimate()
    assert chiuso.low < 100 * facts(idle, version_of(tmp_path, RANKED, idle).cards).chiuso < chiuso.high


def test_a_comeback_is_a_win_from_fifty_behind(tmp_path):
    version = version_of(tmp_path, RANKED, FULL_RANKS | {"sportivo": 13, "jackpot": 3}, {"bambini": "150"})
    pile = version.pile(version.decks["host"])
    pairing, told, seen = Pairing(version.game, (pile, pile), "normal", 5), [], []
    for number in range(30):
        state = version.game.deal_from([list(pile)] * 2, deal_seed(5, number))
        players, leads = seated(version.game, ["normal"] * 2, 5, number), []
        while (seat := state.to_move) is not None:
            state.play(players[seat].choose(state.view(seat)))
            leads.append(state.position.board.clubs[0].bambini - state.position.board.clubs[1].bambini)
        seen.append(min(leads) <= -50 if state.scores()[0] == 1 else max(leads) >= 50)
        told.append(GameResult(*pairing.play(number)).is_comeback)
    assert told == seen
    assert set(seen) == {True, False}


@pytest.mark.parametrize("deck", [FULL_RANKS, FEW_LEADERS], ids=["full ranks", "few leaders"])
def test_the_three_piles_differ_only_in_the_cards_places_and_stay_legal(tmp_path, deck):
    version = version_of(tmp_path, RANKED, deck)
    cards, bases = version.game.cards, BaseDecks(version)

    def deck_of(pile):
        return Counter(cards.cards[index].id for index in pile)

    trials = [trial for trial in map(bases.trial_of, version.cards.cards) if not trial.misfits]
    assert len(trials) >= len(RANKED) - 2
    for trial in trials:
        card, arms = trial.card, trial.bases["host"]
        for seed in range(8):
            with_it, blank, usual = (arm.swap.made_in(arm.base.pile, cards, seeded(seed)) for arm in arms)
            places = [place for place, index in enumerate(blank) if index == version.blank]
            assert len(places) == (2 if card.id.startswith("boss") else 3)
            assert {with_it[place] for place in places} == {card.index}
            assert card.index not in [usual[place] for place in places]
            for place in set(range(50)) - set(places):
                assert with_it[place] == blank[place] == usual[place] == arms.usual.base.pile[place]
            assert [problems(deck_of(pile), cards) for pile in (with_it, blank, usual)] == [[], [], []]


def test_cards_that_a_base_lacks_share_their_blank_and_usual_games(tmp_path):
    version = version_of(tmp_path, CLUB | {"jackpot": JACKPOT, "yawn": YAWN}, DECK)
    bases = BaseDecks(version)
    jackpot, yawn = (bases.trial_of(version.cards.by_id[key]).bases["host"] for key in ("jackpot", "yawn"))
    assert (jackpot.blank, jackpot.usual) == (yawn.blank, yawn.usual)


def test_a_card_that_no_base_can_pay_for_gets_a_deck_of_its_own_or_is_not_measured(tmp_path):
    cards = RANKED | {"singer": animatore(cost="1 Musicale"), "paper": YAWN | {"free_text_en": "Sing."}}
    report = oratorio_report(tmp_path, cards, games=10, studied=["cook", "singer"])
    assert figure(report, "adds", "cook", OWN_DECK).estimate().games > 10
    assert report.body.verdicts["cook"]["place"] == "optional"
    assert report.body.verdicts["singer"]["life"] == "not measured"
    assert report.unplayed == ["Paper"]


def test_hundreds_of_rows_take_no_more_games_and_the_newest_are_measured(tmp_path):
    cards = CLUB | {f"extra{number}": JACKPOT for number in range(200)}
    report = oratorio_report(tmp_path, cards, games=10, only=["cards"], quick=True)
    assert report.games <= 48 * 10
    assert report.body.verdicts["extra0"]["life"] == "not measured"
    assert "not measured" not in (report.body.verdicts[key]["life"] for key in ("extra199", "leader0"))


def test_a_set_of_one_animatore_and_one_materiale_gets_a_report_with_automatic_decks(tmp_path):
    cards = {key: CLUB[key] for key in ("leader0", "sportivo")}
    report = oratorio_report(tmp_path, cards, {}, games=10, rules={"bambini": "10"}, only=["cards"])
    assert report.body.verdicts["leader0"]["life"] == "not measured"
    assert figure(report, "adds", "sportivo", "auto-1").estimate().games > 0
