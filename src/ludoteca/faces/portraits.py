"""The choices for composing a portrait, each as the picture that it would give."""

from contextlib import suppress
from typing import Final

from ludoteca.core.errors import BadCards
from ludoteca.faces.pictures import DEFAULTS, SHAPES, allowed_values, check_picture

PALETTES: Final = {
    "skin": ("ffdbb4", "edb98a", "d08b5b", "ae5d29", "915c3d"),
    "clothes": ("8fa7df", "9ddadb", "78e185", "ffcf77", "fdea6b", "e78276", "e279c7", "ffffff", "5c4e64"),
    "hair": ("2c1b18", "724133", "a55728", "c93305", "d6b370", "e8e1e1", "f59797"),
}
# All other heads have black hair.
DYED_HEADS: Final = (
    *("bangs", "cornrows", "grayBun", "grayMedium", "grayShort"),
    *("mediumBangs2", "mohawk", "mohawk2", "noHair3", "short4"),
)
# They come first. The others look strained at a card's size.
FRIENDLY: Final = ("smile", "calm", "cute", "eatingHappy", "cheeky")


def portrait_choices(picture: str) -> dict[str, list[tuple[str, bool]]]:
    """By feature: each picture that differs from this one in that alone, and whether it is this one."""
    features = dict(DEFAULTS)
    with suppress(BadCards):
        if isinstance(drawn := check_picture(picture), dict):
            features = drawn
    values = {shape: sorted(allowed_values(shape), key=lambda each: each not in FRIENDLY) for shape in SHAPES}
    return {
        feature: [(_written(features | {feature: value}), value == features[feature]) for value in choices]
        for feature, choices in {**values, **PALETTES}.items()
        if feature != "hair" or features["head"] in DYED_HEADS
    }


def _written(features: dict[str, str]) -> str:
    return " ".join(
        ["portrait", *(f"{name}={value}" for name, value in features.items() if value != DEFAULTS[name])]
    )
