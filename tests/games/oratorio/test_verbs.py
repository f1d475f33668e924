"""The parts of every verb's record agree. A new verb is tested here without an edit."""

import contextlib
import random
import re

import pytest

from ludoteca.core.text import LANGUAGES, Plural
from ludoteca.games.oratorio.effects.grammar import FORMS
from ludoteca.games.oratorio.effects.parser import parse, write
from ludoteca.games.oratorio.effects.reader import BadEffect
from ludoteca.games.oratorio.effects.verbs import RECORDS, VERBS
from ludoteca.games.oratorio.effects.verbs.bases import AnimatoreVerb
from ludoteca.games.oratorio.engine.verb import NO_AMOUNT, UNNUMBERED
from ludoteca.games.oratorio.text.clauses import Clauses
from ludoteca.locale import translator
from tests.games.oratorio.cards import small_set
from tests.games.oratorio.random_effects import LEXICON, random_node

each_step = pytest.mark.parametrize("form", FORMS["STEP"], ids=lambda form: form.name)


def test_names_and_numbers_are_not_shared():
    numbers = [verb.number for verb in VERBS.values() if verb.number != UNNUMBERED]
    assert (len(VERBS), numbers) == (len(RECORDS), list(range(len(numbers))))


@each_step
def test_a_verbs_parts_agree(form):
    verb, pattern = form.meaning, form.meaning.pattern.split()
    message = verb.text.many if isinstance(verb.text, Plural) else verb.text.message
    gaps = set(re.findall(r"{(\w+)}", message))
    if "N" in pattern:
        assert verb.unit is not NO_AMOUNT and gaps & {"n", "cards"}
    assert ("WHO" in pattern) == isinstance(verb, AnimatoreVerb) == bool(gaps & {"who", "boon"})


@each_step
def test_no_other_pattern_hides_a_verb(form):
    found = set()
    for seed in range(8):
        # Random steps inside one another may take each other's words.
        with contextlib.suppress(BadEffect):
            found.add(parse(write(random_node(form, random.Random(seed)), "STEP"), LEXICON, "STEP").form)
    assert form in found


@each_step
def test_a_verb_reads_differently_in_each_language(form):
    step, card = random_node(form, random.Random(0)), small_set().by_id["helper"]
    named = {one.id: one.name for one in LEXICON.cards.values()}
    assert len({Clauses(card, translator(language), named).step(step) for language in LANGUAGES}) == len(
        LANGUAGES
    )
