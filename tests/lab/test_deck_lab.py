import itertools
from collections import Counter

import pytest

from ludoteca import BadDeck, BadSetting
from ludoteca.games.oratorio.decks.facts import facts, pile_of
from ludoteca.games.oratorio.decks.rules import problems
from ludoteca.games.oratorio.decks.sources import ready_decks
from ludoteca.games.oratorio.game import Oratorio
from ludoteca.games.oratorio.lab.deck_changes import Change, DeckChanges, pile_with
from ludoteca.games.oratorio.lab.deck_games import BATCH, _Field
from ludoteca.games.oratorio.lab.improve import improve
from ludoteca.lab.runner import Runner
from ludoteca.lab.trial import try_deck
from tests.games.oratorio.cards import BASIC, animatore, rows_of
from tests.games.oratorio.random_games import REAL, set_of

READY = ready_decks(REAL)
FIGHTER = animatore(bs=60, damage=60)
SPARRING = set_of(
    rows_of(
        dict.fromkeys(("ada", "bea", "cia", "dea"), FIGHTER)
        | {"junk": animatore("on entry: lose 200 Bambini", bs=60, damage=60), "ball": BASIC["sportivo"]}
    )
)
SOUND = {"ada": 3, "bea": 3, "cia": 3, "ball": 41}
WITH_JUNK = {"ada": 3, "bea": 3, "junk": 3, "ball": 41}


class Stop(Exception):
    pass


def test_a_trial_counts_each_rival_apart():
    feeble = {"giorgio": 1, "musicale": 49}
    trial = try_deck(REAL, READY["musica"], {"feeble": feeble, "twin": READY["musica"]}, 12, 1, Runner())
    easy, even = trial.by_rival.values()
    assert (easy.games, easy.rate, trial.overall.games) == (12, 1, 24)
    assert even.low < 0.5 < even.high
    assert trial.overall.rate == pytest.approx((easy.rate + even.rate) / 2)


def test_a_draw_is_half_a_win():
    idle = {"giorgio": 1, "musicale": 49}
    assert try_deck(REAL, idle, {"idle": idle}, 4, 1, Runner()).overall.rate == 0.5


def test_a_deck_takes_each_seat_equally_often_against_each_rival(monkeypatch):
    seatings, deal_from = Counter(), Oratorio.deal_from

    def watched(game, piles, seed):
        seatings[tuple(map(tuple, piles))] += 1
        return deal_from(game, piles, seed)

    monkeypatch.setattr(Oratorio, "deal_from", watched)
    try_deck(REAL, READY["tornei"], {name: READY[name] for name in ("musica", "merenda")}, 4, 1, Runner())
    assert list(seatings.values()) == [2] * 4


def test_the_number_of_workers_changes_neither_a_trial_nor_advice():
    def results(runner):
        arguments = SPARRING, WITH_JUNK, {"sound": SOUND}
        return try_deck(*arguments, 40, 5, runner), improve(*arguments, 5, runner, games=100)

    with Runner(2) as workers:
        assert results(workers) == results(Runner())


def test_progress_counts_up_to_the_plan_and_an_exception_from_it_cancels():
    reports = []
    try_deck(SPARRING, SOUND, {"a": SOUND}, BATCH + 1, 1, Runner(), lambda *report: reports.append(report))
    assert reports == [(done, BATCH + 1) for done in (0, BATCH, BATCH + 1)]

    def stop(done, planned):
        if done:
            raise Stop

    with pytest.raises(Stop), Runner(1, background=True) as runner:
        try_deck(SPARRING, SOUND, {"a": SOUND}, 10**9, 1, runner, stop)
    with pytest.raises(Stop):
        improve(SPARRING, SOUND, {"a": SOUND}, 1, Runner(), stop)


def test_bad_requests_are_refused_before_any_game():
    with pytest.raises(BadSetting, match="at least one deck"):
        try_deck(SPARRING, SOUND, {}, 1, 1, Runner())
    with pytest.raises(BadDeck, match="short is not legal"):
        try_deck(SPARRING, SOUND, {"short": {"ada": 1}}, 1, 1, Runner())
    with pytest.raises(BadSetting, match="at least 100"):
        improve(SPARRING, SOUND, {"a": SOUND}, 1, Runner(), games=99)


