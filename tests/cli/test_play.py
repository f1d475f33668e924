import io
import re
from pathlib import Path

import pytest

from ludoteca import Match, load, open_record
from ludoteca.cli.console import Console
from ludoteca.cli.terminal_view import terminal_view
from ludoteca.games.barndomen.game import DATA
from ludoteca.locale import translator

ALWAYS_THE_FIRST = "1\n" * 3000


def play(ludoteca, game, typed, options=""):
    outcome = ludoteca(f"play {game} --seed 3 --file game.json {options}", typed)
    assert (outcome.code, outcome.err) == (0, "")
    return outcome.words, open_record("game.json")


def moves_of(record, seat):
    return [entry.move for entry in record.entries if entry.seat == seat]


@pytest.mark.parametrize(
    ("game", "options"), [("barndomen", "--seat 2 --lang sv"), ("oratorio", "--lang it --rule bambini=60")]
)
@pytest.mark.slow
def test_a_game_is_played_to_its_end_and_saved(ludoteca, game, options):
    shown, record = play(ludoteca, game, "cards\nlog\nboard\nhelp\n\n" + ALWAYS_THE_FIRST, options)
    assert record.result["ending"] in ("safe", "threats_out", "closed")
    assert shown.endswith("ludoteca replay game.json")


def test_a_move_can_be_given_by_notation_or_by_several_numbers(ludoteca):
    card = load("barndomen").new(3).view(0).to_dict()["hand"][0]["id"]
    _, record = play(ludoteca, "barndomen", f"SHOW {card}\n2 1\n")
    assert moves_of(record, 0)[:3] == [f"show {card}", "open", "done"]


def test_br5_a_move_can_be_taken_back_until_it_is_finished(ludoteca):
    shown, record = play(ludoteca, "barndomen", "1\nopen\n2\nback\ndone\nback\n")
    assert moves_of(record, 0)[1] == "done"
    assert "a finished move stands" in shown


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("0", "Choose a number from 1 to"),
        ("9" * 5000, "Choose a number from 1 to"),
        ("1 1", "Only the last of several numbers"),
        ("done", "First each player shows a card"),
        ("show [/bold]", 'No resource has the id "[/bold]"'),
        ("offer", "The game can still be won"),
        ("surrender\nno", "Type surrender again"),
    ],
    ids=lambda value: value[:20],
)
def test_a_line_that_makes_no_move_gets_an_answer_and_changes_nothing(ludoteca, line, reason):
    shown, record = play(ludoteca, "barndomen", line + "\n")
    assert reason in shown
    assert record.entries == ()


@pytest.mark.slow
def test_br8_the_bots_leave_the_votes_to_the_person(ludoteca):
    _, record = play(ludoteca, "barndomen", "1\n1\n2\n" * 12, "--cards gentle --seat 3")
    votes = {move.split()[0] for seat in (0, 1) for move in moves_of(record, seat)} - {
        "show",
        "open",
        "hide",
        "done",
    }
    assert votes == {"abstain"}


def test_br11_a_hopeless_game_can_be_stopped(ludoteca):
    shown, record = play(ludoteca, "barndomen", "1\noffer\n" * 60, "--bots random")
    assert "Type offer to stop" in shown
    assert record.result == {"ending": "agreed", "scores": [0, 0, 0]}


def test_a_bot_answers_the_offer_of_a_draw(ludoteca):
    _, record = play(ludoteca, "oratorio", "offer\n")
    assert [(entry.seat, entry.action) for entry in record.entries] in (
        [(0, "offer"), (1, "accept")],
        [(0, "offer"), (1, "decline")],
    )


def test_surrender_loses_at_once(ludoteca):
    _, record = play(ludoteca, "oratorio", "surrender\nsurrender\n")
    assert record.result == {"ending": "resigned", "scores": [0, 1]}


@pytest.mark.parametrize("game", ["barndomen", "oratorio"])
@pytest.mark.slow
def test_a_resumed_game_goes_on_as_if_it_had_not_been_left(ludoteca, game):
    _, whole = play(ludoteca, game, "1\n" * 12, "--bots easy")
    hint = ludoteca(f"play {game} --seed 3 --bots easy", "1\n" * 5 + "quit\n").out.splitlines()[-1]
    ludoteca(hint.removeprefix("ludoteca"), "1\n" * 3)
    ludoteca(f"play {game} --resume --bots easy", "1\n" * 4)
    (path,) = Path("data").rglob("*.json")
    assert open_record(path).entries == whole.entries


