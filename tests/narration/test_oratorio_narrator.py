import pytest

from ludoteca.core.text import LANGUAGES
from ludoteca.locale import translator
from ludoteca.narration import narrator
from tests.games.oratorio.cards import imprevisto
from tests.games.oratorio.positions import position
from tests.games.oratorio.random_games import positions, random_game


def story(duel, seat=0):
    teller = narrator(duel.game, ["Red", "Blue"], translator("en"))
    return [teller.tell(event.seen_by(seat)) for event in duel.events]


@pytest.mark.parametrize("seed", range(12))
def test_every_event_question_and_move_has_its_words(seed):
    game = random_game(seed)
    teller = narrator(game, ["{name}", "Blue"], translator(LANGUAGES[seed // 3 % 3]))
    for state in positions(game, seed):
        view = state.view(state.to_move)
        assert teller.question(view)
        assert all(teller.move_label(view, move) for move in view.legal_moves())
        events = [event for event in state.take_events() if "idle" not in event.notes]
        assert all(teller.tell(event.seen_by(seat)) for event in events for seat in (0, 1, None))


def test_an_attack_reads_as_a_story():
    assert story(position("runner sportivo", "boss:20").play("attack 1 1")) == [
        "Runner (Red) attacks Boss.",
        "Red pays 1 Sports Gear.",
        "Boss (Blue) loses 20 BS and has 0 left.",
        "K.O.! Boss (Blue) is worn out and goes home.",
        "Blue loses 40 Bambini and has 210 left.",
    ]


def test_a_laid_gioco_is_named_only_to_its_player():
    duel = position(hand="trap").play("lay trap")
    assert story(duel, 0) == ["Red lays Trap face down in slot 1."]
    assert story(duel, 1) == ["Red lays a Gioco face down in slot 1."]


def test_each_ending_says_why():
    storm = imprevisto("damage everyone 50")
    resigned = position()
    resigned.state.resign(0)
    resigned.events += resigned.state.take_events()
    assert [
        story(duel)[-1]
        for duel in (
            position("helper", bambini=(10, 10)).play("attack 1 gate"),
            position("helper", "helper", hand="storm", storm=storm, bambini=(10, 10)).play("event storm"),
            position(bambini=(10, 30)).end_turns(10),
            position(turn=200).end_turns(),
            resigned,
        )
    ] == [
        "Blue has no Bambini left and must close the club. Red wins!",
        "Both clubs emptied at the same moment. It is a draw.",
        "Stallo: turn after turn, no Bambini and no BS changed. Blue wins with 30 Bambini against 10.",
        "The game has reached its last turn. Both clubs have as many Bambini, so it is a draw.",
        "Red surrendered, so Blue wins.",
    ]
