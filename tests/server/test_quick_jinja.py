import pytest
from jinja2 import DictLoader, Environment, StrictUndefined, UndefinedError
from markupsafe import Markup

from ludoteca.pages.quick_jinja import QuickEnvironment

TEMPLATES = {
    "parts": """
        {% macro plain(a, b) %}<{{ a }}|{{ b }}>{% endmacro %}
        {% macro usual(a, b="&") %}{{ a }}{{ b }}{% endmacro %}
        {% macro open(a) %}{{ a }}{{ varargs }}{{ kwargs }}{% endmacro %}
        {% macro around(a) %}[{{ a }}{{ caller(a) }}]{% endmacro %}
    """,
    "base": "{% block body %}<{{ value }}>{% endblock %}",
    "heir": "{% extends 'base' %}{% block body %}{{ super() }}{{ value }}{% endblock %}",
    "macros": """
        {% from "parts" import plain, usual, open, around %}
        {{ plain(value, usual(value)) }} {{ plain(b=value, a=1) }} {{ plain(*[value, 2]) }}
        {{ usual(value, value) }} {{ open(value, value, more=value) }}
        {% call(given) around(value) %}{{ given }}{{ plain(given, value) ~ value }}{% endcall %}
    """,
    "lookups": "{{ {'a': value}.a }} {{ {'items': 1}.items() | list }} {{ value if false }}",
    "loops": "{% for each in [value, value] %}{{ loop.cycle('<', each) }}{% endfor %}",
    "missing": "{{ {}.absent }}",
}
VALUES = ["<b onclick='x'>&\"", Markup("<i>"), 7, True, 1.0, None, ["<"]]


def rendered(environment, name, value, **options):
    made = environment(loader=DictLoader(TEMPLATES), undefined=StrictUndefined, **options)
    return made.get_template(name).render(value=value)


@pytest.mark.parametrize("name", ["heir", "macros", "lookups", "loops"])
@pytest.mark.parametrize("value", VALUES, ids=repr)
def test_it_writes_what_jinja_itself_writes(name, value):
    assert rendered(QuickEnvironment, name, value) == rendered(Environment, name, value, autoescape=True)


def test_a_missing_value_is_still_an_error():
    with pytest.raises(UndefinedError, match="absent"):
        rendered(QuickEnvironment, "missing", None)
