"""What holds at every decision of seeded random games."""

import pickle
import random
from collections import Counter

import pytest

import ludoteca
from ludoteca import IllegalMove, Match
from ludoteca.core.record import parse_record, record_text
from ludoteca.core.registry import restore
from ludoteca.core.rng import seeded
from ludoteca.core.text import LANGUAGES
from ludoteca.encodings import Encoding
from ludoteca.games.oratorio.decks import problems
from ludoteca.games.oratorio.decks.auto import build_deck
from ludoteca.games.oratorio.engine import materiali
from ludoteca.games.oratorio.engine.cards import EMPTY, GIOCO, piece_of
from ludoteca.games.oratorio.engine.seen_cards import HAND, piece_in, places_of
from ludoteca.games.oratorio.engine.state import OratorioState
from ludoteca.games.oratorio.game import Oratorio
from ludoteca.games.oratorio.preview import previews
from ludoteca.games.oratorio.text.lasting_text import sign
from ludoteca.games.oratorio.text.narrator import Narrator
from ludoteca.locale import translator
from tests.games.oratorio.cards import gioco
from tests.games.oratorio.positions import ids, position
from tests.games.oratorio.random_games import (
    WILD_SETS,
    decks_in,
    eager_move,
    positions,
    random_deck,
    random_game,
)


def are_true(sightings, holding):
    """Whether each sighting can be matched with a piece of its own, in one of its places."""

    def matches(rest, real):
        fitting = {(piece_in(rest[0]), place) for place in places_of(rest[0])} & set(real) if rest else ()
        return not rest or any(matches(rest[1:], real - Counter([one])) for one in fitting)

    real = [(piece, HAND) for piece in holding.hand] + [
        (piece, slot) for slot, piece in enumerate(holding.laid)
    ]
    return matches(sightings, Counter(real))


@pytest.mark.parametrize("seed", range(3 * WILD_SETS))
@pytest.mark.slow
def test_no_card_appears_or_vanishes_no_limit_is_passed_and_the_game_ends(seed):
    game = random_game(seed)
    for state in positions(game, seed):
        board = state.position.board
        assert decks_in(state) == game.decks
        assert bool(state.legal_moves()) == (state.to_move is not None)
        assert len(set(state.legal_moves())) == len(state.legal_moves())
        assert board.turn <= 200 and board.chain_steps <= 100 and len(board.statuses) <= 40
        assert board.stocked <= 2 or game.cards.is_extended
        for club, holding in zip(board.clubs, state.position.players, strict=True):
            assert len(holding.hand) <= 12 and club.bambini >= (state.to_move is not None)
            assert all(0 < one.bs <= board.full_bs(one) for one in club.in_play())
            assert club.ready + club.turned == sum(
                materiali.one(game.cards.of(p).type) for p in club.magazzino
            )
            assert [gioco is None for gioco in club.giochi] == [piece == EMPTY for piece in holding.laid]
            assert are_true(holding.seen, holding) and are_true(holding.seen_by_all, holding)
    assert state.ending in ("closed", "stallo", "turn_limit") and sum(state.scores()) == 1


@pytest.mark.parametrize("seed", range(3))
def test_a_glance_holds_just_what_a_view_does_and_a_club_sums_up_its_cards(seed):
    def facts(view):
        known = [(one.hand, one.deck, one.laid, one.seen, one.seen_by_all) for one in view.known]
        return view.seat, view.legal_moves(), view.hand_sizes, view.deck_sizes, known, view.tops

    game = random_game(seed)
    for state in positions(game, seed):
        if state.to_move is not None:
            assert facts(state.glance()) == facts(state.view(state.to_move))
            assert state.glance().board is state.position.board
        for club in state.view(None).board.clubs:
            triggers = subjects = 0
            for piece in {*club.luoghi, *(one.piece for one in club.in_play())} - {EMPTY}:
                triggers |= game.cards.of(piece).triggers
                subjects |= game.cards.of(piece).subjects
            assert (club.triggers, club.subjects) == (triggers, subjects)
            assert club.taken_slots == sum(1 << one.slot() for one in club.in_play())


@pytest.mark.parametrize("seed", range(9))
def test_a_record_of_random_decks_replays_to_the_same_state(seed):
    match, rng = Match(random_game(seed), seed), random.Random(seed)
    while match.state.to_move is not None:
        match.act(match.state.to_move, "move", match.state.notation(eager_move(match.state, rng)))
    replayed = parse_record(record_text(match), restore).match.state
    assert [replayed.view(seat) for seat in (0, 1)] == [match.state.view(seat) for seat in (0, 1)]


@pytest.mark.parametrize("seed", range(6))
def test_every_move_that_is_not_legal_is_refused_with_a_reason(seed):
    game, rng = random_game(seed), random.Random(seed)
    for state in positions(game, seed):
        held = [] if state.to_move is None else state.position.players[state.to_move].hand
        tries = [*rng.sample(range(44), 6), *(44 + 4 * (piece >> 1) + rng.randrange(3) for piece in held)]
        tries += rng.sample(range(game.cards.first_extra_move, game.move_count), 4 * game.cards.is_extended)
        before = state.checksum()
        for move in set(tries) - set(state.legal_moves()):
            with pytest.raises(IllegalMove, match=r"\w"):
                state.play(move)
        assert state.checksum() == before


