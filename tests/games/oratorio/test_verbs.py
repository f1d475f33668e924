"""The parts of every verb's record agree. A new verb is tested here without an edit."""

import re

import pytest
from ludoteca.games.oratorio.effects.words import TRIGGERS

from ludoteca.core.text import LANGUAGES, Plural
from ludoteca.games.oratorio.effects.parser import parse_effect
from ludoteca.games.oratorio.effects.verbs import RECORDS, VERBS
from ludoteca.games.oratorio.effects.verbs.bases import AnimatoreVerb
from ludoteca.games.oratorio.engine.verb import NO_AMOUNT, UNNUMBERED, AskingVerb
from ludoteca.games.oratorio.text.rules_text import rules_text
from ludoteca.locale import translator
from tests.games.oratorio.cards import animatore, small_set
from tests.games.oratorio.random_games import written

each_verb = pytest.mark.parametrize("verb", VERBS.values(), ids=VERBS)


def example(verb):
    trigger = next((words for words, trigger in TRIGGERS.items() if trigger == verb.only_under), "on entry")
    return f"{trigger}: {written(verb, '2', 'an enemy', 'card')}"


def test_names_and_numbers_are_not_shared():
    numbers = [verb.number for verb in VERBS.values() if verb.number != UNNUMBERED]
    assert (len(VERBS), numbers) == (len(RECORDS), list(range(len(numbers))))


@each_verb
def test_a_verbs_parts_agree(verb):
    pattern = verb.pattern.split()
    message = verb.text.many if isinstance(verb.text, Plural) else verb.text.message
    gaps = set(re.findall(r"{(\w+)}", message))
    assert ("N" in pattern) == (verb.unit is not NO_AMOUNT) == ("n" in gaps)
    assert ("WHO" in pattern) == isinstance(verb, AnimatoreVerb) == ("who" in gaps)
    assert verb.number != UNNUMBERED or not isinstance(verb, AskingVerb)


@each_verb
def test_no_earlier_pattern_hides_a_verb(verb):
    assert parse_effect(example(verb)).abilities[0].steps[0].verb is verb


@each_verb
def test_a_verb_reads_differently_in_each_language(verb):
    card = small_set(it=animatore(example(verb))).by_id["it"]
    clauses = {rules_text(card, translator(language)).partition(": ")[2] for language in LANGUAGES}
    assert len(clauses) == len(LANGUAGES)
