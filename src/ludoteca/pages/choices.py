"""A seat's legal moves as the page offers them: each is a path of picks that the player's clicks narrow."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from ludoteca.core.events import Json


@dataclass
class Choices:
    """A pick names something on the page: a card, a slot, or one of `buttons`."""

    paths: list[Json] = field(default_factory=list)
    # By pick, the label of each button. A button shows only while it can be the next pick.
    buttons: dict[str, str] = field(default_factory=dict)
    # What to do next, by the picks made so far with spaces between.
    hints: dict[str, str] = field(default_factory=dict)
    # By first pick and then by target, what the move would do.
    forecasts: dict[str, dict[str, str]] = field(default_factory=dict)
    # By pick, why that card cannot be played.
    reasons: dict[str, str] = field(default_factory=dict)
    # By pick, what a player would leave undone. The page asks once before it goes on.
    cautions: dict[str, str] = field(default_factory=dict)

    def add(self, picks: Sequence[str], steps: Sequence[str]) -> None:
        self.paths.append({"picks": list(picks), "steps": list(steps)})

    def button(self, name: str, label: str) -> str:
        """Gives the button's pick."""
        self.buttons[f"do:{name}"] = label
        return f"do:{name}"

    def hint(self, picks: Sequence[str], text: str) -> None:
        self.hints[" ".join(picks)] = text


def places_of(card_id: str, cards: Sequence[Json], zone: str) -> list[str]:
    """The pick of each copy of a card in a row of cards."""
    return [f"{zone}:{place}" for place, card in enumerate(cards) if card["id"] == card_id]
