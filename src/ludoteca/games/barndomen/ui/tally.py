"""How the played cards stand against a threat: what is sure, what may come, and the order of turning up."""

from collections.abc import Iterator
from itertools import takewhile
from typing import Final, NamedTuple

from ludoteca.core.events import Json

# B4.
LEAST_VALUE: Final = 1
MOST_VALUE: Final = 3
# Hidden cards turn up one to a beat. So that the table need not wait, any more share the last.
MOST_BEATS: Final = 5


class Meter(NamedTuple):
    """For a category that the threat asks for: the amount that is `sure`, and the `most` that it can be."""

    category: str
    asked: int
    sure: int
    most: int
    # When each sure mark is filled.
    beats: tuple[int, ...]


def outcome_of(events_backwards: Iterator[Json], by_id: dict[str, Json], fresh: list[Json]) -> Json | None:
    """How the latest threat went, once its cards are turned up. It stays in sight until the next threat.

    `played` holds each seat's cards, each with the beat on which it turns up, or 0 if it is up already.
    """
    outcome: Json | None = None
    played: dict[int, list[tuple[Json, int]]] = {}
    is_news, beat = any(event["kind"] in ("eliminated", "missed") for event in fresh), 0
    since_the_threat = list(takewhile(lambda event: event["kind"] != "threat", events_backwards))
    for event in reversed(since_the_threat):
        match event["kind"]:
            case "committed":
                played[event["seat"]] = [(by_id[event["open"]], 0)] if event["open"] else []
            case "revealed":
                for card in event["cards"]:
                    beat = min(beat + is_news, MOST_BEATS)
                    played[event["seat"]].append((by_id[card], beat))
            case "eliminated" | "missed" as kind:
                outcome = {
                    "threat": by_id[event["card"]],
                    "eliminated": kind == "eliminated",
                    "totals": event["totals"],
                    "played": played,
                    "beats": beat,
                }
    return outcome


def meters_of(view: Json, outcome: Json | None) -> list[Meter]:
    threat = outcome["threat"] if outcome else view["threat"]
    meters = []
    for category, asked in threat["needs"].items() if threat else ():
        if outcome:
            sure = most = outcome["totals"][category]
            cards = [each for played in outcome["played"].values() for each in played]
            turned = [
                beat for card, beat in cards if card["category"] == category for _ in range(card["value"])
            ]
        else:
            unseen = sum(seat["hidden"].count(category) for seat in view["seats"] if not seat["hidden_cards"])
            sure, most = (view["totals"][category] + unseen * value for value in (LEAST_VALUE, MOST_VALUE))
            turned = []
        meters.append(Meter(category, asked, sure, most, tuple(sorted([0] * (sure - len(turned)) + turned))))
    return meters


def prospect_of(meters: list[Meter]) -> str:
    if any(meter.most < meter.asked for meter in meters):
        return "short"
    return "maybe" if any(meter.sure < meter.asked for meter in meters) else "sure"
