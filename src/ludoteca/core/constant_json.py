"""JSON data that many readers share and nobody changes, such as a card."""

import itertools
from collections.abc import Mapping
from typing import Any

_numbers = itertools.count()


class ConstantJson(dict[str, Any]):
    """Its `number` is its own for good, so a cache can know it without looking inside."""

    __slots__ = ("number",)

    def __init__(self, data: Mapping[str, Any]) -> None:
        super().__init__(data)
        self.number = next(_numbers)
