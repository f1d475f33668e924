"""The parts that an observation is laid out from. Each turns a piece of a view's data into numbers."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Final, Protocol

from ludoteca.core.events import Json

# Every number fits 16 bits. Only a card set that is made to swell comes near it.
LIMIT: Final = 32_767


@dataclass(frozen=True)
class Field:
    """`observation[start:stop]`. `labels` says what each place stands for, and is empty for a lone number."""

    name: str
    start: int
    stop: int
    labels: tuple[str | int, ...]


class Part(Protocol):
    size: int

    def write(self, value: Any, numbers: list[int], at: int) -> None:
        """Into places that hold 0."""

    def fields(self, name: str, at: int) -> Iterator[Field]: ...


class Number:
    """A number as it is, or a flag as 0 or 1."""

    size = 1

    def write(self, value: int, numbers: list[int], at: int) -> None:
        numbers[at] = int(value) if -LIMIT <= value <= LIMIT else LIMIT if value > 0 else -LIMIT

    def fields(self, name: str, at: int) -> Iterator[Field]:
        yield Field(name, at, at + 1, ())


NUMBER: Final = Number()


class _Labelled:
    def __init__(self, labels: Iterable[str | int]) -> None:
        self._places = {label: place for place, label in enumerate(labels)}
        self.size = len(self._places)

    def fields(self, name: str, at: int) -> Iterator[Field]:
        yield Field(name, at, at + self.size, tuple(self._places))

    def _place_of(self, value: Any) -> int:
        """A card goes by its id."""
        return self._places[value["id"] if isinstance(value, dict) else value]


class OneOf(_Labelled):
    def write(self, value: Any, numbers: list[int], at: int) -> None:
        numbers[at + self._place_of(value)] = 1


class Counts(_Labelled):
    """How often each label is in a list, whose order is dropped."""

    def write(self, value: Iterable[Any], numbers: list[int], at: int) -> None:
        for item in value:
            numbers[at + self._place_of(item)] += 1


class Amounts(_Labelled):
    def write(self, value: dict[str, int], numbers: list[int], at: int) -> None:
        for label, amount in value.items():
            NUMBER.write(amount, numbers, at + self._places[label])


class Record:
    """Parts by key, one after another. A value of `None` leaves its whole part 0."""

    def __init__(self, **parts: Part) -> None:
        self._parts: list[tuple[str, Part, int]] = []
        self.size = 0
        for key, part in parts.items():
            self._parts.append((key, part, self.size))
            self.size += part.size

    def write(self, value: Json, numbers: list[int], at: int) -> None:
        for key, part, offset in self._parts:
            if (item := value[key]) is not None:
                part.write(item, numbers, at + offset)

    def fields(self, name: str, at: int) -> Iterator[Field]:
        for key, part, offset in self._parts:
            yield from part.fields(f"{name}.{key}" if name else key, at + offset)


class Row:
    """A fixed number of like parts, such as slots. An empty one is all 0."""

    def __init__(self, length: int, part: Part) -> None:
        self._length = length
        self._part = part
        self.size = length * part.size

    def write(self, value: Sequence[Any], numbers: list[int], at: int) -> None:
        for place, item in zip(range(self._length), value, strict=False):
            if item is not None:
                self._part.write(item, numbers, at + place * self._part.size)

    def fields(self, name: str, at: int) -> Iterator[Field]:
        for place in range(self._length):
            yield from self._part.fields(f"{name}.{place}", at + place * self._part.size)


def cards_played_by(actions: Iterable[str | None], *verbs: str) -> list[str]:
    """The ids that moves with these verbs name, in the order of their numbers."""
    moves = (action.split() for action in actions if action)
    return list(dict.fromkeys(words[1] for words in moves if words[0] in verbs))


def from_own_seat(view: Json, *seat_keys: str) -> Json:
    """The viewer becomes seat 0, so that one policy can play every seat. A spectator's view is kept."""
    own, seats = view["seat"] or 0, view["seats"]
    turned = {key: (view[key] - own) % len(seats) for key in seat_keys if view[key] is not None}
    return view | turned | {"seats": seats[own:] + seats[:own]}
