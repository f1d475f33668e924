"""What import-linter cannot see: no shared code names a game, play starts no thread, no verb lacks a part."""

import inspect
import re
from collections import Counter
from pathlib import Path

import pytest

import ludoteca
from ludoteca.core.registry import GAMES
from ludoteca.games.oratorio.effects.verbs import RECORDS
from ludoteca.games.oratorio.engine.verb import Verb
from ludoteca.pages.assets import static_folders

SOURCE = Path(ludoteca.__file__).parent
# The registry's list, the migrations, and the released name `lab.trial.try_deck`.
MAY_NAME_A_GAME = ("games/", "core/registry.py", "storage/migrations/", "lab/trial.py")
# A user's own bot is named by its module, and the routes are found by listing their folder.
MAY_IMPORT_BY_NAME = ("core/registry.py", "bots/own/loading.py", "server/routes/__init__.py")


def files_with(pattern):
    texts = {
        path.relative_to(SOURCE).as_posix(): path.read_text("utf-8")
        for path in SOURCE.rglob("*")
        if path.suffix in (".py", ".html", ".css", ".js", ".typ", ".toml", ".svg")
    }
    found = [name for name, text in texts.items() if re.search(pattern, f"{name}\n{text}", re.IGNORECASE)]
    assert found
    return found


def test_no_shared_code_names_a_game():
    assert [name for name in files_with("|".join(GAMES)) if not name.startswith(MAY_NAME_A_GAME)] == []


def test_no_code_builds_a_modules_name():
    assert sorted(files_with(r"import_module|__import__|resolve_name")) == sorted(MAY_IMPORT_BY_NAME)


def test_a_live_game_and_its_pages_start_no_thread_and_sleep_only_by_their_clock():
    found = files_with(r"to_thread|run_in_executor|asyncio\.(sleep|timeout)")
    assert [name for name in found if name.startswith(("play/", "pages/"))] == []


def test_no_static_file_hides_another():
    names = Counter(path.relative_to(folder) for folder in static_folders() for path in folder.rglob("*.*"))
    assert [name for name, count in names.items() if count > 1] == []


def missing_parts(record):
    """Only the source can tell, since compiling drops annotations and abstract methods."""
    declared = {name for base in record.__mro__ for name in inspect.get_annotations(base)}
    abstract = inspect.getmembers(record, lambda part: getattr(part, "__isabstractmethod__", False))
    return {name for name in declared if not hasattr(record, name)} | {name for name, _ in abstract}


@pytest.mark.parametrize("record", RECORDS)
def test_a_verbs_record_has_every_part(record):
    assert missing_parts(record) == set()


def test_a_record_that_lacks_parts_is_caught():
    class Unfinished(Verb):
        name = pattern = "wave"

    assert missing_parts(Unfinished) == {"unit", "text", "tags", "force", "deck_worth", "begin", "worth"}