@pytest.mark.parametrize("seed", range(12))
def test_a_sample_fits_its_view_holds_legal_decks_and_can_be_played_on(seed):
    game, rng = random_game(seed), random.Random(seed)
    for number, state in enumerate(positions(game, seed)):
        if number > 150 or (state.position.board.asking == 0 and number % 4):
            continue
        seat = rng.choice([0, 1, None])
        view = state.view(seat)
        sample = game.sample(view, number)
        assert sample.view(seat) == view
        assert all(are_true(holding.seen, holding) for holding in sample.position.players)
        if seat is not None:
            assert decks_in(sample)[seat] == game.decks[seat]
            assert problems(decks_in(sample)[1 - seat], game.cards) == []
        for _ in range(12):
            if sample.to_move is not None:
                sample.play(eager_move(sample, rng))


def with_other_secrets(state, seat, rng):
    """The same game, but with all that `seat` cannot know made different: not by `sample`, but by hand."""
    duel = state.position.copy()
    cards, other = duel.board.cards, duel.players[1 - seat]
    seen = Counter(map(piece_in, other.seen))

    def replaced(piece, pool):
        if piece == EMPTY or seen[piece] > 0:
            seen[piece] -= 1
            return piece
        return piece_of(rng.choice(pool), 1 - seat)

    every_card = range(len(cards.cards))
    other.hand = sorted(replaced(piece, every_card) for piece in other.hand)
    other.laid = [replaced(piece, cards.by_kind[GIOCO]) for piece in other.laid]
    unknown = len(other.deck) - duel.board.clubs[1 - seat].top_known_to_rival
    other.deck[:unknown] = [piece_of(rng.choice(every_card), 1 - seat) for _ in range(unknown)]
    own = duel.players[seat].deck
    unknown = len(own) - duel.board.clubs[seat].top_known
    own[:unknown] = rng.sample(own[:unknown], unknown)
    duel.rng = seeded(rng.getrandbits(64))
    return OratorioState(duel)


@pytest.mark.parametrize("seed", range(9))
@pytest.mark.slow
def test_what_a_seat_cannot_know_changes_neither_its_view_nor_a_bots_move_nor_a_sample(seed):
    game, rng = random_game(seed), random.Random(seed)
    other_game = Oratorio(game.cards, [random_deck(game.cards, rng) for _ in range(2)], game.rules)
    for number, state in enumerate(positions(game, seed)):
        seat = number % 2
        if number > 250:
            break
        view, twin = state.view(seat), with_other_secrets(state, seat, rng).view(seat)
        assert twin.to_dict() == view.to_dict()
        assert other_game.sample(twin, 1).checksum() == game.sample(view, 1).checksum()
        for level in ("random", "easy", "normal") if seat == state.to_move else ():
            assert ludoteca.bot(level, other_game, 1).choose(twin) == ludoteca.bot(level, game, 1).choose(
                view
            )


@pytest.mark.parametrize("seed", range(9))
def test_no_event_names_a_card_that_its_reader_cannot_see_or_has_not_seen(seed):
    game = random_game(seed)
    for state in positions(game, seed):
        for event in state.take_events():
            if event.kind in ("drew", "found", "laid"):
                assert not {"card", "cards"} & {*event.seen_by(1 - event.seat), *event.seen_by(None)}
            if event.kind == "stole_card":
                assert "card" not in event.seen_by(None)
            if event.kind == "moved" and event.secrets:
                assert event.facts["to"] != "scarti" and "card" not in event.seen_by(None)


