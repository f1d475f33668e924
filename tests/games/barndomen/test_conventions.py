"""The five lines, checked against the cards themselves and with none of the bots' code."""

import functools
from collections import Counter
from pathlib import Path
from typing import NamedTuple

import pytest

import ludoteca
from benchmarks.partners import make_move
from benchmarks.simple_partners import Follower
from ludoteca.core.playing import play_move
from ludoteca.games.barndomen.text.conventions import LINES, LINES_WITH_REFILL
from tests.games.barndomen.positions import ONLY_CIA_LEFT, position

KEEPERS = ("normal", "hard:8")


def worth(cards):
    return Counter(card["category"] for card in cards if card for _point in range(card["value"]))


class Answer(NamedTuple):
    """A bot's move against a threat, with all that truly lay on the table."""

    view: dict
    place: int
    missing: Counter
    # If each card that the others hid is worth only 1.
    surely_missing: Counter
    open_later: Counter
    held: Counter
    opened: Counter
    hidden: Counter
    partners_kept_line_2: bool

    @property
    def given(self):
        return self.opened + self.hidden

    @property
    def is_needed(self):
        return any(child["needs"][self.view["threat"]["type"]] for child in self.view["children"])

    @property
    def is_free(self):
        return self.view["threats_to_spare"] <= 0 or self.view["rules"]["refill"]

    @property
    def fills_its_colours(self):
        return not (self.surely_missing - self.given - self.open_later).keys() & self.hidden.keys()


def answer_of(state, player, promises_kept):
    seat = state.to_move
    view = state.view(seat).to_dict(shared=True)
    place = (seat - view["first_player"]) % 3
    truly_hidden = [
        card
        for other in range(3)
        for card in state.view(other).to_dict(shared=True)["seats"][other]["hidden_cards"]
    ]
    in_sight = Counter(view["threat"]["needs"]) - Counter(view["totals"])
    later = [view["seats"][(seat + step) % 3]["open"] for step in range(1, 3 - place)]
    own_open, hidden, opened = view["seats"][seat]["open"], [], []
    while (step := player.choose(state.view(seat))) != state.parse("done"):
        if state.notation(step) == "open":
            opened.append(own_open)
        else:
            hidden.append(next(card for card in view["hand"] if state.notation(step) == f"hide {card['id']}"))
        state.play(step)
    state.play(step)
    return Answer(
        view,
        place,
        in_sight - worth(truly_hidden),
        in_sight - Counter(card["category"] for card in truly_hidden),
        worth(later),
        worth([own_open, *view["hand"]]),
        worth(opened),
        worth(hidden),
        promises_kept,
    )


