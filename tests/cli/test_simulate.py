import json

import pytest

KEYS = {"games", "wins", "draws", "endings", "median_turns", "decisions", "seconds"}


def report(ludoteca, arguments):
    outcome = ludoteca(f"simulate {arguments} --json")
    assert (outcome.code, outcome.err) == (0, "")
    return json.loads(outcome.out)


def test_in_barndomen_every_seat_has_the_teams_wins(ludoteca):
    result = report(ludoteca, "barndomen --games 8 --bots normal,easy,normal --seed 1 --cards gentle")
    assert set(result) >= KEYS
    assert result["wins"] == [result["endings"]["safe"]] * 3
    assert (result["draws"], sum(result["endings"].values())) == (0, 8)


def test_endings_that_never_happened_are_listed_as_zero(ludoteca):
    result = report(ludoteca, "barndomen --games 2 --bots random,random,random")
    assert result["endings"] == {"safe": 0, "threats_out": 2}


def test_in_oratorio_the_bots_sit_as_given(ludoteca):
    result = report(ludoteca, "oratorio --games 6 --bots random,normal --decks merenda,merenda")
    assert set(result) >= KEYS | {"first_player_wins"}
    assert set(result["endings"]) == {"closed", "stallo", "turn_limit"}
    assert result["wins"][0] < result["wins"][1]


def test_the_seed_and_the_house_rules_decide_the_games(ludoteca):
    def decisions(options):
        return report(ludoteca, f"barndomen --games 4 --bots random,random,random {options}")["decisions"]

    assert decisions("--seed 1") == decisions("--seed 1 --rule refill=off") != decisions("--seed 2")
    assert decisions("--seed 1 --rule refill=on --rule rotate=on") > decisions("--seed 1")


def test_without_json_the_report_is_for_people(ludoteca):
    assert "The team (random, random, random) won 0 0.0%" in (
        ludoteca("simulate barndomen --games 2 --bots random,random,random").words
    )
    assert "Seat 2 (easy) won" in ludoteca("simulate oratorio --games 1 --bots random,easy").words


@pytest.mark.parametrize("game", ["barndomen", "oratorio"])
def test_saved_games_are_the_ones_that_were_counted_and_replay(ludoteca, game):
    command = f"simulate {game} --games 2 --jobs 1 --json"
    plain, saving = (json.loads(ludoteca(command + more).out) for more in ("", " --save games"))
    assert plain | {"seconds": 0} == saving | {"seconds": 0}
    replays = [json.loads(ludoteca(f"replay games/game-{number}.json --json").out) for number in range(2)]
    assert sum(each["moves"] for each in replays) == plain["decisions"]
    assert sum(each["result"]["scores"][0] == 1 for each in replays) == plain["wins"][0]
    again = ludoteca(f"{command} --save games")
    assert (again.code, "holds saved games already" in again.err) == (1, True)
