"""The ids that sheets, views and events use for the engine's numbers, in the engine's order."""

from collections.abc import Sequence
from typing import Final

CATEGORY_IDS: Final = ("halsa", "trygghet", "kunskap")
TYPE_IDS: Final = ("klimat", "katastrof", "konflikt")
PHASE_IDS: Final = ("show", "play", "place", "swap", "over")


def by_category(amounts: Sequence[int]) -> dict[str, int]:
    return dict(zip(CATEGORY_IDS, amounts, strict=True))


def by_type(counts: Sequence[int]) -> dict[str, int]:
    return dict(zip(TYPE_IDS, counts, strict=True))