@pytest.mark.parametrize("seed", range(2, 3 * WILD_SETS, 3))
@pytest.mark.slow
def test_a_wild_game_can_be_told_encoded_foreseen_sampled_pickled_and_undone(seed):
    game, _ = random_game(seed), translator(LANGUAGES[seed // 3 % 3])
    narrator, encoding = Narrator(game, ["A", "B"], _), Encoding(game)
    assert problems(build_deck(game.cards, seed=seed), game.cards) == []
    before = None
    for number, state in zip(range(200), positions(game, seed), strict=False):
        events = state.take_events()
        assert all(
            narrator.tell(event.seen_by(seat))
            for event in events
            if "idle" not in event.notes
            for seat in (0, None)
        )
        assert decks_in(state) == game.decks
        if before is not None and game.may_take_back(before, events, state):
            assert nothing_was_learnt(before, state)
        if state.to_move is None:
            break
        before, view = state.copy(), state.view(state.to_move)
        assert narrator.question(view)
        for move in view.legal_moves():
            assert narrator.move_label(view, move) and state.parse(state.notation(move)) == move
        if number % 8 == 0:
            assert encoding.observe(game.sample(view, 0).view(view.seat)) == encoding.observe(view)
            assert all(low <= high for low, high in previews(view).values())
            for club in view.to_dict()["seats"]:
                for holder in filter(None, [club, *club["animatori"]]):
                    assert all(
                        sign(one, game.cards, state.turn, holder is not club, _).text
                        for one in holder["lasting"]
                    )
        if number % 50 == 0:
            assert pickle.loads(pickle.dumps(state)).view(0) == state.view(0)


def nothing_was_learnt(before, after):
    """Of a hidden card, or of the luck to come."""
    seat = before.to_move
    was, now = before.view(seat), after.view(seat)
    open_cards = {
        *(one.piece for one in was.board.clubs[1 - seat].in_play()),
        *was.board.clubs[1 - seat].luoghi,
    }
    open_cards |= {
        *was.board.clubs[1 - seat].magazzino,
        *was.board.clubs[0].scarti,
        *was.board.clubs[1].scarti,
    }
    newly_seen = Counter(now.known[1 - seat].seen) - Counter(was.known[1 - seat].seen)
    own = {*was.known[seat].hand, *was.known[seat].laid, *was.tops[seat], *was.known[seat].deck}
    return (
        {piece_in(one) for one in newly_seen} <= open_cards | own
        and set(now.tops[1 - seat]) <= {*was.tops[1 - seat]} | open_cards | own
        and len(now.known[seat].deck) >= len(was.known[seat].deck)
        and before.position.rng.words() == after.position.rng.words()
    )


def test_two_different_giochi_look_the_same_to_the_opponent():
    duels = [position(hand=card).play(f"lay {card}") for card in ("quiz", "trap")]
    assert len({repr([event.seen_by(1) for event in duel.events]) for duel in duels}) == 1
    assert duels[0].state.view(1) == duels[1].state.view(1)


def test_a_card_seen_going_into_the_other_hand_is_remembered_until_it_may_have_been_laid():
    duel = position("it", hand="match", their_hand="quiz", it=gioco("steal 1 card")).play("activate 1")

    def remembered():
        side = duel.state.view(1).to_dict()["seats"][0]
        return ids(side["seen_in_hand"]), ids(side["seen_in_hand_or_laid"])

    def sampled_hands():
        samples = (duel.game.sample(duel.state.view(1), seed) for seed in range(20))
        return [
            any(card["id"] == "quiz" and card["owner"] == 1 for card in one.view(0).to_dict()["hand"])
            for one in samples
        ]

    assert remembered() == (["quiz"], []) and all(sampled_hands())
    duel.play("lay match")
    assert remembered() == ([], ["quiz"]) and set(sampled_hands()) == {True, False}
    duel.end_turns(2).to_afternoon().play("activate 1")
    assert remembered() == (["quiz"], [])


def sampled(duel, seat, secret):
    """What the samples of `seat` make of one of seat 0's secrets."""
    views = (duel.game.sample(duel.state.view(seat), seed).view(0).to_dict() for seed in range(60))
    return {secret(view) for view in views}


def first_gioco(view):
    return view["seats"][0]["giochi"][0]["card"]["id"]


@pytest.mark.parametrize("seat", [1, None])
def test_a_card_taken_openly_is_placed_as_exactly_as_the_open_facts_allow(seat):
    duel = position("it quiz", scarti="match", it=gioco("recover 1 Gioco")).play("activate 1", "choose match")
    assert sampled(duel, seat, lambda view: tuple(ids(view["hand"]))) == {("match",)}
    duel.play("lay match", "activate 2")
    assert sampled(duel, seat, first_gioco) == {"match"}


def test_a_spectator_does_not_learn_which_card_was_stolen():
    views = set()
    for stolen in (0, 1):
        duel = position("it", hand="rain", scarti="match", it=gioco("recover 1 Gioco"))
        duel.play("activate 1", "choose match")
        duel.state.position.players[0].lose_to_thief(duel.state.position.players[0].hand[stolen])
        views.add(duel.state.view(None))
    assert len(views) == 1


def test_a_gioco_that_let_an_attack_pass_is_never_sampled_as_one_that_must_have_fired():
    duel = position("quiz", "helper").end_turns().to_afternoon()
    assert sampled(duel, 1, first_gioco) == {"quiz", "match", "trap", "bucket"}
    assert sampled(duel.play("attack 1 gate"), 1, first_gioco) == {"quiz", "match"}


def test_a_hand_that_has_not_been_played_from_is_sampled_with_its_animatore():
    duel = position(hand="helper sportivo", turn=1, phase="animatori")
    assert sampled(duel, 1, lambda view: any(card["kind"] == "animatore" for card in view["hand"])) == {True}


@pytest.mark.parametrize("seed", [2, 5, 8, 11, 14, 17])
@pytest.mark.parametrize("level", ["easy", "normal"])
@pytest.mark.slow
def test_the_bots_finish_games_with_any_cards(level, seed):
    game = random_game(seed)
    state, bot = game.new(seed, events=True), ludoteca.bot(level, game, seed)
    while state.to_move is not None:
        state.play(bot.choose(state.view(state.to_move)))
    assert "turn_cut" not in {event.kind for event in state.take_events()}
