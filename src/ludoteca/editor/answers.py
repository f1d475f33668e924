"""What the lab says in the browser: plain sentences and bars, in every language."""

from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

from babel.numbers import format_decimal

from ludoteca.core.text import LANGUAGES, Text, Words
from ludoteca.lab.rates import Estimate
from ludoteca.locale import Translator

Tone = Literal["fair", "fault", "open", "failed"]


class Line(NamedTuple):
    text: Text | str
    # The id of a card to link to.
    card: str = ""


class Bar(NamedTuple):
    label: object
    value: float
    low: float
    high: float
    card: str = ""


class Chart(NamedTuple):
    """Of percentages, or else of differences in games won of 100."""

    title: Text
    explanation: Text | str
    bars: Sequence[Bar]
    is_percent: bool = True


class Suggestion(NamedTuple):
    """`was` and `now` are the cell, and `before` and `after` how it reads."""

    card: str
    column: str
    was: str
    now: str
    name: Words
    label: Words
    before: Words
    after: Words


class Answer(NamedTuple):
    verdict: Text | str
    tone: Tone
    lines: Sequence[Line] = ()
    charts: Sequence[Chart] = ()
    suggestions: Sequence[Suggestion] = ()


def bar_of(label: object, estimate: Estimate, card: str = "") -> Bar:
    return Bar(label, estimate.value, estimate.low, estimate.high, card)


def whole(number: float) -> str:
    return str(round(number))


def margin_of(estimate: Estimate, times: int = 1) -> Words:
    """The wider side of its interval."""
    margin = times * max(estimate.high - estimate.value, estimate.value - estimate.low)
    return Words({language: format_decimal(margin, "0.#", locale=language) for language in LANGUAGES})


def as_json(part: object, translate: Translator) -> Any:
    """An answer, or a part of one, in one language."""
    if isinstance(part, Text | Words):
        return translate.say(part)
    if isinstance(part, Answer | Line | Bar | Chart | Suggestion):
        return {name: as_json(value, translate) for name, value in part._asdict().items()}
    return [as_json(each, translate) for each in part] if isinstance(part, list | tuple) else part
