"""What a table does by itself."""

import pytest

from ludoteca import Match
from ludoteca.games.oratorio.ui.turn_policy import REAZIONE_SECONDS, OratorioTurnPolicy
from tests.play.helpers import (
    is_asked,
    leads_by,
    legal,
    lost_cause,
    match_where,
    offers,
    play_to_the_end,
    random_positions,
    seated,
    small_game,
    until,
)

pytestmark = pytest.mark.anyio


def only(move, phase):
    return lambda match: (
        match.state.to_move == 0
        and legal(match) == [move]
        and match.state.view(0).to_dict()["phase"] == phase
    )


@pytest.mark.parametrize("name", ["barndomen", "oratorio"])
async def test_a_game_against_bots_reaches_its_end_and_is_stored_whole(open_tables, name):
    table = await seated(open_tables, Match(small_game(name), 3))
    await play_to_the_end(table)
    assert open_tables.store.load("t").replay().state.checksum() == table.match.state.checksum()


async def test_a_bots_barndomen_move_is_stored_and_shown_all_at_once(open_tables, monkeypatch):
    append, batches = open_tables.store.append, []

    def noted_append(additions):
        batches.extend([entry.move for entry in each.match.entries[each.stored :]] for each in additions)
        append(additions)

    monkeypatch.setattr(open_tables.store, "append", noted_append)
    await play_to_the_end(await seated(open_tables, Match(small_game("barndomen"), 3)))
    assert any(len(batch) > 2 for batch in batches)
    assert not any(batch[-1].startswith(("open", "hide")) for batch in batches)


async def test_bots_leave_a_vote_to_the_person_and_take_no_time_over_it(open_tables):
    match = match_where("barndomen", offers(0, "place"))
    table, voted = await seated(open_tables, match), len(match.entries)
    await table.play(0, [legal(match)[-1]], match.moves_played)
    assert [entry.move for entry in table.match.entries[voted + 1 : voted + 3]] == ["abstain", "abstain"]


@pytest.mark.parametrize(
    ("move", "phase"), [("next", "animatori"), ("next", "bambini"), ("pass", "pomeriggio")]
)
async def test_the_table_takes_a_decision_with_one_option(open_tables, move, phase):
    match = match_where("oratorio", only(move, phase))
    table = await seated(open_tables, match)
    await until(table, lambda: table.match.moves_played > match.moves_played)
    taken = table.match.entries[len(match.entries)]
    assert (taken.seat, taken.move) == (0, move)


async def test_a_player_ends_their_own_turn(open_tables):
    assert is_asked(await seated(open_tables, match_where("oratorio", only("next", "pomeriggio"))))


@pytest.mark.parametrize(("move", "phase"), [("next", "animatori"), ("pass", "pomeriggio")])
async def test_among_people_no_quick_answer_tells_what_a_hand_lacks(open_tables, move, phase):
    assert is_asked(await seated(open_tables, match_where("oratorio", only(move, phase)), people=2))


def test_a_bot_takes_as_long_over_every_reazione():
    pauses = {
        (len(legal(match)) > 1, OratorioTurnPolicy().pause(match, by_bot=True))
        for seed in range(5)
        for match in random_positions(small_game("oratorio"), seed)
        if "pass" in legal(match)
    }
    assert pauses == {(True, REAZIONE_SECONDS), (False, REAZIONE_SECONDS)}


@pytest.mark.parametrize(("lead", "answer"), [(1, "accept"), (-1, "decline")])
async def test_a_bot_takes_a_draw_only_when_it_is_not_ahead(open_tables, lead, answer):
    table = await seated(open_tables, match_where("oratorio", leads_by(lead)))
    await table.declare(0, "offer")
    await until(table, lambda: not table.match.agreed)
    assert table.match.entries[-1].action == answer


async def test_bots_agree_to_stop_a_game_that_cannot_be_won(open_tables):
    table = await seated(open_tables, lost_cause())
    await table.declare(0, "offer")
    await until(table, lambda: table.match.state.ending)
    assert table.match.state.ending == "agreed"