def test_a_swap_leaves_the_rest_of_the_deal_alone():
    game, pile = Oratorio(SPARRING, [WITH_JUNK, SOUND], None), pile_of(WITH_JUNK, SPARRING)
    junk, cia = SPARRING.by_id["junk"], SPARRING.by_id["cia"]

    def dealt(pile):
        holding = game.deal_from([pile, pile], 3).position.players[0]
        return [SPARRING.of(piece).id for piece in holding.deck]

    swapped = dealt(pile_with(pile, [Change(junk, cia, 3)]))
    assert swapped == ["cia" if card_id == "junk" else card_id for card_id in dealt(pile)]


def test_every_change_that_is_tried_leaves_the_deck_legal_and_able_to_pay():
    experiments = DeckChanges(REAL, READY["musica"])
    decks = [experiments.deck_with([change]) for change in experiments.possible_changes()]
    assert len(decks) > 200
    assert [deck for deck in decks if problems(deck, REAL) or facts(deck, REAL).unpayable] == []


def test_changes_that_together_pass_a_limit_do_not_go_together():
    experiments, card = DeckChanges(REAL, {"sara": 3, "leo": 3, "omar": 3, "sportivo": 41}), REAL.by_id
    first = Change(card["sara"], card["don-paolo"], 2)
    assert not experiments.goes_with(Change(card["leo"], card["campionessa-gaia"], 1), [first])
    assert not experiments.goes_with(Change(card["sara"], card["luca"], 1), [first])
    assert experiments.goes_with(Change(card["leo"], card["luca"], 3), [first])


@pytest.mark.slow
def test_planted_junk_is_swapped_out_for_a_gain_that_other_games_confirm(monkeypatch):
    played, score = [], _Field._score
    monkeypatch.setattr(_Field, "_score", lambda *game: played.append(game[2]) or score(*game))
    rivals, reports = {"sound": SOUND}, []
    advice = improve(SPARRING, WITH_JUNK, rivals, 1, Runner(), lambda *report: reports.append(report), 600)
    assert reports[-1] == (advice.games, advice.games) == (len(played), len(played))
    assert advice.games <= 600

    best = advice.swaps[0]
    assert (best.out, best.count, best.gain.low > 0) == ("junk", 3, True)
    # The search played each deal once, and the measurements each of theirs with every deck.
    searched = [number for number, times in Counter(played).items() if times == 1]
    assert len(searched) + best.gain.games + advice.together.games == len(set(played))

    before, after = (
        try_deck(SPARRING, deck, rivals, 150, 2, Runner()).overall for deck in (WITH_JUNK, advice.deck)
    )
    assert after.low > before.high
    assert advice.together.low < after.rate - before.rate < advice.together.high
    for size in range(1, len(advice.swaps) + 1):
        for swaps in itertools.combinations(advice.swaps, size):
            deck = Counter(WITH_JUNK)
            for swap in swaps:
                deck.update({swap.out: -swap.count, swap.into: swap.count})
            assert problems(deck, SPARRING) == []


def test_where_all_cards_are_alike_no_swap_is_proposed():
    cards = set_of(rows_of({f"twin-{number}": FIGHTER for number in range(20)}))
    deck = {f"twin-{number}": 3 for number in range(16)} | {"twin-16": 2}
    advice = improve(cards, deck, {"itself": deck}, 1, Runner(), games=200)
    assert (advice.swaps, advice.together, advice.deck) == ([], None, deck)
    assert advice.before.low < 0.5 < advice.before.high


def test_a_deck_with_nothing_to_swap_in_is_only_measured():
    cards = set_of(rows_of({"ada": FIGHTER, "ball": BASIC["sportivo"]}))
    deck = {"ada": 3, "ball": 47}
    advice = improve(cards, deck, {"itself": deck}, 1, Runner(), games=100)
    assert (advice.swaps, advice.games) == ([], advice.before.games)
