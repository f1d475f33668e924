"""Undo, redo and going back, against a model that keeps every sheet whole."""

from datetime import UTC, datetime, timedelta

from hypothesis import given
from hypothesis import strategies as st

from ludoteca.editor import history as limits
from ludoteca.editor.changes import go_back
from ludoteca.editor.history import History, Summary

NOW = datetime(2026, 6, 1, tzinfo=UTC)
SHEETS = st.fixed_dictionaries(
    {
        "name": st.sampled_from("ab"),
        "rows": st.lists(st.fixed_dictionaries({"id": st.sampled_from("uvwxyz")})),
    }
)


def with_picture(name):
    return {"name": "", "rows": [{"id": "x", "picture": name}]}


@given(SHEETS, st.lists(SHEETS | st.sampled_from(["undo", "undo", "redo"]), max_size=20))
def test_undo_and_redo_are_two_stacks_and_every_version_can_be_had(first, actions):
    history, versions, undone, done = History(first, 0, []), [first], [], [first]
    for action in actions:
        if isinstance(action, dict):
            history, done, undone = history.after(action, Summary("upload"), NOW), [*done, action], []
        elif (len(done) > 1) if action == "undo" else undone:
            history = history.after(*go_back(history, action, None), NOW)
            source, target = (done, undone) if action == "undo" else (undone, done)
            target.append(source.pop())
        else:
            assert history.target_of(action) is None
            continue
        assert history.sheet == done[-1]
        versions.append(history.sheet)
    assert [history.sheet_at(revision) for revision in range(len(versions))] == versions


def test_typing_is_one_edit_until_a_pause():
    history, typed = History(with_picture("0"), 0, []), Summary("change", "x", {}, "name_en", is_typed=True)
    for seconds in (1, 2, 3, 60):
        history = history.after(with_picture(str(seconds)), typed, NOW + timedelta(seconds=seconds))
    assert [history.sheet_at(each) for each in history.revisions] == [*map(with_picture, ("60", "3", "0"))]


def test_the_oldest_edits_give_way_with_their_photos(monkeypatch):
    history = History(with_picture("0.jpg"), 0, [])
    for number in range(1, 6):
        history = history.after(with_picture(f"{number}.jpg"), Summary("change"), NOW)
    halves = dict.fromkeys(history.pictures(), limits.MOST_PICTURE_BYTES // 2)
    assert history.trimmed(halves).pictures() == {"5.jpg", "4.jpg", "3.jpg"}
    monkeypatch.setattr(limits, "MOST_EDITS", 3)
    assert history.trimmed({}).revisions == [5, 4, 3, 2]
    monkeypatch.setattr(limits, "MOST_TEXT_BYTES", 0)
    assert history.trimmed({}).revisions == [5, 4]
