"""Every message in the source and the templates is in every catalogue, and nothing else is."""

import functools
import string
from collections import defaultdict
from pathlib import Path

import pytest
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po

import ludoteca
from ludoteca.core.text import LANGUAGES, Text, Words
from ludoteca.locale import catalogue_files, translator

TRANSLATED = [language for language in LANGUAGES if language != "en"]


def forms(message):
    return tuple(message) if isinstance(message, tuple | list) else (message,)


@functools.cache
def messages_in_source():
    found = extract_from_dir(
        Path(ludoteca.__file__).parent,
        method_map=[("**.py", "python"), ("**.html", "jinja2.ext:babel_extract")],
        options_map={"**.html": {"silent": "false"}},
        keywords={"_": None, "Text": None, "ngettext": (1, 2), "Plural": (1, 2)},
    )
    files = defaultdict(set)
    for file, _line, message, *_ in found:
        files[forms(message)[:2]].add(file)
    return dict(files)


def catalogue(language):
    for path in catalogue_files(language):
        with path.open("rb") as file:
            yield from (message for message in read_po(file, abort_invalid=True) if message.id)


def gaps(text):
    return {name for _, name, _, _ in string.Formatter().parse(text) if name}


@pytest.mark.parametrize("language", TRANSLATED)
@pytest.mark.slow
def test_every_message_is_translated(language):
    done = {forms(message.id) for message in catalogue(language) if all(forms(message.string))}
    assert {message: where for message, where in messages_in_source().items() if message not in done} == {}


@pytest.mark.parametrize("language", TRANSLATED)
def test_no_translation_is_left_unused(language):
    assert [
        message.id for message in catalogue(language) if forms(message.id) not in messages_in_source()
    ] == []


@pytest.mark.parametrize("language", TRANSLATED)
def test_a_message_is_translated_in_one_place(language):
    ids = [forms(message.id)[0] for message in catalogue(language)]
    assert {message for message in ids if ids.count(message) > 1} == set()


@pytest.mark.parametrize("language", TRANSLATED)
def test_a_message_that_only_one_game_uses_is_translated_in_its_folder(language):
    def game_of(file):
        return file.parts[1] if file.parts[0] == "games" else None

    for path in catalogue_files(language):
        with path.open("rb") as file:
            messages = [forms(message.id) for message in read_po(file) if message.id]
        for message in messages:
            games = {game_of(Path(file)) for file in messages_in_source()[message]}
            owner = games.pop() if len(games) == 1 else None
            assert game_of(path.relative_to(Path(ludoteca.__file__).parent)) == owner, message


@pytest.mark.parametrize("language", TRANSLATED)
def test_a_translation_has_the_gaps_of_its_message(language):
    for message in catalogue(language):
        for english, translated in zip(forms(message.id), forms(message.string), strict=True):
            assert gaps(translated) - {"n"} == gaps(english) - {"n"}, english


def test_gaps_are_translated_too_and_stay_text():
    name = Words({"it": "{n} <b>"})
    assert translator("sv")("{a} {b}", a=Text("The game is over."), b=name) == "Partiet är slut. {n} <b>"


def test_an_unknown_language_reads_as_english():
    assert translator("xx").say(Text("The game is over.")) == "The game is over."
