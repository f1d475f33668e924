import json
from pathlib import Path

import pytest

import ludoteca
from ludoteca import BadRecord, BadSetting, Match, open_record, save_record
from ludoteca.core.record import record_text
from ludoteca.core.registry import GAMES, restore

FIXTURES = Path(__file__).parent / "records"


def bot_match(name, seed=2**127 + 1, **options):
    match = Match(ludoteca.load(name, **options), seed)
    bot = ludoteca.bot("normal", match.game, 1)
    while (seat := match.state.to_move) is not None:
        match.act(seat, "move", match.state.notation(bot.choose(match.state.view(seat))))
    return match


@pytest.fixture(scope="module", params=GAMES)
def match(request):
    return bot_match(request.param)


@pytest.fixture
def reopen(tmp_path):
    def write_and_open(content):
        text = content if isinstance(content, str | bytes) else json.dumps(content)
        (tmp_path / "game.json").write_bytes(text if isinstance(text, bytes) else text.encode())
        return open_record(tmp_path / "game.json")

    return write_and_open


def refusal(reopen, content):
    with pytest.raises(BadRecord, match=r"game\.json") as caught:
        reopen(content)
    return caught.value


def test_a_saved_game_replays_to_the_same_state(match, tmp_path):
    save_record(match, tmp_path / "game.json")
    record = open_record(tmp_path / "game.json")
    assert (record.match.state.checksum(), record.match.events()) == (match.state.checksum(), match.events())
    assert record.result == {"ending": match.state.ending, "scores": match.state.scores()}
    assert [path.name for path in tmp_path.iterdir()] == ["game.json"]


def test_an_unfinished_game_keeps_its_offers_and_goes_on(reopen):
    match = Match(ludoteca.load("oratorio", rules={"bambini": 90}), 4)
    match.act(0, "move", "call pari")
    match.act(1, "offer")
    resumed = reopen(record_text(match)).match
    resumed.act(0, "accept")
    assert (resumed.state.ending, resumed.game.rules["bambini"]) == ("agreed", 90)
    assert reopen(record_text(resumed)).result == {"ending": "agreed", "scores": [0.5, 0.5]}


@pytest.mark.parametrize("name", GAMES)
def test_a_record_holds_its_cards_and_needs_no_file(name, tmp_path, reopen):
    built_in = Path(ludoteca.__file__).parent / "games" / name / "data" / "standard.csv"
    (tmp_path / "mine.csv").write_bytes(built_in.read_bytes())
    match = bot_match(name, cards=tmp_path / "mine.csv")
    (tmp_path / "mine.csv").unlink()
    assert reopen(record_text(match)).match.state.checksum() == match.state.checksum()


@pytest.mark.parametrize("name", GAMES)
def test_a_record_of_format_1_still_opens(name):
    record = open_record(FIXTURES / f"{name}-format-1.json")
    assert record.match.state.ending == record.result["ending"] and len(record.entries) > 50


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_record_saved_again_by_an_editor_opens(match, reopen, encoding):
    text = json.dumps(json.loads(record_text(match)), indent=1, ensure_ascii=False).replace("\n", "\r\n")
    assert reopen(text.encode(encoding)).match.state.checksum() == match.state.checksum()


@pytest.mark.parametrize(
    "damage",
    [
        lambda entries: entries[19].update(move="dance"),
        lambda entries: entries[19].update(seat=(entries[19]["seat"] + 1) % 2),
        lambda entries: entries[19].update(seat=7),
        lambda entries: entries[19].update(action="cheat"),
        lambda entries: entries[19].update(action="accept"),
        lambda entries: entries[19].update(checksum="0"),
        lambda entries: entries[19].update(events=[{"kind": "turn", "seat": 0, "facts": {}}]),
        lambda entries: entries[19].update(events=[3]),
        lambda entries: entries[19].pop("move"),
        lambda entries: entries.insert(19, None),
        lambda entries: entries.insert(19, entries[18]),
        lambda entries: entries.pop(19),
        lambda entries: entries.__delitem__(slice(19, None)),
    ],
)
def test_a_damaged_record_is_refused_with_the_number_of_the_first_bad_move(match, reopen, damage):
    data = json.loads(record_text(match))
    damage(data["entries"])
    error = refusal(reopen, data)
    assert error.move_number == 20 and "Move 20 is bad" in str(error)


@pytest.mark.slow
def test_a_move_changed_to_another_legal_one_is_found_where_it_stands(match, reopen):
    state, found = match.game.new(match.seed), 0
    for number, entry in enumerate(match.entries[:25], 1):
        for other in state.legal_moves()[:3]:
            (elsewhere := state.copy()).play(other)
            if elsewhere.checksum() != entry.checksum:
                data = json.loads(record_text(match))
                data["entries"][number - 1]["move"] = state.notation(other)
                assert refusal(reopen, data).move_number == number
                found += 1
        state.play(state.parse(entry.move))
    assert found > 5


def test_a_file_that_is_cut_off_names_the_first_move_that_is_lost(match, reopen):
    text = record_text(match)
    assert refusal(reopen, text[: text.index('{"number": 31,') + 25]).move_number == 31


def test_a_move_after_the_end_is_refused(match, reopen):
    data = json.loads(record_text(match))
    data["entries"].append(data["entries"][-1] | {"number": len(match.entries) + 1})
    assert refusal(reopen, data).move_number == len(match.entries) + 1


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"seed": "5"}, "Move 1 is bad: the seed and the cards"),
        ({"seed": "five"}, "damaged"),
        ({"version": 2}, "format version 2. Update Ludoteca"),
        ({"rules_version": 99, "setup": {"cards": "of a kind to come"}}, "newer rules"),
        ({"rules_version": 0, "result": "banana"}, '"result" is missing or damaged'),
        ({"rules_version": 0, "result": {"ending": "safe", "scores": [float("nan")] * 2}}, '"result"'),
        ({"players": [3, 4]}, '"players" is missing or damaged'),
        ({"game": "chess"}, '"chess" is not a game'),
        ({"setup": {}}, "damaged"),
        ({"setup": {"cards": {"name": 1, "rows": [1]}, "rules": 3, "decks": 4}}, "damaged"),
        ({"entries": None}, '"entries" is missing or damaged'),
        ({"result": {"ending": "safe", "scores": [9]}}, "saved result"),
        ({"format": "other"}, "not a saved Ludoteca game"),
    ],
)
def test_a_damaged_head_is_refused_with_its_cause(match, reopen, change, cause):
    assert cause in str(refusal(reopen, json.loads(record_text(match)) | change))


@pytest.mark.parametrize("content", ["", "hello", "[]", "[" * 100_000, b"\x89PNG\0\0"], ids=range(5))
def test_another_kind_of_file_is_refused(reopen, content):
    assert refusal(reopen, content).move_number is None


def test_a_game_from_older_rules_opens_to_be_read(match, reopen):
    record = reopen(json.loads(record_text(match)) | {"rules_version": 0})
    assert record.match is None and list(record.entries) == match.entries


def test_text_that_is_not_valid_unicode_is_saved_and_read_back(tmp_path):
    setup = ludoteca.load("barndomen").setup()
    setup["cards"]["name"] = "kort_\udce5"
    save_record(Match(restore("barndomen", setup), 1), tmp_path / "game.json")
    assert open_record(tmp_path / "game.json").game.setup() == setup


def test_a_failed_save_names_the_cause(match, tmp_path):
    with pytest.raises(BadSetting, match="cannot be written"):
        save_record(match, tmp_path / "no-such-folder" / "game.json")
