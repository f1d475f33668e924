"""What happened in a game, and who may know it."""

from dataclasses import dataclass, field
from typing import Any

Json = dict[str, Any]


@dataclass(frozen=True, slots=True)
class Event:
    """Everyone learns `facts`; only the seats in `confidants` learn `secrets`. Both are plain JSON data."""

    kind: str
    seat: int | None
    facts: Json = field(default_factory=dict)
    secrets: Json = field(default_factory=dict)
    confidants: tuple[int, ...] = ()

    def seen_by(self, seat: int | None) -> Json:
        seen = {"kind": self.kind, "seat": self.seat, **self.facts}
        return seen | self.secrets if seat in self.confidants else seen

    def in_full(self) -> Json:
        """As one who knows every secret would see it: for games that are over."""
        return self.seen_by(None) | self.secrets

    def to_dict(self) -> Json:
        """The whole event, secrets included: for records only."""
        whole: Json = {"kind": self.kind, "seat": self.seat, "facts": self.facts}
        if self.secrets:
            whole |= {"secrets": self.secrets, "confidants": list(self.confidants)}
        return whole

    @classmethod
    def from_dict(cls, data: Json) -> "Event":
        secrets, confidants = dict(data.get("secrets", {})), tuple(data.get("confidants", ()))
        return cls(data["kind"], data["seat"], dict(data["facts"]), secrets, confidants)
