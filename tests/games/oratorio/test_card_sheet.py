"""Reading cards and their effects, and the complaints about bad ones."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ludoteca import BadCards
from ludoteca.games.oratorio import terms
from ludoteca.games.oratorio.card_sheet import card_set
from ludoteca.games.oratorio.effects.grammar import FORMS
from ludoteca.games.oratorio.effects.parser import parse
from ludoteca.games.oratorio.effects.syntax import as_data
from ludoteca.games.oratorio.view_data import describe_bag
from ludoteca.games.oratorio.vocabulary import DATA, VOCABULARY
from ludoteca.sheets.reader import read_sheet
from ludoteca.sheets.rows import Sheet
from tests.games.oratorio.cards import animatore, gioco, imprevisto, luogo, rows_of, tema


def read(card):
    rows = rows_of({"helper": animatore(), "it": card, "ball": {"kind": "materiale", "type": "sportivo"}})
    return card_set(Sheet.from_dict({"name": "cards.csv", "rows": rows}))


@pytest.mark.parametrize(
    ("card", "complaint"),
    [
        (animatore(ruolo="Merende"), 'ruolo: "Merende" is not a Ruolo. Did you mean "Merenda"?'),
        (animatore(bs="lots"), 'bs: "lots" is not a whole number. Write a whole number from 1 to 990.'),
        (animatore(cost="1 Sportiv"), 'cost: "Sportiv" is not a type of Materiale. Did you mean "Sportivo"?'),
        (animatore(cost=""), "cost: The cell is empty."),
        (animatore(cost="2"), 'cost: "2" is not a cost.'),
        (animatore(cost="2,5 Sportivo"), 'cost: "2,5 Sportivo" is not a cost.'),
        (animatore(damage="die x 0"), 'damage: "die x 0" is not a whole number.'),
        (animatore(damage=-10), "damage: -10 is out of range."),
        (animatore() | {"text_sv": "#SAKNAS!"}, "text_sv: A formula failed here, with #SAKNAS!."),
        (
            animatore() | {"id": "", "name_en": "Helper"},
            'name_en: The id "helper" is taken by row 2. An id is',
        ),
        (
            animatore("on entry draw 1"),
            'effect: "draw" is not understood after "on entry". Go on with: ",", ":".',
        ),
        (animatore(cost="5 Sportivo + 4 Ristoro"), "cost: An attack costs at most 8 Materiali."),
        (animatore() | {"id": "helper"}, 'id: The id "helper" is taken by row 2.'),
        (animatore() | {"id": "two words"}, 'id: "two words" is not an id.'),
        (
            animatore() | {"name_en": ""},
            "name_en: The cell is empty. Give the name in at least one language.",
        ),
        (
            animatore("on entry: drow 1"),
            'effect: "drow" is not understood after "on entry :". Did you mean "draw"?',
        ),
        (gioco("Deal 20 damage"), 'effect: "Deal" is not understood at the start. Go on with:'),
        (animatore("on entry: heal a friend"), 'effect: Something is missing after "heal a friend".'),
        (animatore("on entry: draw 1 please"), 'effect: "please" is not understood after'),
        (animatore("on entry: draw 99"), "effect: 99 is out of range. Write a whole number from 1 to 12."),
        (animatore("draw 1"), "effect: Say when it happens."),
        (animatore("on entry: cancel"), 'effect: "cancel" works only under "on attacked".'),
        (animatore("on entry: damage target 10"), "effect: There is an attacker and a target only under"),
        (animatore("on ko: heal self 10"), 'effect: "self" is an Animatore that is still in play.'),
        (animatore("on entry: draw 1 for each Boss in your hand"), "effect: Those cards are hidden"),
        (animatore("on entry: heal it 10"), "effect: Nothing comes before this"),
        (
            animatore('on entry: search 1 "Helpr"'),
            'effect: No card of this set is called "Helpr". Did you mean "Helper"?',
        ),
        (
            animatore("to play: discard 1 and discard 1 at random"),
            "effect: A price takes from each zone only once.",
        ),
        (
            animatore("to attack: turn a friendly Materiale"),
            "effect: Put those Materiali in the attack’s cost.",
        ),
        (animatore("to play: draw 1"), "effect: That cannot be a price."),
        (animatore("while in play, if self is damaged: BS +10"), "effect: Extra BS cannot depend on BS."),
        (gioco("choose one: draw 1"), "effect: A choice has from 2 to 4 options"),
        (gioco("you may " * 4 + "draw 1"), "effect: Steps go at most 3 deep"),
        (gioco("reveal an enemy Luogo"), "effect: This does not work on that kind of card."),
        (animatore("on entry: steal a friend"), "effect: Only the opponent's Animatori can be stolen."),
        (animatore(hit="reduce 10"), 'attack_effect: "reduce" works only under "on attacked".'),
        (animatore(hit="on entry: draw 1"), "attack_effect: An attack's effect is one list of steps"),
        (
            animatore("while in play, if die 4+: attack +10"),
            'effect: "while in play" cannot depend on a die.',
        ),
        (gioco(""), "effect: Every Gioco has exactly one ability"),
        (imprevisto("on entry: draw 1"), "effect: Every Imprevisto has exactly one ability"),
        (imprevisto("if attacker is Boss: draw 1"), "effect: There is an attacker"),
        (gioco("on attacked, if die 4+: cancel"), "effect: A die cannot keep a Gioco from firing."),
        (luogo(""), "effect: A Luogo needs an effect."),
        (
            luogo("on entry: draw 1", "roof"),
            'type: "roof" is not a type of Luogo. Choose from: Interno, Esterno.',
        ),
        (tema("draw 1 | while in play: attack +10"), "effect: A Tema changes only its Gioco."),
        (
            {"kind": "materiale", "type": "sportivo", "effect": "draw 1"},
            "effect: A Materiale has no effect but",
        ),
        (gioco("draw 1;" * 12 + "draw 1"), "effect: An ability has at most 12 steps."),
        (luogo("on ko: draw 1 |" * 4 + "on ko: draw 1"), "effect: A card has at most 4 abilities."),
        (gioco("draw " + "1" * 600), "effect: It is 605 characters long. The limit is 500."),
    ],
)
def test_a_bad_card_is_refused_with_its_file_row_column_and_cause(card, complaint):
    with pytest.raises(BadCards) as caught:
        read(card)
    (only_problem,) = str(caught.value).splitlines()
    assert only_problem.startswith(f"cards.csv, row 3, {complaint}")


def test_a_set_needs_an_animatore():
    with pytest.raises(BadCards, match="no Animatore"):
        card_set(Sheet.from_dict({"name": "x", "rows": rows_of({"quiz": gioco("draw 1")})}))


def test_case_and_spacing_do_not_matter_in_an_effect():
    written = "ON ENTRY,IF YOU HAVE merenda:Heal An   Boss friend DIE×10;draw 1 card."
    assert parse(written) == parse("on entry, if you have Merenda: heal a Boss friend die x 10; draw 1")


PHRASES = [
    *sorted(
        {item for forms in FORMS.values() for form in forms for item in form.items if isinstance(item, str)}
    ),
    *terms.TRAITS,
    *"if then else you have die x + - : ; , | 1 4 20 ٣ ² a all friend enemies self behind by for or".split(),  # noqa: SIM905
]


SOUP = st.lists(st.sampled_from(PHRASES), max_size=10).map(" ".join)
REAL = [row.text("effect") for row in read_sheet(DATA / "standard.csv", VOCABULARY).rows]


@st.composite
def slips(draw):
    """A real effect with a piece of it replaced."""
    line, at = draw(st.sampled_from(REAL)), draw(st.integers(0, 60))
    return line[:at] + draw(st.one_of(st.text(max_size=3), SOUP)) + line[at + draw(st.integers(0, 8)) :]


@settings(max_examples=800, derandomize=True, database=None, deadline=None)
@given(st.one_of(st.text(max_size=40), SOUP, slips()))
@pytest.mark.slow
def test_any_text_gives_an_effect_or_a_clear_error(line):
    try:
        effect = parse(line)
    except BadCards as error:
        assert re.search("not understood|is missing|out of range|at most|No card|options", str(error))
    else:
        assert bool(effect) == bool(line.strip())


@pytest.mark.parametrize(
    "written",
    ["2 Sportivo + Qualsiasi", "2x sportsaker, 1 valfri sort", "SPORTS GEAR x2; any", "2,0 Sportivi+1.0 any"],
)
def test_a_cost_may_be_written_in_many_ways(written):
    assert describe_bag(read(animatore(cost=written)).by_id["it"].cost) == {"sportivo": 2, "qualsiasi": 1}


@pytest.mark.parametrize("written", ["die x 10", "DADO×10", "10 * tärning", "d6 x 10,0"])
def test_damage_by_the_die_may_be_written_in_many_ways(written):
    card = read(animatore(damage=written)).by_id["it"]
    assert (card.damage, card.damage_per_pip) == (10, True)


@pytest.mark.parametrize("ruolo", ["Iscrizioni", "sign-ups", "ANMÄLNINGAR", "anmalningar"])
def test_a_term_in_an_effect_may_be_in_any_language(ruolo):
    (ability,) = as_data(parse(f"if you have 2 {ruolo}: heal a {ruolo} friend 10"))
    assert (
        ability["condition"]["what"]["terms"]
        == ability["steps"][0]["who"]["traits"]["terms"]
        == ["iscrizioni"]
    )
