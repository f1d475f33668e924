"""House rules: their defaults, and the values that people give for them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from ludoteca.core.errors import BadSetting
from ludoteca.core.text import Text, joined, suggestion

SWITCH_WORDS = dict.fromkeys(("on", "true", "yes", "1"), True) | dict.fromkeys(
    ("off", "false", "no", "0"), False
)


@dataclass(frozen=True)
class HouseRule:
    """A switch if its default is a bool; otherwise a number from `least` to `most`."""

    name: str
    default: int
    least: int = 0
    most: int = 1

    def read(self, value: object) -> int:
        word = str(value).strip().casefold()
        if isinstance(self.default, bool):
            if word in SWITCH_WORDS:
                return SWITCH_WORDS[word]
            raise BadSetting(
                Text('The house rule {name} is "on" or "off", not "{value}".', name=self.name, value=value)
            )
        if word.isdecimal() and len(word) < 10 and self.least <= int(word) <= self.most:
            return int(word)
        raise BadSetting(
            Text(
                'The house rule {name} is a whole number from {least} to {most}, not "{value}".',
                name=self.name,
                least=self.least,
                most=self.most,
                value=value,
            )
        )


def unusual(known: Sequence[HouseRule], values: Mapping[str, int]) -> dict[str, int]:
    return {rule.name: values[rule.name] for rule in known if values[rule.name] != rule.default}


def settle(known: Sequence[HouseRule], given: Mapping[str, object] | None) -> dict[str, int]:
    """Every rule's value: the one given, or its default."""
    by_name = {rule.name: rule for rule in known}
    values = {rule.name: rule.default for rule in known}
    for name, value in (given or {}).items():
        if name not in by_name:
            unknown = Text('"{name}" is not a house rule of this game.', name=name)
            raise BadSetting(joined(unknown, suggestion(name, by_name)))
        values[name] = by_name[name].read(value)
    return values