def test_a_resumed_game_keeps_its_seat_and_its_bots(ludoteca):
    ludoteca("play barndomen --seat 2 --bots easy,random --seed 3", "quit\n")
    (path,) = Path("data").rglob("*.json")
    left = open_record(path)
    ludoteca("play barndomen --resume", "quit\n")
    assert open_record(path).entries == left.entries
    assert open_record(path).match.players == ("easy", None, "random")


@pytest.mark.parametrize("option", ["--cards", "--file", "--decks tornei,"])
def test_a_name_too_long_for_a_file_is_an_error_like_any_other(ludoteca, option):
    assert "Error:" in ludoteca(f"play oratorio {option}{' ' * (',' not in option)}{'x' * 300}").err


def test_a_new_game_never_overwrites_a_saved_one(ludoteca):
    play(ludoteca, "barndomen", "1\n")
    assert "exists already" in ludoteca("play barndomen --file game.json").err
    assert "holds a game of barndomen" in ludoteca("play oratorio --resume --file game.json").err
    ludoteca("play barndomen")
    ludoteca("play barndomen")
    assert len(list(Path("data").rglob("*.json"))) == 2


def test_ctrl_c_leaves_the_game_saved(ludoteca):
    class Interrupting(io.StringIO):
        def readline(self):
            if line := super().readline():
                return line
            raise KeyboardInterrupt

    shown, record = play(ludoteca, "barndomen", Interrupting("1\nopen\n"))
    assert "The game is saved." in shown
    assert len(record.entries) == 3


@pytest.mark.parametrize(
    ("game", "options", "decks"),
    [("barndomen", "", None), ("oratorio", "--decks tornei,musica", ("tornei", "musica"))],
)
def test_the_other_hands_and_the_seed_stay_off_the_screen(ludoteca, game, options, decks):
    state = Match(load(game, decks=decks), 987654321).state
    mine, *others = ({card["name"] for card in state.view(seat).to_dict("en")["hand"]} for seat in range(2))
    shown = ludoteca(f"play {game} --seed 987654321 {options}", "log\nboard\n").words
    assert all(name in shown for name in mine)
    secrets = set().union(*others) - mine - {"Snacks", "Music Gear", "Sports Gear", "Craft Supplies"}
    assert secrets
    assert [secret for secret in [*secrets, "987654321"] if secret in shown] == []


def test_a_cards_name_is_never_markup_or_a_control_code(ludoteca):
    sheet = (DATA / "standard.csv").read_text("utf-8")
    Path("odd.csv").write_text(sheet.replace("Amina", "[/b]:cat:{x}\x1b[2J"), "utf-8")
    shown, _ = play(ludoteca, "barndomen", "cards\n", "--cards odd.csv")
    for output in (shown, ludoteca("replay game.json").words):
        assert "[/b]:cat:{x}?[2J" in output
        assert "\x1b" not in output


def test_a_hint_names_a_legal_move_and_plays_nothing(ludoteca, monkeypatch):
    monkeypatch.setattr("ludoteca.play.hints.PLAYOUTS", 20)
    shown, record = play(ludoteca, "barndomen", "hint\n")
    assert any(f"[show {card['id']}]" in shown for card in record.match.state.view(0).to_dict()["hand"])
    assert "can count on" in shown and moves_of(record, 0) == []


@pytest.mark.parametrize(("quiet_turns", "warning"), [(9, []), (10, ["Stallo in 10 turns"])])
def test_the_warning_before_a_stallo_begins_halfway_there(capsys, quiet_turns, warning):
    game = load("oratorio", rules={"stallo": 20})
    view = game.new(3).view(0).to_dict("en") | {"quiet_turns": quiet_turns}
    Console().show(terminal_view(game, ["A", "B"], translator("en")).draw(view))
    assert re.findall(r"Stallo in \d+ turns", capsys.readouterr().out) == warning


def test_barndomen_states_the_five_lines_and_offers_a_lone_person_no_abstention(ludoteca):
    shown, _ = play(ludoteca, "barndomen", "1\n1\n" * 6, "--cards gentle --seat 3")
    assert "How to read the bots" in shown and "I show my strongest card" in shown
    assert "Which child should" in shown and "abstain" not in shown.casefold()
