"""Reading the choices in a form or an address."""

from collections.abc import Collection, Mapping
from typing import Final

from ludoteca.core.errors import BadSetting
from ludoteca.core.text import Text

DEFAULT_LEVEL: Final = "normal"
RULE_PREFIX: Final = "rule-"


def one_of(form: Mapping[str, str], field: str, known: Collection[str], default: str) -> str:
    return known_choice(form.get(field) or default, field, known)


def is_on(form: Mapping[str, str], field: str, default: bool) -> bool:
    return one_of(form, field, ("on", "off"), "on" if default else "off") == "on"


def known_choice(value: str, field: str, known: Collection[str]) -> str:
    if value not in known:
        reason = Text(
            '"{value}" is not a choice for {field}. Choose from: {known}.',
            value=value[:60],
            field=field,
            known=", ".join(known),
        )
        raise BadSetting(reason)
    return value


def house_rules(form: Mapping[str, str]) -> dict[str, str]:
    return {
        field.removeprefix(RULE_PREFIX): value
        for field, value in form.items()
        if field.startswith(RULE_PREFIX)
    }
