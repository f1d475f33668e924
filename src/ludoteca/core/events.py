"""What happened in a game, and who may know it."""

from dataclasses import dataclass, field
from typing import Any

Json = dict[str, Any]


@dataclass(frozen=True, slots=True)
class Event:
    """Everyone learns `facts`; only the seats in `confidants` learn `secrets`. Both are plain JSON data.

    `notes` are open too, but only help to tell it. A saved game is not checked against them.
    """

    kind: str
    seat: int | None
    facts: Json = field(default_factory=dict)
    secrets: Json = field(default_factory=dict)
    confidants: tuple[int, ...] = ()
    notes: Json = field(default_factory=dict, compare=False)

    def seen_by(self, seat: int | None) -> Json:
        seen = {"kind": self.kind, "seat": self.seat, **self.facts, **self.notes}
        return seen | self.secrets if seat in self.confidants else seen

    def in_full(self) -> Json:
        """As one who knows every secret would see it: for games that are over."""
        return self.seen_by(None) | self.secrets

    def to_dict(self) -> Json:
        """The whole event, secrets included: for records only."""
        whole: Json = {"kind": self.kind, "seat": self.seat, "facts": self.facts}
        if self.secrets:
            whole |= {"secrets": self.secrets, "confidants": list(self.confidants)}
        return whole | {"notes": self.notes} if self.notes else whole

    @classmethod
    def from_dict(cls, data: Json) -> "Event":
        secrets, confidants = dict(data.get("secrets", {})), tuple(data.get("confidants", ()))
        return cls(
            data["kind"], data["seat"], dict(data["facts"]), secrets, confidants, dict(data.get("notes", {}))
        )