@functools.cache
def moves_of(level):
    """The shown cards and the answers of one bot, beside partners of all sorts and under each house rule."""
    shows, answers = [], []
    for seed in range(6 if level.startswith("hard") else 18):
        game = ludoteca.load(
            "barndomen", cards="gentle", rules={"refill": seed % 6 == 5, "rotate": seed % 2 == 1}
        )
        partner = ("normal", "easy", "random")[seed % 3]
        seats = [
            ludoteca.bot(level if seat == (seed // 2 + 2) % 3 else partner, game, seed) for seat in range(3)
        ]
        state = game.new(seed)
        while (seat := state.to_move) is not None:
            view = state.view(seat).to_dict(shared=True) if seat == (seed // 2 + 2) % 3 else {"phase": None}
            if view["phase"] == "play":
                answers.append(answer_of(state, seats[seat], partner == "normal"))
                continue
            play_move(state, seats[seat])
            if view["phase"] == "show":
                shows.append((view, state.view(seat).to_dict(shared=True)["seats"][seat]["open"]))
    return shows, answers


def breaches_of_line_1(level):
    breaches = 0
    for view, shown in moves_of(level)[0]:
        values = {card["id"]: card["value"] for card in view["hand"]}
        held, seen = (
            Counter(card["id"] for card in cards)
            for cards in (view["hand"], view["seats"][view["seat"]]["known"])
        )
        unseen = held - seen or held
        breaches += shown["id"] not in unseen or shown["value"] < max(map(values.get, unseen))
    return breaches


@pytest.mark.parametrize("level", KEEPERS)
def test_line_1_a_bot_shows_its_strongest_unseen_card(level):
    assert len(moves_of(level)[0]) > 80 and breaches_of_line_1(level) == 0


@pytest.mark.parametrize("level", KEEPERS)
def test_line_2_a_hidden_card_fills_its_colour(level):
    promises = [each for each in moves_of(level)[1] if each.hidden and each.place < 2 and not each.is_free]
    assert len(promises) > 5 and all(each.fills_its_colours for each in promises)


@pytest.mark.parametrize("level", ["easy", *KEEPERS])
def test_line_3_no_bot_keeps_the_open_card_that_would_have_finished_a_threat(level):
    def would_finish(each):
        return not each.missing - each.hidden - worth([each.view["seats"][each.view["seat"]]["open"]])

    chances = [
        each
        for each in moves_of(level)[1]
        if each.is_needed and each.missing - each.hidden and would_finish(each)
    ]
    assert len(chances) > 5 and all(each.opened for each in chances)


@pytest.mark.parametrize("level", ["easy", *KEEPERS])
@pytest.mark.parametrize(
    ("hands", "before"),
    [
        pytest.param("t1 | t2 | t2", "open, done", id="a later open card could finish it too"),
        pytest.param("h1 t2 | h1 | t3", "hide t2, done, done", id="a hidden card may be enough"),
        pytest.param(
            "h1 t1 t1 | h1 | t3", "hide t1, hide t1, done, done", id="two hidden cards most likely are"
        ),
    ],
)
def test_line_3_the_open_card_is_played_even_if(level, hands, before):
    shown = " ".join(hand.split()[0] for hand in hands.split("|"))
    game = position(hands, "skalv", shown=shown).play(before)
    step = ludoteca.bot(level, game.game, 1).choose(game.state.view(game.state.to_move))
    assert game.state.notation(step) == "open"


@pytest.mark.parametrize("level", KEEPERS)
def test_line_4_the_last_bot_finishes_what_was_begun(level):
    def was_begun(each):
        return any(seat["open_played"] or seat["hidden"] for seat in each.view["seats"])

    def can_finish(each):
        """A hidden card is taken on trust, so the bot need not make up for one that breaks line 2."""
        if each.partners_kept_line_2 and not each.is_free:
            return not each.missing - each.held
        nothing_hidden = not any(seat["hidden"] for seat in each.view["seats"])
        return (each.is_free or nothing_hidden) and not each.surely_missing - each.held

    last = [each for each in moves_of(level)[1] if each.place == 2 and each.is_needed and was_begun(each)]
    judged = [each for each in last if each.missing and can_finish(each)]
    assert len(judged) > 5 and not any(each.missing - each.given for each in judged)


@pytest.mark.parametrize("level", KEEPERS)
def test_line_5_only_at_the_last_chance_does_a_bot_hide_a_card_that_fills_no_colour(level):
    def first_step(threats):
        game = position(
            "t1 k1 | h1 t2 | h1 h2 h2", threats, shown="t1 h1 h1", last_threats=True, under=ONLY_CIA_LEFT
        )
        return game.state.notation(ludoteca.bot(level, game.game, 1).choose(game.state.view(0)))

    assert (first_step("flykt flykt"), first_step("flykt")) == ("done", "hide k1")


def test_easy_bots_break_lines_1_and_2_as_the_table_says():
    hidden = [each for each in moves_of("easy")[1] if each.hidden and each.place < 2 and not each.is_free]
    assert breaches_of_line_1("easy") > 0 and not all(each.fills_its_colours for each in hidden)


def test_the_five_lines_are_enough_to_win_with(monkeypatch):
    monkeypatch.setattr("benchmarks.simple_partners.SLIPS", 0)
    game, wins = ludoteca.load("barndomen", cards="gentle"), 0
    for seed in range(10):
        state, follower = game.new(seed), Follower(seed)
        while state.to_move is not None:
            make_move(state, follower)
        wins += state.scores()[0]
    assert wins >= 7


def test_the_manual_has_the_same_lines_as_the_table():
    manual = (Path(__file__).parents[3] / "docs/players/barndomen-bots.md").read_text("utf-8")
    assert [str(line) for line in (*LINES, *LINES_WITH_REFILL) if str(line) not in manual] == []
