"""Barndomen in sentences."""

import pytest

from ludoteca import Match, bot, load
from ludoteca.core.text import LANGUAGES
from ludoteca.games.barndomen.text.bot_reasons import bot_reason
from ludoteca.locale import translator
from ludoteca.narration import adviser, narrator
from tests.games.barndomen.positions import ONLY_CIA_LEFT, position, small_game, unneeded_feber, vote_on_torka

NAMES = ("Ada", "{Ben}", "Cy")


def told(game, seat):
    teller = narrator(game.game, NAMES, translator("en"))
    return [line for line in map(teller.tell, game.events(seat)) if line]


def test_a_hidden_card_is_named_to_its_player_alone():
    def move():
        return position(shown="h1 t1 k1").play("open, hide h3, done")

    assert told(move(), 0) == ["Ada plays the open card, H1 (Health 1), and hidden: H3 (Health 3)."]
    assert told(move(), 1) == ["Ada plays the open card, H1 (Health 1), and hidden: Health."]


def test_a_missed_threat_says_what_was_lacking():
    game = position(threats="flod", shown="h2 t1 k1").play("open, done, done, done")
    assert told(game, None)[1:] == [
        "{Ben} plays nothing.",
        "Cy plays nothing.",
        "It is not enough: Health 2 of 1, Safety 0 of 1, Knowledge 0 of 1. Flod is discarded.",
        "Round 2 begins.",
    ]


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_ending_and_each_answer_to_an_offer_has_its_own_sentence(language):
    teller = narrator(small_game(), NAMES, translator(language))
    events = [
        {"kind": "ended", "ending": why, "by": 0} for why in ("safe", "threats_out", "resigned", "agreed")
    ]
    events += [{"kind": kind, "seat": 0} for kind in ("offer", "accept", "decline")]
    assert len({teller.tell(event) for event in events} - {""}) == len(events)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_event_question_and_move_of_whole_games_has_words(language):
    game = load("barndomen")
    teller, kinds = narrator(game, NAMES, translator(language)), set()
    for seed, level in enumerate(["normal", "normal", "random", "normal", "normal"]):
        match, player = Match(game, seed), bot(level, game, seed)
        while (seat := match.state.to_move) is not None:
            view = match.state.view(seat)
            labels = {teller.move_label(view, move) for move in view.legal_moves()}
            assert teller.question(view) and len(labels - {""}) == len(view.legal_moves())
            match.act(seat, "move", view.notation(player.choose(view)))
        for event in match.events():
            assert bool(teller.tell(event.seen_by(event.seat))) != (event.facts.get("vote") == "abstain"), (
                event
            )
            kinds.add(event.kind)
    assert kinds >= {"safe", "returned", "hopeless", "reshuffled", "voted"}


def test_the_log_names_each_bonus_that_the_threat_asks_for():
    game = position(threats="skalv", shown="h1 t1 k1", under=ONLY_CIA_LEFT).play("done, open, done, done")
    assert told(game, None)[3] == "Bo’s bonus adds Safety 2. Skalv is eliminated: Safety 3 of 3."


def steps_in(game, move):
    return [game.state.parse(step) for step in move.split(", ")]


@pytest.mark.parametrize(
    ("game", "move", "cost"),
    [
        (position, "show h3", "It costs nothing: you get the card back unless you play it."),
        (
            lambda: position(threats="torka", shown="h1 t1 k1"),
            "hide h2, done",
            "It uses up 1 card, and you keep 2.",
        ),
        (
            lambda: position(threats="flod", shown="h1 t1 k1"),
            "open, hide h2, done",
            "It uses up 2 cards, and you keep 1. You lose what you play even if it is not enough.",
        ),
        (lambda: position(threats="skalv", shown="h1 t1 k1"), "done", "the team can miss only 5 more."),
        (
            lambda: position(threats="flykt", shown="h1 t1 k1", last_threats=True, under=ONLY_CIA_LEFT),
            "done",
            "But if this threat gets away, the game is lost.",
        ),
        (vote_on_torka, "place anna", "Still waiting for a threat of this type: Bo."),
        (lambda: unneeded_feber(discarded="flykt"), "swap flykt", "pay for it when it comes: Knowledge 2."),
        (lambda: unneeded_feber(discarded="flykt"), "keep", "give up a second chance at a missed threat."),
    ],
)
def test_a_hint_ends_with_what_the_move_costs(game, move, cost):
    made = game()
    speaker, steps = adviser(made.game, made.state.view(0), translator("en")), steps_in(made, move)
    assert speaker.reason(steps).startswith(speaker.gain(steps)) and speaker.reason(steps).endswith(cost)


@pytest.mark.parametrize(
    ("hands", "before", "move", "level", "reason"),
    [
        (
            "t1 | h1 | t2",
            "open, done, done",
            "open, done",
            "easy",
            "My open card finished the threat. (Line 3)",
        ),
        ("t1 | h1 | k1 t2", "open, done, done", "hide t2, done", "hard", "could finish the threat. (Line 4)"),
        ("t1 | h1 | k1 t1", "open, done, done", "done", "normal", "Even with all my cards"),
        ("h1 t2 | h1 | t1", "", "hide t2, done", "normal", "made this full: Safety. (Line 2) The open cards"),
        (
            "h1 t1 | h1 | t1",
            "",
            "hide t1, done",
            "easy",
            "it did not fill its colour. I counted on the others",
        ),
        ("h1 t1 | h1 | t1", "", "done", "normal", "would still have left Safety 1, so I saved mine."),
        ("h1 t3 | h1 | k1 t2", "hide t3, done, done", "done", "hard:50", "I counted on the hidden cards"),
        ("h1 t3 | h1 | k1 t2", "hide t3, done, done", "hide t2, done", "normal", "so I made sure."),
        ("h1 t3 | h1 | t1", "", "done", "random", "I play at random."),
    ],
)
def test_a_bot_says_why_it_made_a_move(hands, before, move, level, reason):
    game = position(hands, "skalv", shown=" ".join(hand.split()[0] for hand in hands.split("|")))
    state = game.play(before).state if before else game.state
    assert reason in bot_reason(
        game.game, state.view(state.to_move), steps_in(game, move), level, translator("en")
    )


def test_a_shown_card_is_put_down_to_line_1_only_if_it_keeps_to_it():
    game = position()

    def reason(move, level):
        return bot_reason(game.game, game.state.view(0), steps_in(game, move), level, translator("en"))

    assert "(Line 1)" in reason("show h3", "normal")
    assert "freely" in reason("show h2", "hard") and "freely" in reason("show h3", "easy")
    assert reason("show h3", "mine.py:Bot") == ""
