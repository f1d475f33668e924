"""The editor's menus for an effect."""

import random
import re

import pytest

from ludoteca.core.text import LANGUAGES
from ludoteca.games.oratorio.effects.menus import effect_menus
from ludoteca.games.oratorio.effects.parser import parse, write
from ludoteca.games.oratorio.effects.reader import BadEffect
from ludoteca.locale import translator
from tests.games.oratorio.cards import small_set
from tests.games.oratorio.random_effects import LEXICON, is_valid
from tests.games.oratorio.test_designers_cards import SET

CARDS = small_set()


def rows(line, kind="gioco", language="it", cards=CARDS):
    column = "effect" if kind else "attack_effect"
    return effect_menus(line, column, kind or "animatore", cards, translator(language))


def options(line, kind="gioco", **more):
    return [
        one for row in rows(line, kind, **more) for menu in row["menus"] for one in menu.get("options", ())
    ]


def pick(line, kind, *labels):
    """The last option with each label in turn, as a designer works downwards."""
    for label in labels:
        line = [one["line"] for one in options(line, kind) if one["label"] == label and not one["chosen"]][-1]
    return line


@pytest.mark.parametrize("kind", ["animatore", None, "gioco", "luogo", "tema", "imprevisto"])
@pytest.mark.slow
def test_every_option_is_a_valid_line_with_a_label_in_the_designers_language(kind):
    rng = random.Random(str(kind))
    line = rng.choice(options("", kind))["line"]
    for number in range(8):
        offered = options(line, kind, language=LANGUAGES[number % 3])
        for option in rng.sample(offered, min(40, len(offered))):
            assert is_valid(parse(option["line"], LEXICON), kind), option
        assert all(option["label"] and not re.search("[{}]|None", option["label"]) for option in offered)
        line = rng.choice([one["line"] for one in offered if len(one["line"]) >= len(line)])


def test_only_what_suits_the_place_is_offered():
    def labels(line, kind):
        return {one["label"] for one in options(line, kind)}

    assert {"annulla l’attacco", "l’attaccante"} <= labels("on attacked: block an enemy", "imprevisto")
    assert not {"annulla l’attacco", "l’attaccante", "questo Animatore"} & labels(
        "block an enemy", "imprevisto"
    )
    assert "quando entra in campo" in labels("", "luogo") - labels("", "imprevisto")


def test_a_card_is_put_together_from_the_menus():
    line = pick("", "luogo", "finché è in campo", "i tuoi Animatori", "Solo certe carte", "Tornei")
    assert line == "while in play: attack +10 for all Tornei friends"
    assert rows(line, "luogo")[1]["text"] == "I tuoi Animatori Tornei fanno 10 danni in più."


def test_whom_a_bonus_is_for_and_what_is_counted_are_in_plain_sight():
    assert "Chi" in [menu["name"] for menu in rows("while in play: attack +10", "animatore")[1]["menus"]]
    counting = rows(pick("draw 1", "gioco", "tuo Animatore in campo"))[1]
    assert "Per ogni: tuo Animatore in campo" in [menu.get("label") for menu in counting["menus"]]


def test_a_number_has_a_field_and_a_row_can_be_removed():
    damage, draw = rows("damage an enemy 20; draw 1")[1:3]
    (field,) = [menu for menu in damage["menus"] if "number" in menu]
    assert (field["number"], field["step"], field["line"]) == (20, 10, "damage an enemy {}; draw 1")
    assert (damage["remove"], draw["remove"]) == ("draw 1", "damage an enemy 20")
    assert rows("draw 1")[1]["remove"] is None


@pytest.mark.slow
def test_each_designers_card_has_its_menus_with_what_it_says_chosen():
    for card in SET.cards[len(CARDS.cards) :]:
        line, kind = write(card.syntax or card.attack_syntax), card.syntax and SET.lexicon.cards[card.id].kind
        assert {one["line"] for one in options(line, kind or None, cards=SET) if one["chosen"]} == {line}


def test_a_line_that_names_a_deleted_card_is_refused():
    with pytest.raises(BadEffect):
        rows('search 1 "gone"')


def test_no_option_is_a_line_that_would_be_read_with_its_else_or_its_and_in_another_place():
    line = "if behind then draw 1 and discard 1 else draw 2"
    offered = [parse(one["line"], LEXICON)[0]["steps"][0] for one in options(line)]
    ifs = [step for step in offered if step.form.name == "if"]
    assert any(step["steps"][-1].form.name == "may" for step in ifs)
    assert all(step["otherwise"] and not step["steps"][0]["steps"] for step in ifs)
