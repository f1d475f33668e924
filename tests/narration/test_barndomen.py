"""Barndomen in sentences."""

import pytest

from ludoteca import Match, bot, load
from ludoteca.core.text import LANGUAGES
from ludoteca.locale import translator
from ludoteca.narration import narrator
from tests.games.barndomen.positions import position, small_game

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
            assert teller.tell(event.seen_by(event.seat)), event
            kinds.add(event.kind)
    assert kinds >= {"safe", "returned", "hopeless", "reshuffled", "voted"}
